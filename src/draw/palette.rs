//! The named colours, shared with the sprites.

use macroquad::color::Color;

/// Outlines and panels.
pub const INK: Color = Color::from_hex(0x1a1226);
/// Plain text and fur.
pub const CREAM: Color = Color::from_hex(0xfff4dc);
/// As a tint, leaves a sprite as it was drawn.
pub const WHITE: Color = Color::from_hex(0xffffff);
pub const SILVER: Color = Color::from_hex(0xccd0e0);
pub const GREY: Color = Color::from_hex(0x9498b8);
pub const SLATE: Color = Color::from_hex(0x626488);
pub const SHADOW: Color = Color::from_hex(0x3c3a5c);
pub const GOLD: Color = Color::from_hex(0xffe060);
pub const AMBER: Color = Color::from_hex(0xffb054);
pub const ORANGE: Color = Color::from_hex(0xf47a28);
pub const RED: Color = Color::from_hex(0xe83c48);
pub const PINK: Color = Color::from_hex(0xff9aa8);
pub const PLUM: Color = Color::from_hex(0x56307c);
pub const SKY: Color = Color::from_hex(0x6cc8f4);
pub const BLUE: Color = Color::from_hex(0x3c78c8);
pub const LIME: Color = Color::from_hex(0xa4d858);
pub const GREEN: Color = Color::from_hex(0x4fa348);
pub const PINE: Color = Color::from_hex(0x2a6b4a);
pub const TAN: Color = Color::from_hex(0xd09a5c);
pub const CLAY: Color = Color::from_hex(0x9c6440);

/// The colour `share` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}
