//! Choosing one of several things, by any device.

use macroquad::math::{Rect, Vec2, vec2};

use super::widgets::button;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::draw::Art;

const GAP: f32 = 4.0;

/// Cells of one size, in rows.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    /// The middle of the top edge.
    pub top: Vec2,
    pub cell: Vec2,
    pub columns: usize,
    pub count: usize,
}

impl GridLayout {
    pub fn row(top: Vec2, cell: Vec2, count: usize) -> GridLayout {
        GridLayout { top, cell, columns: count, count }
    }

    pub fn column(top: Vec2, cell: Vec2, count: usize) -> GridLayout {
        GridLayout { top, cell, columns: 1, count }
    }

    pub fn cell(&self, index: usize) -> Rect {
        let pitch = self.cell + GAP;
        let left = self.top.x - (self.columns as f32 * pitch.x - GAP) / 2.0;
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = (vec2(left, self.top.y) + place * pitch).floor();
        Rect::new(corner.x, corner.y, self.cell.x, self.cell.y)
    }

    /// A finger in the gap between two cells gets the nearer.
    pub fn cell_at(&self, point: Vec2) -> Option<usize> {
        (0..self.count).find(|&index| {
            (point - self.cell(index).center()).abs().cmple((self.cell + GAP) / 2.0).all()
        })
    }
}

/// A cursor on a [`GridLayout`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Moves the cursor, or returns the cell that `command` chooses.
    pub fn command(
        &mut self,
        command: Command,
        grid: GridLayout,
        sounds: &mut Vec<SoundId>,
    ) -> Option<usize> {
        let GridLayout { columns, count, .. } = grid;
        let row = if columns < count { columns } else { 1 };
        let before = self.selected;
        self.selected = match command {
            Command::Left if columns > 1 => (before + count - 1) % count,
            Command::Right if columns > 1 => (before + 1) % count,
            Command::Up => (before + count - row) % count,
            Command::Down => (before + row) % count,
            Command::Hover(at) | Command::Tap(at) => grid.cell_at(at)?,
            _ => before,
        };
        let chosen = matches!(command, Command::Confirm | Command::Tap(_));
        if chosen {
            sounds.push(SoundId::CONFIRM);
        } else if self.selected != before {
            sounds.push(SoundId::MOVE);
        }
        chosen.then_some(self.selected)
    }

    /// Draws each cell as a button.
    pub fn draw(&self, art: &Art, grid: GridLayout, labels: &[&str]) {
        for (index, label) in labels.iter().enumerate().take(grid.count) {
            button(art, label, grid.cell(index), index == self.selected);
        }
    }
}
