//! The end of a game, and the offer of another.

use macroquad::math::{Vec2, vec2};

use super::screen::{Page, Screen};
use crate::app::hunt::Hunt;
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::app::ui::{self, Grid, Menu};
use crate::draw::palette::{CREAM, GOLD, RED};
use crate::draw::{Art, TextStyle};
use crate::sim::data::{Buttons, mix};

/// Ticks in which a press is taken for a leftover of play.
const DEAF: u32 = 50;
/// Ticks before it moves on by itself: to the initials, or to the title.
const BEFORE_INITIALS: u32 = 200;
const BEFORE_TITLE: u32 = 900;
const LABELS: [&str; 2] = ["TRY AGAIN", "TITLE"];

pub struct GameOver {
    menu: Menu,
}

impl GameOver {
    pub fn open(shell: &mut Shell) -> GameOver {
        shell.cues.push(Cue::GAME_OVER);
        GameOver { menu: Menu::default() }
    }
}

fn grid(view: Vec2) -> Grid {
    Grid::row(view / 2.0 + vec2(0.0, 26.0), vec2(96.0, 24.0), LABELS.len())
}

/// A new game from the field that ended this one.
fn try_again(shell: &mut Shell) -> Page {
    let Hunt { fields, run, game, .. } = &shell.hunt;
    if game.is_some() {
        shell.start_game(run.field_index);
    } else {
        shell.hunt = Hunt::new(
            fields.clone(),
            run.field_index,
            shell.settings.tuning(),
            mix(run.world.seed),
        );
    }
    Page::Play
}

impl Screen for GameOver {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page> {
        if shell.age < DEAF {
            None
        } else if command == Command::Back || shell.place().is_some() && command.is_press() {
            Some(Page::after_game(shell))
        } else if shell.place().is_some() {
            None
        } else {
            let chosen = self.menu.command(command, grid(shell.view), &mut shell.cues)?;
            Some(if chosen == 0 { try_again(shell) } else { Page::Title })
        }
    }

    fn tick(&mut self, buttons: Buttons, shell: &mut Shell) -> Option<Page> {
        shell.hunt.step(buttons);
        let length = if shell.place().is_some() { BEFORE_INITIALS } else { BEFORE_TITLE };
        (shell.age >= length).then(|| Page::after_game(shell))
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let (view, middle) = (shell.view, (shell.view / 2.0).floor());
        let arrived = (shell.age as f32 / 30.0).min(1.0);
        art.dim(view, 0.65 * arrived);
        let drop = (1.0 - arrived).powi(3) * middle.y;
        ui::title(art, "GAME OVER", middle - vec2(0.0, 44.0 + drop), 3.0, RED);
        if shell.age < DEAF {
            return;
        }
        ui::title(
            art,
            format_args!("{:06}", shell.hunt.run.score()),
            middle - vec2(0.0, 4.0),
            2.0,
            CREAM,
        );
        if shell.place().is_some() {
            art.text("A HIGH SCORE!", middle + vec2(0.0, 26.0), TextStyle::bold(GOLD).centred());
        } else {
            self.menu.draw(art, grid(view), &LABELS);
        }
    }

    fn tune(&self, _: &Shell) -> Option<Cue> {
        None
    }
}
