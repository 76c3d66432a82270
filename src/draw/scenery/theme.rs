//! All that differs by place on screen, one row each.

use macroquad::color::Color;

use crate::draw::palette::{GOLD, GREEN, LIME};
use crate::draw::sprites::anim::{Anim, looped, still};
use crate::draw::sprites::sheet::SpriteSheet;
use crate::sim::data::Place;

/// One parallax layer of hills.
#[derive(Clone, Copy, Debug)]
pub struct HillLayer {
    pub strip: Anim,
    /// Of its foot, below the horizon.
    pub depth: f32,
    /// How much it pales toward the horizon's glow, from 0 to 1.
    pub haze: f32,
    /// Its windows, which show after dark.
    pub lights: Option<Anim>,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// From the farthest to the nearest.
    pub hills: [HillLayer; 3],
    /// The place's row in the sheets of ground, water and supports.
    pub row: usize,
    /// A bush's clumps: their outline, those in shade, those in light, and the stalks in front.
    pub cover: [Anim; 4],
    /// The colour of what flies from a rustled bush.
    pub leaf: Color,
    /// A platform has a support for about this much of its length.
    pub support_spacing: f32,
    /// What grows on from a support, above its platform.
    pub treetop: Option<Anim>,
    /// What stands behind level ground, and how many pieces of it make an unbroken run.
    pub verge: (Anim, i32),
    pub foreground: Anim,
    /// What drifts above the ground, and what crosses the sky.
    pub drifter: Anim,
    pub flier: Anim,
    pub fireflies: bool,
}

impl Theme {
    pub fn of(place: Place) -> Self {
        let strip = |row: usize| still(SpriteSheet::Backdrops, row);
        let layer = |row, depth, haze| HillLayer { strip: strip(row), depth, haze, lights: None };
        match place {
            Place::Meadow => Self {
                hills: [layer(0, 14.0, 0.08), layer(1, 36.0, 0.04), layer(2, 54.0, 0.0)],
                row: 0,
                cover: [0, 1, 2, 3].map(|row| still(SpriteSheet::Cover, row)),
                leaf: LIME,
                support_spacing: 190.0,
                treetop: Some(still(SpriteSheet::Treetops, 0)),
                verge: (still(SpriteSheet::Plants, 0), 1),
                foreground: still(SpriteSheet::Plants, 3),
                drifter: looped(SpriteSheet::Life, 0, 5),
                flier: looped(SpriteSheet::Life, 3, 6),
                fireflies: true,
            },
            Place::Farm => Self {
                hills: [
                    layer(3, 8.0, 0.1),
                    HillLayer { lights: Some(strip(6)), ..layer(4, 36.0, 0.1) },
                    layer(5, 54.0, 0.0),
                ],
                row: 1,
                cover: [4, 5, 6, 7].map(|row| still(SpriteSheet::Cover, row)),
                leaf: GOLD,
                support_spacing: 48.0,
                treetop: None,
                verge: (still(SpriteSheet::Plants, 1), 4),
                foreground: still(SpriteSheet::Plants, 4),
                drifter: looped(SpriteSheet::Life, 1, 3),
                flier: looped(SpriteSheet::Life, 4, 5),
                fireflies: false,
            },
            Place::Crag => Self {
                hills: [layer(7, 10.0, 0.6), layer(8, 38.0, 0.22), layer(9, 58.0, 0.06)],
                row: 2,
                cover: [8, 9, 10, 11].map(|row| still(SpriteSheet::Cover, row)),
                leaf: GREEN,
                support_spacing: 110.0,
                treetop: None,
                verge: (still(SpriteSheet::Plants, 2), 1),
                foreground: still(SpriteSheet::Plants, 5),
                drifter: still(SpriteSheet::Life, 2),
                flier: looped(SpriteSheet::Life, 5, 22),
                fireflies: false,
            },
        }
    }
}
