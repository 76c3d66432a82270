//! The game's window: its title, size and icon.

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window::{set_fullscreen, set_window_size};
use macroquad::prelude::{Image, ImageFormat};

use crate::draw::Canvas;
use crate::platform;

const ICON: &[u8] = include_bytes!("../../assets/sprites/icon.png");
const WIDTH: u16 = 1280;
const HEIGHT: u16 = 720;

pub struct WindowConfig {
    pub title: &'static str,
    pub open_canvas: fn() -> Canvas,
    /// Is given the last frame, bottom row first, as the window closes.
    pub on_last_frame: Option<Box<dyn FnOnce(Image)>>,
}

impl Default for WindowConfig {
    fn default() -> Self {
        Self { title: "Pounce", open_canvas: Canvas::open, on_last_frame: None }
    }
}

/// Runs `game` in a window until it ends. On some platforms this never returns.
pub fn open(title: &str, full_screen: bool, game: impl Future<Output = ()> + 'static) {
    let image = Image::from_file_with_format(ICON, Some(ImageFormat::Png)).expect("a built-in PNG");
    let conf = Conf {
        window_title: title.to_owned(),
        window_width: WIDTH.into(),
        window_height: HEIGHT.into(),
        high_dpi: true,
        // EGL takes the default, 1, as a minimum: it gives 4 samples a pixel, or no window.
        sample_count: 0,
        fullscreen: full_screen,
        icon: Some(Icon { small: square(&image), medium: square(&image), big: square(&image) }),
        platform: Platform { linux_wm_class: "pounce", ..Platform::default() },
        ..Conf::default()
    };
    // Room for a screen full of text in one draw call.
    let (draw_call_vertex_capacity, draw_call_index_capacity) = (20_000, 30_000);
    platform::open_window(
        macroquad::conf::Conf {
            draw_call_vertex_capacity,
            draw_call_index_capacity,
            ..conf.into()
        },
        game,
    );
}

pub fn set_full_screen(full_screen: bool) {
    set_fullscreen(full_screen);
    // There miniquad leaves the window as large as the screen.
    if cfg!(windows) && !full_screen {
        set_window_size(WIDTH.into(), HEIGHT.into());
    }
}

/// A square `image`, resized to fill `BYTES` of RGBA.
fn square<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let (side, source) = ((BYTES / 4).isqrt(), image.width());
    std::array::from_fn(|byte| {
        let (x, y) = (byte / 4 % side * source / side, byte / 4 / side * source / side);
        image.bytes[(y * source + x) * 4 + byte % 4]
    })
}
