//! Tries jump heights in the game in play, by any device.

use macroquad::math::{Rect, Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::app::ui::{self, GridLayout};
use crate::draw::palette::{AMBER, CREAM, GOLD, ORANGE, PLUM, SILVER, SLATE};
use crate::draw::{Anim, Art, Slider, TextStyle, anim};
use crate::formats::{Setting, Settings};
use crate::sim::data::Kind;
use crate::sim::rules::JumpArc;

const CREATURES: [(Kind, &str, Anim); 4] = [
    (Kind::Fox, "FOX", anim::ICON_LIFE),
    (Kind::Rabbit, "RABBIT", anim::ICON_RABBIT),
    (Kind::Dog, "DOG", anim::ICON_DOG),
    (Kind::Hare, "HARE", anim::ICON_HARE),
];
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
    /// Whether a finger or the mouse has hold of that row's slider.
    grabbed: bool,
    arcs: Vec<JumpArc>,
    ghosts: Vec<JumpArc>,
}

fn setting(row: usize) -> &'static Setting {
    let key = format!("{}.jump_height", CREATURES[row].0.name());
    Setting::named(&key).expect("every creature has a jump height")
}

fn area(view: Vec2, row: usize) -> Rect {
    let corner = (view / 2.0).floor() + vec2(-188.0, -75.0 + row as f32 * ROW.y);
    Rect::new(corner.x, corner.y, ROW.x, ROW.y)
}

fn slider(view: Vec2, row: usize) -> Slider {
    let (area, Setting { min, max, .. }, end) = (area(view, row), setting(row), STEPPER + 8.0);
    Slider {
        rect: Rect::new(area.x + end, area.y + 17.0, area.w - 2.0 * end, 14.0),
        min: *min,
        max: *max,
    }
}

fn buttons(view: Vec2) -> GridLayout {
    GridLayout::row(view / 2.0 + vec2(0.0, 77.0), vec2(96.0, 24.0), LABELS.len())
}

impl Jumps {
    pub fn open(app: &AppContext) -> Jumps {
        let mut jumps =
            Jumps { cursor: 0, shown: 0, grabbed: false, arcs: Vec::new(), ghosts: Vec::new() };
        jumps.trace(app);
        jumps
    }

    fn trace(&mut self, app: &AppContext) {
        let arcs = |of: &Settings| JumpArc::on_level_ground(CREATURES[self.shown].0, &of.tuning());
        (self.arcs, self.ghosts) = (arcs(&app.settings), arcs(&app.first_settings));
    }

    fn point_at(&mut self, cursor: usize, app: &mut AppContext) {
        app.sounds.extend((cursor != self.cursor).then_some(SoundId::MOVE));
        self.cursor = cursor;
        if cursor < TRY {
            self.shown = cursor;
        }
    }

    fn step(&self, way: f32, app: &mut AppContext) {
        let setting = setting(self.shown);
        set(setting, app.settings.get(setting) + way * setting.step() as f32, app);
    }

    fn slide(&self, x: f32, app: &mut AppContext) {
        let setting = setting(self.shown);
        set(setting, setting.rounded(slider(app.view, self.shown).value_at(x)), app);
    }

    /// A touch on a row's name only shows its jump, since any change costs the high score.
    fn tap(&mut self, at: Vec2, app: &mut AppContext) -> Option<ScreenId> {
        if let Some(button) = buttons(app.view).cell_at(at) {
            self.cursor = TRY + button;
            return self.confirm(app);
        }
        let row = (0..TRY).find(|&row| area(app.view, row).contains(at))?;
        self.point_at(row, app);
        let area = area(app.view, row);
        if at.x < area.left() + STEPPER {
            self.step(-1.0, app);
        } else if at.x > area.right() - STEPPER {
            self.step(1.0, app);
        } else if at.y >= slider(app.view, row).rect.y - 3.0 {
            self.grabbed = true;
            self.slide(at.x, app);
        }
        None
    }

