//! A slider for one value of the tuning, under a mouse or a finger.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::kit::Ui;
use super::shapes::rounded_rect;
use crate::draw::Art;
use crate::draw::palette::{CREAM, INK, LIME, RED, SHADOW, SILVER};
use crate::formats::Setting;

/// The value goes as the square of the knob's travel, because ranges are wide and the values
/// worth trying are near the low end.
pub struct Slider {
    pub setting: &'static Setting,
    /// The knob's middle travels its width, and the knob is as tall as it.
    pub track: Rect,
    pub value: f32,
    /// The value to compare with, which a notch marks.
    pub notch: f32,
    pub color: Color,
    /// The values at which every field is winnable. The groove is green there, and red elsewhere.
    pub safe: Option<[f32; 2]>,
}

impl Ui<'_> {
    /// Returns the value that a drag asks for, if the drag began in `target`.
    pub fn slider(&mut self, slider: &Slider, target: Rect) -> Option<f32> {
        self.paint(|art| slider.draw(art));
        let reach = slider.track.h;
        let knob = Rect { x: slider.x_of(slider.value) - reach, w: 2.0 * reach, ..target };
        let x = self.dragged_by(&slider.setting.key, target, knob)?.x;
        // The notch's value may lie between two steps, so it catches the knob.
        let on_notch = (x - slider.x_of(slider.notch)).abs() <= 0.5;
        Some(if on_notch { slider.notch } else { slider.setting.rounded(slider.value_at(x)) })
    }
}

impl Slider {
    /// The value under a pointer, which may be past either end. It is not rounded.
    fn value_at(&self, x: f32) -> f32 {
        let Setting { min, max, .. } = *self.setting;
        let travel = ((x - self.track.x) / self.track.w).clamp(0.0, 1.0);
        min + (max - min) * travel * travel
    }

    fn x_of(&self, value: f32) -> f32 {
        let Setting { min, max, .. } = *self.setting;
        self.track.x + self.track.w * ((value - min) / (max - min)).max(0.0).sqrt()
    }

    fn draw(&self, art: &Art) {
        let Rect { x, y, w, h } = self.track;
        let (groove, knob) = (y + ((h - 3.0) / 2.0).floor(), self.x_of(self.value).round());
        let (rest, [from, to], fill) = match self.safe {
            Some(safe) => (RED, safe.map(|end| self.x_of(end).round()), LIME),
            None => (SHADOW, [x, knob], self.color),
        };
        rounded_rect(art, Rect::new(x - 1.0, groove, w + 2.0, 3.0), rest);
        rounded_rect(art, Rect::new(from - 1.0, groove, to - from + 2.0, 3.0), fill);
        art.rect(Rect::new(self.x_of(self.notch).round(), y, 1.0, h), SILVER);
        let half = (h / 3.0).floor();
        rounded_rect(art, Rect::new(knob - half - 1.0, y - 1.0, 2.0 * half + 3.0, h + 2.0), INK);
        rounded_rect(art, Rect::new(knob - half, y, 2.0 * half + 1.0, h), CREAM);
    }
}

#[cfg(test)]
mod tests {
    use super::{CREAM, Rect, Setting, Slider};

    #[test]
    fn the_knob_is_drawn_where_a_pointer_gives_its_value() {
        let (setting, track) =
            (Setting::named("fox.jump_height").unwrap(), Rect::new(10.0, 0.0, 180.0, 7.0));
        let slider = Slider { setting, track, value: 44.0, notch: 44.0, color: CREAM, safe: None };
        for value in [4.0, 44.0, 400.0] {
            assert!((slider.value_at(slider.x_of(value)) - value).abs() < 0.01);
        }
        assert_eq!([slider.value_at(-50.0), slider.value_at(900.0)], [4.0, 400.0]);
    }
}
