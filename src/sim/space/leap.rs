//! The ways in which a body can leave the ground on purpose.

use macroquad::math::Vec2;

use super::motion::MoveIntent;
use crate::sim::data::{Movement, ticks};

/// How a leap is started and steered. Steering is 1 for onward, 0 for none and -1 for back.
/// It is kept small, because a huge field has millions of leaps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeapStyle {
    pub run_up: bool,
    /// A share of the full jump. At 0 it only walks off the edge.
    pub height: f32,
    early_steering: i8,
    /// The tenths of the jump's rise time after which the steering changes.
    early_for: i8,
    late_steering: i8,
}

impl LeapStyle {
    pub const JUMPS: [Self; 6] = [
        Self::new(true, 1.0, [1, 0, 1]),   // as far as it goes
        Self::new(true, 0.5, [1, 0, 1]),   // low, under a ceiling
        Self::new(true, 1.0, [1, 10, 0]),  // pulled up short
        Self::new(false, 1.0, [1, 0, 1]),  // from a standstill
        Self::new(false, 1.0, [0, 6, 1]),  // up, then over
        Self::new(false, 1.0, [-1, 4, 1]), // out round an overhang
    ];
    pub const DROPS: [Self; 3] = [
        Self::new(true, 0.0, [1, 0, 1]),   // at a run
        Self::new(false, 0.0, [0, 0, 0]),  // straight down
        Self::new(false, 0.0, [0, 6, -1]), // tucking under the ledge
    ];

    /// Over a lip that a walk only just failed to pass.
    pub const HOP: Self = Self::new(false, 0.4, [1, 9, 0]);

    const fn new(run_up: bool, height: f32, steering: [i8; 3]) -> Self {
        let [early_steering, early_for, late_steering] = steering;
        Self { run_up, height, early_steering, early_for, late_steering }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leap {
    pub style: LeapStyle,
    /// -1 or 1.
    pub heading: f32,
    /// At take-off. It is downward too if the run-up is, since a drop carries that on.
    pub velocity: Vec2,
}

/// A leap under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub leap: Leap,
    air_ticks: u32,
}

impl Flight {
    pub fn new(leap: Leap) -> Self {
        Self { leap, air_ticks: 0 }
    }

    /// What to do in the next tick, or `None` once it has landed.
    pub fn steer(&mut self, grounded: bool, movement: &Movement) -> Option<MoveIntent> {
        let Leap { style, heading, .. } = self.leap;
        if grounded && self.air_ticks > 0 {
            return None;
        }
        if grounded && style.height == 0.0 {
            return Some(MoveIntent::run(heading * movement.run_speed));
        }
        let early = self.air_ticks < ticks(f32::from(style.early_for) / 10.0 * movement.jump_time);
        let steering = if early { style.early_steering } else { style.late_steering };
        let jump = grounded.then_some(style.height * movement.jump_height);
        self.air_ticks += 1;
        Some(MoveIntent {
            jump,
            ..MoveIntent::run(f32::from(steering) * heading * movement.run_speed)
        })
    }
}
