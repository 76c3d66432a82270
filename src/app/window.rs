//! The game's window: its title, size and icon.

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::prelude::{Image, ImageFormat};

use crate::draw::Canvas;
use crate::platform;

const ICON: &[u8] = include_bytes!("../../assets/sprites/icon.png");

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
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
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

/// A square `image`, resized to fill `BYTES` of RGBA.
fn square<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let (side, source) = ((BYTES / 4).isqrt(), image.width());
    std::array::from_fn(|byte| {
        let (x, y) = (byte / 4 % side * source / side, byte / 4 / side * source / side);
        image.bytes[(y * source + x) * 4 + byte % 4]
    })
}
