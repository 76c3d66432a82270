//! Every animation, as a row of a sheet. A row has as many frames as it has drawn cells.
//! The rows that differ by place are in `scenery/theme.rs`.

use macroquad::math::Vec2;

use super::sheet::SpriteSheet;

/// One row of a sheet, and its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anim {
    pub sheet: SpriteSheet,
    pub row: usize,
    ticks_per_frame: u32,
    repeats: bool,
}

impl Anim {
    /// The size of one cell of its sheet.
    pub fn size(self) -> Vec2 {
        self.sheet.layout().cell.as_vec2()
    }

    /// Which of `frames` frames shows `ticks` after the start.
    pub fn frame_at(self, ticks: u32, frames: usize) -> usize {
        let frame = (ticks / self.ticks_per_frame) as usize;
        if self.repeats { frame } else { frame.min(frames.saturating_sub(1)) }
    }
}

/// Plays round and round.
pub const fn looped(sheet: SpriteSheet, row: usize, ticks_per_frame: u32) -> Anim {
    Anim { sheet, row, ticks_per_frame, repeats: true }
}

/// Plays through and holds its last frame.
const fn once(sheet: SpriteSheet, row: usize, ticks_per_frame: u32) -> Anim {
    Anim { sheet, row, ticks_per_frame, repeats: false }
}

/// A picture, or several to choose from.
pub const fn still(sheet: SpriteSheet, row: usize) -> Anim {
    once(sheet, row, u32::MAX)
}

// Characters face right, and are placed by the middle of their feet.
pub const FOX_IDLE: Anim = looped(SpriteSheet::Fox, 0, 10);
pub const FOX_RUN: Anim = looped(SpriteSheet::Fox, 1, 4);
pub const FOX_SKID: Anim = looped(SpriteSheet::Fox, 2, 4);
pub const FOX_RISE: Anim = looped(SpriteSheet::Fox, 3, 5);
pub const FOX_APEX: Anim = looped(SpriteSheet::Fox, 4, 5);
pub const FOX_FALL: Anim = looped(SpriteSheet::Fox, 5, 5);
pub const FOX_DIVE: Anim = looped(SpriteSheet::Fox, 6, 3);
pub const FOX_LAND: Anim = once(SpriteSheet::Fox, 7, 3);
pub const FOX_HIDE: Anim = looped(SpriteSheet::Fox, 8, 14);
pub const FOX_VAULT: Anim = once(SpriteSheet::Fox, 9, 3);
pub const FOX_CLIMB: Anim = once(SpriteSheet::Fox, 10, 4);
pub const FOX_STUMBLE: Anim = looped(SpriteSheet::Fox, 11, 6);
pub const FOX_BITTEN: Anim = looped(SpriteSheet::Fox, 12, 6);
pub const FOX_CHEER: Anim = looped(SpriteSheet::Fox, 13, 7);
pub const FOX_SNEAK: Anim = looped(SpriteSheet::Fox, 14, 6);

pub const RABBIT_IDLE: Anim = looped(SpriteSheet::Rabbit, 0, 14);
pub const RABBIT_WALK: Anim = looped(SpriteSheet::Rabbit, 1, 5);
pub const RABBIT_TWITCH: Anim = looped(SpriteSheet::Rabbit, 2, 5);
pub const RABBIT_GRAZE: Anim = looped(SpriteSheet::Rabbit, 3, 9);
pub const RABBIT_STARTLE: Anim = once(SpriteSheet::Rabbit, 4, 4);
pub const RABBIT_FLEE: Anim = looped(SpriteSheet::Rabbit, 5, 3);
pub const RABBIT_RISE: Anim = looped(SpriteSheet::Rabbit, 6, 5);
pub const RABBIT_FALL: Anim = looped(SpriteSheet::Rabbit, 7, 5);
pub const RABBIT_COWER: Anim = looped(SpriteSheet::Rabbit, 8, 4);
pub const RABBIT_PEEK: Anim = looped(SpriteSheet::Rabbit, 9, 12);
pub const RABBIT_THUMP: Anim = looped(SpriteSheet::Rabbit, 10, 4);

