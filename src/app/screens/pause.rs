//! Holds play still.

use macroquad::math::{Vec2, vec2};

use super::screen::{Page, Screen};
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::app::ui::{self, Grid, Menu};
use crate::draw::palette::AMBER;
use crate::draw::{Art, TextStyle};

const LABELS: [&str; 4] = ["RESUME", "OPTIONS", "JUMP HEIGHTS", "END GAME"];
const END: usize = 3;
/// A second press within this many ticks is a double tap, and no answer.
const SECOND_THOUGHT: u32 = 15;

#[derive(Default)]
pub struct Pause {
    menu: Menu,
    /// When ending was first chosen, which may have been a slip.
    asked_at: Option<u32>,
}

fn grid(view: Vec2) -> Grid {
    Grid::column(view / 2.0 - vec2(0.0, 46.0), vec2(132.0, 24.0), LABELS.len())
}

impl Screen for Pause {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page> {
        let on_pause_button = matches!(command, Command::Tap(at) if shell.thumbs().pauses(at));
        if on_pause_button || matches!(command, Command::Back | Command::Pause) {
            return Some(Page::Play);
        }
        let chosen = self.menu.command(command, grid(shell.view), &mut shell.cues);
        self.asked_at.take_if(|_| self.menu.selected != END);
        match chosen? {
            0 => Some(Page::Play),
            1 => Some(Page::PauseOptions),
            2 => Some(Page::Jumps),
            _ => {
                let waited = shell.age - *self.asked_at.get_or_insert(shell.age);
                (waited >= SECOND_THOUGHT).then(|| Page::after_game(shell))
            }
        }
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let view = shell.view;
        art.dim(view, 0.6);
        ui::heading(art, view, "PAUSED", 74.0);
        let mut labels = LABELS;
        if self.asked_at.is_some() {
            labels[END] = "REALLY END?";
        }
        self.menu.draw(art, grid(view), &labels);
        if shell.hunt.game.is_none() {
            let at = view / 2.0 + vec2(0.0, 72.0);
            art.text("This game sets no high score", at, TextStyle::small(AMBER).centred());
        }
        ui::legend(art, shell.device, vec2(view.x / 2.0, view.y - 12.0));
    }

    fn tune(&self, _: &Shell) -> Option<Cue> {
        None
    }
}
