//! The buttons under the thumbs.

use macroquad::math::{Rect, Vec2};

use crate::app::input::{BUTTON_RADIUS, Button, TouchLayout};
use crate::draw::palette::WHITE;
use crate::draw::{Art, SceneView, SpriteStyle, anim};

/// A button starts to fade when an animal is this near its rim.
const FADE_REACH: f32 = 16.0;

/// `held` is by [`Button`].
pub fn touch_buttons(art: &Art, layout: &TouchLayout, held: [bool; 4], scene: &SceneView) {
    for button in Button::ALL {
        let picture = match button {
            Button::Left => anim::TOUCH_LEFT,
            Button::Right => anim::TOUCH_RIGHT,
            Button::Jump => anim::TOUCH_JUMP,
            Button::Dive => anim::TOUCH_DIVE,
        };
        let (centre, held) = (layout.centre(button), held[button as usize]);
        art.frame(
            picture,
            usize::from(held),
            centre,
            style(if held { 0.95 } else { 0.72 }, centre, scene),
        );
    }
    art.frame(anim::TOUCH_PAUSE, 0, layout.pause, style(0.72, layout.pause, scene));
}

/// The camera keeps the fox above the buttons, but an animal below it may go behind them.
fn style(opacity: f32, centre: Vec2, scene: &SceneView) -> SpriteStyle {
    let clear =
        (scene.clearance(Rect::new(centre.x, centre.y, 0.0, 0.0)) - BUTTON_RADIUS) / FADE_REACH;
    SpriteStyle::tinted(WHITE.with_alpha(opacity * clear.clamp(0.2, 1.0)))
}
