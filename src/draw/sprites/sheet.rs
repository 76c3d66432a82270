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
    FontBold: "font_bold.png", cell (10, 12), anchor (1, 1);
    FontSmall: "font_small.png", cell (8, 10), anchor (1, 1);
}

impl SpriteSheet {
    /// The name of its file in `assets/sprites`.
    pub fn file_name(self) -> &'static str {
        self.layout().file_name
    }
}
