//! The names of the game's sounds, and where each one's notes are.

use crate::formats::chiptune::{self, Piece};
use crate::sim::data::{Field, Place};

const SOURCES: [&str; 7] = [
    include_str!("../../../assets/sound/effects.toml"),
    include_str!("../../../assets/sound/title.toml"),
    include_str!("../../../assets/sound/meadow.toml"),
    include_str!("../../../assets/sound/farm.toml"),
    include_str!("../../../assets/sound/crag.toml"),
    include_str!("../../../assets/sound/hare.toml"),
    include_str!("../../../assets/sound/sunrise.toml"),
];

/// Semitones by which each step of a chain or a streak is raised.
const CHAIN_SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

/// The most that a sample may be, as a part of full scale.
const TUNE_CEILING: f32 = 0.30;
const EFFECT_CEILING: f32 = 0.17;

/// One sound that the game can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundId {
    pub name: &'static str,
    is_music: bool,
    /// Its place in [`CHAIN_SCALE`].
    rise: usize,
}

macro_rules! sound_ids {
    ($(is_music = $is_music:literal: $($constant:ident = $name:literal),+;)+) => {
        impl SoundId {
            $($(pub const $constant: SoundId =
                SoundId { name: $name, is_music: $is_music, rise: 0 };)+)+
            const NAMED: &[SoundId] = &[$($(SoundId::$constant),+),+];
        }
    };
}

sound_ids! {
    is_music = false:
        JUMP = "jump", LAND = "land", DIVE = "dive", THUD = "thud", SCRAMBLE = "scramble",
        RUSTLE = "rustle", STUMBLE = "stumble", POUNCE = "pounce", RETURN = "return",
        STARTLE = "startle", BARK = "bark", YELP = "yelp", BARREL = "barrel",
        HARE_ALARM = "hare_alarm", POP = "pop", THUMP = "thump", BURROW = "burrow", HIT = "hit",
        DODGE = "dodge", CATCH = "catch", DRIVEN_OFF = "driven_off", BITE = "bite", FALL = "fall",
        TALLY = "tally", MOVE = "move", CONFIRM = "confirm", BACK = "back", STREAK = "streak",
        STREAK_LOST = "streak_lost", START = "start", EXTRA_LIFE = "extra_life", CLEAR = "clear",
        ESCAPE = "escape", GAME_OVER = "game_over";
    is_music = true:
        TITLE = "title", MEADOW = "meadow", FARM = "farm", CRAG = "crag", HARE = "hare",
        SUNRISE = "sunrise";
}

impl SoundId {
    /// The tune that goes with a hunt in `field`.
    pub fn hunt(field: &Field) -> SoundId {
        match field.place {
            _ if field.has_hare() => SoundId::HARE,
            Place::Meadow => SoundId::MEADOW,
            Place::Farm => SoundId::FARM,
            Place::Crag => SoundId::CRAG,
        }
    }

    /// The pounce or the streak, as high as suits one that is `length` long.
    pub fn raised(self, length: u32) -> SoundId {
        SoundId { rise: (length as usize).clamp(1, CHAIN_SCALE.len()) - 1, ..self }
    }

    /// Every sound, with its notes.
    pub fn with_pieces() -> Vec<(SoundId, Piece)> {
        let pieces = chiptune::read(&SOURCES.concat()).expect("the built-in sounds are tested");
        SoundId::NAMED.iter().map(|&id| (id, pieces[id.name].clone())).collect()
    }

    /// Its number in the mixer, which is the same at any pitch.
    pub fn clip(self) -> usize {
        SoundId::NAMED.iter().position(|id| id.name == self.name).expect("every sound is named")
    }

    /// How much faster than written it plays, and so how much higher.
    pub fn speed(self) -> f32 {
        (CHAIN_SCALE[self.rise] / 12.0).exp2()
    }

    pub fn is_music(self) -> bool {
        self.is_music
    }

    /// The most that a sample of it may be.
    pub fn ceiling(self) -> f32 {
        if self.is_music() { TUNE_CEILING } else { EFFECT_CEILING }
    }
}
