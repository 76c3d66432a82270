//! A slider for one number, under a mouse or a finger.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::palette::{CREAM, INK, SHADOW, SILVER};
use super::sprites::art::Art;

/// The value goes as the square of the knob's travel, because ranges are wide and the values
/// worth trying are near the low end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    /// The knob's middle travels its width, and the knob is as tall as it.
    pub rect: Rect,
    pub min: f32,
    pub max: f32,
}

impl Slider {
    /// The value under a pointer, which may be past either end. It is not rounded.
    pub fn value_at(&self, x: f32) -> f32 {
        let travel = ((x - self.rect.x) / self.rect.w).clamp(0.0, 1.0);
        self.min + (self.max - self.min) * travel * travel
    }

    pub fn x_of(&self, value: f32) -> f32 {
        self.rect.x + self.rect.w * ((value - self.min) / (self.max - self.min)).max(0.0).sqrt()
    }

    /// A notch marks `ghost`, the value to compare with.
    pub fn draw(&self, art: &Art, value: f32, ghost: f32, color: Color) {
        let Rect { x, y, w, h } = self.rect;
        let (groove, knob) = (y + ((h - 3.0) / 2.0).floor(), self.x_of(value).round());
        art.rounded_rect(Rect::new(x - 1.0, groove, w + 2.0, 3.0), SHADOW);
        art.rounded_rect(Rect::new(x - 1.0, groove, knob - x + 2.0, 3.0), color);
        art.rect(Rect::new(self.x_of(ghost).round(), y, 1.0, h), SILVER);
        let half = (h / 3.0).floor();
        art.rounded_rect(Rect::new(knob - half - 1.0, y - 1.0, 2.0 * half + 3.0, h + 2.0), INK);
        art.rounded_rect(Rect::new(knob - half, y, 2.0 * half + 1.0, h), CREAM);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_knob_is_drawn_where_a_pointer_gives_its_value() {
        let slider = Slider { rect: Rect::new(10.0, 0.0, 180.0, 7.0), min: 4.0, max: 400.0 };
        for value in [4.0, 44.0, 400.0] {
            assert!((slider.value_at(slider.x_of(value)) - value).abs() < 0.01);
        }
        assert_eq!([slider.value_at(-50.0), slider.value_at(900.0)], [4.0, 400.0]);
    }
}
