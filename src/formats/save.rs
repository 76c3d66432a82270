//! The save file: options, progress and high scores, as TOML with a version.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Any new key needs a new version, so that an older release leaves the file alone.
pub const VERSION: u32 = 1;
/// How many high scores are kept.
pub const TABLE_LENGTH: usize = 10;
pub const VOLUMES: RangeInclusive<u8> = 0..=10;
/// In percent.
pub const SPEEDS: RangeInclusive<u8> = 50..=100;
/// What initials are made of.
pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is from a newer release (format {0})")]
    Newer(u32),
    #[error("{0}")]
    Damaged(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    version: u32,
    /// The furthest field that play has come to, from 1.
    pub reached: usize,
    /// The initials entered last.
    pub initials: Initials,
    pub options: Options,
    /// Best first.
    #[serde(rename = "score", skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<HighScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub music: u8,
    pub effects: u8,
    pub full_screen: bool,
    pub shake: bool,
    pub speed: u8,
    pub left_handed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    /// Tells one game from another, so that a game's row can grow as it is played.
    pub game: u32,
    pub initials: Initials,
    pub points: u32,
    /// How far the game came, each from 1.
    pub night: u32,
    pub field: usize,
    /// Whether any of it was played below full speed.
    pub slowed: bool,
}

/// Three characters of [`ALPHABET`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials(pub [char; 3]);

impl Default for Save {
    fn default() -> Save {
        let (initials, options) = (Initials(['F', 'O', 'X']), Options::default());
        Save { version: VERSION, reached: 1, initials, options, scores: Vec::new() }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            music: 8,
            effects: 10,
            full_screen: false,
            shake: true,
            speed: 100,
            left_handed: false,
        }
    }
}

impl Save {
    pub fn read(bytes: &[u8]) -> Result<Save, SaveError> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let damaged = |error: toml_edit::de::Error| SaveError::Damaged(error.to_string());
        let Head { version } = toml_edit::de::from_slice(bytes).map_err(damaged)?;
        if version > VERSION {
            return Err(SaveError::Newer(version));
        }
        let mut save: Save = toml_edit::de::from_slice(bytes).map_err(damaged)?;
        let Options { music, effects, speed, .. } = save.options;
        for (key, value, range) in
            [("music", music, VOLUMES), ("effects", effects, VOLUMES), ("speed", speed, SPEEDS)]
        {
            if !range.contains(&value) {
                let (low, high) = range.into_inner();
                return Err(SaveError::Damaged(format!("{key} is {value}, not {low} to {high}")));
            }
        }
        save.version = VERSION;
        save.rank();
        Ok(save)
    }

    pub fn write(&self) -> String {
        toml_edit::ser::to_string_pretty(self).expect("a save holds only what TOML can")
    }

    /// Adds or replaces a game's row, if it is among the best.
    pub fn enter(&mut self, score: HighScore) {
        match self.place_of(score.game) {
            // A game's score can drop, when the hare gets home. Its row keeps the best.
            Some(place) if score.points < self.scores[place].points => {
                self.scores[place].initials = score.initials;
            }
            Some(place) => self.scores[place] = score,
            None if score.points == 0 => {}
            None => self.scores.push(score),
        }
        self.rank();
    }

    /// A game's row, from 0.
    pub fn place_of(&self, game: u32) -> Option<usize> {
        self.scores.iter().position(|score| score.game == game)
    }

    pub fn best(&self) -> u32 {
        self.scores.first().map_or(0, |score| score.points)
    }

    /// Of two equal scores, the earlier stays ahead.
    fn rank(&mut self) {
        self.scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        self.scores.truncate(TABLE_LENGTH);
    }
}

impl TryFrom<String> for Initials {
    type Error = String;

    fn try_from(text: String) -> Result<Initials, String> {
        let letters: Vec<char> = text.to_ascii_uppercase().chars().collect();
        match <[char; 3]>::try_from(letters) {
            Ok(three) if three.iter().all(|&letter| ALPHABET.contains(letter)) => {
                Ok(Initials(three))
            }
            _ => Err(format!("initials are three of {ALPHABET}")),
        }
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> String {
        initials.0.iter().collect()
    }
}
