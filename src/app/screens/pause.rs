//! Holds play still.

use macroquad::math::{Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::app::ui::{self, GridLayout, Menu};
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

fn grid(view: Vec2) -> GridLayout {
    GridLayout::column(view / 2.0 - vec2(0.0, 46.0), vec2(132.0, 24.0), LABELS.len())
}

impl Screen for Pause {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        let on_pause_button = matches!(command, Command::Tap(at) if app.touch_layout().pauses(at));
        if on_pause_button || matches!(command, Command::Back | Command::Pause) {
            return Some(ScreenId::Play);
        }
        let chosen = self.menu.command(command, grid(app.view), &mut app.sounds);
        self.asked_at.take_if(|_| self.menu.selected != END);
        match chosen? {
            0 => Some(ScreenId::Play),
            1 => Some(ScreenId::PauseOptions),
            2 => Some(ScreenId::Jumps),
            _ => {
                let waited = app.age - *self.asked_at.get_or_insert(app.age);
                (waited >= SECOND_THOUGHT).then(|| ScreenId::after_game(app))
            }
        }
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let view = app.view;
        art.dim(view, 0.6);
        ui::heading(art, view, "PAUSED", 74.0);
        let mut labels = LABELS;
        if self.asked_at.is_some() {
            labels[END] = "REALLY END?";
        }
        self.menu.draw(art, grid(view), &labels);
        if app.playthrough.game.is_none() {
            let at = view / 2.0 + vec2(0.0, 72.0);
            art.text("This game sets no high score", at, TextStyle::small(AMBER).centred());
        }
        ui::legend(art, app.device, vec2(view.x / 2.0, view.y - 12.0));
    }

    fn tune(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
