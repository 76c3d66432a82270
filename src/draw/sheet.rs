//! The sprite sheets: their files, and the grid of each.

use macroquad::math::{UVec2, Vec2, uvec2, vec2};

/// One PNG in `assets/sprites`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteSheet {
    Fox,
    Hills,
    Meadow,
    Rabbit,
    Dog,
    Hare,
    Cub,
    Den,
    Props,
    Signs,
    Effects,
    Icons,
    Buttons,
    Logo,
    Sky,
    Dither,
    FontBold,
    FontSmall,
}

/// How a sheet is cut up.
pub(super) struct SheetLayout {
    pub file_name: &'static str,
    pub png: &'static [u8],
    pub cell: UVec2,
    /// The point of a cell that lands on the position it is drawn at.
    pub anchor: Vec2,
}

macro_rules! layout {
    ($file:literal, $cell:expr, $anchor:expr) => {
        SheetLayout {
            file_name: $file,
            png: include_bytes!(concat!("../../assets/sprites/", $file)),
            cell: $cell,
            anchor: $anchor,
        }
    };
}

impl SpriteSheet {
    /// Every sheet, in the order of declaration.
    pub const ALL: [Self; 18] = [
        Self::Fox,
        Self::Hills,
        Self::Meadow,
        Self::Rabbit,
        Self::Dog,
        Self::Hare,
        Self::Cub,
        Self::Den,
        Self::Props,
        Self::Signs,
        Self::Effects,
        Self::Icons,
        Self::Buttons,
        Self::Logo,
        Self::Sky,
        Self::Dither,
        Self::FontBold,
        Self::FontSmall,
    ];

    /// The name of its file in `assets/sprites`.
    pub fn file_name(self) -> &'static str {
        self.layout().file_name
    }

    pub(super) fn layout(self) -> SheetLayout {
        match self {
            Self::Fox => layout!("fox.png", uvec2(40, 32), vec2(22.0, 30.0)),
            Self::Hills => layout!("hills.png", uvec2(512, 96), vec2(0.0, 96.0)),
            Self::Meadow => layout!("meadow.png", uvec2(512, 44), vec2(0.0, 44.0)),
            Self::Rabbit => layout!("rabbit.png", uvec2(24, 24), vec2(12.0, 22.0)),
            Self::Dog => layout!("dog.png", uvec2(40, 28), vec2(19.0, 26.0)),
            Self::Hare => layout!("hare.png", uvec2(32, 32), vec2(16.0, 30.0)),
            Self::Cub => layout!("cub.png", uvec2(24, 24), vec2(12.0, 22.0)),
            Self::Den => layout!("den.png", uvec2(72, 40), vec2(36.0, 38.0)),
            Self::Props => layout!("props.png", uvec2(40, 40), vec2(20.0, 38.0)),
            Self::Signs => layout!("signs.png", uvec2(16, 16), vec2(8.0, 8.0)),
            Self::Effects => layout!("effects.png", uvec2(32, 32), vec2(16.0, 16.0)),
            Self::Icons => layout!("icons.png", uvec2(16, 16), vec2(8.0, 8.0)),
            Self::Buttons => layout!("buttons.png", uvec2(48, 48), vec2(24.0, 24.0)),
            Self::Logo => layout!("logo.png", uvec2(256, 88), vec2(128.0, 44.0)),
            Self::Sky => layout!("sky.png", uvec2(80, 48), vec2(40.0, 24.0)),
            Self::Dither => layout!("dither.png", uvec2(256, 16), vec2(0.0, 16.0)),
            Self::FontBold => layout!("font_bold.png", uvec2(10, 12), vec2(1.0, 1.0)),
            Self::FontSmall => layout!("font_small.png", uvec2(8, 10), vec2(1.0, 1.0)),
        }
    }
}
