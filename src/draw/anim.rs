//! Every animation, as a row of a sheet. A row has as many frames as it has drawn cells.

use macroquad::math::Vec2;

use super::sheet::Sheet;

/// One row of a sheet, and its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anim {
    pub(super) sheet: Sheet,
    pub(super) row: usize,
    ticks_per_frame: u32,
    repeats: bool,
}

impl Anim {
    /// The size of one cell of its sheet.
    pub fn size(self) -> Vec2 {
        self.sheet.grid().cell.as_vec2()
    }

    /// Which of `frames` frames shows `ticks` after the start.
    pub(super) fn frame_at(self, ticks: u32, frames: usize) -> usize {
        let frame = (ticks / self.ticks_per_frame) as usize;
        if self.repeats { frame } else { frame.min(frames.saturating_sub(1)) }
    }
}

const fn looped(sheet: Sheet, row: usize, ticks_per_frame: u32) -> Anim {
    Anim { sheet, row, ticks_per_frame, repeats: true }
}

/// Plays through and holds its last frame.
const fn once(sheet: Sheet, row: usize, ticks_per_frame: u32) -> Anim {
    Anim { sheet, row, ticks_per_frame, repeats: false }
}

/// A picture, or several to choose from.
const fn still(sheet: Sheet, row: usize) -> Anim {
    once(sheet, row, u32::MAX)
}

// Characters face right, and are placed by the middle of their feet.
pub const FOX_IDLE: Anim = looped(Sheet::Fox, 0, 10);
pub const FOX_RUN: Anim = looped(Sheet::Fox, 1, 4);
pub const FOX_SKID: Anim = looped(Sheet::Fox, 2, 4);
pub const FOX_RISE: Anim = looped(Sheet::Fox, 3, 5);
pub const FOX_APEX: Anim = looped(Sheet::Fox, 4, 5);
pub const FOX_FALL: Anim = looped(Sheet::Fox, 5, 5);
pub const FOX_DIVE: Anim = looped(Sheet::Fox, 6, 3);
pub const FOX_LAND: Anim = once(Sheet::Fox, 7, 3);
pub const FOX_HIDE: Anim = looped(Sheet::Fox, 8, 14);
pub const FOX_VAULT: Anim = once(Sheet::Fox, 9, 3);
pub const FOX_CLIMB: Anim = once(Sheet::Fox, 10, 4);
pub const FOX_STUMBLE: Anim = looped(Sheet::Fox, 11, 6);
pub const FOX_BITTEN: Anim = looped(Sheet::Fox, 12, 6);
pub const FOX_CHEER: Anim = looped(Sheet::Fox, 13, 7);
pub const FOX_SNEAK: Anim = looped(Sheet::Fox, 14, 6);

pub const RABBIT_IDLE: Anim = looped(Sheet::Rabbit, 0, 14);
pub const RABBIT_WALK: Anim = looped(Sheet::Rabbit, 1, 5);
pub const RABBIT_TWITCH: Anim = looped(Sheet::Rabbit, 2, 5);
pub const RABBIT_GRAZE: Anim = looped(Sheet::Rabbit, 3, 9);
pub const RABBIT_STARTLE: Anim = once(Sheet::Rabbit, 4, 4);
pub const RABBIT_FLEE: Anim = looped(Sheet::Rabbit, 5, 3);
pub const RABBIT_RISE: Anim = looped(Sheet::Rabbit, 6, 5);
pub const RABBIT_FALL: Anim = looped(Sheet::Rabbit, 7, 5);
pub const RABBIT_COWER: Anim = looped(Sheet::Rabbit, 8, 4);
pub const RABBIT_PEEK: Anim = looped(Sheet::Rabbit, 9, 12);

pub const DOG_IDLE: Anim = looped(Sheet::Dog, 0, 9);
pub const DOG_WALK: Anim = looped(Sheet::Dog, 1, 7);
pub const DOG_TWITCH: Anim = looped(Sheet::Dog, 2, 6);
pub const DOG_SLEEP: Anim = looped(Sheet::Dog, 3, 24);
pub const DOG_WAKE: Anim = once(Sheet::Dog, 4, 9);
pub const DOG_CHASE: Anim = looped(Sheet::Dog, 5, 4);
pub const DOG_BARK: Anim = looped(Sheet::Dog, 6, 4);
pub const DOG_RISE: Anim = looped(Sheet::Dog, 7, 5);
pub const DOG_FALL: Anim = looped(Sheet::Dog, 8, 5);
pub const DOG_SEARCH: Anim = looped(Sheet::Dog, 9, 10);
pub const DOG_FRIGHTENED: Anim = looped(Sheet::Dog, 10, 3);
pub const DOG_BITE: Anim = looped(Sheet::Dog, 11, 6);

pub const HARE_IDLE: Anim = looped(Sheet::Hare, 0, 14);
pub const HARE_TRAVEL: Anim = looped(Sheet::Hare, 1, 5);
pub const HARE_SPRINT: Anim = looped(Sheet::Hare, 2, 3);
pub const HARE_RISE: Anim = looped(Sheet::Hare, 3, 5);
pub const HARE_FALL: Anim = looped(Sheet::Hare, 4, 5);
pub const HARE_EAT: Anim = looped(Sheet::Hare, 5, 8);
pub const HARE_DITHER: Anim = looped(Sheet::Hare, 6, 8);
pub const HARE_STUNNED: Anim = looped(Sheet::Hare, 7, 9);
pub const HARE_VAULT: Anim = once(Sheet::Hare, 8, 3);
pub const HARE_CLIMB: Anim = once(Sheet::Hare, 9, 4);
pub const HARE_KICK: Anim = once(Sheet::Hare, 10, 4);

