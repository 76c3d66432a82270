//! The end of a game, and the offer of another.

use macroquad::math::{Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::playthrough::Playthrough;
use crate::app::sound::SoundId;
use crate::app::ui::{self, GridLayout, Menu};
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
    pub fn open(app: &mut AppContext) -> GameOver {
        app.sounds.push(SoundId::GAME_OVER);
        GameOver { menu: Menu::default() }
    }
}

fn grid(view: Vec2) -> GridLayout {
    GridLayout::row(view / 2.0 + vec2(0.0, 26.0), vec2(96.0, 24.0), LABELS.len())
}

/// A new game from the field that ended this one.
fn try_again(app: &mut AppContext) -> ScreenId {
    let Playthrough { fields, run, game, .. } = &app.playthrough;
    if game.is_some() {
        app.start_game(run.field_index);
    } else {
        app.playthrough = Playthrough::new(
            fields.clone(),
            run.field_index,
            app.settings.tuning(),
            mix(run.world.seed),
        );
    }
    ScreenId::Play
}

impl Screen for GameOver {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        if app.age < DEAF {
            None
        } else if command == Command::Back || app.place().is_some() && command.is_press() {
            Some(ScreenId::after_game(app))
        } else if app.place().is_some() {
            None
        } else {
            let chosen = self.menu.command(command, grid(app.view), &mut app.sounds)?;
            Some(if chosen == 0 { try_again(app) } else { ScreenId::Title })
        }
    }

    fn tick(&mut self, buttons: Buttons, app: &mut AppContext) -> Option<ScreenId> {
        app.playthrough.step(buttons);
        let length = if app.place().is_some() { BEFORE_INITIALS } else { BEFORE_TITLE };
        (app.age >= length).then(|| ScreenId::after_game(app))
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let (view, middle) = (app.view, (app.view / 2.0).floor());
        let arrived = (app.age as f32 / 30.0).min(1.0);
        art.dim(view, 0.65 * arrived);
        let drop = (1.0 - arrived).powi(3) * middle.y;
        ui::title(art, "GAME OVER", middle - vec2(0.0, 44.0 + drop), 3.0, RED);
        if app.age < DEAF {
            return;
        }
        ui::title(
            art,
            format_args!("{:06}", app.playthrough.run.score()),
            middle - vec2(0.0, 4.0),
            2.0,
            CREAM,
        );
        if app.place().is_some() {
            art.text("A HIGH SCORE!", middle + vec2(0.0, 26.0), TextStyle::bold(GOLD).centred());
        } else {
            self.menu.draw(art, grid(view), &LABELS);
        }
    }

    fn tune(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
