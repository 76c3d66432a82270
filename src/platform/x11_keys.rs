//! Keys by position on X11, where miniquad names a key by its symbol in the first layout.

use macroquad::input::KeyCode;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// The rows of a US keyboard, each after the X keycode of its first key.
#[rustfmt::skip]
const ROWS: [(u8, &[KeyCode]); 4] = {
    use KeyCode as K;
    [
        (10, &[K::Key1, K::Key2, K::Key3, K::Key4, K::Key5, K::Key6, K::Key7, K::Key8, K::Key9, K::Key0, K::Minus, K::Equal]),
        (24, &[K::Q, K::W, K::E, K::R, K::T, K::Y, K::U, K::I, K::O, K::P, K::LeftBracket, K::RightBracket]),
        (38, &[K::A, K::S, K::D, K::F, K::G, K::H, K::J, K::K, K::L, K::Semicolon, K::Apostrophe, K::GraveAccent]),
        (51, &[K::Backslash, K::Z, K::X, K::C, K::V, K::B, K::N, K::M, K::Comma, K::Period, K::Slash]),
    ]
};
const FIRST_KEYCODE: u8 = 10;
const KEYCODES: u8 = 52;

/// Asks the X server where a key is. With no server, as on Wayland alone, keys stay as they came.
pub struct KeyPositions {
    server: Option<RustConnection>,
    /// Keys that were pressed with Ctrl, and so kept their symbol.
    shortcuts: Vec<KeyCode>,
}

impl KeyPositions {
    pub fn open() -> KeyPositions {
        let server = x11rb::connect(None).ok().map(|(server, _)| server);
        KeyPositions { server, shortcuts: Vec::new() }
    }

    /// The keys that are down when miniquad reports a press of `symbol`.
    pub fn pressed(&mut self, symbol: KeyCode, ctrl: bool) -> Vec<KeyCode> {
        // Ctrl+Z is where Z is printed, as in any other program.
        if ctrl && symbol != KeyCode::Unknown {
            self.shortcuts.push(symbol);
            return vec![symbol];
        }
        self.find(symbol, true).unwrap_or_else(|| vec![symbol])
    }

    /// The keys that are up when miniquad reports a release of `symbol`.
    pub fn released(&mut self, symbol: KeyCode) -> Vec<KeyCode> {
        let mut keys = self.find(symbol, false).unwrap_or_else(|| vec![symbol]);
        keys.extend(self.shortcuts.extract_if(.., |key| *key == symbol).last());
        keys
    }

    /// Asks each time, since the user may switch layouts at any moment.
    fn find(&self, symbol: KeyCode, down: bool) -> Option<Vec<KeyCode>> {
        let server = self.server.as_ref()?;
        let layout = server.get_keyboard_mapping(FIRST_KEYCODE, KEYCODES).ok()?.reply().ok()?;
        let mut keys = us_keys().filter(|&(keycode, _)| {
            let index = usize::from(keycode - FIRST_KEYCODE);
            reported_as(layout.keysyms[index * usize::from(layout.keysyms_per_keycode)]) == symbol
        });
        if symbol != KeyCode::Unknown {
            return keys.next().map(|(_, key)| vec![key]);
        }
        // Every Cyrillic or Greek letter comes as `Unknown`, so look at which of them are held.
        let held = server.query_keymap().ok()?.reply().ok()?.keys;
        let is_held = |keycode: u8| held[usize::from(keycode / 8)] & (1 << (keycode % 8)) != 0;
        Some(keys.filter(|&(keycode, _)| is_held(keycode) == down).map(|(_, key)| key).collect())
    }
}

fn us_keys() -> impl Iterator<Item = (u8, KeyCode)> {
    ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.iter().copied()))
}

/// miniquad knows only the symbols of a US keyboard, and numbers them as ASCII does, in capitals.
fn reported_as(keysym: u32) -> KeyCode {
    let ascii = u8::try_from(keysym).map(|symbol| u16::from(symbol.to_ascii_uppercase()));
    us_keys().map(|(_, key)| key).find(|&key| ascii == Ok(key as u16)).unwrap_or(KeyCode::Unknown)
}
