//! The ending: the fox runs home as the sun comes up, and the cubs come out to a blue sky.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, INK, PINK, WHITE};
use crate::draw::{Anim, Art, SpriteStyle, TextStyle, anim, draw_meadow};

/// The ticks at which the fox is home, the sun is up, and the choice is offered.
const HOME: u32 = 480;
const DAY: u32 = 620;
const CHOICE: u32 = 800;
/// When the autopilot, which cannot choose, hunts on.
const UNATTENDED: u32 = 1200;
/// Pixels a tick.
const SPEED: f32 = 1.5;
/// From the middle of the view at the end: where the fox stops, and the top of each of its leaps.
const FOX_X: f32 = -24.0;
const LEAPS: [f32; 3] = [-520.0, -378.0, -160.0];
const LEAP_LENGTH: f32 = 84.0;
const LABELS: [&str; 2] = ["HUNT AGAIN", "GO TO BED"];

#[derive(Default)]
pub struct Sunrise {
    cursor: usize,
    /// Ticks into the ending, which Back skips ahead.
    time: u32,
}

fn hunt_again(app: &mut AppContext) -> Transition {
    app.playthrough_mut().next_field();
    Transition::Fade(ScreenId::Play)
}

impl Screen for Sunrise {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if self.time < CHOICE {
            // The button that closed the last card may still be drumming, so only Back skips.
            if ui.is_back() || ui.is(Command::Pause) {
                self.time = CHOICE;
                ui.spend_press();
            }
            return None;
        }
        // Back first points at the way out, and then takes it.
        if ui.is_back() {
            ui.command = Some(if self.cursor == 0 { Command::Right } else { Command::Confirm });
        }
        let row = ui::strip(ui.frame.view, ui.frame.view.y * 0.42 + 10.0, vec2(220.0, 26.0));
        Some(match ui.menu_row(&mut self.cursor, row, &LABELS)? {
            0 => hunt_again(app),
            _ => Transition::after_game(app),
        })
    }

    fn tick(&mut self, _: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        self.time += 1;
        (self.time >= UNATTENDED && !app.playthrough().pilot.is_player()).then(|| hunt_again(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (view, age) = (frame.view, self.time);
        let lighting = app.playthrough().lighting().toward_day(age as f32 / DAY as f32);
        let to_go = HOME.saturating_sub(age) as f32 * SPEED;
        draw_meadow(art, view, &lighting, HOME as f32 * SPEED - to_go, age);
        homecoming(art, vec2(view.x / 2.0, meadow::ground_level(view)), to_go, age);
        let line = vec2(view.x / 2.0, view.y * 0.42).floor();
        if let Some(since) = age.checked_sub(DAY - 60) {
            blue_sky(art, line - vec2(0.0, 66.0), since);
        } else if age > 60 {
            let words = if age < 300 { "The night is over." } else { "Time to go home." };
            art.text(words, line - vec2(0.0, 40.0), TextStyle::bold(CREAM).centred());
        }
        if age >= DAY + 80 {
            ui::title(
                art,
                format_args!("{:06}", app.playthrough().run.score()),
                line - vec2(0.0, 18.0),
                2.0,
                GOLD,
            );
        }
        if age >= CHOICE {
            let hints =
                ["Tomorrow night they walk faster and rest less", "End the game with this score"];
            ui::footnote(art, frame, &[Prompt::Word(hints[self.cursor])]);
        }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        Some(SoundId::SUNRISE)
    }
}

/// The fox leaps over everyone it met in the night, to a den that is `to_go` pixels off.
fn homecoming(art: &Art, middle: Vec2, to_go: f32, age: u32) {
    let passers: [(Anim, f32); 7] = [
        (anim::DOG_SLEEP, -520.0),
        (anim::RABBIT_GRAZE, -390.0),
        (anim::RABBIT_IDLE, -365.0),
        (anim::HARE_EAT, -150.0),
        (anim::CARROTS, -170.0),
        (anim::RABBIT_GRAZE, 160.0),
        (anim::DEN, 70.0),
    ];
    for (who, x) in passers {
        art.play(who, age, middle + vec2(x + to_go, 0.0), SpriteStyle::PLAIN.facing(-1.0));
    }
    let since = age.saturating_sub(HOME);
    for (index, stop) in [44.0_f32, 14.0, -62.0].into_iter().enumerate() {
        let Some(out) = since.checked_sub(10 + 35 * (2 - index as u32)) else { continue };
        let x = (70.0 - out as f32).max(stop);
        let (pose, facing) =
            if x > stop { (anim::CUB_RUN, -1.0) } else { (anim::CUB_HOP, FOX_X - x) };
        art.play(pose, out, middle + vec2(x, 0.0), SpriteStyle::PLAIN.facing(facing));
    }
    let shares = LEAPS.map(|top| 0.5 + (FOX_X - top - to_go) / LEAP_LENGTH);
    let unfinished = shares.into_iter().find(|&share| share < 1.0);
    let (on_the_way, height) = meadow::fox_leaping(unfinished.unwrap_or(1.0), 30.0);
    let pose = match since {
        0 => on_the_way,
        1..100 => anim::FOX_IDLE,
        _ => anim::FOX_CHEER,
    };
    art.play(pose, age, middle + vec2(FOX_X, -height), SpriteStyle::PLAIN);
}

/// The two words drop in a letter at a time and then ripple, among birds and blossom.
fn blue_sky(art: &Art, top: Vec2, since: u32) {
    let time = since as f32;
    let width = 2.0 * top.x;
    for petal in 0..40 {
        let (across, speed) =
            ((petal as f32 * 0.618).fract(), 0.3 + (petal as f32 * 0.377).fract() * 0.4);
        let sway = (time / 30.0 + across * TAU).sin() * 8.0;
        let fallen = time * speed - petal as f32 * 7.0;
        let color = if petal % 3 == 0 { WHITE } else { PINK };
        let at = vec2(across * width + sway, fallen % 300.0);
        art.rect(Rect::new(at.x, at.y - 2.0, 2.0, 1.0 + (petal % 2) as f32), color);
    }
    for bird in 0..5 {
        let rank = (bird as f32 - 2.0).abs();
        let at = vec2(
            (time * 0.6) % (width + 200.0) - 20.0 - rank * 14.0,
            top.y + 22.0 + bird as f32 * 6.0,
        );
        let flap = (time / 7.0 + rank).sin() * 2.5;
        for wing in [-4.0, 4.0] {
            art.line(at, at + vec2(wing, -flap), INK);
        }
    }
    for (index, letter) in "BLUE SKY".chars().enumerate() {
        let fallen = ((time - index as f32 * 8.0) / 30.0).clamp(0.0, 1.0);
        let y = (time / 14.0 - index as f32 * 0.7).sin() * 3.0
            - (1.0 - fallen).powi(2) * (top.y + 50.0);
        let style = TextStyle::bold(WHITE).centred().scaled(3.0);
        art.text(letter, top + vec2((index as f32 - 3.5) * 24.0, y + 10.0), style);
    }
}
