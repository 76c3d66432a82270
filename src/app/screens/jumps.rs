//! Tries jump heights in the game in play, by any device.

use macroquad::math::{Rect, Vec2, vec2};

use super::screen::{Page, Screen};
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::app::ui::{self, Grid};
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

fn buttons(view: Vec2) -> Grid {
    Grid::row(view / 2.0 + vec2(0.0, 77.0), vec2(96.0, 24.0), LABELS.len())
}

impl Jumps {
    pub fn open(shell: &Shell) -> Jumps {
        let mut jumps =
            Jumps { cursor: 0, shown: 0, grabbed: false, arcs: Vec::new(), ghosts: Vec::new() };
        jumps.trace(shell);
        jumps
    }

    fn trace(&mut self, shell: &Shell) {
        let arcs = |of: &Settings| JumpArc::on_level_ground(CREATURES[self.shown].0, &of.tuning());
        (self.arcs, self.ghosts) = (arcs(&shell.settings), arcs(&shell.first_settings));
    }

    fn point_at(&mut self, cursor: usize, shell: &mut Shell) {
        shell.cues.extend((cursor != self.cursor).then_some(Cue::MOVE));
        self.cursor = cursor;
        if cursor < TRY {
            self.shown = cursor;
        }
    }

    fn step(&self, way: f32, shell: &mut Shell) {
        let setting = setting(self.shown);
        set(setting, shell.settings.get(setting) + way * setting.step() as f32, shell);
    }

    fn slide(&self, x: f32, shell: &mut Shell) {
        let setting = setting(self.shown);
        set(setting, setting.rounded(slider(shell.view, self.shown).value_at(x)), shell);
    }

    /// A touch on a row's name only shows its jump, since any change costs the high score.
    fn tap(&mut self, at: Vec2, shell: &mut Shell) -> Option<Page> {
        if let Some(button) = buttons(shell.view).cell_at(at) {
            self.cursor = TRY + button;
            return self.confirm(shell);
        }
        let row = (0..TRY).find(|&row| area(shell.view, row).contains(at))?;
        self.point_at(row, shell);
        let area = area(shell.view, row);
        if at.x < area.left() + STEPPER {
            self.step(-1.0, shell);
        } else if at.x > area.right() - STEPPER {
            self.step(1.0, shell);
        } else if at.y >= slider(shell.view, row).rect.y - 3.0 {
            self.grabbed = true;
            self.slide(at.x, shell);
        }
        None
    }

    fn confirm(&self, shell: &mut Shell) -> Option<Page> {
        if self.cursor == RESET {
            for setting in (0..TRY).map(setting) {
                set(setting, shell.first_settings.get(setting), shell);
            }
        }
        shell.cues.push(Cue::CONFIRM);
        (self.cursor != RESET).then_some(Page::Play)
    }

    fn draw_row(&self, art: &Art, shell: &Shell, row: usize) {
        let ((_, name, icon), area) = (CREATURES[row], area(shell.view, row));
        let (value, first) =
            (shell.settings.get(setting(row)), shell.first_settings.get(setting(row)));
        let (slider, shown) = (slider(shell.view, row), row == self.shown);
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
fn set(setting: &Setting, value: f32, shell: &mut Shell) {
    let before = shell.settings.get(setting);
    shell.settings.set(setting, value);
    if shell.settings.get(setting) != before {
        shell.hunt.run.retune(shell.settings.tuning());
        // A recording has one tuning throughout, so it ends here.
        (shell.hunt.game, shell.hunt.witness) = (None, None);
        shell.cues.push(Cue::MOVE);
    }
}

impl Screen for Jumps {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page> {
        const STOPS: usize = RESET + 1;
        self.grabbed &= matches!(command, Command::Drag(_));
        let mut next = None;
        match command {
            Command::Back | Command::Pause => {
                shell.cues.push(Cue::BACK);
                next = Some(Page::Pause);
            }
            Command::Up => self.point_at((self.cursor + STOPS - 1) % STOPS, shell),
            Command::Down => self.point_at((self.cursor + 1) % STOPS, shell),
            Command::Left if self.cursor < TRY => self.step(-1.0, shell),
            Command::Right if self.cursor < TRY => self.step(1.0, shell),
            Command::Left => self.point_at(TRY, shell),
            Command::Right => self.point_at(RESET, shell),
            Command::Confirm => next = self.confirm(shell),
            Command::Tap(at) => next = self.tap(at, shell),
            Command::Drag(at) if self.grabbed => self.slide(at.x, shell),
            _ => return None,
        }
        self.trace(shell);
        if next.is_some() {
            // Or play would hitch to work out the new routes.
            shell.hunt.run.world.stage.prepare();
        }
        next
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let (view, middle) = (shell.view, (shell.view / 2.0).floor());
        art.dim(view, 0.6);
        ui::heading(art, view, "JUMP HEIGHTS", 108.0);
        let (note, color) = match shell.hunt.game {
            Some(_) => ("After a change, this game sets no high score", SILVER),
            None => ("This game sets no high score", AMBER),
        };
        art.text(note, middle - vec2(0.0, 89.0), TextStyle::small(color).centred());
        ui::card(art, view, 384.0, -79.0, 73.0);
        (0..TRY).for_each(|row| self.draw_row(art, shell, row));
        let chart = Rect::new(middle.x + 16.0, middle.y - 72.0, 170.0, 140.0);
        art.jump_chart(chart, CREATURES[self.shown].0, &self.arcs, &self.ghosts);
        for (index, label) in LABELS.into_iter().enumerate() {
            ui::button(art, label, buttons(view).cell(index), self.cursor == TRY + index);
        }
    }

    fn tune(&self, _: &Shell) -> Option<Cue> {
        None
    }
}
