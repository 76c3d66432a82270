//! The furniture of menus: panels, key caps and dimming.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::palette::{CREAM, GREY, INK, PLUM, SHADOW, SLATE};
use super::sprites::art::Art;
use super::sprites::text::TextStyle;

impl Art {
    /// Darkens the whole view: not at all at 0, and completely at 1.
    pub fn dim(&self, view: Vec2, amount: f32) {
        if amount > 0.0 {
            self.rect(Rect::new(0.0, 0.0, view.x, view.y), INK.with_alpha(amount.min(1.0)));
        }
    }

    /// A dark, framed box to write on. The frame takes 3 px of each side.
    pub fn panel(&self, rect: Rect) {
        self.rounded_rect(rect, INK.with_alpha(0.9));
        self.rounded_lines(inset(rect, 1.0), CREAM);
        self.rect_lines(inset(rect, 2.0), PLUM);
    }

    /// A rectangle without its four corner pixels.
    pub fn rounded_rect(&self, rect: Rect, color: Color) {
        self.rounded_lines(rect, color);
        self.rect(inset(rect, 1.0), color);
    }

    /// A keyboard key 13 px tall, around a label written as by [`Art::text`]. Returns its width.
    pub fn key_cap(&self, label: &str, top_left: Vec2) -> f32 {
        let style = TextStyle::small(CREAM).centred();
        let width = self.key_cap_width(label);
        let cap = Rect::new(top_left.x, top_left.y, width, 13.0);
        self.rounded_rect(cap, INK);
        self.rounded_rect(inset(cap, 1.0), SHADOW);
        self.rounded_rect(Rect { h: 10.0, ..inset(cap, 1.0) }, SLATE);
        self.rect(Rect::new(cap.x + 2.0, cap.y + 1.0, width - 4.0, 1.0), GREY);
        self.text(label, top_left + vec2((width / 2.0).floor(), 3.0), style);
        width
    }

    pub fn key_cap_width(&self, label: &str) -> f32 {
        (self.text_width(label, TextStyle::small(CREAM)) + 8.0).max(13.0)
    }

    fn rounded_lines(&self, rect: Rect, color: Color) {
        let Rect { x, y, w, h } = rect;
        self.rect(Rect::new(x + 1.0, y, w - 2.0, 1.0), color);
        self.rect(Rect::new(x + 1.0, y + h - 1.0, w - 2.0, 1.0), color);
        self.rect(Rect::new(x, y + 1.0, 1.0, h - 2.0), color);
        self.rect(Rect::new(x + w - 1.0, y + 1.0, 1.0, h - 2.0), color);
    }
}

fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x + by, rect.y + by, rect.w - 2.0 * by, rect.h - 2.0 * by)
}
