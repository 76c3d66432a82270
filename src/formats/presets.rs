//! The values that make up the fox's jump, and a few feels to start from.

use super::settings::{Setting, Settings};

/// In the order of the tuning file, from its first value to this one.
const LAST_JUMP_KEY: &str = "fox.turning";

/// A partial tuning file. Each gives the same keys, and leaves the heights alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    text: &'static str,
}

impl Preset {
    pub const ALL: [Self; 3] = [
        Self { name: "Snappy", text: include_str!("../../assets/presets/snappy.toml") },
        Self { name: "Floaty", text: include_str!("../../assets/presets/floaty.toml") },
        Self { name: "Heavy", text: include_str!("../../assets/presets/heavy.toml") },
    ];

    pub fn laid_over(self, settings: &Settings) -> Settings {
        settings.overlaid(self.text).expect("a test reads every preset")
    }

    pub fn is_in(self, settings: &Settings) -> bool {
        self.laid_over(settings) == *settings
    }
}

impl Setting {
    /// Those that shape the fox's jump.
    pub fn of_the_jump() -> &'static [Self] {
        let last = Self::all().iter().position(|setting| setting.key == LAST_JUMP_KEY);
        &Self::all()[..=last.unwrap_or(0)]
    }
}
