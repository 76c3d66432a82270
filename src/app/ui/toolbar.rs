//! Small buttons that show their key, and wrap like words.

use macroquad::math::{Rect, vec2};

use super::kit::Ui;
use super::layout::inset;
use super::shapes::rounded_rect;
use crate::draw::TextStyle;
use crate::draw::palette::{CREAM, GOLD, GREY, PLUM, SHADOW, SLATE};

pub const TOOL_HEIGHT: f32 = 13.0;
/// From one row of a toolbar to the next.
pub const TOOL_ROW: f32 = 15.0;

/// `A` is what the screen wants back for a click.
pub struct ToolButton<A> {
    key: &'static str,
    label: &'static str,
    action: Option<A>,
    lit: bool,
}

impl<A> ToolButton<A> {
    pub fn new(key: &'static str, label: &'static str, action: A) -> Self {
        Self { key, label, action: Some(action), lit: false }
    }

    /// Only a reminder of a key.
    pub fn hint(key: &'static str, label: &'static str) -> Self {
        Self { key, label, action: None, lit: false }
    }

    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    fn width(&self) -> f32 {
        let style = TextStyle::small(CREAM);
        style.width(self.key) + style.width(self.label) + 12.0
    }
}

impl Ui<'_> {
    /// Returns the button's action if it was clicked.
    pub fn tool_button<A: Copy>(&self, rect: Rect, button: &ToolButton<A>) -> Option<A> {
        self.paint(|art| {
            if button.lit {
                rounded_rect(art, rect, GOLD);
            }
            if button.action.is_some() {
                let usual = if button.lit { PLUM } else { SHADOW };
                let fill = if self.hovered(rect) { SLATE } else { usual };
                rounded_rect(art, inset(rect, f32::from(button.lit)), fill);
            }
            let at = rect.point() + vec2(((rect.w - button.width()) / 2.0).floor() + 4.0, 3.0);
            let width = art.text(button.key, at, TextStyle::small(GOLD));
            let color = if button.action.is_some() { CREAM } else { GREY };
            art.text(button.label, at + vec2(width + 4.0, 0.0), TextStyle::small(color));
        });
        button.action.filter(|_| self.tapped(rect))
    }

    /// Sets `buttons` from the top left of `rect`. Returns the action of one that was clicked.
    pub fn toolbar<A: Copy>(&self, rect: Rect, buttons: &[ToolButton<A>]) -> Option<A> {
        flow(rect, buttons).zip(buttons).find_map(|(rect, button)| self.tool_button(rect, button))
    }
}

pub fn toolbar_height<A>(width: f32, buttons: &[ToolButton<A>]) -> f32 {
    flow(Rect::new(0.0, 0.0, width, 0.0), buttons).last().map_or(0.0, |last| last.y + TOOL_ROW)
}

fn flow<A>(rect: Rect, buttons: &[ToolButton<A>]) -> impl Iterator<Item = Rect> {
    let mut at = rect.point();
    buttons.iter().map(ToolButton::width).map(move |width| {
        if at.x + width > rect.right() && at.x > rect.x {
            at = vec2(rect.x, at.y + TOOL_ROW);
        }
        let place = Rect::new(at.x, at.y, width, TOOL_HEIGHT);
        at.x += width + 2.0;
        place
    })
}
