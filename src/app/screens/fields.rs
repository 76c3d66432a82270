//! Starts a game from any field already reached.

use macroquad::math::{Vec2, vec2};

use super::screen::{Page, Screen};
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::app::ui::{self, Grid, Menu};
use crate::draw::palette::{CREAM, GOLD, GREY, INK, SILVER};
use crate::draw::{Art, Lighting, TextStyle, anim, draw_meadow};

const COLUMNS: usize = 4;

pub struct Fields {
    menu: Menu,
}

impl Fields {
    pub fn open(shell: &Shell) -> Fields {
        Fields { menu: Menu { selected: shell.fields_open() - 1 } }
    }
}

/// The cursor's grid has only the open fields, and the picture's has them all.
fn grid(shell: &Shell, count: usize) -> Grid {
    let cell = vec2(92.0, 42.0);
    let rows = shell.fields.len().div_ceil(COLUMNS) as f32;
    let top = shell.view / 2.0 - vec2(0.0, 4.0 + rows * 23.0);
    Grid { top, cell, columns: COLUMNS.min(shell.fields.len()), count }
}

impl Screen for Fields {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page> {
        if command == Command::Back {
            shell.cues.push(Cue::BACK);
            return Some(Page::Title);
        }
        let chosen =
            self.menu.command(command, grid(shell, shell.fields_open()), &mut shell.cues)?;
        shell.start_game(chosen);
        Some(Page::Play)
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let view = shell.view;
        let lighting = Lighting::of_field(&shell.fields, self.menu.selected);
        draw_meadow(art, view, &lighting, ui::travelled(shell.ticks), shell.ticks);
        ui::heading(art, view, "FIELDS", 102.0);
        let grid = grid(shell, shell.fields.len());
        for (index, field) in shell.fields.iter().enumerate() {
            let cell = grid.cell(index);
            let at = |offset: Vec2| (cell.center() + offset).floor();
            let (open, selected) = (index < shell.fields_open(), index == self.menu.selected);
            if open {
                ui::button_face(art, cell, selected);
                art.text(
                    &field.name,
                    at(vec2(0.0, 7.0)),
                    TextStyle::small(if selected { CREAM } else { SILVER }).centred(),
                );
            } else {
                art.rounded_rect(cell, INK.with_alpha(0.7));
            }
            let (icon, color, rise) = match (open, field.has_hare()) {
                (false, _) => (anim::ICON_LOCK, GREY, 0.0),
                (true, true) => (anim::ICON_HARE, GOLD, 8.0),
                (true, false) => (anim::ICON_RABBIT, GOLD, 8.0),
            };
            art.text(
                index + 1,
                at(vec2(0.0, -rise - 7.0)),
                TextStyle::bold(color).right().scaled(2.0),
            );
            art.icon(icon, at(vec2(13.0, -rise)));
        }
        ui::press_to(art, shell.device, "Start here", vec2(view.x / 2.0, view.y - 12.0));
    }
}
