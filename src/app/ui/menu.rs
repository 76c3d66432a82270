//! Buttons, and menus of them that work by any device.

use macroquad::math::{Rect, vec2};

use super::kit::Ui;
use super::layout::{GAP, grid, inset};
use super::shapes::rounded_rect;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::draw::palette::{AMBER, CLAY, CREAM, INK, ORANGE, PLUM, SHADOW, SILVER, SLATE};
use crate::draw::{Art, TextStyle};

impl Ui<'_> {
    /// Returns whether it was clicked or touched.
    pub fn button(&mut self, rect: Rect, label: &str, selected: bool) -> bool {
        self.register_button(label, rect);
        self.paint(|art| {
            button_face(art, rect, selected);
            let style = TextStyle::bold(if selected { CREAM } else { SILVER }).centred();
            art.text(label, (rect.center() - vec2(0.0, 4.0)).floor(), style);
        });
        self.tapped(inset(rect, -GAP / 2.0))
    }

    /// A button in each cell, under a cursor. Returns the one that is chosen.
    pub fn menu(&mut self, cursor: &mut usize, cells: &[Rect], labels: &[&str]) -> Option<usize> {
        for (index, (&cell, label)) in cells.iter().zip(labels).enumerate() {
            self.button(cell, label, index == *cursor);
        }
        self.navigate(cursor, cells)
    }

    /// A menu of one row, which fills `area`.
    pub fn menu_row(&mut self, cursor: &mut usize, area: Rect, labels: &[&str]) -> Option<usize> {
        self.menu(cursor, &grid(area, labels.len(), labels.len()), labels)
    }

    /// The cursor of a menu whose `cells`, in reading order, the caller draws. Returns the cell
    /// that is chosen.
    pub fn navigate(&mut self, cursor: &mut usize, cells: &[Rect]) -> Option<usize> {
        let (command, before, count) = (self.command?, *cursor, cells.len());
        let is_column = cells.iter().all(|cell| cell.x == cells[0].x);
        *cursor = match command {
            Command::Left if !is_column => (before + count - 1) % count,
            Command::Right if !is_column => (before + 1) % count,
            Command::Up => next_in_column(cells, before, -1.0),
            Command::Down => next_in_column(cells, before, 1.0),
            // A finger in the gap between two cells gets the nearer.
            Command::Hover(at) | Command::Tap(at) => {
                cells.iter().position(|&cell| inset(cell, -GAP / 2.0).contains(at))?
            }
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

/// The nearest cell straight below (`way` is 1) or above (-1), going round at the end.
fn next_in_column(cells: &[Rect], from: usize, way: f32) -> usize {
    let here = cells[from];
    let order = |index: &usize| {
        let offset = cells[*index].center() - here.center();
        (offset.y * way < 0.0, (offset.y * way) as i32, offset.x.abs() as i32)
    };
    let is_in_column = |index: &usize| {
        let cell = cells[*index];
        cell.y != here.y && cell.left() < here.right() && cell.right() > here.left()
    };
    (0..cells.len()).filter(is_in_column).min_by_key(order).unwrap_or(from)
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
