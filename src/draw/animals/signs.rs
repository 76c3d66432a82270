//! The signs over animals' heads, which tell their state without relying on colour.

use macroquad::math::{Vec2, vec2};

use super::animator::Animator;
use crate::draw::context::DrawContext;
use crate::draw::palette::WHITE;
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, EventKind, State};

pub fn draw_sign(ctx: &DrawContext, body: &Body, animator: &Animator) {
    let (art, age, ahead) = (ctx.art, animator.state_age, Vec2::X * body.facing);
    let head = ctx.to_view(ctx.feet(body)) + ahead * body.size.x * 0.3 - Vec2::Y * body.size.y;
    let above = head - Vec2::Y * 14.0;
    let facing = SpriteStyle::PLAIN.facing(body.facing);
    let sweat = || art.play(anim::SIGN_SWEAT, age, head - ahead * 9.0 - Vec2::Y * 6.0, facing);
    match body.state {
        State::Sleep => draw_snores(ctx, head + ahead * 4.0, age),
        State::Chase | State::Flee => art.play(anim::SIGN_ALERT, age, above, SpriteStyle::PLAIN),
        State::Wake | State::Search | State::Twitch => {
            art.play(anim::SIGN_QUESTION, age, above, SpriteStyle::PLAIN);
        }
        State::Cower | State::Frightened | State::Hunted => sweat(),
        State::Dither => {
            sweat();
            art.play(anim::SIGN_QUESTION, age, above + vec2(13.0, 0.0), SpriteStyle::PLAIN);
        }
        State::Stunned | State::Slowed | State::Bitten => {
            let lift = if body.state == State::Bitten { 14.0 } else { 4.0 };
            art.play(anim::SIGN_STARS, age, head - Vec2::Y * lift, SpriteStyle::PLAIN);
        }
        _ => {}
    }
    if animator.last.within(EventKind::Barked, 15) {
        art.play(anim::SIGN_BARK, animator.last.age, head + ahead * 19.0 + Vec2::Y * 2.0, facing);
    }
}

/// An eye that opens and fills as the hare's paranoia goes from 0 to 1.
pub fn draw_paranoia(ctx: &DrawContext, hare: &Body, paranoia: f32) {
    let at = ctx.to_view(ctx.feet(hare)) - Vec2::Y * (hare.size.y + 18.0);
    let last = ctx.art.frames(anim::SIGN_PARANOIA).saturating_sub(1);
    ctx.art.frame(anim::SIGN_PARANOIA, (paranoia * last as f32) as usize, at, SpriteStyle::PLAIN);
    if hare.state == State::Hunted {
        ctx.art.play(anim::SIGN_ALERT, u32::MAX, at + Vec2::X * 12.0, SpriteStyle::PLAIN);
    }
}

/// Letters that grow as they drift up.
fn draw_snores(ctx: &DrawContext, head: Vec2, age: u32) {
    const LIFE: u32 = 144;
    for letter in 0..3 {
        let share = ((age + letter * LIFE / 3) % LIFE) as f32 / LIFE as f32;
        let drift = vec2(share * 10.0 + (share * 9.0).sin() * 2.0, 1.0 - share * 26.0);
        let style = SpriteStyle::tinted(WHITE.with_alpha((5.0 - share * 5.0).min(1.0)));
        ctx.art.frame(anim::SIGN_SLEEP, (share * 3.0) as usize, head + drift, style);
    }
}
