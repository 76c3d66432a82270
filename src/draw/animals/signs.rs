//! The signs over animals' heads, which tell their state without relying on colour.

use macroquad::math::{Vec2, vec2};

use super::animator::Animator;
use crate::draw::context::DrawContext;
use crate::draw::palette::{PINK, RED, WHITE};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::draw::sprites::text::TextStyle;
use crate::sim::data::{Body, EventKind, Kind, State};
use crate::sim::minds::Quarry;

/// For how long an animal that has noticed the fox is pointed out.
const NOTICED_TICKS: u32 = 54;

pub fn draw_sign(ctx: &DrawContext, body: &Body, animator: &Animator) {
    let (art, age, ahead) = (ctx.art, animator.state_age, Vec2::X * body.facing);
    let head = ctx.to_view(ctx.feet(body)) + ahead * body.size.x * 0.3 - Vec2::Y * body.size.y;
    let above = head - Vec2::Y * 14.0;
    let facing = SpriteStyle::PLAIN.facing(body.facing);
    let sweat = || art.play(anim::SIGN_SWEAT, age, head - ahead * 9.0 - Vec2::Y * 6.0, facing);
    match body.state {
        State::Sleep => draw_snores(ctx, head + ahead * 4.0, age),
        State::Crouch => {
            art.play(anim::SIGN_ALERT, age, above - Vec2::Y * 4.0, SpriteStyle::PLAIN.scaled(2.0));
        }
        State::Chase | State::Flee => art.play(anim::SIGN_ALERT, age, above, SpriteStyle::PLAIN),
        State::Wake | State::Investigate | State::Search | State::Twitch => {
            art.play(anim::SIGN_QUESTION, age, above, SpriteStyle::PLAIN);
        }
        State::Cower | State::Frightened | State::Hunted => sweat(),
        State::Dither => {
            sweat();
            art.play(
                anim::SIGN_QUESTION,
                age,
                above - vec2(13.0 + ahead.x * 4.0, 4.0),
                SpriteStyle::PLAIN,
            );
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

/// Points out an animal that has just noticed the fox, with a line between the two.
pub fn draw_noticed(ctx: &DrawContext, body: &Body, animator: &Animator, fox: &Body) {
    let age = animator.noticed_age;
    if age >= NOTICED_TICKS {
        return;
    }
    let middle = |body: &Body| ctx.to_view(ctx.feet(body)) - Vec2::Y * body.size.y / 2.0;
    let (eye, target) = (middle(body), middle(fox));
    if age < NOTICED_TICKS / 2 {
        let dots = (eye.distance(target) / 7.0) as u32;
        // The ends are left off, since red dots on a face look like blood.
        for dot in 3..dots.saturating_sub(2) {
            let at = eye.lerp(target, dot as f32 / dots as f32);
            ctx.art.frame(anim::ROUTE_DOT, 1, at, SpriteStyle::tinted(RED));
        }
    }
    let lift = if body.kind == Kind::Rabbit { 36.0 } else { 46.0 };
    let style = TextStyle::bold(if age % 18 < 9 { WHITE } else { PINK }).centred();
    ctx.art.text("NOTICED!", ctx.legible(eye - Vec2::Y * lift), style);
}

/// An eye that opens as the hare's paranoia goes from 0 to 1. Beside it is `!` once it has noticed
/// the fox, or a shield if a pounce would miss.
pub fn draw_hare_signs(ctx: &DrawContext, hare: &Body, paranoia: f32, quarry: &Quarry) {
    let at = ctx.to_view(ctx.feet(hare)) - Vec2::Y * (hare.size.y + 18.0);
    let last = ctx.art.frames(anim::SIGN_PARANOIA).saturating_sub(1);
    ctx.art.frame(anim::SIGN_PARANOIA, (paranoia * last as f32) as usize, at, SpriteStyle::PLAIN);
    if quarry.evading {
        ctx.art.play(anim::SIGN_SHIELD, ctx.ticks, at + Vec2::X * 16.0, SpriteStyle::PLAIN);
        let centre = ctx.to_view(ctx.feet(hare)) - Vec2::Y * 9.0;
        let radius = 14.0 + (ctx.ticks as f32 / 4.0).sin();
        ctx.art.disc(centre, radius, WHITE.with_alpha(0.14));
        ctx.art.ring(centre, Vec2::splat(radius), WHITE.with_alpha(0.8));
    } else if quarry.aware {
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
