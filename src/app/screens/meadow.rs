//! The level meadow behind the screens that show no field.

use macroquad::math::Vec2;

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::ui;
use crate::draw::{Anim, Art, Lighting, anim, draw_meadow};

/// Pixels a tick at which the meadow goes by behind the menus.
const SPEED: f32 = 1.0;

/// Where feet stand.
pub fn ground_level(view: Vec2) -> f32 {
    view.y - 34.0
}

/// The meadow at dusk, going by.
pub fn draw_scrolling(art: &Art, view: Vec2, ticks: u32) {
    draw_meadow(art, view, &Lighting::DUSK, scroll(ticks), ticks);
}

/// For a screen that both the title and the pause lead to: the meadow, or the paused field.
pub fn draw_behind_menu(art: &Art, frame: &FrameInfo, app: &mut AppContext) {
    if app.has_playthrough() {
        app.draw_field(art, frame);
        ui::dim(art, frame.view, 0.6);
    } else {
        draw_scrolling(art, frame.view, frame.ticks);
    }
}

/// The fox's pose and its height above the meadow, `share` of the way through a leap `top` high.
/// Before 0 and after 1 it is running.
pub fn fox_leaping(share: f32, top: f32) -> (Anim, f32) {
    let pose = match share {
        0.0..0.35 => anim::FOX_RISE,
        0.35..0.65 => anim::FOX_APEX,
        0.65..1.0 => anim::FOX_FALL,
        _ => anim::FOX_RUN,
    };
    (pose, (share * (1.0 - share)).max(0.0) * 4.0 * top)
}

/// Starts again every few hours, before an `f32` would lose whole pixels.
pub fn scroll(ticks: u32) -> f32 {
    (ticks % (1 << 20)) as f32 * SPEED
}
