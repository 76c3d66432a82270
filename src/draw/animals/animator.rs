//! Animates one body: its pose, its stride, and its squash and stretch.

use macroquad::color::Color;
use macroquad::math::{FloatExt, Vec2, Vec4, vec2};

use super::appearance::{Appearance, pose_of};
use super::pose::{LastEvent, Playback};
use crate::draw::context::DrawContext;
use crate::draw::palette::WHITE;
use crate::draw::sprites::anim::Anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, Event, EventKind, Kind, State};
use crate::sim::space::Terrain;

/// The tint of a hidden fox. Other animals stay bright among the leaves, to be found.
const LEAF_SHADE: Color = Color::new(0.92, 0.88, 0.84, 1.0);
/// The ground's slope is felt this far to each side of the feet.
const STANCE: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Animator {
    pub last: LastEvent,
    /// Ticks since the body's state changed.
    pub state_age: u32,
    /// Ticks since it noticed the fox.
    pub noticed_age: u32,
    /// Grows to 1 as it comes out of a warren, or back from a lost life.
    size: f32,
    state: State,
    anim: Anim,
    anim_age: u32,
    /// Pixels covered.
    travelled: f32,
    /// Wider and lower above 0, and taller and thinner below.
    squash: f32,
    slope: f32,
}

impl Animator {
    /// For a body that has been as it is for some time.
    pub fn new(body: &Body) -> Self {
        // The id keeps a crowd from moving in step.
        let (last, age) = (LastEvent::default(), 60 + body.id % 16 * 7);
        let anim = pose_of(body, last).0;
        let (state, travelled) = (body.state, age as f32);
        Self {
            last,
            state_age: age,
            noticed_age: u32::MAX,
            size: 1.0,
            state,
            anim,
            anim_age: age,
            travelled,
            squash: 0.0,
            slope: 0.0,
        }
    }

    pub fn react(&mut self, kind: EventKind) {
        self.squash = match kind {
            EventKind::Jumped | EventKind::Dived => -0.22,
            EventKind::Landed { speed } => (speed / 1100.0).min(0.3),
            EventKind::Thudded
            | EventKind::Pounced
            | EventKind::Frightened
            | EventKind::Hit
            | EventKind::Stunned => 0.36,
            EventKind::Thumped | EventKind::Dodged => 0.24,
            EventKind::Appeared => -0.5,
            _ => self.squash,
        };
        match kind {
            EventKind::Noticed => self.noticed_age = 0,
            EventKind::Appeared => self.size = 0.2,
            _ => {}
        }
        let fleeting = matches!(
            kind,
            EventKind::Scored { .. }
                | EventKind::ExtraLife
                | EventKind::Rustled
                | EventKind::Noticed
                | EventKind::StreakLost
        ) || self.last.within(EventKind::Hit, 1);
        // A fox that has won cheers whenever it stands still.
        if !fleeting && self.last.kind != Some(EventKind::Cleared) {
            self.last = LastEvent { kind: Some(kind), age: 0 };
        }
    }

    /// Plays a bite or a kick, which the rules report only of its victim.
    pub fn act_out_deeds(&mut self, body: &Body, events: &[Event]) {
        let deeds = Appearance::of(body.kind).deeds;
        let mut close = events.iter().filter(|event| event.at.distance(body.feet) < 24.0);
        if let Some(deed) = close.find(|event| deeds.contains(&event.kind)) {
            self.react(deed.kind);
        }
    }

    pub fn tick(&mut self, body: &Body, terrain: &Terrain) {
        let anim = pose_of(body, self.last).0;
        self.anim_age = if anim == self.anim { self.anim_age + 1 } else { 0 };
        self.state_age = if body.state == self.state { self.state_age + 1 } else { 0 };
        (self.anim, self.state) = (anim, body.state);
        self.last.age += 1;
        self.noticed_age = self.noticed_age.saturating_add(1);
        self.size = (self.size + 0.08).min(1.0);
        // Every stride's length divides this, so wrapping round skips no frame.
        self.travelled = (self.travelled + (body.feet.x - body.previous.x).abs()) % 1440.0;
        self.squash *= 0.8;
        self.slope = self.slope.lerp(ground_slope(body, terrain), 0.35);
    }

