//! Starts the game on Android and the web, which have no command line.

use crate::app::{self, Game, Launch, WindowConfig};
use crate::formats::Script;
use crate::platform::Storage;

/// miniquad calls this when an activity first shows the game.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    // miniquad sets the same hook, but only once the window opens.
    std::panic::set_hook(Box::new(|panic| {
        macroquad::logging::error!("{}", panic);
    }));
    let packed = Script::read(&crate::platform::packed_tuning().unwrap_or_default());
    let settings = packed.expect("the build wrote it with this very game").settings;
    app::run(
        Game::new(Launch { settings, ..Launch::new(Storage::of_user()) }),
        WindowConfig::default(),
    );
}

#[cfg(target_family = "wasm")]
pub fn main() {
    use crate::app::{FirstScreen, Pilot, SingleField};
    use crate::formats::{Link, Setting};
    use crate::platform::web_link;

    let query = web_link::query();
    let words: Vec<&str> = query.split('\0').collect();
    let pairs: Vec<_> = words.as_chunks().0.iter().map(|&[name, value]| (name, value)).collect();
    let link = Setting::try_all().and_then(|_| Link::read(&pairs, &mut web_link::fetch));
    let Link { settings, field } = match link {
        Ok(link) => link,
        Err(message) => return web_link::refuse(&message),
    };
    let first_screen = field.map_or(FirstScreen::Title, |(fields, field_index)| {
        FirstScreen::Play(SingleField { fields, field_index, pilot: Pilot::Player, observer: None })
    });
    let launch = Launch { settings, first_screen, ..Launch::new(Storage::of_user()) };
    app::run(Game::new(launch), WindowConfig::default());
}

/// The checksum that `pounce sim` gives for a recording on the built-in field `number`. The
/// browser test calls it, to hold the shipped wasm against the native build.
///
/// # Safety
/// `recording` points at `length` bytes.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
unsafe extern "C" fn replay_checksum(number: usize, recording: *const u8, length: usize) -> u64 {
    // SAFETY: the caller says so.
    let text = String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(recording, length) });
    let script = Script::read(&text).expect("a recording");
    let field = crate::formats::built_in_fields()[number - 1].clone();
    script.replay(field).expect("the recorded result").checksum()
}
