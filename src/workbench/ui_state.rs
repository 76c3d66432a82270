//! The state of the workbench's controls, and what each action does to a session.

use std::time::Instant;

use macroquad::math::{Rect, Vec2};

use super::action::{Action, Handle, Overlay};
use super::model::{Session, Tone};
use crate::formats::Setting;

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
    pub pointer: Vec2,
    /// What the last frame drew, the topmost last.
    pub handles: Vec<(Rect, Handle)>,
    pub held: Option<Handle>,
    /// How far the field has been dragged since the last frame.
    pub dragged: Vec2,
}

impl Default for UiState {
    fn default() -> Self {
        let mut rows: Vec<&Setting> = Setting::all().iter().collect();
        rows.sort_by_key(|setting| !is_headline(setting));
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
            pointer: Vec2::NEG_ONE,
            handles: Vec::new(),
            held: None,
            dragged: Vec2::ZERO,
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
            Action::TypeInto(row) => {
                self.choose(row);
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
            Action::Open(index) => session.open_field(index),
            Action::OpenBy(by) => {
                let count = session.files.fields.len() as i32;
                session.open_field((session.field_index() as i32 + by).rem_euclid(count) as usize);
            }
            Action::Autopilot => session.toggle_autopilot(),
            Action::Toggle(it) if self.shows(it) => self.overlays.retain(|&other| other != it),
            Action::Toggle(it) => self.overlays.push(it),
            Action::Quit if edits.has_work_to_lose() => {
                self.asking = true;
                self.held = None;
            }
            Action::Quit | Action::Discard => self.done = true,
            Action::SaveAndQuit => {
                self.asking = false;
                self.done = self.save(session);
            }
            Action::Stay => self.asking = false,
        }
    }

    /// Sets the chosen value to what has been typed, if anything. Returns false on refusing it.
    pub fn finish_typing(&mut self, session: &mut Session) -> bool {
        let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) else { return true };
        let (setting, mut checked) = (self.setting(), session.edits.edited().clone());
        if let Err(cause) = checked.assign(&format!("{}={typed}", setting.key)) {
            self.tell(Tone::Bad, cause);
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

    pub fn press(&mut self, session: &mut Session) {
        self.finish_typing(session);
        let under = self.handles.iter().rev().find(|(rect, _)| rect.contains(self.pointer));
        self.held = under.map(|&(_, handle)| handle);
        match self.held {
            Some(Handle::Button(action)) => self.act(action, session),
            Some(Handle::Field(_)) => self.held = Some(Handle::Field(self.pointer)),
            _ => self.drag(session),
        }
    }

    /// Has whatever is held follow the pointer.
    pub fn drag(&mut self, session: &mut Session) {
        let pointer = self.pointer;
        let along =
            |rect: Rect| ((pointer - rect.point()) / rect.size()).clamp(Vec2::ZERO, Vec2::ONE);
        match self.held {
            Some(Handle::Slider(row, slider)) => {
                self.choose(row);
                let (setting, x) = (self.setting(), self.pointer.x);
                // The saved value may lie between two steps, so its notch catches the knob.
                let saved = session.edits.saved().get(setting);
                let on_notch = (x - slider.x_of(saved)).abs() <= 0.5;
                let value = if on_notch { saved } else { setting.rounded(slider.value_at(x)) };
                session.edits.set(setting, value);
            }
            Some(Handle::Scrollbar(rect)) => {
                let middle = along(rect).y * self.rows.len() as f32;
                self.scroll_by(middle as i32 - (self.scroll + self.rows_shown / 2) as i32);
            }
            Some(Handle::Timeline(rect, [first, last])) => {
                session.seek(first + (along(rect).x * (last - first) as f32).round() as u32);
            }
            Some(Handle::Field(from)) => {
                self.dragged += self.pointer - from;
                self.held = Some(Handle::Field(self.pointer));
            }
            Some(Handle::Button(_)) | None => {}
        }
    }

    pub fn tell(&mut self, tone: Tone, text: String) {
        self.notice = Some((tone, text, Instant::now()));
    }

    /// Returns whether it worked.
    fn save(&mut self, session: &mut Session) -> bool {
        let (result, path) = (session.save(), session.files.tuning_path().display());
        match &result {
            Ok(0) => self.tell(Tone::Plain, format!("{path} has these values already")),
            Ok(1) => self.tell(Tone::Good, format!("Saved 1 value in {path}")),
            Ok(count) => self.tell(Tone::Good, format!("Saved {count} values in {path}")),
            Err(cause) => self.tell(Tone::Bad, format!("Not saved: {cause}")),
        }
        result.is_ok()
    }

    fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len() - 1);
        let lowest = (self.chosen + 1).saturating_sub(self.rows_shown);
        self.scroll = self.scroll.clamp(lowest, self.chosen);
    }

    fn group_start(&self, way: i32) -> usize {
        let group =
            |row: usize| Some(&self.rows[row].group).filter(|_| !is_headline(self.rows[row]));
        let starts = |&row: &usize| row == 0 || group(row) != group(row - 1);
        let found = match way {
            1.. => (self.chosen + 1..self.rows.len()).find(starts),
            _ => (0..self.chosen).rfind(starts),
        };
        found.unwrap_or(self.chosen)
    }
}

fn is_headline(setting: &Setting) -> bool {
    setting.name == "jump_height"
}
