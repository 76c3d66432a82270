//! Where the touch buttons are, and which one a thumb means.

use macroquad::math::{Rect, Vec2, vec2};

use crate::formats::bindings::Button;

/// Of a button's picture. Its target is far larger.
pub const BUTTON_RADIUS: f32 = 24.0;
/// From the middle of one button to that of its partner.
const PITCH: f32 = 56.0;
/// The least room between a button and the side and bottom of the view.
const EDGE: Vec2 = vec2(14.0, 8.0);
/// Under the score, a touch this far from the pause button still pauses.
const PAUSE_REACH: f32 = 26.0;
/// The share of the view, from the top, in which a touch presses nothing.
const IDLE_TOP: f32 = 0.35;
/// Above the outer buttons by more than this, a touch near the side is a hand holding the phone.
const THUMB_REACH: f32 = 2.0 * BUTTON_RADIUS;
/// A held thumb goes this far past the midway line to change buttons, so that it cannot chatter.
const HYSTERESIS: f32 = 3.0;

/// Two buttons in each bottom corner, and pause at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TouchLayout {
    view: Vec2,
    /// By [`Button`].
    centres: [Vec2; 4],
    pub pause: Vec2,
}

impl TouchLayout {
    /// `safe` is the part of the view that is clear of cutouts and gestures. If `left_handed`,
    /// the left thumb jumps and dives.
    pub fn new(view: Vec2, safe: Rect, left_handed: bool) -> TouchLayout {
        let y = safe.bottom().min(view.y - EDGE.y) - BUTTON_RADIUS - 2.0;
        let west = vec2(safe.left().max(EDGE.x) + BUTTON_RADIUS + 2.0, y).floor();
        let east = vec2(safe.right().min(view.x - EDGE.x) - BUTTON_RADIUS - 2.0, y).floor();
        let step = Vec2::X * PITCH;
        // Jump is outermost, where the thumb rests.
        let centres = match left_handed {
            false => [west, west + step, east, east - step],
            true => [east - step, east, west, west + step],
        };
        // Between the streak and the goal.
        let pause = vec2(safe.right() - 98.0, safe.top() + 18.0).floor();
        TouchLayout { view, centres, pause }
    }

    pub fn centre(&self, button: Button) -> Vec2 {
        self.centres[button as usize]
    }

    /// The height along the bottom of the view that the buttons take.
    pub fn height(&self) -> f32 {
        self.view.y - self.centres[0].y + BUTTON_RADIUS
    }

    pub fn pauses(&self, at: Vec2) -> bool {
        (at - self.pause).abs().max_element() <= PAUSE_REACH
    }

    /// What a thumb that lands `at` presses. Eyes are on the fox, so any touch low on the
    /// screen gets the nearest button.
    pub fn landing(&self, at: Vec2) -> Option<Button> {
        let distance = |button: &Button| (self.centre(*button).x - at.x).abs();
        let nearest = Button::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|_| at.y >= self.view.y * IDLE_TOP && !self.pauses(at) && !self.is_palm(at))
    }

    /// A palm rests on the side of the screen: past the outer buttons, or well above them.
    fn is_palm(&self, at: Vec2) -> bool {
        let xs = self.centres.map(|centre| centre.x);
        let (west, east) =
            (xs.into_iter().fold(f32::MAX, f32::min), xs.into_iter().fold(0.0, f32::max));
        let reach = if at.y < self.centres[0].y - THUMB_REACH { 0.0 } else { BUTTON_RADIUS };
        at.x < west - reach || at.x > east + reach
    }

    /// What a thumb on `held` presses once it has slid to `at`. It keeps to its own pair.
    /// One that was down before play began steers once it is on a direction, and never jumps.
    pub fn sliding(&self, held: Option<Button>, at: Vec2) -> Option<Button> {
        let Some(held) = held else {
            let is_near = |&button: &Button| self.centre(button).distance(at) < PITCH;
            return self.landing(at).filter(|button| button.is_direction()).filter(is_near);
        };
        let partner = match held {
            Button::Left => Button::Right,
            Button::Right => Button::Left,
            Button::Jump => Button::Dive,
            Button::Dive => Button::Jump,
        };
        let distance = |button| (self.centre(button).x - at.x).abs();
        Some(if distance(partner) + 2.0 * HYSTERESIS < distance(held) { partner } else { held })
    }
}
