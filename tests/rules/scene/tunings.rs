//! The pinned tuning, and random legal ones.

use std::sync::LazyLock;

use pounce::formats::{Setting, Settings};
use pounce::sim::data::Tuning;

use crate::random::Random;

static PINNED: LazyLock<Settings> =
    LazyLock::new(|| Settings::default().overlaid(include_str!("pinned.toml")).unwrap());

pub fn pinned() -> Tuning {
    PINNED.tuning()
}

impl Random {
    /// The pinned tuning with none, some or most of its values moved, often to an end of the range.
    pub fn tuning(&self) -> Tuning {
        let (mut settings, share) = (PINNED.clone(), self.pick(&[0.0, 0.1, 0.3, 0.8]));
        for setting in Setting::all() {
            let within = self.between(setting.min, setting.max);
            if self.chance(share) {
                settings.set(setting, self.pick(&[setting.min, setting.max, within, within]));
            }
        }
        settings.tuning()
    }
}
