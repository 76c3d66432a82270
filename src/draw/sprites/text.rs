//! Writes in the game's two pixel fonts.

use std::fmt::{Display, Write};
use std::sync::LazyLock;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::art::{Art, SpriteStyle};
use super::atlas::{self, Region, Sprite};
use super::sheet::SpriteSheet;

/// What follows printable ASCII in a font sheet. The first stands in for anything unknown.
const EXTRA_GLYPHS: &str = "□←→↑↓×°²·…±✓";
const GLYPHS_PER_ROW: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Arcade capitals and numerals, 7 px tall.
    Bold,
    /// Compact, with lower case. Capitals are 6 px tall.
    Small,
}

/// Which part of a line of text lands on the position it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How to write.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub font: Font,
    pub color: Color,
    pub align: Align,
    /// A whole number keeps pixels even.
    pub scale: f32,
}

impl TextStyle {
    pub const fn bold(color: Color) -> Self {
        Self { font: Font::Bold, color, align: Align::Left, scale: 1.0 }
    }

    pub const fn small(color: Color) -> Self {
        Self { font: Font::Small, ..Self::bold(color) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The width of `text` in the built-in fonts. It needs no window, so layout can use it.
    pub fn width(self, text: impl Display) -> f32 {
        static BUILT_IN: LazyLock<Vec<Region>> =
            LazyLock::new(|| atlas::pack().into_iter().map(|(region, _)| region).collect());
        line_width(&BUILT_IN, text, self)
    }
}

impl Art {
    /// Writes one line with its top at `at.y`, and returns its width.
    /// `format_args!` writes numbers without allocating.
    pub fn text(&self, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        let width = self.text_width(&text, style);
        let mut x = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - (width / 2.0).floor(),
            Align::Right => at.x - width,
        };
        for_each_char(&text, |character| {
            let (cell, advance) = glyph(&self.regions, character, style.font);
            if let Some(cell) = cell {
                self.stamp(
                    cell,
                    vec2(x, at.y),
                    SpriteStyle::tinted(style.color).scaled(style.scale),
                );
            }
            x += advance * style.scale;
        });
        width
    }

    pub fn text_width(&self, text: impl Display, style: TextStyle) -> f32 {
        line_width(&self.regions, text, style)
    }
}

fn line_width(regions: &[Region], text: impl Display, style: TextStyle) -> f32 {
    let mut width = -1.0;
    for_each_char(&text, |character| width += glyph(regions, character, style.font).1);
    width.max(0.0) * style.scale
}

/// A character's picture, and how far it moves the cursor. Neighbours share their outline.
fn glyph(regions: &[Region], character: char, font: Font) -> (Option<Sprite>, f32) {
    let (sheet, space) = match font {
        Font::Bold => (SpriteSheet::FontBold, 5.0),
        Font::Small => (SpriteSheet::FontSmall, 3.0),
    };
    let index = glyph_index(character);
    let cell = regions[sheet as usize].rows[index / GLYPHS_PER_ROW][index % GLYPHS_PER_ROW];
    (cell, cell.map_or(space, |cell| cell.offset.x + cell.source.w))
}

fn glyph_index(character: char) -> usize {
    match character {
        ' '..='~' => character as usize - ' ' as usize,
        _ if character.is_whitespace() => 0,
        _ => {
            let extra = EXTRA_GLYPHS.chars().position(|glyph| glyph == character);
            glyph_index('~') + 1 + extra.unwrap_or(0)
        }
    }
}

fn for_each_char(text: &impl Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);
    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, piece: &str) -> std::fmt::Result {
            piece.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    write!(Visitor(visit), "{text}").expect("the visitor accepts everything");
}

#[cfg(test)]
mod tests {

    use super::super::sheet::SpriteSheet;
    use super::{EXTRA_GLYPHS, glyph_index};
    use crate::draw::sprites::atlas;

    #[test]
    fn both_fonts_draw_every_known_character() {
        let regions = atlas::pack();
        for sheet in [SpriteSheet::FontBold, SpriteSheet::FontSmall] {
            let cells = regions[sheet as usize].0.rows.concat();
            for character in ('!'..='~').chain(EXTRA_GLYPHS.chars()) {
                assert!(cells[glyph_index(character)].is_some(), "{character} in {sheet:?}");
            }
        }
    }

    #[test]
    fn an_unknown_character_gets_the_placeholder() {
        assert_eq!(glyph_index('狐'), glyph_index('□'));
        assert_eq!(glyph_index('\0'), glyph_index('□'));
        assert_ne!(glyph_index('×'), glyph_index('□'));
    }
}
