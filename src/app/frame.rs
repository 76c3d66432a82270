//! What a screen is told about the current frame.

use macroquad::math::{Rect, Vec2};

use super::input::{Device, TouchLayout};
use crate::sim::data::Buttons;

#[derive(Clone, Copy, Debug, Default)]
pub struct FrameInfo {
    /// The canvas's size.
    pub view: Vec2,
    /// What cutouts and gestures take of the view's left, top, right and bottom.
    pub insets: [f32; 4],
    pub device: Device,
    pub touch_layout: TouchLayout,
    /// The fox's buttons for this tick.
    pub buttons: Buttons,
    /// Which of the fox's buttons are down right now, by `Button`.
    pub held: [bool; 4],
    /// Ticks since the game started.
    pub ticks: u32,
    /// Ticks since the screen opened.
    pub age: u32,
    /// How far to interpolate from the tick before last (0) to the last one (1).
    pub blend: f32,
    /// Since the frame before.
    pub seconds: f32,
}

impl FrameInfo {
    /// The part of the view that is clear of cutouts and gestures.
    pub fn safe(&self) -> Rect {
        let [left, top, right, bottom] = self.insets.map(f32::ceil);
        Rect::new(left, top, self.view.x - left - right, self.view.y - top - bottom)
    }

    /// The middle of the view, on a whole pixel.
    pub fn middle(&self) -> Vec2 {
        (self.view / 2.0).floor()
    }
}
