//! Tries jump heights in a game that counts for nothing, by any device.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Slider, Ui};
use crate::draw::palette::{CREAM, GOLD, ORANGE, PLUM, SILVER, SLATE};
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
const PAGE: Vec2 = vec2(384.0, 180.0);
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

/// The card, and within it the rows and the chart. Then the buttons, under the card.
fn layout(view: Vec2) -> [Rect; 4] {
    let mut card = ui::page(view, PAGE);
    let buttons = ui::strip(view, ui::cut_bottom(&mut card, 28.0).y + 4.0, vec2(200.0, 24.0));
    let mut chart = ui::inset(card, 4.0);
    let rows = ui::cut_left(&mut chart, (card.w * 0.62).min(198.0).floor());
    [card, rows, ui::inset(chart, 4.0), buttons]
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

    /// A touch on a row's name only shows its jump.
    fn row(&mut self, row: usize, rows: Rect, ui: &mut Ui, app: &mut AppContext) {
        let height = (rows.h / CREATURES.len() as f32).floor();
        let area = Rect { y: rows.y + row as f32 * height, h: height, ..rows };
        if ui.tapped(area) {
            self.move_cursor(row, ui, app);
        }
        let (kind, setting) = (CREATURES[row], setting(row));
        let (name, icon) = (kind.name().to_uppercase(), Appearance::of(kind).icon);
        let (value, notch) = (app.settings().get(setting), app.launch_settings().get(setting));
        let (shown, selected) = (row == self.shown, row == self.cursor);
        let target =
            Rect::new(area.x + STEPPER, area.y + 12.0, area.w - 2.0 * STEPPER, area.h - 12.0);
        let track = Rect::new(
            target.x + 8.0,
            area.center().y.floor(),
            target.w - 16.0,
            (area.h * 0.4).floor(),
        );
        ui.list(&setting.key, Rect { y: area.y, h: area.h, ..track });
        ui.paint(|art| {
            if shown {
                ui::rounded_rect(art, area, PLUM);
            }
            let top = vec2(track.x, track.y - 12.0);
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
            let face = Rect::new(x, area.y + 4.0, STEPPER - 5.0, area.h - 8.0);
            if ui.button(face, label, selected) || selected && ui.is(key) {
                self.set(row, value + way * setting.step() as f32, ui, app);
            }
        }
    }
}

fn leave(app: &AppContext) -> Transition {
    // Or play would hitch to work out the new routes.
    app.playthrough().run.world.stage.prepare();
    Transition::Cut(ScreenId::Play)
}

impl Screen for Jumps {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        const STOPS: usize = RESET + 1;
        match ui.command {
            Some(Command::Up) => self.move_cursor((self.cursor + STOPS - 1) % STOPS, ui, app),
            Some(Command::Down) => self.move_cursor((self.cursor + 1) % STOPS, ui, app),
            Some(Command::Left) if self.cursor >= TRY => self.move_cursor(TRY, ui, app),
            Some(Command::Right) if self.cursor >= TRY => self.move_cursor(RESET, ui, app),
            Some(Command::Pause | Command::Panel) => ui.command = Some(Command::Back),
            _ => {}
        }
        if ui.back_button() {
            return Some(leave(app));
        }
        let [_, rows, _, buttons] = layout(ui.frame.view);
        (0..TRY).for_each(|row| self.row(row, rows, ui, app));

        let cells = ui::grid(buttons, LABELS.len(), LABELS.len());
        let mut confirmed = ui.is(Command::Confirm);
        for (index, label) in LABELS.into_iter().enumerate() {
            if ui.button(cells[index], label, self.cursor == TRY + index) {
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
        (self.cursor != RESET).then(|| leave(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let [card, _, chart, _] = layout(frame.view);
        app.draw_field(art, frame);
        ui::dim(art, frame.view, 0.6);
        ui::heading(art, card, "JUMP HEIGHTS");
        ui::panel(art, card);
        art.jump_chart(chart, CREATURES[self.shown], &self.arcs, &self.ghosts);
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }

    fn is_paused(&self) -> bool {
        true
    }
}
