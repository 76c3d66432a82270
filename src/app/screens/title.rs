//! The logo, the main menu and the controls, over a chase that never ends.

use macroquad::math::{Vec2, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, MenuLayout, Ui};
use crate::draw::palette::{AMBER, GOLD};
use crate::draw::{Art, SpriteStyle, TextStyle, anim};

/// Ticks without input before the attract cycle starts.
const IDLE_TICKS: u32 = 600;
const LABELS: [&str; 5] = ["PLAY", "FIELDS", "SCORES", "OPTIONS", "QUIT"];
const TARGETS: [ScreenId; 5] =
    [ScreenId::Play, ScreenId::Fields, ScreenId::Scores, ScreenId::Options, ScreenId::Quit];
/// A web page has nowhere to quit to.
const SHOWN: usize = TARGETS.len() - cfg!(target_family = "wasm") as usize;

pub struct Title {
    cursor: usize,
    idle: u32,
}

impl Title {
    pub fn open(app: &mut AppContext) -> Title {
        app.end_game();
        Title { cursor: 0, idle: 0 }
    }
}

fn logo_centre(view: Vec2) -> Vec2 {
    vec2(view.x / 2.0, view.y * 0.42 - 38.0).floor()
}

impl Screen for Title {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.command.is_some_and(|command| command != Command::FocusLost) {
            self.idle = 0;
        }
        let top = logo_centre(ui.frame.view) + vec2(0.0, 58.0);
        let grid = MenuLayout::row(top, vec2(68.0, 22.0), SHOWN);
        let target = match ui.command {
            Some(Command::Pause) => ScreenId::Play,
            Some(Command::Leave) => ScreenId::Quit,
            // Back only points at the way out, so that one press too many closes nothing.
            Some(Command::Back) => {
                self.cursor = TARGETS[..SHOWN].iter().position(|&id| id == ScreenId::Quit)?;
                return None;
            }
            _ => TARGETS[ui.menu(&mut self.cursor, grid, &LABELS)?],
        };
        if target == ScreenId::Play {
            app.start_game(0);
            return Some(Transition::Fade(target));
        }
        Some(Transition::Cut(target))
    }

    fn tick(&mut self, _: &FrameInfo, _: &mut AppContext) -> Option<Transition> {
        self.idle += 1;
        (self.idle >= IDLE_TICKS).then_some(Transition::Cut(ScreenId::Cast))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let view = frame.view;
        meadow::draw_scrolling(art, view, frame.ticks);
        chase(art, view, frame.ticks);
        let bob = (frame.ticks as f32 / 40.0).sin() * 2.0;
        art.icon(anim::LOGO, logo_centre(view) + vec2(0.0, bob));
        ui::legend(art, frame.device, frame.footer());
        let corner = vec2(frame.safe().right() - 8.0, frame.safe().top() + 8.0);
        let best = app.store.save().best();
        if app.is_retuned() {
            art.text("Retuned: no high scores", corner, TextStyle::small(AMBER).right());
        } else if best > 0 {
            art.text(format_args!("HI {best:06}"), corner, TextStyle::bold(GOLD).right());
        }
    }
}

/// A dog after the fox after a rabbit, which gets clear each time that the fox leaps.
fn chase(art: &Art, view: Vec2, ticks: u32) {
    const ROUND: u32 = 260;
    const LEAP: f32 = 40.0;
    let time = (ticks % ROUND) as f32;
    let swing = |lag: f32| -((time - lag) / ROUND as f32 * std::f32::consts::TAU).cos();
    let at = |x: f32, height: f32| vec2(view.x / 2.0 + x, meadow::ground_level(view) - height);
    let (pose, height) = meadow::fox_leaping((time - 100.0) / LEAP, 26.0);
    art.play(anim::DOG_CHASE, ticks, at(-100.0 + 22.0 * swing(60.0), 0.0), SpriteStyle::PLAIN);
    art.play(anim::RABBIT_FLEE, ticks, at(96.0 + 30.0 * swing(50.0), 0.0), SpriteStyle::PLAIN);
    art.play(pose, ticks, at(-6.0 + 42.0 * swing(0.0), height), SpriteStyle::PLAIN);
}
