//! The sprite sheets: their files, and how each is cut into cells.

use macroquad::math::{UVec2, Vec2, uvec2};

/// How a sheet is cut up.
pub struct SheetLayout {
    pub file_name: &'static str,
    pub png: &'static [u8],
    pub cell: UVec2,
    /// The point of a cell that lands on the position it is drawn at.
    pub anchor: Vec2,
}

/// Declares [`SpriteSheet`] from one table, so that no list of sheets is kept by hand.
macro_rules! sheets {
    ($($name:ident: $file:literal, cell $cell:tt, anchor $anchor:tt;)*) => {
        /// One PNG in `assets/sprites`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SpriteSheet {
            $($name),*
        }

        impl SpriteSheet {
            /// Every sheet, in the order of declaration.
            pub const ALL: [Self; [$($file),*].len()] = [$(Self::$name),*];

            pub(super) fn layout(self) -> SheetLayout {
                match self {
                    $(Self::$name => SheetLayout {
                        file_name: $file,
                        png: include_bytes!(concat!("../../../assets/sprites/", $file)),
                        cell: uvec2 $cell,
                        anchor: uvec2 $anchor.as_vec2(),
                    }),*
                }
            }
        }
    };
}

sheets! {
    Fox: "fox.png", cell (40, 32), anchor (22, 30);
    Hills: "hills.png", cell (512, 96), anchor (0, 96);
    Meadow: "meadow.png", cell (512, 44), anchor (0, 44);
    Rabbit: "rabbit.png", cell (24, 24), anchor (12, 22);
    Dog: "dog.png", cell (40, 28), anchor (19, 26);
    Hare: "hare.png", cell (32, 32), anchor (16, 30);
    Cub: "cub.png", cell (24, 24), anchor (12, 22);
    Den: "den.png", cell (72, 40), anchor (36, 38);
    Props: "props.png", cell (40, 40), anchor (20, 38);
    Signs: "signs.png", cell (16, 16), anchor (8, 8);
    Effects: "effects.png", cell (32, 32), anchor (16, 16);
    Icons: "icons.png", cell (16, 16), anchor (8, 8);
    Buttons: "buttons.png", cell (48, 48), anchor (24, 24);
    Logo: "logo.png", cell (256, 88), anchor (128, 44);
    Sky: "sky.png", cell (80, 48), anchor (40, 24);
    Dither: "dither.png", cell (256, 16), anchor (0, 16);
    Medals: "medals.png", cell (20, 20), anchor (10, 10);
    Map: "map.png", cell (400, 46), anchor (200, 23);
    FontBold: "font_bold.png", cell (10, 12), anchor (1, 1);
    FontSmall: "font_small.png", cell (8, 10), anchor (1, 1);
    Backdrops: "backdrops.png", cell (64, 96), anchor (0, 96);
    Ground: "ground.png", cell (256, 128), anchor (0, 0);
    Cover: "cover.png", cell (32, 32), anchor (16, 16);
    Water: "water.png", cell (64, 64), anchor (0, 16);
    Supports: "supports.png", cell (48, 64), anchor (24, 0);
    Treetops: "treetops.png", cell (104, 88), anchor (52, 88);
    Plants: "plants.png", cell (64, 64), anchor (32, 64);
    Life: "life.png", cell (64, 32), anchor (32, 16);
    Oak: "landmarks/oak.png", cell (256, 168), anchor (128, 152);
    Thicket: "landmarks/thicket.png", cell (352, 152), anchor (176, 136);
    Hut: "landmarks/hut.png", cell (192, 120), anchor (96, 104);
    Stones: "landmarks/stones.png", cell (352, 128), anchor (176, 112);
    Farmhouse: "landmarks/farmhouse.png", cell (240, 152), anchor (120, 136);
    Windmill: "landmarks/windmill.png", cell (112, 136), anchor (56, 120);
    Kennel: "landmarks/kennel.png", cell (72, 64), anchor (36, 48);
    Barn: "landmarks/barn.png", cell (288, 160), anchor (144, 144);
    Waterfall: "landmarks/waterfall.png", cell (272, 176), anchor (136, 160);
    Bridge: "landmarks/bridge.png", cell (368, 128), anchor (184, 112);
    Tower: "landmarks/tower.png", cell (160, 168), anchor (80, 152);
    Cairn: "landmarks/cairn.png", cell (224, 144), anchor (112, 128);
    Sail: "landmarks/sail.png", cell (32, 72), anchor (16, 66);
    Falls: "landmarks/falls.png", cell (64, 64), anchor (32, 0);
}

impl SpriteSheet {
    /// The name of its file in `assets/sprites`.
    pub fn file_name(self) -> &'static str {
        self.layout().file_name
    }
}
