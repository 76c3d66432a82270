//! Finds how far one value can go, each way, with every field still winnable.

use std::sync::Arc;

use crate::formats::{Setting, Settings};
use crate::sim::data::Field;
use crate::sim::players::{Judge, Rating};
use crate::sim::space::Stage;

/// Each value tried is this many times further out than the last, until one fails.
const GROWTH: f32 = 4.0;

/// What counts as proof that a field is winnable.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// Quick, and errs on the safe side.
    Routes,
    /// As `pounce check` has it.
    RoutesOrAutopilot,
}

/// Each method returns `None` once `is_wanted` says no.
pub struct RangeSearch<'a> {
    pub setting: &'static Setting,
    /// The other values.
    pub settings: Settings,
    pub fields: Vec<Arc<Field>>,
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl RangeSearch<'_> {
    /// Whether every field is winnable at `value`.
    pub fn holds_at(&mut self, value: f32, proof: Proof) -> Option<bool> {
        self.settings.set(self.setting, value);
        let tuning = self.settings.tuning();
        for index in 0..self.fields.len() {
            (self.is_wanted)().then_some(())?;
            let mut judge = Judge::new(&Stage::new(self.fields[index].clone(), tuning.clone()));
            while proof != Proof::Routes && judge.rating == Rating::InDoubt && !judge.is_unsafe() {
                (self.is_wanted)().then(|| judge.step())?;
            }
            if judge.rating != Rating::Winnable {
                // It is the likeliest to fail again, so it goes first.
                self.fields[..=index].rotate_right(1);
                return Some(false);
            }
        }
        Some(true)
    }

    /// Moves each end of a range that holds outward, to the last step before one that does not.
    pub fn widen(&mut self, [low, high]: [f32; 2], proof: Proof) -> Option<[f32; 2]> {
        let Setting { min, max, .. } = *self.setting;
        Some([self.edge(low, min, proof)?, self.edge(high, max, proof)?])
    }

    /// An exponential search from `start` toward `limit`, and then a binary one.
    fn edge(&mut self, start: f32, limit: f32, proof: Proof) -> Option<f32> {
        let (setting, mut good) = (self.setting, start);
        // The autopilot seldom gets much further than the routes.
        let steps = if proof == Proof::Routes { GROWTH } else { 1.0 };
        let mut stride = steps * (setting.step() as f32).copysign(limit - start);
        let mut bad = loop {
            if good == limit {
                return Some(good);
            }
            let value = setting.rounded(start + stride).clamp(setting.min, setting.max);
            if !self.holds_at(value, proof)? {
                break value;
            }
            (good, stride) = (value, stride * GROWTH);
        };
        loop {
            let middle = setting.rounded(good.midpoint(bad));
            if middle <= good.min(bad) || middle >= good.max(bad) {
                return Some(good);
            }
            *if self.holds_at(middle, proof)? { &mut good } else { &mut bad } = middle;
        }
    }
}