pub const DOG_IDLE: Anim = looped(SpriteSheet::Dog, 0, 9);
pub const DOG_WALK: Anim = looped(SpriteSheet::Dog, 1, 7);
pub const DOG_TWITCH: Anim = looped(SpriteSheet::Dog, 2, 6);
pub const DOG_SLEEP: Anim = looped(SpriteSheet::Dog, 3, 24);
pub const DOG_WAKE: Anim = once(SpriteSheet::Dog, 4, 9);
pub const DOG_CHASE: Anim = looped(SpriteSheet::Dog, 5, 4);
pub const DOG_BARK: Anim = looped(SpriteSheet::Dog, 6, 4);
pub const DOG_RISE: Anim = looped(SpriteSheet::Dog, 7, 5);
pub const DOG_FALL: Anim = looped(SpriteSheet::Dog, 8, 5);
pub const DOG_SEARCH: Anim = looped(SpriteSheet::Dog, 9, 10);
pub const DOG_FRIGHTENED: Anim = looped(SpriteSheet::Dog, 10, 3);
pub const DOG_BITE: Anim = looped(SpriteSheet::Dog, 11, 6);
pub const DOG_CROUCH: Anim = looped(SpriteSheet::Dog, 12, 5);

pub const HARE_IDLE: Anim = looped(SpriteSheet::Hare, 0, 14);
pub const HARE_TRAVEL: Anim = looped(SpriteSheet::Hare, 1, 5);
pub const HARE_SPRINT: Anim = looped(SpriteSheet::Hare, 2, 3);
pub const HARE_RISE: Anim = looped(SpriteSheet::Hare, 3, 5);
pub const HARE_FALL: Anim = looped(SpriteSheet::Hare, 4, 5);
pub const HARE_EAT: Anim = looped(SpriteSheet::Hare, 5, 8);
pub const HARE_DITHER: Anim = looped(SpriteSheet::Hare, 6, 8);
pub const HARE_STUNNED: Anim = looped(SpriteSheet::Hare, 7, 9);
pub const HARE_VAULT: Anim = once(SpriteSheet::Hare, 8, 3);
pub const HARE_CLIMB: Anim = once(SpriteSheet::Hare, 9, 4);
pub const HARE_KICK: Anim = once(SpriteSheet::Hare, 10, 4);

pub const CUB_RUN: Anim = looped(SpriteSheet::Cub, 0, 5);
pub const CUB_HOP: Anim = looped(SpriteSheet::Cub, 1, 5);

// Props are placed by the middle of their foot.
pub const DEN: Anim = still(SpriteSheet::Den, 0);
pub const BARREL: Anim = still(SpriteSheet::Props, 0);
pub const BARREL_ROLLING: Anim = looped(SpriteSheet::Props, 1, 4);
pub const BARREL_TOPPLED: Anim = still(SpriteSheet::Props, 2);
pub const CARROTS: Anim = looped(SpriteSheet::Props, 3, 22);
pub const CARROTS_EATEN: Anim = still(SpriteSheet::Props, 4);
pub const BURROW: Anim = still(SpriteSheet::Props, 5);
pub const WARREN: Anim = still(SpriteSheet::Props, 6);
pub const LANTERN: Anim = looped(SpriteSheet::Props, 7, 12);
pub const LANTERN_OUT: Anim = still(SpriteSheet::Props, 8);
pub const WARREN_OCCUPIED: Anim = looped(SpriteSheet::Props, 9, 14);
pub const PENNANT: Anim = looped(SpriteSheet::Props, 10, 8);

// The rest are placed by their centre, unless a comment says otherwise.
pub const SIGN_ALERT: Anim = once(SpriteSheet::Signs, 0, 3);
pub const SIGN_QUESTION: Anim = once(SpriteSheet::Signs, 1, 3);
pub const SIGN_SLEEP: Anim = still(SpriteSheet::Signs, 2);
pub const SIGN_PARANOIA: Anim = still(SpriteSheet::Signs, 3);
pub const SIGN_SWEAT: Anim = looped(SpriteSheet::Signs, 4, 6);
pub const SIGN_STARS: Anim = looped(SpriteSheet::Signs, 5, 7);
pub const SIGN_POINTER: Anim = still(SpriteSheet::Signs, 6);
pub const SIGN_BARK: Anim = looped(SpriteSheet::Signs, 7, 5);
pub const SIGN_SHIELD: Anim = looped(SpriteSheet::Signs, 8, 8);
/// From the largest to the smallest.
pub const ROUTE_DOT: Anim = still(SpriteSheet::Signs, 9);
pub const PAW: Anim = still(SpriteSheet::Signs, 10);
pub const HOME: Anim = still(SpriteSheet::Signs, 11);

