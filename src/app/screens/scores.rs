//! The ten best games.

use macroquad::math::{Rect, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Ui};
use crate::draw::palette::{AMBER, CREAM, GOLD, GREY, PLUM, SILVER, SKY, SLATE};
use crate::draw::{Art, TextStyle, anim};
use crate::formats::save::{HighScore, TABLE_LENGTH};

const LENGTH: u32 = 600;
const LENGTH_IF_EMPTY: u32 = 240;
/// Ticks between one row's appearing and the next.
const ROW_EVERY: u32 = 3;

pub struct Scores;

impl Scores {
    pub fn open(app: &mut AppContext) -> Scores {
        app.end_game();
        Scores
    }
}

impl Screen for Scores {
    fn ui(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Transition> {
        ui.is_any_press().then_some(Transition::Cut(ScreenId::Title))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        let length = if app.store.save().scores.is_empty() { LENGTH_IF_EMPTY } else { LENGTH };
        (frame.age >= length).then_some(Transition::Cut(ScreenId::Title))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let view = frame.view;
        meadow::draw_scrolling(art, view, frame.ticks);
        ui::heading(art, view, "HIGH SCORES", 102.0);
        ui::card(art, view, 280.0, -80.0, 76.0);
        for place in 0..TABLE_LENGTH.min((frame.age / ROW_EVERY) as usize) {
            let at = |x: f32| frame.middle() + vec2(x, -69.0 + place as f32 * 14.0);
            if app.place() == Some(place) {
                ui::rounded_rect(art, Rect::new(at(-134.0).x, at(0.0).y - 3.0, 268.0, 13.0), PLUM);
                art.icon(anim::ICON_LIFE, at(-124.0) + vec2(0.0, 3.0));
            }
            let score = app.store.save().scores.get(place);
            let color = [GOLD, SILVER, AMBER].get(place).copied().unwrap_or(CREAM);
            let style = TextStyle::bold(if score.is_some() { color } else { SLATE });
            art.text(place + 1, at(-98.0), style.right());
            let letters = score.map_or(['-'; 3], |score| score.initials.0);
            for (slot, letter) in letters.into_iter().enumerate() {
                art.text(letter, at(-78.0 + slot as f32 * 9.0), style.centred());
            }
            let points = score.map_or(0, |score| score.points);
            art.text(format_args!("{points:06}"), at(14.0), style.right());
            let Some(&HighScore { night, field, slowed, .. }) = score else { continue };
            let small = at(26.0) + vec2(0.0, 1.0);
            if night > 1 {
                art.text(
                    format_args!("Night {night}, field {field}"),
                    small,
                    TextStyle::small(SKY),
                );
            } else {
                art.text(format_args!("Field {field}"), small, TextStyle::small(GREY));
            }
            if slowed {
                art.text("slow", small + vec2(104.0, 0.0), TextStyle::small(AMBER).right());
            }
        }
        ui::press_to(art, frame.device, "Menu", frame.footer());
    }
}
