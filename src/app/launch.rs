//! How the game is asked to start.

use std::sync::Arc;

use super::playthrough::{Pilot, TickObserver};
use crate::formats::{Settings, built_in_fields};
use crate::platform::Storage;
use crate::sim::data::{Field, mix};

pub struct Launch {
    /// The night's fields, in order.
    pub fields: Arc<[Arc<Field>]>,
    /// If any is changed, nothing counts for a high score.
    pub settings: Settings,
    pub seed: u64,
    pub storage: Storage,
    /// Without it, the game starts at the title.
    pub single_field: Option<SingleField>,
}

impl Launch {
    /// The whole game as it ships, from the title.
    pub fn new(storage: Storage) -> Launch {
        let (fields, settings) = (built_in_fields(), Settings::default());
        Launch { fields, settings, seed: fresh_seed(), storage, single_field: None }
    }
}

/// Straight into a field, for practice or to watch. It counts for no score or progress.
pub struct SingleField {
    pub fields: Arc<[Arc<Field>]>,
    pub field_index: usize,
    pub pilot: Pilot,
    /// The game ends after this many ticks.
    pub ticks: Option<u32>,
    pub observer: Option<TickObserver>,
}

/// Differs from one start to the next, and is short enough to type.
pub fn fresh_seed() -> u64 {
    mix(macroquad::miniquad::date::now().to_bits()) >> 32
}
