//! Buttons, headings and cards.

use std::fmt::Display;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::palette::{AMBER, CLAY, CREAM, GOLD, INK, ORANGE, PLUM, SHADOW, SILVER, SLATE};
use crate::draw::{Art, TextStyle};

/// A raised slab: orange under the cursor, and dark otherwise.
pub fn button_face(art: &Art, rect: Rect, selected: bool) {
    let Rect { x, y, w, h } = rect;
    let [rim, shine, face, shade] =
        if selected { [CREAM, AMBER, ORANGE, CLAY] } else { [INK, SLATE, SHADOW, PLUM] };
    if selected {
        art.rounded_rect(Rect::new(x - 1.0, y - 1.0, w + 2.0, h + 2.0), INK);
    }
    art.rounded_rect(rect, rim);
    art.rect(Rect::new(x + 1.0, y + 1.0, w - 2.0, h - 2.0), face);
    art.rect(Rect::new(x + 1.0, y + 1.0, w - 2.0, 1.0), shine);
    art.rect(Rect::new(x + 1.0, y + h - 3.0, w - 2.0, 2.0), shade);
}

pub fn button(art: &Art, label: impl Display, rect: Rect, selected: bool) {
    button_face(art, rect, selected);
    let style = TextStyle::bold(if selected { CREAM } else { SILVER }).centred();
    art.text(label, (rect.center() - vec2(0.0, 4.0)).floor(), style);
}

/// Large letters with a shadow, centred on `top`.
pub fn title(art: &Art, text: impl Display, top: Vec2, scale: f32, color: Color) {
    art.text(&text, top + vec2(0.0, scale), TextStyle::bold(INK).centred().scaled(scale));
    art.text(&text, top, TextStyle::bold(color).centred().scaled(scale));
}

/// The title of a whole screen, `above` the middle of the view.
pub fn heading(art: &Art, view: Vec2, text: &str, above: f32) {
    title(art, text, (view / 2.0).floor() - vec2(0.0, above), 2.0, GOLD);
}

/// A panel `width` wide, from `top` to `bottom` measured down from the middle of the view.
pub fn card(art: &Art, view: Vec2, width: f32, top: f32, bottom: f32) {
    let middle = (view / 2.0).floor();
    art.panel(Rect::new(middle.x - width / 2.0, middle.y + top, width, bottom - top));
}
