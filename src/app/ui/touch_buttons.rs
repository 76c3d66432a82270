//! The buttons under the thumbs.

use macroquad::math::Vec2;

use crate::app::input::{BUTTON_RADIUS, Button, TouchLayout};
use crate::draw::palette::WHITE;
use crate::draw::{Art, SpriteStyle, anim};

/// A button starts to fade when the fox is this near its rim.
const FADE_REACH: f32 = 16.0;

/// `held` is by [`Button`], and `fox` is the middle of the fox in the view.
pub fn touch_buttons(art: &Art, layout: &TouchLayout, held: [bool; 4], fox: Vec2) {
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
            style(if held { 0.95 } else { 0.72 }, centre, fox),
        );
    }
    art.frame(anim::TOUCH_PAUSE, 0, layout.pause, style(0.72, layout.pause, fox));
}

/// The camera keeps the fox above the buttons, but a fall into a pit goes behind them.
fn style(opacity: f32, centre: Vec2, fox: Vec2) -> SpriteStyle {
    let clear = (centre.distance(fox) - BUTTON_RADIUS) / FADE_REACH;
    SpriteStyle::tinted(WHITE.with_alpha(opacity * clear.clamp(0.2, 1.0)))
}
