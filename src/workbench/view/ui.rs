//! The workbench's buttons and text. Each button shows its key, and can be clicked as well.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::palette::{CREAM, GOLD, GREY, LIME, PINK, PLUM, SHADOW, SLATE};
use crate::draw::{Art, TextStyle};
use crate::workbench::action::{Action, Handle};
use crate::workbench::model::Tone;

pub const MARGIN: f32 = 5.0;
pub const LINE: f32 = 9.0;
pub const BUTTON_HEIGHT: f32 = 13.0;
/// From one row of buttons to the next.
pub const BUTTON_ROW: f32 = 15.0;
/// Behind the panel and the dock.
pub const PAPER: Color = Color::from_hex(0x241b36);

pub struct Ui<'a> {
    pub art: &'a Art,
    pub pointer: Vec2,
    pub handles: Vec<(Rect, Handle)>,
}

pub struct Button<'a> {
    pub key: &'a str,
    pub label: &'a str,
    /// Without one it is only a reminder of a key.
    pub action: Option<Action>,
    pub lit: bool,
}

impl<'a> Button<'a> {
    pub fn new(key: &'a str, label: &'a str, action: Action) -> Self {
        Self { key, label, action: Some(action), lit: false }
    }

    pub fn hint(key: &'a str, label: &'a str) -> Self {
        Self { key, label, action: None, lit: false }
    }

    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }
}

impl Ui<'_> {
    /// Makes `rect` something that the mouse can take hold of. Returns whether it is over it.
    pub fn handle(&mut self, rect: Rect, handle: Handle) -> bool {
        self.handles.push((rect, handle));
        rect.contains(self.pointer)
    }

    pub fn button(&mut self, rect: Rect, button: &Button) {
        if let Some(action) = button.action {
            let hovered = self.handle(rect, Handle::Button(action));
            let fill = if hovered {
                SLATE
            } else if button.lit {
                PLUM
            } else {
                SHADOW
            };
            if button.lit {
                self.art.rounded_rect(rect, GOLD);
            }
            let inset = f32::from(button.lit);
            let face = Rect::new(
                rect.x + inset,
                rect.y + inset,
                rect.w - 2.0 * inset,
                rect.h - 2.0 * inset,
            );
            self.art.rounded_rect(face, fill);
        }
        let at = rect.point() + vec2(((rect.w - self.width_of(button)) / 2.0).floor() + 4.0, 3.0);
        let width = self.art.text(button.key, at, TextStyle::small(GOLD));
        let color = if button.action.is_some() { CREAM } else { GREY };
        self.art.text(button.label, at + vec2(width + 4.0, 0.0), TextStyle::small(color));
    }

    /// Where `buttons` go when set from the top left of `rect` like words.
    pub fn flow(&self, rect: Rect, buttons: &[Button]) -> Vec<Rect> {
        let mut at = rect.point();
        let place = |button: &Button| {
            let width = self.width_of(button);
            if at.x + width > rect.right() && at.x > rect.x {
                at = vec2(rect.x, at.y + BUTTON_ROW);
            }
            at.x += width + 2.0;
            Rect::new(at.x - width - 2.0, at.y, width, BUTTON_HEIGHT)
        };
        buttons.iter().map(place).collect()
    }

    pub fn flow_height(&self, width: f32, buttons: &[Button]) -> f32 {
        let places = self.flow(Rect::new(0.0, 0.0, width, 0.0), buttons);
        places.last().map_or(0.0, |last| last.y + BUTTON_ROW)
    }

    pub fn buttons(&mut self, rect: Rect, buttons: &[Button]) {
        for (place, button) in self.flow(rect, buttons).into_iter().zip(buttons) {
            self.button(place, button);
        }
    }

    /// `text` in lines no wider than `width`. Past `most` lines it is cut short.
    pub fn wrap(&self, text: &str, width: f32, most: usize) -> Vec<String> {
        let fits = |line: &str| self.art.text_width(line, TextStyle::small(CREAM)) <= width;
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() && lines.len() < most {
            let ends = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
            let Some(end) = ends.take_while(|&end| fits(&format!("{}…", &rest[..end]))).last()
            else {
                break;
            };
            let is_last = lines.len() + 1 == most;
            let end = match rest[..end].rfind(' ') {
                _ if end == rest.len() => end,
                Some(space) if !is_last && space > end / 2 => space,
                _ => end,
            };
            let cut = if is_last && end < rest.len() { "…" } else { "" };
            lines.push(format!("{}{cut}", &rest[..end]));
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// Writes as much of `text` as fits in `rect`.
    pub fn paragraph(&self, text: &str, rect: Rect, color: Color) {
        for (row, line) in self.wrap(text, rect.w, (rect.h / LINE) as usize).iter().enumerate() {
            self.art.text(
                line,
                rect.point() + vec2(0.0, row as f32 * LINE),
                TextStyle::small(color),
            );
        }
    }

    fn width_of(&self, button: &Button) -> f32 {
        let width = |text: &str| self.art.text_width(text, TextStyle::small(CREAM));
        let gap = if button.label.is_empty() { 0.0 } else { 4.0 };
        width(button.key) + gap + width(button.label) + 8.0
    }
}

pub fn tone_color(tone: Tone) -> Color {
    match tone {
        Tone::Plain => CREAM,
        Tone::Good => LIME,
        Tone::Bad => PINK,
    }
}

/// Cuts a strip of this height off the top of `rect`.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*rect };
    rect.y += height;
    rect.h -= height;
    strip
}

pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    rect.h -= height;
    Rect { y: rect.bottom(), h: height, ..*rect }
}

pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width, ..*rect };
    rect.x += width;
    rect.w -= width;
    strip
}
