//! Shows which fields a tuning breaks. The web has no threads, so it does a little in each frame.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};

use crate::app::ui::{self, rating_color};
use crate::draw::palette::{CREAM, GREY, LIME, PINK};
use crate::draw::{Art, TextStyle};
use crate::sim::data::{Field, Tuning};
use crate::sim::players::{Judge, Rating};
use crate::sim::space::Stage;

/// A line of words, and a row of chips.
pub const RATINGS_HEIGHT: f32 = 22.0;
const CHIP_HEIGHT: f32 = 11.0;
/// Ticks that the autopilot plays in one frame.
const TICKS_PER_FRAME: usize = 24;

pub struct FieldRatings {
    fields: Arc<[Arc<Field>]>,
    tuning: Tuning,
    /// One for each field whose routes have been worked out.
    judges: Vec<Judge>,
}

impl FieldRatings {
    pub fn new(fields: Arc<[Arc<Field>]>, tuning: Tuning) -> Self {
        Self { fields, tuning, judges: Vec::new() }
    }

    /// Works out one field's routes, or else lets the autopilot try a field that they doubt.
    pub fn work(&mut self) {
        if let Some(field) = self.fields.get(self.judges.len()) {
            self.judges.push(Judge::new(&Stage::new(field.clone(), self.tuning.clone())));
        } else if let Some(judge) = self.judges.iter_mut().find(|it| it.rating == Rating::InDoubt) {
            (0..TICKS_PER_FRAME).for_each(|_| judge.step());
        }
    }

    pub fn summary(&self) -> String {
        let count = |rating| self.judges.iter().filter(|judge| judge.rating == rating).count();
        let counts = [
            (count(Rating::Unwinnable), "broken"),
            (count(Rating::InDoubt), "with no route"),
            (count(Rating::NeedsLuck), "by luck only"),
        ];
        let parts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, how)| format!("{count} {how}"));
        match parts.collect::<Vec<String>>().join(", ") {
            _ if self.judges.len() < self.fields.len() => "Checking…".into(),
            none if none.is_empty() => "Every field is winnable".into(),
            some => format!("Of {} fields, {some}", self.fields.len()),
        }
    }

    pub fn draw(&self, art: &Art, rect: Rect) {
        let is_sound = self.judges.iter().all(|judge| judge.rating == Rating::Winnable);
        let color = if is_sound { LIME } else { PINK };
        let color = if self.judges.len() < self.fields.len() { GREY } else { color };
        ui::paragraph(art, &self.summary(), Rect { h: ui::LINE_HEIGHT, ..rect }, color);
        // A chip is as wide as its number needs, so that 10, 11 and 12 stay apart in a small window.
        let (style, count) = (TextStyle::small(CREAM).centred(), self.fields.len());
        let numbers: f32 = (1..=count).map(|number| style.width(number)).sum();
        let padding = ((rect.w + 1.0 - numbers) / count as f32).floor();
        let mut corner = vec2(rect.x, rect.bottom() - CHIP_HEIGHT);
        for index in 0..count {
            let pitch = style.width(index + 1) + padding;
            let color = rating_color(self.judges.get(index).map(|judge| judge.rating));
            ui::rounded_rect(art, Rect::new(corner.x, corner.y, pitch - 1.0, CHIP_HEIGHT), color);
            let top = corner + vec2(((pitch - 1.0) / 2.0).floor(), 2.0);
            art.text(index + 1, top, style);
            corner.x += pitch;
        }
    }
}
