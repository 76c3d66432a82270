//! Headings and wrapped text.

use std::fmt::Display;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::palette::{CREAM, GOLD, INK};
use crate::draw::{Art, TextStyle};

/// From one line of small text to the next.
pub const LINE_HEIGHT: f32 = 9.0;

/// Large letters with a shadow, centred on `top`.
pub fn title(art: &Art, text: impl Display, top: Vec2, scale: f32, color: Color) {
    art.text(&text, top + vec2(0.0, scale), TextStyle::bold(INK).centred().scaled(scale));
    art.text(&text, top, TextStyle::bold(color).centred().scaled(scale));
}

/// The title over a `page`. It is large if that leaves room for the way back, in the corner.
pub fn heading(art: &Art, page: Rect, text: &str) {
    let fits = art.text_width(text, TextStyle::bold(GOLD)) < page.center().x - 64.0;
    let scale = if fits { 2.0 } else { 1.0 };
    title(art, text, vec2(page.center().x, page.y - 12.0 - 4.0 * scale).floor(), scale, GOLD);
}

/// Writes as much of `text` as fits in `rect`.
pub fn paragraph(art: &Art, text: &str, rect: Rect, color: Color) {
    for (row, line) in wrap(text, rect.w, (rect.h / LINE_HEIGHT) as usize).iter().enumerate() {
        art.text(line, rect.point() + vec2(0.0, row as f32 * LINE_HEIGHT), TextStyle::small(color));
    }
}

/// `text` in lines no wider than `width`. Past `max_lines` it is cut short.
pub fn wrap(text: &str, width: f32, max_lines: usize) -> Vec<String> {
    let fits = |line: &str| TextStyle::small(CREAM).width(line) <= width;
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < max_lines {
        let ends = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let Some(end) = ends.take_while(|&end| fits(&format!("{}…", &rest[..end]))).last() else {
            break;
        };
        let is_last = lines.len() + 1 == max_lines;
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
