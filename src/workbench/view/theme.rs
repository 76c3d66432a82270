//! The margin and colours that the workbench's parts share.

use macroquad::color::Color;

use crate::draw::palette::{CREAM, GOLD, LIME, PINK, SKY, TAN};
use crate::sim::data::Kind;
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

/// For trails and overlays.
pub fn body_color(kind: Kind) -> Color {
    match kind {
        Kind::Fox => GOLD,
        Kind::Rabbit => CREAM,
        Kind::Dog => PINK,
        Kind::Hare => SKY,
        Kind::Barrel => TAN,
    }
}
