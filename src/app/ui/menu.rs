//! Buttons, and menus of them that work by any device.

use macroquad::math::{Rect, vec2};

use super::kit::Ui;
use super::layout::{GAP, MenuLayout, inset};
use super::shapes::rounded_rect;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::draw::palette::{AMBER, CLAY, CREAM, INK, ORANGE, PLUM, SHADOW, SILVER, SLATE};
use crate::draw::{Art, TextStyle};

impl Ui<'_> {
    /// Returns whether it was clicked or touched.
    pub fn button(&self, rect: Rect, label: &str, selected: bool) -> bool {
        self.paint(|art| {
            button_face(art, rect, selected);
            let style = TextStyle::bold(if selected { CREAM } else { SILVER }).centred();
            art.text(label, (rect.center() - vec2(0.0, 4.0)).floor(), style);
        });
        self.tapped(inset(rect, -GAP / 2.0))
    }

    /// A button in each cell, under a cursor. Returns the one that is chosen.
    pub fn menu(&mut self, cursor: &mut usize, grid: MenuLayout, labels: &[&str]) -> Option<usize> {
        for (index, label) in labels.iter().enumerate().take(grid.count) {
            self.button(grid.cell(index), label, index == *cursor);
        }
        self.navigate(cursor, grid)
    }

    /// The cursor of a menu whose cells the caller draws. Returns the cell that is chosen.
    pub fn navigate(&mut self, cursor: &mut usize, grid: MenuLayout) -> Option<usize> {
        let (command, before) = (self.command?, *cursor);
        let MenuLayout { columns, count, .. } = grid;
        let row = if columns < count { columns } else { 1 };
        *cursor = match command {
            Command::Left if columns > 1 => (before + count - 1) % count,
            Command::Right if columns > 1 => (before + 1) % count,
            Command::Up => (before + count - row) % count,
            Command::Down => (before + row) % count,
            Command::Hover(at) | Command::Tap(at) => grid.cell_at(at)?,
            _ => before,
        };
        let chosen = matches!(command, Command::Confirm | Command::Tap(_));
        if chosen {
            self.play(SoundId::CONFIRM);
        } else if *cursor != before {
            self.play(SoundId::MOVE);
        }
        chosen.then_some(*cursor)
    }
}

/// A raised slab: orange under the cursor, and dark otherwise.
pub fn button_face(art: &Art, rect: Rect, selected: bool) {
    let Rect { x, y, w, h } = rect;
    let [rim, shine, face, shade] =
        if selected { [CREAM, AMBER, ORANGE, CLAY] } else { [INK, SLATE, SHADOW, PLUM] };
    if selected {
        rounded_rect(art, inset(rect, -1.0), INK);
    }
    rounded_rect(art, rect, rim);
    art.rect(inset(rect, 1.0), face);
    art.rect(Rect::new(x + 1.0, y + 1.0, w - 2.0, 1.0), shine);
    art.rect(Rect::new(x + 1.0, y + h - 3.0, w - 2.0, 2.0), shade);
}
