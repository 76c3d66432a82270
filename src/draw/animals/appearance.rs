//! All that differs by species on screen, one row each.

use macroquad::color::Color;

use super::pose::{self, LastEvent, Playback};
use crate::draw::palette::{CREAM, GOLD, ORANGE, PINK, SILVER, SKY, TAN};
use crate::draw::sprites::anim::{self, Anim};
use crate::sim::data::{Body, EventKind, Kind};

#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    /// Chooses the animation for what the body is doing.
    pub pose: fn(&Body, LastEvent) -> (Anim, Playback),
    /// Its plainest picture.
    pub standing: Anim,
    pub icon: Anim,
    /// The colour of the tufts that fly from it.
    pub fur: Color,
    /// The colour of its trail and overlays in the workbench.
    pub trail: Color,
    /// The fill and the edge of its sight cone while it is calm.
    pub cone: (Color, Color),
    pub exit: ExitStyle,
    /// What it does to others. The rules report each of its victim, yet the doer acts it too.
    pub deeds: &'static [EventKind],
    /// Whether it tips to follow a slope.
    pub leans: bool,
}

/// How a body leaves the field.
#[derive(Clone, Copy, Debug)]
pub enum ExitStyle {
    /// Leaps out of the water of a pit, and falls back.
    Toss(Anim),
    /// Runs off the nearer side.
    RunOff(Anim),
    /// Hops, rising and then falling, into the ground.
    Dive(Anim, Anim),
}

impl Appearance {
    pub fn of(kind: Kind) -> Self {
        let plain_cone = (CREAM.with_alpha(0.2), CREAM.with_alpha(0.75));
        match kind {
            Kind::Fox => Self {
                pose: pose::fox,
                standing: anim::FOX_IDLE,
                icon: anim::ICON_LIFE,
                fur: ORANGE,
                trail: GOLD,
                cone: plain_cone,
                exit: ExitStyle::Toss(anim::FOX_BITTEN),
                deeds: &[],
                leans: true,
            },
            Kind::Rabbit => Self {
                pose: pose::rabbit,
                standing: anim::RABBIT_IDLE,
                icon: anim::ICON_RABBIT,
                fur: CREAM,
                trail: CREAM,
                cone: plain_cone,
                exit: ExitStyle::Dive(anim::RABBIT_RISE, anim::RABBIT_FALL),
                deeds: &[],
                leans: true,
            },
            Kind::Dog => Self {
                pose: pose::dog,
                standing: anim::DOG_IDLE,
                icon: anim::ICON_DOG,
                fur: SILVER,
                trail: PINK,
                cone: (GOLD.with_alpha(0.22), GOLD.with_alpha(0.8)),
                exit: ExitStyle::RunOff(anim::DOG_FRIGHTENED),
                deeds: &[EventKind::Bitten, EventKind::Taken],
                leans: true,
            },
            Kind::Hare => Self {
                pose: pose::hare,
                standing: anim::HARE_IDLE,
                icon: anim::ICON_HARE,
                fur: TAN,
                trail: SKY,
                cone: (SKY.with_alpha(0.2), SKY.with_alpha(0.8)),
                exit: ExitStyle::Dive(anim::HARE_RISE, anim::HARE_FALL),
                deeds: &[EventKind::Knocked],
                leans: true,
            },
            Kind::Barrel => Self {
                pose: pose::barrel,
                standing: anim::BARREL,
                icon: anim::BARREL,
                fur: TAN,
                trail: TAN,
                cone: plain_cone,
                exit: ExitStyle::RunOff(anim::BARREL_ROLLING),
                deeds: &[],
                leans: false,
            },
        }
    }
}

pub fn pose_of(body: &Body, last: LastEvent) -> (Anim, Playback) {
    (Appearance::of(body.kind).pose)(body, last)
}

/// The animation for a body of whose past nothing is known.
pub fn anim_of(body: &Body) -> Anim {
    pose_of(body, LastEvent::default()).0
}

#[cfg(test)]
mod tests {

    use macroquad::math::{Vec2, vec2};

    use super::anim_of;
    use crate::draw::sprites::atlas;
    use crate::sim::data::{Body, Kind, State};

    #[test]
    fn each_state_has_a_drawn_pose_of_its_own() {
        use State::{
            Bitten, Chase, Cower, Crouch, Dither, Diving, Eat, Flee, Free, Frightened, Graze,
            Hidden, Hunted, Rolling, Search, Sleep, Slowed, Standing, Stunned, Toppled, Travel,
            Twitch, Wake, Wander,
        };
        let states: [(Kind, &[State]); 5] = [
            (Kind::Fox, &[Free, Hidden, Diving, Slowed, Bitten]),
            (Kind::Rabbit, &[Wander, Twitch, Graze, Flee, Cower]),
            (Kind::Dog, &[Wander, Twitch, Sleep, Wake, Crouch, Chase, Search, Frightened]),
            (Kind::Hare, &[Travel, Dither, Hunted, Eat, Stunned]),
            (Kind::Barrel, &[Standing, Rolling, Toppled]),
        ];
        let (regions, mut taken) = (atlas::pack(), Vec::new());
        for (kind, states) in states {
            let mut body = Body::new(1, kind, Vec2::splat(10.0), Vec2::ZERO);
            (body.grounded, body.feet, body.velocity) = (true, Vec2::X, vec2(60.0, 0.0));
            for &state in states {
                let anim = anim_of(&Body { state, ..body });
                let drawn = regions[anim.sheet as usize].0.rows[anim.row].iter().flatten().count();
                let least = if kind == Kind::Barrel { 1 } else { 2 };
                assert!(drawn >= least && !taken.contains(&anim), "{kind:?} {state:?}");
                taken.push(anim);
            }
        }
    }
}
