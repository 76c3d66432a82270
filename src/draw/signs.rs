//! The signs over animals' heads, which tell their state without relying on colour.

use macroquad::math::{Vec2, vec2};

use super::anim;
use super::art::Style;
use super::palette::WHITE;
use super::puppet::Puppet;
use super::shot::Shot;
use crate::sim::data::{Body, EventKind, Kind, State};

pub fn draw_sign(shot: &Shot, body: &Body, puppet: &Puppet) {
    let (art, age, ahead) = (shot.art, puppet.state_age, Vec2::X * body.facing);
    let head = shot.place(shot.feet(body)) + ahead * body.size.x * 0.3 - Vec2::Y * body.size.y;
    let above = head - Vec2::Y * 14.0;
    let facing = Style::PLAIN.facing(body.facing);
    let sweat = || art.play(anim::SIGN_SWEAT, age, head - ahead * 9.0 - Vec2::Y * 6.0, facing);
    match body.state {
        State::Sleep => draw_snores(shot, head + ahead * 4.0, age),
        State::Chase | State::Flee => art.play(anim::SIGN_ALERT, age, above, Style::PLAIN),
        State::Wake | State::Search | State::Twitch => {
            art.play(anim::SIGN_QUESTION, age, above, Style::PLAIN);
        }
        State::Cower | State::Frightened | State::Hunted => sweat(),
        State::Dither => {
            sweat();
            art.play(anim::SIGN_QUESTION, age, above + vec2(13.0, 0.0), Style::PLAIN);
        }
        State::Stunned | State::Slowed | State::Bitten => {
            let lift = if body.state == State::Bitten { 14.0 } else { 4.0 };
            art.play(anim::SIGN_STARS, age, head - Vec2::Y * lift, Style::PLAIN);
        }
        _ => {}
    }
    if body.kind == Kind::Dog && puppet.cue.within(EventKind::Barked, 15) {
        art.play(anim::SIGN_BARK, puppet.cue.age, head + ahead * 19.0 + Vec2::Y * 2.0, facing);
    }
}

/// An eye that opens and fills as the hare's paranoia goes from 0 to 1.
pub fn draw_paranoia(shot: &Shot, hare: &Body, paranoia: f32) {
    let at = shot.place(shot.feet(hare)) - Vec2::Y * (hare.size.y + 18.0);
    let last = shot.art.frames(anim::SIGN_PARANOIA).saturating_sub(1);
    shot.art.frame(anim::SIGN_PARANOIA, (paranoia * last as f32) as usize, at, Style::PLAIN);
    if hare.state == State::Hunted {
        shot.art.play(anim::SIGN_ALERT, u32::MAX, at + Vec2::X * 12.0, Style::PLAIN);
    }
}

/// Letters that grow as they drift up.
fn draw_snores(shot: &Shot, head: Vec2, age: u32) {
    const LIFE: u32 = 144;
    for letter in 0..3 {
        let share = ((age + letter * LIFE / 3) % LIFE) as f32 / LIFE as f32;
        let drift = vec2(share * 10.0 + (share * 9.0).sin() * 2.0, 1.0 - share * 26.0);
        let style = Style::tinted(WHITE.with_alpha((5.0 - share * 5.0).min(1.0)));
        shot.art.frame(anim::SIGN_SLEEP, (share * 3.0) as usize, head + drift, style);
    }
}
