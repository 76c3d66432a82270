//! Volumes, display, game speed and the touch layout. Each change is saved at once.

use std::ops::RangeInclusive;

use macroquad::math::{Rect, Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::app::store::SaveChange;
use crate::app::ui::{self, GridLayout, Menu};
use crate::draw::palette::{CREAM, GOLD, INK, SILVER};
use crate::draw::{Art, TextStyle, anim};
use crate::formats::save::{Options, SPEEDS, VOLUMES};

#[derive(Clone, Copy)]
enum Row {
    Music,
    Effects,
    #[cfg_attr(target_os = "android", expect(dead_code))]
    FullScreen,
    Shake,
    Speed,
    LeftHanded,
}

const ROWS: &[(Row, &str, &str)] = &[
    (Row::Music, "MUSIC", "The volume of the tunes"),
    (Row::Effects, "EFFECTS", "The volume of everything else"),
    // A phone has no other way.
    #[cfg(not(target_os = "android"))]
    (Row::FullScreen, "FULL SCREEN", "Fill the whole display"),
    (Row::Shake, "SCREEN SHAKE", "Jolt the picture on a thud or a bite"),
    (Row::Speed, "GAME SPEED", "Below 100%, high scores are marked slow"),
    (Row::LeftHanded, "TOUCH LAYOUT", "Which thumb jumps and dives"),
];
const SPEED_STEP: i8 = 10;
/// From a row's right edge to the middle of its value, and from there to each arrow.
const VALUE_INSET: f32 = 62.0;
const ARROW_REACH: f32 = 48.0;
/// The width of one step of a volume's gauge, and of half of the whole.
const BAR: f32 = 7.0;
const HALF_GAUGE: f32 = 35.0;

pub struct OptionsScreen {
    menu: Menu,
    parent: ScreenId,
    /// Whether a finger or the mouse has hold of the selected row's gauge.
    grabbed: bool,
}

impl OptionsScreen {
    pub fn leading_back_to(parent: ScreenId) -> OptionsScreen {
        OptionsScreen { menu: Menu::default(), parent, grabbed: false }
    }

    /// The steps by which a pointer asks to move the selected row. A gauge follows it, and a row's
    /// name asks for none, since touching that is how to read its hint.
    fn steps_toward(&mut self, at: Vec2, app: &AppContext) -> i8 {
        let (options, row) = (app.options(), self.menu.selected);
        let x = at.x - value_centre(grid(app.view).cell(row)).x;
        let level = match ROWS[row].0 {
            Row::Music => Some(options.music),
            Row::Effects => Some(options.effects),
            _ => None,
        };
        match level.filter(|_| self.grabbed || x.abs() <= HALF_GAUGE) {
            Some(level) => {
                self.grabbed = true;
                ((x + HALF_GAUGE) / BAR - f32::from(level)).round() as i8
            }
            None if x < -VALUE_INSET => 0,
            None => x.signum() as i8,
        }
    }
}

fn grid(view: Vec2) -> GridLayout {
    GridLayout::column(view / 2.0 - vec2(0.0, 78.0), vec2(260.0, 21.0), ROWS.len())
}

fn value_centre(cell: Rect) -> Vec2 {
    vec2(cell.right() - VALUE_INSET, cell.y + 10.0)
}

/// Any number of `steps` flips a switch once.
fn adjusted(mut options: Options, row: Row, steps: i8) -> Options {
    let nudge = |value: &mut u8, by: i8, range: RangeInclusive<u8>| {
        *value = value.saturating_add_signed(by).clamp(*range.start(), *range.end());
    };
    match row {
        Row::Music => nudge(&mut options.music, steps, VOLUMES),
        Row::Effects => nudge(&mut options.effects, steps, VOLUMES),
        Row::Speed => nudge(&mut options.speed, steps * SPEED_STEP, SPEEDS),
        Row::FullScreen => options.full_screen ^= true,
        Row::Shake => options.shake ^= true,
        Row::LeftHanded => options.left_handed ^= true,
    }
    options
}

impl Screen for OptionsScreen {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        let grid = grid(app.view);
        self.grabbed &= matches!(command, Command::Drag(_));
        let steps = match command {
            Command::Back | Command::Pause => {
                app.sounds.push(SoundId::BACK);
                return Some(self.parent);
            }
            Command::Left => -1,
            Command::Right => 1,
            Command::Drag(at) if self.grabbed => self.steps_toward(at, app),
            _ => {
                self.menu.command(command, grid, &mut app.sounds)?;
                if let Command::Tap(at) = command { self.steps_toward(at, app) } else { 1 }
            }
        };
        let options = adjusted(app.options(), ROWS[self.menu.selected].0, steps);
        if steps != 0 && options != app.options() {
            app.store.change(SaveChange::Options(options));
            app.sounds.push(SoundId::MOVE);
        }
        None
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let (view, options) = (app.view, app.options());
        if self.parent == ScreenId::Pause {
            art.dim(view, 0.6);
        } else {
            ui::travelling_meadow(art, view, app.ticks);
        }
        ui::heading(art, view, "OPTIONS", 102.0);
        for (index, &(row, label, _)) in ROWS.iter().enumerate() {
            let (cell, selected) = (grid(view).cell(index), index == self.menu.selected);
            ui::button_face(art, cell, selected);
            art.text(
                label,
                cell.point() + vec2(10.0, 6.0),
                TextStyle::bold(if selected { CREAM } else { SILVER }),
            );
            let centre = value_centre(cell);
            art.icon(anim::ARROW_LEFT, centre - vec2(ARROW_REACH, 0.0));
            art.icon(anim::ARROW_RIGHT, centre + vec2(ARROW_REACH, 0.0));
            let (top, style) = (centre - vec2(0.0, 4.0), TextStyle::bold(GOLD).centred());
            let either =
                |flag: bool, yes, no| _ = art.text(if flag { yes } else { no }, top, style);
            match row {
                Row::Music => gauge(art, centre, options.music),
                Row::Effects => gauge(art, centre, options.effects),
                Row::FullScreen => either(options.full_screen, "ON", "OFF"),
                Row::Shake => either(options.shake, "ON", "OFF"),
                Row::Speed => _ = art.text(format_args!("{}%", options.speed), top, style),
                Row::LeftHanded => either(options.left_handed, "LEFT HAND", "RIGHT HAND"),
            }
        }
        art.text(
            ROWS[self.menu.selected].2,
            vec2(view.x / 2.0, view.y - 15.0),
            TextStyle::small(CREAM).centred(),
        );
    }
}

fn gauge(art: &Art, centre: Vec2, level: u8) {
    art.rounded_rect(Rect::new(centre.x - 37.0, centre.y - 6.0, 73.0, 11.0), INK);
    for bar in 0..level {
        let left = centre.x - HALF_GAUGE + f32::from(bar) * BAR;
        art.rect(Rect::new(left, centre.y - 4.0, BAR - 1.0, 7.0), GOLD);
    }
}
