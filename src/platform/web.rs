//! The browser. Its other half is packaging/web/pounce.js.

use macroquad::conf::Conf;
use macroquad::window::set_fullscreen;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn is_touch_screen() -> bool;
    safe fn safe_inset(side: usize) -> f32;
    safe fn wants_status() -> bool;
    fn show_status(text: *const u8, length: usize);
}

/// Returns at once, and the page then asks for each frame of `game`.
pub fn open_window(conf: Conf, game: impl Future<Output = ()> + 'static) {
    let full_screen = conf.miniquad_conf.fullscreen;
    macroquad::Window::from_config(conf, async move {
        set_fullscreen(full_screen);
        game.await;
    });
}

pub fn has_touch_screen() -> bool {
    is_touch_screen()
}

/// Only a desktop sends signals.
pub fn take_quit_signal() -> bool {
    false
}

/// What cutouts and the home bar take of the left, top, right and bottom, in physical pixels.
pub fn safe_insets() -> [f32; 4] {
    std::array::from_fn(|side| safe_inset(side))
}

/// Puts `status` in the canvas's `data-status`, if the page's address ends in `?status`.
pub fn publish(status: impl FnOnce() -> String) {
    if wants_status() {
        let status = status();
        // SAFETY: the page only reads these bytes.
        unsafe { show_status(status.as_ptr(), status.len()) };
    }
}
