//! The colours of each time of day, and the pools of light round lanterns.

use std::sync::Arc;

use macroquad::color::Color;
use macroquad::math::{FloatExt, Vec2, vec2};

use super::palette::mix;
use crate::sim::data::{Field, Sky};
use crate::sim::space::Stage;

pub const LAMPLIGHT: Color = Color::from_hex(0xffe8b0);
/// The strength at the very edge of a pool. The step shows where sight changes.
const RIM: f32 = 0.25;

/// How the world is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// From overhead down to the horizon.
    pub(super) sky: [Color; 7],
    /// From the farthest to the nearest.
    pub(super) hills: [Color; 3],
    /// The body, and the lit underside.
    pub(super) clouds: [Color; 2],
    pub(super) sun_color: Color,
    /// Multiplies the ground and all that stands on it.
    pub(super) light: Color,
    /// Places in the sky: across the view from 0 to 1, and up from the horizon from 0 to 1.
    pub(super) sun: Vec2,
    pub(super) moon: Vec2,
    /// From 0 to 1: how much stars, lanterns and fireflies show.
    pub(super) darkness: f32,
}

const fn colors<const N: usize>(hexes: [u32; N]) -> [Color; N] {
    let mut colors = [Color::from_hex(0); N];
    let mut index = 0;
    while index < N {
        colors[index] = Color::from_hex(hexes[index]);
        index += 1;
    }
    colors
}

impl Lighting {
    pub const DUSK: Self = Self {
        sky: colors([0x2b2258, 0x50307e, 0x8e4090, 0xd2587e, 0xf4806a, 0xffac64, 0xffd884]),
        hills: colors([0xb25a86, 0x763c7a, 0x48295e]),
        clouds: colors([0xb8588c, 0xffac84]),
        sun_color: Color::from_hex(0xfff2bc),
        light: Color::from_hex(0xfff0e8),
        sun: vec2(0.84, 0.33),
        moon: vec2(0.1, -1.6),
        darkness: 0.3,
    };
    /// What dusk deepens into, since a plain mix with night would be muddy.
    const TWILIGHT: Self = Self {
        sky: colors([0x171640, 0x2a1e5a, 0x482a74, 0x74367e, 0xa8447c, 0xd8586c, 0xf4805c]),
        hills: colors([0x70407c, 0x482e68, 0x2c2050]),
        clouds: colors([0x663880, 0xe0707c]),
        sun_color: Color::from_hex(0xffc088),
        light: Color::from_hex(0xd0bce4),
        sun: vec2(0.88, 0.14),
        moon: vec2(0.12, 0.42),
        darkness: 0.6,
    };
    const NIGHT: Self = Self {
        sky: colors([0x0b0c26, 0x111538, 0x18204c, 0x1f2e60, 0x283e74, 0x345288, 0x446a98]),
        hills: colors([0x2a3c70, 0x1d2a56, 0x151c40]),
        clouds: colors([0x24346a, 0x3c5490]),
        sun_color: Color::from_hex(0xff9060),
        light: Color::from_hex(0x8490dc),
        sun: vec2(0.3, -0.5),
        moon: vec2(0.72, 0.72),
        darkness: 1.0,
    };
    /// What dawn grows from, for the same reason.
    const FIRST_LIGHT: Self = Self {
        sky: colors([0x141c4c, 0x1e3270, 0x345096, 0x6868b0, 0xb880b8, 0xf498a0, 0xffc494]),
        hills: colors([0x6864ac, 0x404c8c, 0x283468]),
        clouds: colors([0x6464ac, 0xffa8a8]),
        sun_color: Color::from_hex(0xffd0a0),
        light: Color::from_hex(0xc8c4f0),
        sun: vec2(0.22, -0.12),
        moon: vec2(0.8, 0.6),
        darkness: 0.55,
    };
    const DAWN: Self = Self {
        sky: colors([0x2c3a78, 0x465c9c, 0x7480b8, 0xb094c0, 0xeaa8b4, 0xffc8a4, 0xffeab4]),
        hills: colors([0x9888bc, 0x5e689c, 0x384878]),
        clouds: colors([0xb89cc8, 0xffd8bc]),
        sun_color: Color::from_hex(0xfff8d8),
        light: Color::from_hex(0xe4dcf4),
        sun: vec2(0.24, 0.24),
        moon: vec2(0.86, 0.5),
        darkness: 0.25,
    };
    const DAY: Self = Self {
        sky: colors([0x2870d8, 0x3484e4, 0x449cf0, 0x5cb4f8, 0x7cccfc, 0xa4e0fc, 0xd0f4fc]),
        hills: colors([0x7cacdc, 0x54989c, 0x34747c]),
        clouds: colors([0xffffff, 0xcce4f8]),
        sun_color: Color::from_hex(0xfffad0),
        light: Color::from_hex(0xffffff),
        sun: vec2(0.24, 0.66),
        moon: vec2(1.1, -0.5),
        darkness: 0.0,
    };

