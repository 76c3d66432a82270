//! Starts a game from any field already reached.

use macroquad::math::{Rect, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, MenuLayout, Ui};
use crate::draw::palette::{CREAM, GOLD, GREY, INK, SILVER};
use crate::draw::{Art, Lighting, TextStyle, anim, draw_meadow};

const COLUMNS: usize = 4;

pub struct Fields {
    cursor: usize,
}

impl Fields {
    pub fn open(app: &AppContext) -> Fields {
        Fields { cursor: app.fields_open() - 1 }
    }

    fn draw_cell(&self, art: &Art, cell: Rect, index: usize, app: &AppContext) {
        let at = |x: f32, y: f32| (cell.center() + vec2(x, y)).floor();
        let (field, selected) = (&app.fields()[index], index == self.cursor);
        let (icon, color, rise) = if index < app.fields_open() {
            ui::button_face(art, cell, selected);
            let style = TextStyle::small(if selected { CREAM } else { SILVER }).centred();
            art.text(&field.name, at(0.0, 7.0), style);
            (if field.has_hare() { anim::ICON_HARE } else { anim::ICON_RABBIT }, GOLD, 8.0)
        } else {
            ui::rounded_rect(art, cell, INK.with_alpha(0.7));
            (anim::ICON_LOCK, GREY, 0.0)
        };
        art.text(index + 1, at(0.0, -rise - 7.0), TextStyle::bold(color).right().scaled(2.0));
        art.icon(icon, at(13.0, -rise));
    }
}

impl Screen for Fields {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.back_button() {
            return Some(Transition::Cut(ScreenId::Title));
        }
        let count = app.fields().len();
        let top = ui.frame.view / 2.0 - vec2(0.0, 4.0 + count.div_ceil(COLUMNS) as f32 * 23.0);
        let grid = MenuLayout { top, cell: vec2(92.0, 42.0), columns: COLUMNS.min(count), count };
        ui.paint(|art| {
            (0..count).for_each(|index| self.draw_cell(art, grid.cell(index), index, app))
        });
        let open_fields = MenuLayout { count: app.fields_open(), ..grid };
        app.start_game(ui.navigate(&mut self.cursor, open_fields)?);
        Some(Transition::Fade(ScreenId::Play))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let lighting = Lighting::of_field(app.fields(), self.cursor);
        draw_meadow(art, frame.view, &lighting, meadow::scroll(frame.ticks), frame.ticks);
        ui::heading(art, frame.view, "FIELDS", 102.0);
        ui::press_to(art, frame.device, "Start here", frame.footer());
    }
}
