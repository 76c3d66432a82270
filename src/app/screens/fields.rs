//! The map of the night: a trail through its places, with each field's medals and bests.
//! It starts a game from any field reached, or practice on any field at all.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use super::labels::time_label;
use super::{meadow, medals};
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, GAP, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, GREY, INK, SILVER, SLATE, WHITE};
use crate::draw::{Art, Lighting, SpriteStyle, TextStyle, anim, draw_meadow};
use crate::sim::data::Place;
use crate::sim::rules::Medal;

const COLUMNS: usize = 4;
/// From one row of the map to the next, and how far down a row its trail runs.
const PITCH: f32 = 48.0;
const TRAIL: f32 = 38.0;
const CARD_HEIGHT: f32 = 48.0;
const SCROLL_WIDTH: f32 = 24.0;

pub struct Fields {
    cursor: usize,
    /// How many may be chosen.
    open: usize,
    is_practice: bool,
    /// The fields of each row, which are all in one place.
    rows: Vec<Range<usize>>,
    first_row: usize,
    /// Whether the map scrolls to the cursor, as it does until it is scrolled by hand.
    follows_cursor: bool,
}

impl Fields {
    pub fn for_game(app: &AppContext) -> Fields {
        let mut rows: Vec<Range<usize>> = Vec::new();
        for row in
            app.fields().chunk_by(|a, b| a.place == b.place).flat_map(|it| it.chunks(COLUMNS))
        {
            let start = rows.last().map_or(0, |last| last.end);
            rows.push(start..start + row.len());
        }
        let open = app.fields_open();
        Fields {
            cursor: open - 1,
            open,
            is_practice: false,
            rows,
            first_row: 0,
            follows_cursor: true,
        }
    }

    /// It opens on the field last practised, if it is reached from there.
    pub fn for_practice(app: &mut AppContext) -> Fields {
        let cursor = if app.has_playthrough() { app.playthrough().run.field_index } else { 0 };
        app.leave_game();
        Fields { cursor, open: app.fields().len(), is_practice: true, ..Fields::for_game(app) }
    }

    /// The whole rows that fit, and the card under them.
    fn page(&self, view: Vec2) -> Rect {
        let fitting = ((ui::page(view, view).h - CARD_HEIGHT) / PITCH) as usize;
        let rows = fitting.clamp(1, self.rows.len());
        ui::page(view, vec2(anim::MAPS[0].size().x, rows as f32 * PITCH + CARD_HEIGHT))
    }

    /// If the rows do not all fit, this takes room for two buttons from the side of the `map`.
    fn scroll(&mut self, ui: &mut Ui, map: &mut Rect, shown: usize) {
        let mut step = if let Some(Command::Scroll(notches)) = ui.command { notches } else { 0 };
        if shown < self.rows.len() {
            map.w -= SCROLL_WIDTH + GAP;
            let side = Rect::new(map.right() + GAP, map.y, SCROLL_WIDTH, map.h - 2.0);
            for (cell, (label, way)) in ui::grid(side, 1, 2).into_iter().zip([("↑", -1), ("↓", 1)])
            {
                step += way * i32::from(ui.button(cell, label, false));
            }
        }
        self.follows_cursor &= step == 0;
        let mut first = self.first_row.saturating_add_signed(step as isize);
        if self.follows_cursor {
            let row = self.rows.partition_point(|row| row.end <= self.cursor);
            first = first.clamp((row + 1).saturating_sub(shown), row);
        }
        self.first_row = first.min(self.rows.len() - shown);
    }

    fn draw_row(
        &self,
        art: &Art,
        area: Rect,
        fields: Range<usize>,
        cells: &[Rect],
        app: &AppContext,
    ) {
        let place = app.fields()[fields.start].place;
        let tint = if fields.start < self.open { WHITE } else { GREY };
        art.cropped(anim::MAPS[place as usize], area, tint);
        art.rect_lines(area, INK);
        let name = match place {
            Place::Meadow => "The meadow",
            Place::Farm => "The farm",
            Place::Crag => "The crag",
        };
        art.text(name, area.point() + 4.0, TextStyle::small(CREAM));
        for x in (3..area.w as u32 - 3).step_by(6).map(|x| area.x + x as f32) {
            let next = fields.clone().find(|&index| cells[index].center().x > x);
            let color = if next.unwrap_or(fields.end) < self.open { CREAM } else { SLATE };
            art.rect(Rect::new(x, area.y + TRAIL + (x / 9.0).sin() * 1.5, 2.0, 1.0), color);
        }
    }

