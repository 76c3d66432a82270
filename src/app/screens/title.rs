//! The logo, the main menu and the controls, over a chase that never ends.

use macroquad::math::{Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::ui::{self, GridLayout, Menu};
use crate::draw::palette::{AMBER, GOLD};
use crate::draw::{Art, SpriteStyle, TextStyle, anim};
use crate::sim::data::Buttons;

/// Ticks without input before the attract cycle starts.
const PATIENCE: u32 = 600;
const LABELS: [&str; 5] = ["PLAY", "FIELDS", "SCORES", "OPTIONS", "QUIT"];
const PAGES: [ScreenId; 5] =
    [ScreenId::Play, ScreenId::Fields, ScreenId::Scores, ScreenId::Options, ScreenId::Quit];
/// A web page has nowhere to quit to.
const SHOWN: usize = PAGES.len() - cfg!(target_family = "wasm") as usize;

#[derive(Default)]
pub struct Title {
    menu: Menu,
    idle: u32,
}

fn logo_centre(view: Vec2) -> Vec2 {
    vec2(view.x / 2.0, view.y * 0.42 - 38.0).floor()
}

fn grid(view: Vec2) -> GridLayout {
    GridLayout::row(logo_centre(view) + vec2(0.0, 58.0), vec2(68.0, 22.0), SHOWN)
}

impl Screen for Title {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        self.idle = 0;
        let chosen = match command {
            Command::Pause => 0,
            // Back only points at the way out, so that one press too many closes nothing.
            Command::Back => {
                self.menu.selected =
                    PAGES[..SHOWN].iter().position(|&page| page == ScreenId::Quit)?;
                return None;
            }
            _ => self.menu.command(command, grid(app.view), &mut app.sounds)?,
        };
        if PAGES[chosen] == ScreenId::Play {
            app.start_game(0);
        }
        Some(PAGES[chosen])
    }

    fn tick(&mut self, _: Buttons, _: &mut AppContext) -> Option<ScreenId> {
        self.idle += 1;
        (self.idle >= PATIENCE).then_some(ScreenId::Cast)
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let view = app.view;
        ui::travelling_meadow(art, view, app.ticks);
        chase(art, view, app.ticks);
        let bob = (app.ticks as f32 / 40.0).sin() * 2.0;
        art.icon(anim::LOGO, logo_centre(view) + vec2(0.0, bob));
        self.menu.draw(art, grid(view), &LABELS);
        ui::legend(art, app.device, vec2(view.x / 2.0, view.y - 12.0));
        let corner = vec2(app.safe().right() - 8.0, app.safe().top() + 8.0);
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
    let at = |x: f32, height: f32| vec2(view.x / 2.0 + x, ui::ground_level(view) - height);
    let (pose, height) = ui::fox_leaping((time - 100.0) / LEAP, 26.0);
    art.play(anim::DOG_CHASE, ticks, at(-100.0 + 22.0 * swing(60.0), 0.0), SpriteStyle::PLAIN);
    art.play(anim::RABBIT_FLEE, ticks, at(96.0 + 30.0 * swing(50.0), 0.0), SpriteStyle::PLAIN);
    art.play(pose, ticks, at(-6.0 + 42.0 * swing(0.0), height), SpriteStyle::PLAIN);
}
