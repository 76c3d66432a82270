//! The end of a game, and the offer of another.

use macroquad::math::vec2;

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::{Command, Device, InputMode};
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, PINK, RED};
use crate::draw::{Art, TextStyle};
use crate::formats::save::Initials;
use crate::sim::rules::Outcome;

/// Ticks that the words take to drop in.
const ENTRANCE: u32 = 24;
/// When a pilot that cannot choose goes to the title.
const UNATTENDED: u32 = 900;

pub struct GameOver {
    cursor: usize,
    wants_initials: bool,
}

impl GameOver {
    pub fn open(app: &mut AppContext) -> GameOver {
        app.end_game();
        app.feedback.sounds.push(SoundId::GAME_OVER);
        GameOver { cursor: 0, wants_initials: app.unsigned_place().is_some() }
    }
}

impl Screen for GameOver {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if let Some(Command::Type(typed)) = ui.command {
            return Initials::letter(typed).map(|_| Transition::Forward(ScreenId::Initials));
        }
        if ui.frame.age < ENTRANCE && ui.command.is_none() {
            return None;
        }
        let row = ui::strip(ui.frame.view, ui.frame.middle().y + 36.0, vec2(220.0, 28.0));
        let labels = ["TRY AGAIN", if self.wants_initials { "SIGN" } else { "TITLE" }];
        if ui.is_back() || ui.menu_row(&mut self.cursor, row, &labels)? != 0 {
            return Some(Transition::after_game(app));
        }
        app.try_again();
        Some(Transition::Fade(ScreenId::Play))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        // A game that was given up stands still, or its score could change.
        if app.playthrough().run.lives == 0 {
            app.playthrough_mut().step(frame.buttons);
        }
        let is_unattended = frame.age >= UNATTENDED && !app.playthrough().pilot.is_player();
        is_unattended.then(|| Transition::after_game(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let is_still = app.playthrough().run.lives > 0;
        app.draw_field_and_hud(
            art,
            &FrameInfo { blend: if is_still { 1.0 } else { frame.blend }, ..*frame },
        );
        let (middle, arrived) = (frame.middle(), (frame.age as f32 / ENTRANCE as f32).min(1.0));
        ui::dim(art, frame.view, 0.65 * arrived);
        let drop = (1.0 - arrived).powi(3) * middle.y;
        ui::title(art, "GAME OVER", middle - vec2(0.0, 52.0 + drop), 3.0, RED);
        if frame.age < ENTRANCE {
            return;
        }
        let run = &app.playthrough().run;
        if run.world.progress.outcome == Outcome::Escaped {
            art.text(
                "The hare got home",
                middle - vec2(0.0, 21.0),
                TextStyle::small(PINK).centred(),
            );
        }
        ui::title(art, format_args!("{:06}", run.score()), middle - vec2(0.0, 7.0), 2.0, CREAM);
        let news = match app.place() {
            Some(place) => format!("A HIGH SCORE! NO. {}", place + 1),
            None if self.wants_initials => "AN EARLIER SCORE IS STILL UNSIGNED".into(),
            None => return,
        };
        art.text(news, middle + vec2(0.0, 18.0), TextStyle::bold(GOLD).centred());
        let advice = match frame.device {
            Device::Keyboard => "Type your initials now, or after another try",
            _ => "Sign now, or after another try",
        };
        ui::prompt_line(art, &[Prompt::Word(advice)], middle + vec2(0.0, 76.0));
    }

    fn input_mode(&self) -> InputMode {
        if self.wants_initials { InputMode::Text } else { InputMode::Menu }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
