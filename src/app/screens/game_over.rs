//! The end of a game, and the offer of another.

use macroquad::math::vec2;

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::playthrough::Playthrough;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, MenuLayout, Ui};
use crate::draw::palette::{CREAM, GOLD, RED};
use crate::draw::{Art, TextStyle};
use crate::sim::data::mix;

/// Ticks in which a press is taken for a leftover of play.
const INPUT_DELAY: u32 = 50;
/// Ticks before it moves on by itself: to the initials, or to the title.
const BEFORE_INITIALS: u32 = 200;
const BEFORE_TITLE: u32 = 900;
const LABELS: [&str; 2] = ["TRY AGAIN", "TITLE"];

pub struct GameOver {
    cursor: usize,
}

impl GameOver {
    pub fn open(app: &mut AppContext) -> GameOver {
        app.feedback.sounds.push(SoundId::GAME_OVER);
        GameOver { cursor: 0 }
    }
}

/// A new game from the field that ended this one.
fn try_again(app: &mut AppContext) -> Transition {
    let Playthrough { fields, run, score_id, .. } = app.playthrough();
    match score_id {
        Some(_) => app.start_game(run.field_index),
        None => app.start_unscored(fields.clone(), run.field_index, mix(run.world.seed)),
    }
    Transition::Fade(ScreenId::Play)
}

impl Screen for GameOver {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.frame.age < INPUT_DELAY {
            return None;
        }
        if app.place().is_some() {
            return ui.is_any_press().then(|| Transition::after_game(app));
        }
        let top = ui.frame.view / 2.0 + vec2(0.0, 26.0);
        let grid = MenuLayout::row(top, vec2(96.0, 24.0), LABELS.len());
        if ui.is_back() || ui.menu(&mut self.cursor, grid, &LABELS)? != 0 {
            return Some(Transition::Fade(ScreenId::Title));
        }
        Some(try_again(app))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        app.playthrough_mut().step(frame.buttons);
        let length = if app.place().is_some() { BEFORE_INITIALS } else { BEFORE_TITLE };
        (frame.age >= length).then(|| Transition::after_game(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        app.draw_field_and_hud(art, frame);
        let (middle, arrived) = (frame.middle(), (frame.age as f32 / 30.0).min(1.0));
        ui::dim(art, frame.view, 0.65 * arrived);
        let drop = (1.0 - arrived).powi(3) * middle.y;
        ui::title(art, "GAME OVER", middle - vec2(0.0, 44.0 + drop), 3.0, RED);
        if frame.age < INPUT_DELAY {
            return;
        }
        let score = app.playthrough().run.score();
        ui::title(art, format_args!("{score:06}"), middle - vec2(0.0, 4.0), 2.0, CREAM);
        if app.place().is_some() {
            art.text("A HIGH SCORE!", middle + vec2(0.0, 26.0), TextStyle::bold(GOLD).centred());
        }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