    /// The light of a field, `lateness` of the way from the first under its sky to the last.
    pub fn of(sky: Sky, lateness: f32) -> Self {
        match sky {
            Sky::Dusk => Self::DUSK.toward(&Self::TWILIGHT, lateness),
            Sky::Night => {
                let from_midnight = 2.0 * lateness - 1.0;
                let glow = if from_midnight < 0.0 { &Self::TWILIGHT } else { &Self::DAWN };
                Self {
                    sun: Self::NIGHT.sun,
                    moon: vec2(0.5 + 0.32 * from_midnight, 0.68 - 0.16 * from_midnight.powi(2)),
                    darkness: 1.0,
                    ..Self::NIGHT.toward(glow, 0.25 * from_midnight.powi(2))
                }
            }
            // The sun stays low, for the ending to raise.
            Sky::Dawn => Self {
                sun: Self::FIRST_LIGHT.sun.lerp(vec2(0.24, 0.06), lateness),
                ..Self::FIRST_LIGHT.toward(&Self::DAWN, 0.8 * lateness)
            },
            Sky::Day => Self::DAY,
        }
    }

    /// The light of one of a night's fields. Time moves on through each run that shares a sky.
    pub fn of_field(fields: &[Arc<Field>], index: usize) -> Self {
        let sky = fields[index].sky;
        let before = fields[..index].iter().rev().take_while(|field| field.sky == sky).count();
        let after = fields[index + 1..].iter().take_while(|field| field.sky == sky).count();
        Self::of(sky, before as f32 / (before + after).max(1) as f32)
    }

    /// This lighting at 0, dawn at a half, and blue sky at 1.
    pub fn toward_day(&self, progress: f32) -> Self {
        let halves = progress.clamp(0.0, 1.0) * 2.0;
        if halves < 1.0 {
            self.toward(&Self::DAWN, halves)
        } else {
            Self::DAWN.toward(&Self::DAY, halves - 1.0)
        }
    }

    /// The tint for something in a lantern's pool of this strength.
    pub(super) fn in_pool(&self, strength: f32) -> Color {
        mix(self.light, LAMPLIGHT, strength * self.darkness)
    }

    /// Linear interpolation, `share` of the way from this lighting to another.
    fn toward(&self, other: &Self, share: f32) -> Self {
        fn mix_all<const N: usize>(from: [Color; N], to: [Color; N], share: f32) -> [Color; N] {
            std::array::from_fn(|index| mix(from[index], to[index], share))
        }
        Self {
            sky: mix_all(self.sky, other.sky, share),
            hills: mix_all(self.hills, other.hills, share),
            clouds: mix_all(self.clouds, other.clouds, share),
            sun_color: mix(self.sun_color, other.sun_color, share),
            light: mix(self.light, other.light, share),
            sun: self.sun.lerp(other.sun, share),
            moon: self.moon.lerp(other.moon, share),
            darkness: self.darkness.lerp(other.darkness, share),
        }
    }
}

/// From 0 outside every lantern's pool to 1 near a post.
pub fn pool_strength(stage: &Stage, point: Vec2) -> f32 {
    let radius = stage.tuning.sight.lantern_radius;
    let lanterns = stage.lanterns.at(point).iter();
    let distances = lanterns.map(|foot| foot.distance(point)).filter(|&distance| distance < radius);
    distances.map(|distance| RIM + (1.0 - distance / radius) * 1.2).fold(0.0, f32::max).min(1.0)
}

#[cfg(test)]
mod tests {

    use super::Lighting;
    use crate::formats::built_in_fields;

    #[test]
    fn no_two_built_in_fields_have_the_same_light() {
        let fields = built_in_fields();
        let lights: Vec<Lighting> =
            (0..fields.len()).map(|at| Lighting::of_field(&fields, at)).collect();
        for (index, lighting) in lights.iter().enumerate() {
            assert!(!lights[..index].contains(lighting), "field {}", index + 1);
        }
    }
}