    fn confirm(&self, app: &mut AppContext) -> Option<ScreenId> {
        if self.cursor == RESET {
            for setting in (0..TRY).map(setting) {
                set(setting, app.first_settings.get(setting), app);
            }
        }
        app.sounds.push(SoundId::CONFIRM);
        (self.cursor != RESET).then_some(ScreenId::Play)
    }

    fn draw_row(&self, art: &Art, app: &AppContext, row: usize) {
        let ((_, name, icon), area) = (CREATURES[row], area(app.view, row));
        let (value, first) = (app.settings.get(setting(row)), app.first_settings.get(setting(row)));
        let (slider, shown) = (slider(app.view, row), row == self.shown);
        if shown {
            art.rounded_rect(area, PLUM);
        }
        let top = vec2(slider.rect.x, area.y + 5.0);
        art.icon(icon, top + vec2(4.0, 3.0));
        art.text(name, top + vec2(14.0, 0.0), TextStyle::bold(if shown { CREAM } else { SILVER }));
        let style = TextStyle::bold(if value == first { CREAM } else { GOLD }).right();
        art.text(format_args!("{value} px"), top + vec2(slider.rect.w, 0.0), style);
        slider.draw(art, value, first, if shown { ORANGE } else { SLATE });
        for (label, x) in [("-", area.left() + 3.0), ("+", area.right() - STEPPER + 2.0)] {
            let face = Rect::new(x, area.y + 4.0, STEPPER - 5.0, ROW.y - 8.0);
            ui::button(art, label, face, row == self.cursor);
        }
    }
}

/// The hunt goes on under the new value, and from then on counts for nothing.
fn set(setting: &Setting, value: f32, app: &mut AppContext) {
    let before = app.settings.get(setting);
    app.settings.set(setting, value);
    if app.settings.get(setting) != before {
        app.playthrough.run.retune(app.settings.tuning());
        // A recording has one tuning throughout, so it ends here.
        (app.playthrough.game, app.playthrough.observer) = (None, None);
        app.sounds.push(SoundId::MOVE);
    }
}

impl Screen for Jumps {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        const STOPS: usize = RESET + 1;
        self.grabbed &= matches!(command, Command::Drag(_));
        let mut next = None;
        match command {
            Command::Back | Command::Pause => {
                app.sounds.push(SoundId::BACK);
                next = Some(ScreenId::Pause);
            }
            Command::Up => self.point_at((self.cursor + STOPS - 1) % STOPS, app),
            Command::Down => self.point_at((self.cursor + 1) % STOPS, app),
            Command::Left if self.cursor < TRY => self.step(-1.0, app),
            Command::Right if self.cursor < TRY => self.step(1.0, app),
            Command::Left => self.point_at(TRY, app),
            Command::Right => self.point_at(RESET, app),
            Command::Confirm => next = self.confirm(app),
            Command::Tap(at) => next = self.tap(at, app),
            Command::Drag(at) if self.grabbed => self.slide(at.x, app),
            _ => return None,
        }
        self.trace(app);
        if next.is_some() {
            // Or play would hitch to work out the new routes.
            app.playthrough.run.world.stage.prepare();
        }
        next
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let (view, middle) = (app.view, (app.view / 2.0).floor());
        art.dim(view, 0.6);
        ui::heading(art, view, "JUMP HEIGHTS", 108.0);
        let (note, color) = match app.playthrough.game {
            Some(_) => ("After a change, this game sets no high score", SILVER),
            None => ("This game sets no high score", AMBER),
        };
        art.text(note, middle - vec2(0.0, 89.0), TextStyle::small(color).centred());
        ui::card(art, view, 384.0, -79.0, 73.0);
        (0..TRY).for_each(|row| self.draw_row(art, app, row));
        let chart = Rect::new(middle.x + 16.0, middle.y - 72.0, 170.0, 140.0);
        art.jump_chart(chart, CREATURES[self.shown].0, &self.arcs, &self.ghosts);
        for (index, label) in LABELS.into_iter().enumerate() {
            ui::button(art, label, buttons(view).cell(index), self.cursor == TRY + index);
        }
    }

    fn tune(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}