    pub fn draw(&self, ctx: &DrawContext, body: &Body, opacity: f32) {
        let (anim, playback) = pose_of(body, self.last);
        let feet = ctx.feet(body);
        let hiding = body.hidden && body.kind == Kind::Fox;
        let shade = if hiding { LEAF_SHADE.to_vec() } else { Vec4::ONE };
        let tint = Color::from_vec(ctx.body_light(feet).to_vec() * shade);
        let out_of_pit = 1.0 - (feet.y - ctx.stage.field.size.y) / body.size.y;
        let style = SpriteStyle {
            scale: vec2((1.0 + self.squash) * body.facing, 1.0 - self.squash) * self.size,
            tint: tint.with_alpha(tint.a * opacity * out_of_pit.clamp(0.0, 1.0)),
            // In steps, so that the outline does not crawl.
            slope: (self.slope * 8.0).round() / 8.0,
        };
        let frame = match playback {
            Playback::Time => anim.frame_at(self.anim_age, ctx.art.frames(anim)),
            Playback::Stride(length) => (self.travelled / length) as usize,
            Playback::Progress(share) => (share.min(0.99) * ctx.art.frames(anim) as f32) as usize,
        };
        if body.state == State::Bolt {
            // A blur of afterimages: there is nothing here to land on.
            for (lag, alpha) in [(12.0, 0.2), (8.0, 0.35), (4.0, 0.55)] {
                let at = ctx.to_view(feet + (body.previous - body.feet) * lag);
                ctx.art.frame(
                    anim,
                    frame,
                    at,
                    SpriteStyle { tint: WHITE.with_alpha(alpha), ..style },
                );
            }
        }
        ctx.art.frame(anim, frame, ctx.to_view(feet), style);
    }
}

/// How much a body tips, as the fall for each pixel to the right, from two ray casts down.
fn ground_slope(body: &Body, terrain: &Terrain) -> f32 {
    if !body.grounded || !Appearance::of(body.kind).leans {
        return 0.0;
    }
    let fall_at = |side: f32| {
        let above = body.feet + vec2(side * STANCE, -STANCE * 1.5);
        let hit = terrain.first_hit(above, above + Vec2::Y * STANCE * 3.0);
        // Neither a wall nor a drop is a slope.
        hit.filter(|&share| share > 0.0).map_or(0.0, |share| share * 3.0 - 1.5)
    };
    ((fall_at(1.0) - fall_at(-1.0)) / 2.0).clamp(-0.5, 0.5)
}

#[cfg(test)]
mod tests {

    use super::super::appearance::pose_of;
    use super::super::pose::Playback;
    use super::Animator;
    use crate::draw::fixture::stage;
    use crate::draw::sprites::anim;

    #[test]
    fn a_stride_advances_by_distance_whatever_the_pace() {
        let stage = stage(&[[0.0, 100.0, 2000.0, 50.0]]);
        let run = |ticks: u32| {
            let mut fox = stage.body_at(stage.field.fox());
            let (mut animator, step) = (Animator::new(&fox), 64.0 / ticks as f32);
            let start = animator.travelled;
            fox.velocity.x = step * 60.0;
            for _ in 0..ticks {
                (fox.previous, fox.feet.x) = (fox.feet, fox.feet.x + step);
                animator.tick(&fox, &stage.terrain);
            }
            (pose_of(&fox, animator.last), animator.travelled - start)
        };
        assert_eq!(run(16), ((anim::FOX_RUN, Playback::Stride(5.0)), 64.0));
        assert_eq!(run(128), run(16));
    }
}