pub const FUR_PUFF: Anim = once(SpriteSheet::Effects, 0, 4);
pub const DUST: Anim = once(SpriteSheet::Effects, 1, 4);
pub const LEAF: Anim = looped(SpriteSheet::Effects, 2, 7);
pub const SPARKLE: Anim = once(SpriteSheet::Effects, 3, 4);
pub const IMPACT: Anim = once(SpriteSheet::Effects, 4, 3);
pub const TUFT: Anim = looped(SpriteSheet::Effects, 5, 9);

pub const ICON_LIFE: Anim = still(SpriteSheet::Icons, 0);
pub const ICON_RABBIT: Anim = still(SpriteSheet::Icons, 1);
pub const ICON_HARE: Anim = still(SpriteSheet::Icons, 2);
pub const ICON_DOG: Anim = still(SpriteSheet::Icons, 3);
pub const ICON_CLOCK: Anim = still(SpriteSheet::Icons, 4);
pub const ICON_STAR: Anim = still(SpriteSheet::Icons, 5);
pub const ICON_LOCK: Anim = still(SpriteSheet::Icons, 6);
pub const ICON_CARROT: Anim = still(SpriteSheet::Icons, 7);
pub const ARROW_LEFT: Anim = still(SpriteSheet::Icons, 8);
pub const ARROW_RIGHT: Anim = still(SpriteSheet::Icons, 9);
pub const ARROW_UP: Anim = still(SpriteSheet::Icons, 10);
pub const ARROW_DOWN: Anim = still(SpriteSheet::Icons, 11);
pub const PAD_A: Anim = still(SpriteSheet::Icons, 12);
pub const PAD_B: Anim = still(SpriteSheet::Icons, 13);
pub const PAD_START: Anim = still(SpriteSheet::Icons, 15);
pub const ICON_TOUCH: Anim = still(SpriteSheet::Icons, 16);

// Frame 0 is released and frame 1 is pressed.
pub const TOUCH_LEFT: Anim = still(SpriteSheet::Buttons, 0);
pub const TOUCH_RIGHT: Anim = still(SpriteSheet::Buttons, 1);
pub const TOUCH_JUMP: Anim = still(SpriteSheet::Buttons, 2);
pub const TOUCH_DIVE: Anim = still(SpriteSheet::Buttons, 3);
pub const TOUCH_PAUSE: Anim = still(SpriteSheet::Buttons, 4);

// A frame for each `Medal`.
pub const MEDALS: Anim = still(SpriteSheet::Medals, 0);
pub const MEDALS_TO_WIN: Anim = still(SpriteSheet::Medals, 1);
/// Frame 0 is still to win, and frame 1 is won.
pub const MEDAL_PIPS: Anim = still(SpriteSheet::Medals, 2);
pub const CROWN: Anim = still(SpriteSheet::Medals, 3);
pub const PAD_X: Anim = still(SpriteSheet::Medals, 4);
pub const PAD_Y: Anim = still(SpriteSheet::Medals, 5);

/// By `Place`.
pub const MAPS: [Anim; 3] =
    [still(SpriteSheet::Map, 0), still(SpriteSheet::Map, 1), still(SpriteSheet::Map, 2)];

pub const LOGO: Anim = still(SpriteSheet::Logo, 0);

pub const CLOUD: Anim = still(SpriteSheet::Sky, 0);
pub const CLOUD_GLOW: Anim = still(SpriteSheet::Sky, 1);
pub const SUN: Anim = still(SpriteSheet::Sky, 2);
pub const MOON: Anim = still(SpriteSheet::Sky, 3);
pub const FARM: Anim = looped(SpriteSheet::Sky, 4, 24);
pub const FARM_WINDOWS: Anim = still(SpriteSheet::Sky, 5);

pub const SMOKE: Anim = looped(SpriteSheet::Life, 6, 10);
pub const FLAG: Anim = looped(SpriteSheet::Life, 7, 6);
pub const FOAM: Anim = looped(SpriteSheet::Life, 8, 6);

// A sail is placed by its hub, and falling water by its lip.
pub const SAIL: Anim = still(SpriteSheet::Sail, 0);
pub const FALLS: Anim = looped(SpriteSheet::Falls, 0, 3);

// Strips that repeat sideways, placed by their bottom left corner.
pub const MOUNTAINS: Anim = still(SpriteSheet::Hills, 0);
pub const HILLS: Anim = still(SpriteSheet::Hills, 1);
pub const PINES: Anim = still(SpriteSheet::Hills, 2);
pub const MEADOW: Anim = still(SpriteSheet::Meadow, 0);
pub const DITHER: Anim = still(SpriteSheet::Dither, 0);
