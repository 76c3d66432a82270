//! Starts a game from any field already reached.

use macroquad::math::{Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::app::ui::{self, GridLayout, Menu};
use crate::draw::palette::{CREAM, GOLD, GREY, INK, SILVER};
use crate::draw::{Art, Lighting, TextStyle, anim, draw_meadow};

const COLUMNS: usize = 4;

pub struct Fields {
    menu: Menu,
}

impl Fields {
    pub fn open(app: &AppContext) -> Fields {
        Fields { menu: Menu { selected: app.fields_open() - 1 } }
    }
}

/// The cursor's grid has only the open fields, and the picture's has them all.
fn grid(app: &AppContext, count: usize) -> GridLayout {
    let cell = vec2(92.0, 42.0);
    let rows = app.fields.len().div_ceil(COLUMNS) as f32;
    let top = app.view / 2.0 - vec2(0.0, 4.0 + rows * 23.0);
    GridLayout { top, cell, columns: COLUMNS.min(app.fields.len()), count }
}

impl Screen for Fields {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        if command == Command::Back {
            app.sounds.push(SoundId::BACK);
            return Some(ScreenId::Title);
        }
        let chosen = self.menu.command(command, grid(app, app.fields_open()), &mut app.sounds)?;
        app.start_game(chosen);
        Some(ScreenId::Play)
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let view = app.view;
        let lighting = Lighting::of_field(&app.fields, self.menu.selected);
        draw_meadow(art, view, &lighting, ui::travelled(app.ticks), app.ticks);
        ui::heading(art, view, "FIELDS", 102.0);
        let grid = grid(app, app.fields.len());
        for (index, field) in app.fields.iter().enumerate() {
            let cell = grid.cell(index);
            let at = |offset: Vec2| (cell.center() + offset).floor();
            let (open, selected) = (index < app.fields_open(), index == self.menu.selected);
            if open {
                ui::button_face(art, cell, selected);
                art.text(
                    &field.name,
                    at(vec2(0.0, 7.0)),
                    TextStyle::small(if selected { CREAM } else { SILVER }).centred(),
                );
            } else {
                art.rounded_rect(cell, INK.with_alpha(0.7));
            }
            let (icon, color, rise) = match (open, field.has_hare()) {
                (false, _) => (anim::ICON_LOCK, GREY, 0.0),
                (true, true) => (anim::ICON_HARE, GOLD, 8.0),
                (true, false) => (anim::ICON_RABBIT, GOLD, 8.0),
            };
            art.text(
                index + 1,
                at(vec2(0.0, -rise - 7.0)),
                TextStyle::bold(color).right().scaled(2.0),
            );
            art.icon(icon, at(vec2(13.0, -rise)));
        }
        ui::press_to(art, app.device, "Start here", vec2(view.x / 2.0, view.y - 12.0));
    }
}
