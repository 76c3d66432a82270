//! The parameters of one way to play. The autopilot picks them at random, and `Steering` obeys them.

use macroquad::math::Vec2;

use crate::sim::data::{Body, Buttons, Id, Rng, RngStream};

/// These are a player's habits, not rules, so they are no part of the tuning. Distances are shares
/// of the fox's own running jump, so they suit any tuning.
#[derive(Clone, Debug, Default)]
pub struct Tactic {
    /// Buttons to hold first, one a tick, in reverse order.
    pub opening: Vec<Buttons>,
    /// Whom to go for. `None` only keeps out of trouble.
    pub quarry: Option<Id>,
    /// A place to lie in wait, rather than go after the quarry.
    pub ambush: Option<Vec2>,
    /// Ticks to wait there before going after it. `None` waits for good.
    pub ambush_for: Option<u32>,
    /// Hang back, in a bush if there is one, while an animal looks this way.
    pub patient: bool,
    /// Pounce on unwary dogs, rather than jump over them.
    pub bold: bool,
    pub dives: bool,
    /// How far from the quarry to spring.
    pub strike_range: f32,
    /// How far from a dog to jump over it.
    pub dodge_range: f32,
    /// How many pixels late to take off for a leap.
    pub lateness: f32,
    /// How many pixels longer a route may be, for the sake of jumping sooner.
    pub detour: u32,
}

impl Tactic {
    /// The first attempts are plain and stealthy. Later ones, made when those fail, grow wilder.
    pub fn random(attempt: u32, rng: Rng, quarries: &[Body], ambushes: &[Vec2]) -> Self {
        let mut rolls = (attempt * 64..).map(|index| rng.roll(index, RngStream::Tactic));
        let mut between = |low: f32, high: f32| low + (high - low) * rolls.next().unwrap_or(0.0);
        let wildness = (attempt as f32 / 16.0).min(1.0);
        let quarry = quarries.get(between(0.0, 1.0 + 2.0 * wildness) as usize).or(quarries.first());
        let ambush = ambushes.get(between(0.0, 1.5 * ambushes.len() as f32) as usize);

        let mut opening = Vec::new();
        while between(0.0, 1.0) < 0.75 * wildness && opening.len() < 60 {
            let heading = between(-1.0, 2.0).floor();
            let buttons = Buttons { jump: between(0.0, 1.0) < 0.4, ..Buttons::toward(heading) };
            let longest = if buttons == Buttons::default() { 150.0 } else { 45.0 };
            opening.resize(opening.len() + between(10.0, longest) as usize, buttons);
        }
        Self {
            opening,
            quarry: quarry.map(|body| body.id),
            ambush: ambush.copied(),
            ambush_for: Some(between(0.0, 300.0) as u32),
            patient: attempt.is_multiple_of(2),
            bold: between(0.0, 1.0) < 0.75,
            dives: between(0.0, 1.0) < 0.25,
            strike_range: between(0.45, 0.95),
            dodge_range: between(0.3, 0.7),
            lateness: between(-6.0, 6.0) * wildness,
            detour: between(0.0, 24.0 + 40.0 * wildness) as u32,
        }
    }
}