    /// A field's numbered sign, with its medals beside it.
    fn draw_stop(&self, art: &Art, cell: Rect, index: usize, ticks: u32, app: &AppContext) {
        let (field, foot) = (&app.fields()[index], vec2(cell.center().x, cell.y + TRAIL).floor());
        let sign = Rect::new(foot.x - 25.0, foot.y - 10.0, 23.0, 16.0);
        if index >= self.open {
            return art.icon(anim::ICON_LOCK, sign.center() + vec2(12.0, 0.0));
        }
        let selected = index == self.cursor;
        let plate = Rect { x: sign.right() - 2.0, y: sign.y + 3.0, w: 30.0, h: 11.0 };
        ui::rounded_rect(art, plate, INK);
        for (slot, medal) in Medal::offered_by(field).into_iter().enumerate() {
            let won = app.store.save().has_medal(&field.name, medal);
            let at = plate.point() + vec2(7.0 + slot as f32 * 8.0, 5.0);
            art.frame(anim::MEDAL_PIPS, usize::from(won), at, SpriteStyle::PLAIN);
        }
        ui::button_face(art, sign, selected);
        let style = TextStyle::bold(if selected { CREAM } else { GOLD }).centred();
        art.text(index + 1, (sign.center() - vec2(0.0, 4.0)).floor(), style);
        if field.has_hare() {
            art.icon(anim::ICON_HARE, plate.point() + vec2(21.0, -6.0));
        }
        if selected {
            art.play(anim::FOX_IDLE, ticks, vec2(sign.center().x, sign.y), SpriteStyle::PLAIN);
        }
    }

    fn draw_card(&self, art: &Art, card: Rect, app: &AppContext) {
        let field = &app.fields()[self.cursor];
        let record = app.store.save().fields.get(&field.name);
        ui::panel(art, card);
        let mut area = ui::inset(card, 5.0);
        let width = (area.w * 0.42).min(area.w - 186.0).floor();
        let words = ui::inset(ui::cut_left(&mut area, width), 3.0);
        if art.text_width(&field.name, TextStyle::bold(GOLD)) <= words.w {
            art.text(&field.name, words.point(), TextStyle::bold(GOLD));
        } else {
            ui::paragraph(art, &field.name, Rect { h: ui::LINE_HEIGHT, ..words }, GOLD);
        }
        let lines = match record {
            Some(best) => [
                format!("Best score {}", best.score),
                format!("Best time {}", time_label(best.ticks)),
            ],
            None => ["Not yet cleared".into(), String::new()],
        };
        for (line, y) in lines.into_iter().zip([15.0, 25.0]) {
            art.text(line, words.point() + vec2(0.0, y), TextStyle::small(SILVER));
        }
        let is_won = |medal| app.store.save().has_medal(&field.name, medal);
        medals::draw_row(art, area, field, is_won);
    }
}

impl Screen for Fields {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.back_button() {
            return Some(Transition::Cut(ScreenId::Title));
        }
        let mut map = self.page(ui.frame.view);
        let card = ui::cut_bottom(&mut map, CARD_HEIGHT);
        let shown = ((map.h / PITCH) as usize).max(1);
        self.scroll(ui, &mut map, shown);
        let row_area = |row: usize| Rect {
            y: map.y + (row as f32 - self.first_row as f32) * PITCH,
            h: PITCH - 2.0,
            ..map
        };
        let rows = self.rows.iter().enumerate();
        let cells: Vec<Rect> =
            rows.flat_map(|(row, fields)| ui::grid(row_area(row), COLUMNS, fields.len())).collect();
        for (row, fields) in self.rows.iter().enumerate().skip(self.first_row).take(shown) {
            ui.paint(|art| self.draw_row(art, row_area(row), fields.clone(), &cells, app));
            for index in fields.clone() {
                ui.register_button(&(index + 1).to_string(), cells[index]);
                ui.paint(|art| self.draw_stop(art, cells[index], index, ui.frame.ticks, app));
            }
        }
        ui.paint(|art| self.draw_card(art, card, app));

        // Rows that are scrolled away are there for the keys, but not for a pointer.
        ui.command.take_if(
            |it| matches!(*it, Command::Tap(at) | Command::Hover(at) if !map.contains(at)),
        );
        let before = self.cursor;
        let chosen = ui.navigate(&mut self.cursor, &cells[..self.open]);
        self.follows_cursor |= self.cursor != before;
        // A finger cannot hover, so its first tap only shows the field's card.
        let index = chosen.filter(|&index| index == before)?;
        if self.is_practice {
            app.start_practice(index)
        } else {
            app.start_game(index)
        }
        Some(Transition::Fade(ScreenId::Play))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (view, lighting) = (frame.view, Lighting::of_field(app.fields(), self.cursor));
        draw_meadow(art, view, &lighting, meadow::scroll(frame.ticks), frame.ticks);
        ui::dim(art, view, 0.55);
        let page = self.page(view);
        ui::heading(art, page, if self.is_practice { "PRACTICE" } else { "FIELDS" });
        let ((won, all), corner) = (app.medal_count(), vec2(page.right() - 2.0, page.y - 15.0));
        let width = art.text(format_args!("{won}/{all}"), corner, TextStyle::bold(GOLD).right());
        let icon = if won == all { anim::CROWN } else { anim::ICON_STAR };
        art.icon(icon, corner + vec2(-width - 10.0, 3.0));
        let action = match app.saved_game() {
            _ if self.is_practice => "Practise here: no lives, and nothing is recorded",
            Some(_) => "Start here, and end the saved game",
            None => "Start here",
        };
        ui::footnote(art, frame, &[Prompt::confirm(frame.device), Prompt::Word(action)]);
    }
}
