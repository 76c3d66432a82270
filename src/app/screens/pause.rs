//! Holds play still.

use macroquad::math::{Vec2, vec2};

use super::screen::{Page, Screen};
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::app::ui::{self, Grid, Menu};
use crate::draw::Art;

const LABELS: [&str; 4] = ["RESUME", "OPTIONS", "JUMP HEIGHTS", "END GAME"];

#[derive(Default)]
pub struct Pause {
    menu: Menu,
}

fn grid(view: Vec2) -> Grid {
    Grid::column(view / 2.0 - vec2(0.0, 46.0), vec2(132.0, 24.0), LABELS.len())
}

impl Screen for Pause {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page> {
        if matches!(command, Command::Back | Command::Pause) {
            return Some(Page::Play);
        }
        Some(match self.menu.command(command, grid(shell.view), &mut shell.cues)? {
            0 => Page::Play,
            1 => Page::PauseOptions,
            2 => Page::Jumps,
            _ => Page::after_game(shell),
        })
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let view = shell.view;
        art.dim(view, 0.6);
        ui::heading(art, view, "PAUSED", 74.0);
        self.menu.draw(art, grid(view), &LABELS);
        ui::legend(art, shell.device, vec2(view.x / 2.0, view.y - 12.0));
    }

    fn tune(&self, _: &Shell) -> Option<Cue> {
        None
    }
}
