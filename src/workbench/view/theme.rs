//! The margin and colours that the workbench's parts share.

use macroquad::color::Color;

use crate::draw::palette::{CREAM, LIME, PINK};
use crate::workbench::model::Tone;

pub const MARGIN: f32 = 5.0;
/// Behind the panel and the dock.
pub const BACKGROUND: Color = Color::from_hex(0x241b36);

pub fn tone_color(tone: Tone) -> Color {
    match tone {
        Tone::Plain => CREAM,
        Tone::Good => LIME,
        Tone::Bad => PINK,
    }
}
