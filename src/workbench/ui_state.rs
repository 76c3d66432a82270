//! The state of the workbench's controls, and what each action does to a session.

use std::time::Instant;

use macroquad::input::KeyCode;

use super::action::{self, Action, Overlay};
use super::model::{Session, Tone};
use crate::app::input::{Command, KeyPress};
use crate::app::ui::Ui;
use crate::formats::Setting;

const ROWS_PER_NOTCH: i32 = 2;
/// As many characters as the box for a typed number has room for.
const MAX_TYPED_CHARS: usize = 9;

pub struct UiState {
    /// Every setting, the jump heights first.
    pub rows: Vec<&'static Setting>,
    pub chosen: usize,
    /// The first row in view, and how many are.
    pub scroll: usize,
    pub rows_shown: usize,
    /// A number being typed for the chosen row.
    pub typed: Option<String>,
    pub overlays: Vec<Overlay>,
    pub notice: Option<(Tone, String, Instant)>,
    /// Waiting to hear what to do with unsaved values.
    pub asking: bool,
    pub done: bool,
    /// The ticks at the two ends of the timeline.
    pub timeline_span: [u32; 2],
}

impl Default for UiState {
    fn default() -> Self {
        let mut rows: Vec<&Setting> = Setting::all().iter().collect();
        rows.sort_by_key(|setting| !is_pinned(setting));
        Self {
            rows,
            chosen: 0,
            scroll: 0,
            rows_shown: 1,
            typed: None,
            overlays: vec![Overlay::Arcs, Overlay::Reach],
            notice: None,
            asking: false,
            done: false,
            timeline_span: [0, 1],
        }
    }
}

impl UiState {
    pub fn setting(&self) -> &'static Setting {
        self.rows[self.chosen]
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }

    /// Handles what is aimed at no one widget: keys, the wheel and a pad's Start.
    pub fn handle_command(&mut self, ui: &Ui, session: &mut Session) {
        let Some(command) = ui.command else { return };
        let mut action = None;
        match (command, &mut self.typed) {
            (Command::Key(key), Some(_)) if !key.ctrl => self.key_while_typing(key, session),
            (Command::Key(key), _) => {
                action = action::for_key(key, session.is_paused())
                    .filter(|_| self.finish_typing(session));
            }
            (Command::Type(character @ ('0'..='9' | '.' | ',')), Some(typed)) => {
                typed.extend((typed.len() < MAX_TYPED_CHARS).then_some(character));
            }
            (Command::Type(character), None) => action = action::for_char(character),
            (Command::Pause, _) => action = Some(Action::Pause),
            (Command::Scroll(notches), _) => self.scroll_by(notches * ROWS_PER_NOTCH),
            (Command::Tap(_), _) => _ = self.finish_typing(session),
            (Command::Release | Command::KeyUp, _) if ui.grabbed().is_none() => {
                session.edits.end_gesture()
            }
            _ => {}
        }
        if let Some(action) = action {
            self.act(action, session);
        }
    }

    pub fn act(&mut self, action: Action, session: &mut Session) {
        let (setting, edits) = (self.setting(), &mut session.edits);
        match action {
            Action::Choose(row) => self.choose(row),
            Action::Move(by) => self.choose(self.chosen.saturating_add_signed(by as isize)),
            Action::MoveGroup(way) => self.choose(self.group_start(way)),
            Action::Nudge(steps) => {
                let value = edits.live().get(setting) + steps as f32 * setting.step() as f32;
                edits.set(setting, setting.rounded(value));
                self.choose(self.chosen);
            }
            Action::Revert => edits.set(setting, edits.saved().get(setting)),
            Action::Type => {
                self.choose(self.chosen);
                self.typed = Some(String::new());
            }
            Action::Undo => edits.undo(),
            Action::Redo => edits.redo(),
            Action::Flip => edits.flip(),
            Action::Save => _ = self.save(session),
            Action::Pause => session.set_paused(!session.is_paused()),
            Action::Step(by @ 1..) => {
                (0..by).for_each(|_| session.step(Default::default()));
                session.set_paused(true);
            }
            Action::Step(by) => session.seek(session.timeline().tick().saturating_add_signed(by)),
            Action::OpenBy(by) => {
                let count = session.files.fields.len() as i32;
                session.open_field((session.field_index() as i32 + by).rem_euclid(count) as usize);
            }
            Action::Autopilot => session.toggle_autopilot(),
            Action::Toggle(it) if self.shows(it) => self.overlays.retain(|&other| other != it),
            Action::Toggle(it) => self.overlays.push(it),
            Action::Quit if edits.has_work_to_lose() => self.asking = true,
            Action::Quit => self.done = true,
        }
    }

    fn key_while_typing(&mut self, KeyPress { key, repeat, .. }: KeyPress, session: &mut Session) {
        match key {
            KeyCode::Backspace => _ = self.typed.as_mut().map(String::pop),
            _ if repeat => {}
            // After a refusal the box stays open for another try.
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Tab => {
                self.typed = (!self.finish_typing(session)).then(String::new);
            }
            KeyCode::Escape => self.typed = None,
            _ => {}
        }
    }

    /// Sets the chosen value to what has been typed, if anything. Returns false on refusing it.
    fn finish_typing(&mut self, session: &mut Session) -> bool {
        let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) else { return true };
        let (setting, mut checked) = (self.setting(), session.edits.edited().clone());
        if let Err(cause) = checked.assign(&format!("{}={typed}", setting.key)) {
            self.notify(Tone::Bad, cause);
            return false;
        }
        session.edits.set(setting, checked.get(setting));
        session.edits.end_gesture();
        true
    }

    pub fn scroll_by(&mut self, rows: i32) {
        let last = self.rows.len().saturating_sub(self.rows_shown);
        self.scroll = self.scroll.saturating_add_signed(rows as isize).min(last);
    }

    pub fn notify(&mut self, tone: Tone, text: String) {
        self.notice = Some((tone, text, Instant::now()));
    }

    /// Returns whether it worked.
    pub fn save(&mut self, session: &mut Session) -> bool {
        let (result, path) = (session.save(), session.files.tuning_path().display());
        match &result {
            Ok(0) => self.notify(Tone::Plain, format!("{path} has these values already")),
            Ok(1) => self.notify(Tone::Good, format!("Saved 1 value in {path}")),
            Ok(count) => self.notify(Tone::Good, format!("Saved {count} values in {path}")),
            Err(cause) => self.notify(Tone::Bad, format!("Not saved: {cause}")),
        }
        result.is_ok()
    }

    pub fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len() - 1);
        let lowest = (self.chosen + 1).saturating_sub(self.rows_shown);
        self.scroll = self.scroll.clamp(lowest, self.chosen);
    }

    fn group_start(&self, way: i32) -> usize {
        let group = |row: usize| (!is_pinned(self.rows[row])).then_some(&self.rows[row].group);
        let starts = |&row: &usize| row == 0 || group(row) != group(row - 1);
        let found = match way {
            1.. => (self.chosen + 1..self.rows.len()).find(starts),
            _ => (0..self.chosen).rfind(starts),
        };
        found.unwrap_or(self.chosen)
    }
}

/// Whether it is listed ahead of the groups.
fn is_pinned(setting: &Setting) -> bool {
    setting.name == "jump_height"
}
