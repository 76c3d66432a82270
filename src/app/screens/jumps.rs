//! Tries jump heights in the game in play, by any device.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, MenuLayout, Slider, Ui};
use crate::draw::palette::{AMBER, CREAM, GOLD, ORANGE, PLUM, SILVER, SLATE};
use crate::draw::{Appearance, Art, TextStyle};
use crate::formats::{Setting, Settings};
use crate::sim::data::Kind;
use crate::sim::rules::JumpArc;

/// Every kind but the barrel. The length makes the compiler ask for a new one.
const CREATURES: [Kind; Kind::ALL.len() - 1] = [Kind::Fox, Kind::Rabbit, Kind::Dog, Kind::Hare];
const LABELS: [&str; 2] = ["TRY IT", "RESET"];
/// The cursor goes down the creatures, then along the buttons.
const TRY: usize = CREATURES.len();
const RESET: usize = TRY + 1;
const ROW: Vec2 = vec2(198.0, 36.0);
/// The width at each end of a row that steps its value.
const STEPPER: f32 = 30.0;

pub struct Jumps {
    cursor: usize,
    /// The row whose jump is charted.
    shown: usize,
    arcs: Vec<JumpArc>,
    /// The same jumps under the values that the game was launched with.
    ghosts: Vec<JumpArc>,
}

fn setting(row: usize) -> &'static Setting {
    let key = format!("{}.jump_height", CREATURES[row].name());
    Setting::named(&key).expect("every creature has a jump height")
}

impl Jumps {
    pub fn open(app: &AppContext) -> Jumps {
        let mut jumps = Jumps { cursor: 0, shown: 0, arcs: Vec::new(), ghosts: Vec::new() };
        jumps.trace(app);
        jumps
    }

    fn trace(&mut self, app: &AppContext) {
        let arcs = |of: &Settings| JumpArc::on_level_ground(CREATURES[self.shown], &of.tuning());
        (self.arcs, self.ghosts) = (arcs(app.settings()), arcs(app.launch_settings()));
    }

    fn move_cursor(&mut self, cursor: usize, ui: &mut Ui, app: &AppContext) {
        if cursor != self.cursor {
            self.cursor = cursor;
            self.shown = if cursor < TRY { cursor } else { self.shown };
            self.trace(app);
            ui.play(SoundId::MOVE);
        }
    }

    fn set(&mut self, row: usize, value: f32, ui: &mut Ui, app: &mut AppContext) {
        if app.retune(setting(row), value) {
            self.trace(app);
            ui.play(SoundId::MOVE);
        }
    }

    /// A touch on a row's name only shows its jump, since any change costs the high score.
    fn row(&mut self, row: usize, ui: &mut Ui, app: &mut AppContext) {
        let corner = ui.frame.middle() + vec2(-188.0, -75.0 + row as f32 * ROW.y);
        let area = Rect::new(corner.x, corner.y, ROW.x, ROW.y);
        if ui.tapped(area) {
            self.move_cursor(row, ui, app);
        }
        let (kind, setting) = (CREATURES[row], setting(row));
        let (name, icon) = (kind.name().to_uppercase(), Appearance::of(kind).icon);
        let (value, notch) = (app.settings().get(setting), app.launch_settings().get(setting));
        let (shown, selected) = (row == self.shown, row == self.cursor);
        let target = Rect::new(area.x + STEPPER, area.y + 14.0, area.w - 2.0 * STEPPER, 22.0);
        let track = Rect::new(target.x + 8.0, target.y + 3.0, target.w - 16.0, 14.0);
        ui.paint(|art| {
            if shown {
                ui::rounded_rect(art, area, PLUM);
            }
            let top = vec2(track.x, area.y + 5.0);
            art.icon(icon, top + vec2(4.0, 3.0));
            let style = TextStyle::bold(if shown { CREAM } else { SILVER });
            art.text(name, top + vec2(14.0, 0.0), style);
            let style = TextStyle::bold(if value == notch { CREAM } else { GOLD }).right();
            art.text(format_args!("{value} px"), top + vec2(track.w, 0.0), style);
        });
        let color = if shown { ORANGE } else { SLATE };
        if let Some(value) = ui.slider(&Slider { setting, track, value, notch, color }, target) {
            self.set(row, value, ui, app);
        }
        for (label, x, key, way) in [
            ("-", area.left() + 3.0, Command::Left, -1.0),
            ("+", area.right() - STEPPER + 2.0, Command::Right, 1.0),
        ] {
            let face = Rect::new(x, area.y + 4.0, STEPPER - 5.0, ROW.y - 8.0);
            if ui.button(face, label, selected) || selected && ui.is(key) {
                self.set(row, value + way * setting.step() as f32, ui, app);
            }
        }
    }
}

fn leave(to: ScreenId, app: &AppContext) -> Transition {
    // Or play would hitch to work out the new routes.
    app.playthrough().run.world.stage.prepare();
    Transition::Cut(to)
}

impl Screen for Jumps {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        const STOPS: usize = RESET + 1;
        match ui.command {
            Some(Command::Up) => self.move_cursor((self.cursor + STOPS - 1) % STOPS, ui, app),
            Some(Command::Down) => self.move_cursor((self.cursor + 1) % STOPS, ui, app),
            Some(Command::Left) if self.cursor >= TRY => self.move_cursor(TRY, ui, app),
            Some(Command::Right) if self.cursor >= TRY => self.move_cursor(RESET, ui, app),
            Some(Command::Pause) => ui.command = Some(Command::Back),
            _ => {}
        }
        if ui.back_button() {
            return Some(leave(ScreenId::Pause, app));
        }
        (0..TRY).for_each(|row| self.row(row, ui, app));

        let top = ui.frame.view / 2.0 + vec2(0.0, 77.0);
        let grid = MenuLayout::row(top, vec2(96.0, 24.0), LABELS.len());
        let mut confirmed = ui.is(Command::Confirm);
        for (index, label) in LABELS.into_iter().enumerate() {
            if ui.button(grid.cell(index), label, self.cursor == TRY + index) {
                self.cursor = TRY + index;
                confirmed = true;
            }
        }
        if !confirmed {
            return None;
        }
        if self.cursor == RESET {
            for row in 0..TRY {
                self.set(row, app.launch_settings().get(setting(row)), ui, app);
            }
        }
        ui.play(SoundId::CONFIRM);
        (self.cursor != RESET).then(|| leave(ScreenId::Play, app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (view, middle) = (frame.view, frame.middle());
        app.draw_field(art, frame);
        ui::dim(art, view, 0.6);
        ui::heading(art, view, "JUMP HEIGHTS", 108.0);
        let (note, color) = match app.playthrough().score_id {
            Some(_) => ("After a change, this game sets no high score", SILVER),
            None => ("This game sets no high score", AMBER),
        };
        art.text(note, middle - vec2(0.0, 89.0), TextStyle::small(color).centred());
        ui::card(art, view, 384.0, -79.0, 73.0);
        let chart = Rect::new(middle.x + 16.0, middle.y - 72.0, 170.0, 140.0);
        art.jump_chart(chart, CREATURES[self.shown], &self.arcs, &self.ghosts);
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }

    fn is_paused(&self) -> bool {
        true
    }
}
