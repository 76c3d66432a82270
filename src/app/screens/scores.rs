//! The ten best games.

use macroquad::math::{Rect, Vec2, vec2};

use super::labels::field_label;
use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{AMBER, CREAM, GOLD, GREY, PLUM, SILVER, SKY, SLATE};
use crate::draw::{Art, TextStyle, anim};
use crate::formats::save::{HighScore, TABLE_LENGTH};

/// Ticks that it stays after a demo.
const LENGTH: u32 = 600;
const LENGTH_IF_EMPTY: u32 = 240;
/// Ticks between one row's appearing and the next.
const ROW_EVERY: u32 = 3;

const BUTTONS_HEIGHT: f32 = 28.0;

pub struct Scores {
    cursor: usize,
    follows_demo: bool,
    /// After a game, it offers another.
    follows_game: bool,
}

impl Scores {
    pub fn open(app: &mut AppContext, from: Option<ScreenId>) -> Scores {
        let follows_demo = from == Some(ScreenId::Demo);
        if follows_demo {
            app.leave_game();
        }
        Scores { cursor: 0, follows_demo, follows_game: app.has_playthrough() }
    }

    /// The table, and the room for buttons under it.
    fn layout(&self, view: Vec2) -> [Rect; 2] {
        let below = if self.follows_game { BUTTONS_HEIGHT } else { 0.0 };
        let mut table = ui::page(view, vec2(292.0, 156.0 + below));
        let top = ui::cut_bottom(&mut table, below).y + ui::GAP;
        [table, ui::strip(view, top, vec2(220.0, below - ui::GAP))]
    }
}

impl Screen for Scores {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if !self.follows_game {
            return ui.is_any_press().then_some(Transition::Cut(ScreenId::Title));
        }
        let [_, buttons] = self.layout(ui.frame.view);
        if ui.is_back() || ui.menu_row(&mut self.cursor, buttons, &["TRY AGAIN", "TITLE"])? != 0 {
            return Some(Transition::Cut(ScreenId::Title));
        }
        app.try_again();
        Some(Transition::Fade(ScreenId::Play))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        let length = if app.store.save().scores.is_empty() { LENGTH_IF_EMPTY } else { LENGTH };
        (self.follows_demo && frame.age >= length).then_some(Transition::Cut(ScreenId::Title))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let [table, _] = self.layout(frame.view);
        meadow::draw_scrolling(art, frame.view, frame.ticks);
        ui::heading(art, table, "HIGH SCORES");
        ui::panel(art, table);
        let pitch = ((table.h - 10.0) / TABLE_LENGTH as f32).floor();
        for place in 0..TABLE_LENGTH.min((frame.age / ROW_EVERY) as usize) {
            let at = |x: f32| {
                (table.center() + vec2(x - 6.0, (place as f32 - 4.5) * pitch - 3.0)).floor()
            };
            if app.place() == Some(place) {
                ui::rounded_rect(art, Rect::new(at(-134.0).x, at(0.0).y - 2.0, 280.0, 11.0), PLUM);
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
            let Some(score) = score else { continue };
            let (small, color) =
                (at(24.0) + Vec2::Y, if score.night > 1 || score.sunrise { SKY } else { GREY });
            art.text(how_far(score), small, TextStyle::small(color));
            if score.slowed {
                art.text("slow", small + vec2(118.0, 0.0), TextStyle::small(AMBER).right());
            }
        }
        if !self.follows_game {
            ui::footnote(art, frame, &[Prompt::confirm(frame.device), Prompt::Word("Menu")]);
        }
    }
}

fn how_far(&HighScore { night, field, sunrise, .. }: &HighScore) -> String {
    match (night, sunrise) {
        (1, true) => "The whole night".into(),
        (_, true) => format!("{night} whole nights"),
        (_, false) => field_label(night, field),
    }
}
