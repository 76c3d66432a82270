//! How the game is asked to start.

use std::sync::Arc;

use super::pilot::Pilot;
use super::playthrough::SharedObserver;
use super::screen::Screen;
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
    pub first_screen: FirstScreen,
    /// The window closes after this many ticks, not counting paused ones.
    pub ticks: Option<u32>,
}

impl Launch {
    /// The whole game as it ships, from the title.
    pub fn new(storage: Storage) -> Launch {
        Launch {
            fields: built_in_fields(),
            settings: Settings::default(),
            seed: fresh_seed(),
            storage,
            first_screen: FirstScreen::Title,
            ticks: None,
        }
    }
}

pub enum FirstScreen {
    Title,
    Play(SingleField),
    /// A screen from outside the game: the workbench. It opens in a window, follows the player's
    /// other options, and saves none.
    Tool(Box<dyn Screen>),
}

/// Straight into a field, for practice or to watch. It counts for no score or progress.
pub struct SingleField {
    pub fields: Arc<[Arc<Field>]>,
    pub field_index: usize,
    pub pilot: Pilot,
    pub observer: Option<SharedObserver>,
}

/// Differs from one start to the next, and is short enough to type.
pub fn fresh_seed() -> u64 {
    mix(macroquad::miniquad::date::now().to_bits()) >> 32
}
