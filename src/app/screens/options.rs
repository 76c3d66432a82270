//! Volumes, display, game speed, touch layout and the way to the bindings. Changes save at once.

use std::ops::RangeInclusive;

use macroquad::math::{Rect, Vec2, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::store::SaveChange;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, INK, SILVER};
use crate::draw::{Art, TextStyle, anim};
use crate::formats::save::{Options, SPEEDS, VOLUMES};

struct OptionRow {
    label: &'static str,
    hint: &'static str,
    control: Control,
}

/// How a row shows its value, with a function that picks that value out of the options.
enum Control {
    Volume(fn(&mut Options) -> &mut u8),
    Percent(fn(&mut Options) -> &mut u8, RangeInclusive<u8>),
    /// With its words for false and for true.
    Switch(fn(&mut Options) -> &mut bool, [&'static str; 2]),
}

const ROWS: &[OptionRow] = &[
    OptionRow {
        label: "MUSIC",
        hint: "The volume of the tunes",
        control: Control::Volume(|options| &mut options.music),
    },
    OptionRow {
        label: "EFFECTS",
        hint: "The volume of everything else",
        control: Control::Volume(|options| &mut options.effects),
    },
    // A phone has no other way.
    #[cfg(not(target_os = "android"))]
    OptionRow {
        label: "FULL SCREEN",
        hint: "Fill the whole display",
        control: Control::Switch(|options| &mut options.full_screen, ["OFF", "ON"]),
    },
    OptionRow {
        label: "SCREEN SHAKE",
        hint: "Jolt the picture on a thud or a bite",
        control: Control::Switch(|options| &mut options.shake, ["OFF", "ON"]),
    },
    OptionRow {
        label: "GAME SPEED",
        hint: "Below 100%, high scores are marked slow",
        control: Control::Percent(|options| &mut options.speed, SPEEDS),
    },
    OptionRow {
        label: "TOUCH LAYOUT",
        hint: "Which thumb jumps and dives",
        control: Control::Switch(|options| &mut options.left_handed, ["RIGHT HAND", "LEFT HAND"]),
    },
];
const PERCENT_STEP: i8 = 10;
/// From a row's right edge to the middle of its value, and from there to each arrow.
const VALUE_INSET: f32 = 62.0;
const ARROW_REACH: f32 = 48.0;
/// The width of one step of a volume's gauge, and of half of the whole.
const BAR: f32 = 7.0;
const HALF_GAUGE: f32 = 35.0;

/// The last row, after the options, leads to another screen.
const CONTROLS: &str = "KEYS AND BUTTONS";
const PAGE: Vec2 = vec2(270.0, (ROWS.len() + 1) as f32 * 28.0);

pub struct OptionsScreen {
    cursor: usize,
    /// Whether the pause led here, and not the title.
    in_game: bool,
}

impl OptionsScreen {
    pub fn open(app: &AppContext, from: Option<ScreenId>) -> OptionsScreen {
        let cursor = if from == Some(ScreenId::Controls) { ROWS.len() } else { 0 };
        OptionsScreen { cursor, in_game: app.has_playthrough() }
    }
}

impl Screen for OptionsScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.is(Command::Pause) {
            ui.command = Some(Command::Back);
        }
        if ui.back_button() {
            return Some(Transition::Cut(if self.in_game {
                ScreenId::Pause
            } else {
                ScreenId::Title
            }));
        }
        let cells = ui::grid(ui::page(ui.frame.view, PAGE), 1, ROWS.len() + 1);
        ui.button(cells[ROWS.len()], CONTROLS, self.cursor == ROWS.len());
        if ui.navigate(&mut self.cursor, &cells) == Some(ROWS.len()) {
            return Some(Transition::Cut(ScreenId::Controls));
        }
        let mut options = app.options();
        for (index, row) in ROWS.iter().enumerate() {
            row.ui(ui, cells[index], index == self.cursor, &mut options);
        }
        if options != app.options() {
            app.store.change(SaveChange::Options(options));
            ui.play(SoundId::MOVE);
        }
        None
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        meadow::draw_behind_menu(art, frame, app);
        ui::heading(art, ui::page(frame.view, PAGE), "OPTIONS");
        let hint = ROWS.get(self.cursor).map_or("Choose what moves the fox", |row| row.hint);
        ui::footnote(art, frame, &[Prompt::Word(hint)]);
    }

    fn is_paused(&self) -> bool {
        self.in_game
    }
}

impl OptionRow {
    fn ui(&self, ui: &mut Ui, cell: Rect, selected: bool, options: &mut Options) {
        let centre = vec2(cell.right() - VALUE_INSET, cell.center().y.floor());
        ui.register_button(self.label, cell);
        let target = ui::inset(cell, -2.0);
        ui.paint(|art| {
            ui::button_face(art, cell, selected);
            let style = TextStyle::bold(if selected { CREAM } else { SILVER });
            art.text(self.label, vec2(cell.x + 10.0, centre.y - 4.0), style);
            art.icon(anim::ARROW_LEFT, centre - vec2(ARROW_REACH, 0.0));
            art.icon(anim::ARROW_RIGHT, centre + vec2(ARROW_REACH, 0.0));
        });
        let step = match ui.command.filter(|_| selected) {
            Some(Command::Left) => -1,
            Some(Command::Right | Command::Confirm) => 1,
            // A touch on the name changes nothing, since that is how to read the hint.
            Some(Command::Tap(at)) if ui.tapped(target) && at.x >= centre.x - VALUE_INSET => {
                (at.x - centre.x).signum() as i8
            }
            _ => 0,
        };
        let (top, style) = (centre - vec2(0.0, 4.0), TextStyle::bold(GOLD).centred());
        match &self.control {
            Control::Volume(pick) => {
                let level = pick(options);
                let gauge = Rect { x: centre.x - HALF_GAUGE, w: 2.0 * HALF_GAUGE, ..target };
                *level = match ui.dragged(self.label, gauge) {
                    Some(at) => (((at.x - gauge.x) / BAR).round() as u8).min(*VOLUMES.end()),
                    None => stepped(*level, step, &VOLUMES),
                };
                ui.paint(|art| draw_gauge(art, centre, *level));
            }
            Control::Percent(pick, range) => {
                let percent = pick(options);
                *percent = stepped(*percent, step * PERCENT_STEP, range);
                ui.paint(|art| _ = art.text(format_args!("{percent}%"), top, style));
            }
            Control::Switch(pick, words) => {
                let on = pick(options);
                *on ^= step != 0;
                ui.paint(|art| _ = art.text(words[usize::from(*on)], top, style));
            }
        }
    }
}

fn stepped(value: u8, by: i8, range: &RangeInclusive<u8>) -> u8 {
    value.saturating_add_signed(by).clamp(*range.start(), *range.end())
}

fn draw_gauge(art: &Art, centre: Vec2, level: u8) {
    ui::rounded_rect(art, Rect::new(centre.x - 37.0, centre.y - 6.0, 73.0, 11.0), INK);
    for bar in 0..level {
        let left = centre.x - HALF_GAUGE + f32::from(bar) * BAR;
        art.rect(Rect::new(left, centre.y - 4.0, BAR - 1.0, 7.0), GOLD);
    }
}
