//! Holds play still.

use macroquad::math::vec2;

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, MenuLayout, Ui};
use crate::draw::palette::AMBER;
use crate::draw::{Art, TextStyle};

const LABELS: [&str; 4] = ["RESUME", "OPTIONS", "JUMP HEIGHTS", "END GAME"];
const END: usize = 3;
/// A second press within this many ticks is a double tap, and no answer.
const DOUBLE_TAP: u32 = 15;

#[derive(Default)]
pub struct Pause {
    cursor: usize,
    /// When ending was first chosen, which may have been a slip.
    asked_at: Option<u32>,
}

impl Screen for Pause {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        let frame = ui.frame;
        let on_pause_button =
            matches!(ui.command, Some(Command::Tap(at)) if frame.touch_layout.pauses(at));
        if on_pause_button || ui.is(Command::Back) || ui.is(Command::Pause) {
            return Some(Transition::Cut(ScreenId::Play));
        }
        if ui.is(Command::Leave) {
            return Some(Transition::Fade(ScreenId::Title));
        }
        let mut labels = LABELS;
        if self.asked_at.is_some() {
            labels[END] = "REALLY END?";
        }
        let top = frame.view / 2.0 - vec2(0.0, 46.0);
        let grid = MenuLayout::column(top, vec2(132.0, 24.0), labels.len());
        let chosen = ui.menu(&mut self.cursor, grid, &labels);
        self.asked_at.take_if(|_| self.cursor != END);
        match chosen? {
            0 => Some(Transition::Cut(ScreenId::Play)),
            1 => Some(Transition::Cut(ScreenId::PauseOptions)),
            2 => Some(Transition::Cut(ScreenId::Jumps)),
            _ => {
                let waited = frame.age - *self.asked_at.get_or_insert(frame.age);
                (waited >= DOUBLE_TAP).then(|| Transition::after_game(app))
            }
        }
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        app.draw_field_and_hud(art, frame);
        ui::dim(art, frame.view, 0.6);
        ui::heading(art, frame.view, "PAUSED", 74.0);
        if app.playthrough().score_id.is_none() {
            let at = frame.view / 2.0 + vec2(0.0, 72.0);
            art.text("This game sets no high score", at, TextStyle::small(AMBER).centred());
        }
        ui::legend(art, frame.device, frame.footer());
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }

    fn is_paused(&self) -> bool {
        true
    }
}
