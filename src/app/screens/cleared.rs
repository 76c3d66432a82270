//! Counts up a cleared field's points.

use macroquad::math::{Rect, vec2};

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Ui};
use crate::draw::palette::{CREAM, GOLD, LIME, PLUM, SILVER};
use crate::draw::{Art, SpriteStyle, TextStyle, anim};

/// The ticks at which the bonus starts counting, has been counted, and the next field starts.
const COUNT_FROM: u32 = 30;
const COUNTED: u32 = 90;
const LENGTH: u32 = 270;

#[derive(Default)]
pub struct Cleared {
    /// Ticks into the count, which a press hurries.
    time: u32,
}

fn onward(app: &mut AppContext) -> Transition {
    let playthrough = app.playthrough_mut();
    if playthrough.run.is_last_field() && playthrough.fields.len() > 1 {
        return Transition::Fade(ScreenId::Sunrise);
    }
    playthrough.next_field();
    Transition::Fade(ScreenId::Play)
}

impl Screen for Cleared {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.is_back()
            || matches!(ui.command?, Command::Confirm | Command::Pause | Command::Tap(_))
        {
            if self.time >= COUNTED {
                return Some(onward(app));
            }
            self.time = COUNTED;
        }
        None
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        app.playthrough_mut().step(frame.buttons);
        self.time += 1;
        let counting = (COUNT_FROM..COUNTED).contains(&self.time)
            && app.playthrough().run.world.time_bonus() > 0;
        if counting && self.time.is_multiple_of(6) {
            app.feedback.sounds.push(SoundId::TALLY);
        }
        (self.time >= LENGTH).then(|| onward(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        app.draw_field_and_hud(art, frame);
        let (view, run) = (frame.view, &app.playthrough().run);
        let middle = frame.middle();
        ui::dim(art, view, (self.time as f32 / 40.0).min(0.35));
        ui::card(art, view, 240.0, -58.0, 62.0);
        art.play(anim::FOX_CHEER, self.time, middle - vec2(0.0, 57.0), SpriteStyle::PLAIN);
        ui::title(art, "FIELD CLEARED", middle - vec2(0.0, 46.0), 2.0, LIME);
        let scoreboard = &run.world.progress.scoreboard;
        let share = (self.time.clamp(COUNT_FROM, COUNTED) - COUNT_FROM) as f32
            / (COUNTED - COUNT_FROM) as f32;
        let uncounted =
            ((scoreboard.time_bonus as f32 * (1.0 - share)) as u32).min(scoreboard.time_bonus);
        let quarry =
            if run.world.stage.field.has_hare() { anim::ICON_HARE } else { anim::ICON_RABBIT };
        let rows = [
            (quarry, "HUNTING", scoreboard.score - scoreboard.time_bonus, CREAM, -18.0),
            (anim::ICON_CLOCK, "TIME BONUS", scoreboard.time_bonus - uncounted, CREAM, -2.0),
            (anim::ICON_STAR, "SCORE", run.score() - uncounted, GOLD, 21.0),
        ];
        for (icon, label, points, color, y) in rows {
            art.icon(icon, middle + vec2(-88.0, y + 3.0));
            art.text(label, middle + vec2(-74.0, y), TextStyle::bold(SILVER));
            art.text(points, middle + vec2(94.0, y), TextStyle::bold(color).right());
        }
        art.rect(Rect::new(middle.x - 96.0, middle.y + 13.0, 192.0, 1.0), PLUM);
        if self.time >= COUNTED {
            ui::press_to(art, frame.device, "Onward", middle + vec2(0.0, 47.0));
        }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