pub const CUB_RUN: Anim = looped(Sheet::Cub, 0, 5);
pub const CUB_HOP: Anim = looped(Sheet::Cub, 1, 5);

// Props are placed by the middle of their foot.
pub const DEN: Anim = still(Sheet::Den, 0);
pub const BARREL: Anim = still(Sheet::Props, 0);
pub const BARREL_ROLLING: Anim = looped(Sheet::Props, 1, 4);
pub const BARREL_TOPPLED: Anim = still(Sheet::Props, 2);
pub const CARROTS: Anim = looped(Sheet::Props, 3, 22);
pub const CARROTS_EATEN: Anim = still(Sheet::Props, 4);
pub const BURROW: Anim = still(Sheet::Props, 5);
pub const WARREN: Anim = still(Sheet::Props, 6);
pub const LANTERN: Anim = looped(Sheet::Props, 7, 12);
pub const LANTERN_OUT: Anim = still(Sheet::Props, 8);
pub const SPIKES: Anim = still(Sheet::Props, 9);

// Everything from here on is placed by its centre.
pub const SIGN_ALERT: Anim = once(Sheet::Signs, 0, 3);
pub const SIGN_QUESTION: Anim = once(Sheet::Signs, 1, 3);
pub const SIGN_SLEEP: Anim = still(Sheet::Signs, 2);
pub const SIGN_PARANOIA: Anim = still(Sheet::Signs, 3);
pub const SIGN_SWEAT: Anim = looped(Sheet::Signs, 4, 6);
pub const SIGN_STARS: Anim = looped(Sheet::Signs, 5, 7);
pub const SIGN_POINTER: Anim = still(Sheet::Signs, 6);
pub const SIGN_BARK: Anim = looped(Sheet::Signs, 7, 5);

pub const FUR_PUFF: Anim = once(Sheet::Effects, 0, 4);
pub const DUST: Anim = once(Sheet::Effects, 1, 4);
pub const LEAF: Anim = looped(Sheet::Effects, 2, 7);
pub const SPARKLE: Anim = once(Sheet::Effects, 3, 4);
pub const IMPACT: Anim = once(Sheet::Effects, 4, 3);
pub const TUFT: Anim = looped(Sheet::Effects, 5, 9);
pub const BUSH_RIM: Anim = still(Sheet::Effects, 6);
pub const BUSH_SHADE: Anim = still(Sheet::Effects, 7);
pub const BUSH_CROWN: Anim = still(Sheet::Effects, 8);

pub const ICON_LIFE: Anim = still(Sheet::Icons, 0);
pub const ICON_RABBIT: Anim = still(Sheet::Icons, 1);
pub const ICON_HARE: Anim = still(Sheet::Icons, 2);
pub const ICON_DOG: Anim = still(Sheet::Icons, 3);
pub const ICON_CLOCK: Anim = still(Sheet::Icons, 4);
pub const ICON_STAR: Anim = still(Sheet::Icons, 5);
pub const ICON_LOCK: Anim = still(Sheet::Icons, 6);
pub const ICON_CARROT: Anim = still(Sheet::Icons, 7);
pub const ARROW_LEFT: Anim = still(Sheet::Icons, 8);
pub const ARROW_RIGHT: Anim = still(Sheet::Icons, 9);
pub const ARROW_UP: Anim = still(Sheet::Icons, 10);
pub const ARROW_DOWN: Anim = still(Sheet::Icons, 11);
pub const PAD_A: Anim = still(Sheet::Icons, 12);
pub const PAD_B: Anim = still(Sheet::Icons, 13);
pub const PAD_CROSS: Anim = still(Sheet::Icons, 14);
pub const PAD_START: Anim = still(Sheet::Icons, 15);
pub const ICON_TOUCH: Anim = still(Sheet::Icons, 16);

// Frame 0 is released and frame 1 is pressed.
pub const TOUCH_LEFT: Anim = still(Sheet::Buttons, 0);
pub const TOUCH_RIGHT: Anim = still(Sheet::Buttons, 1);
pub const TOUCH_JUMP: Anim = still(Sheet::Buttons, 2);
pub const TOUCH_DIVE: Anim = still(Sheet::Buttons, 3);
pub const TOUCH_PAUSE: Anim = still(Sheet::Buttons, 4);

pub const LOGO: Anim = still(Sheet::Logo, 0);

pub const CLOUD: Anim = still(Sheet::Sky, 0);
pub const CLOUD_GLOW: Anim = still(Sheet::Sky, 1);
pub const SUN: Anim = still(Sheet::Sky, 2);
pub const MOON: Anim = still(Sheet::Sky, 3);
pub const FARM: Anim = looped(Sheet::Sky, 4, 24);
pub const FARM_WINDOWS: Anim = still(Sheet::Sky, 5);

// Strips that repeat sideways, placed by their bottom left corner.
pub const MOUNTAINS: Anim = still(Sheet::Hills, 0);
pub const HILLS: Anim = still(Sheet::Hills, 1);
pub const PINES: Anim = still(Sheet::Hills, 2);
pub const MEADOW: Anim = still(Sheet::Meadow, 0);
pub const DITHER: Anim = still(Sheet::Dither, 0);
