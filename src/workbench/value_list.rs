//! Which values the panel lists, which of them is chosen, and how far it is scrolled.

use super::model::Edits;
use crate::formats::Setting;

pub struct ValueList {
    pub rows: Vec<&'static Setting>,
    /// Each of these words is in a row's key or meaning.
    pub query: String,
    pub only_changed: bool,
    chosen: usize,
    /// The first row in view, and how many are.
    pub scroll: usize,
    pub rows_shown: usize,
}

impl Default for ValueList {
    fn default() -> Self {
        let rows = Setting::all().iter().collect();
        Self {
            rows,
            query: String::new(),
            only_changed: false,
            chosen: 0,
            scroll: 0,
            rows_shown: 1,
        }
    }
}

impl ValueList {
    /// `None` while no value is listed.
    pub fn chosen(&self) -> Option<&'static Setting> {
        self.rows.get(self.chosen).copied()
    }

    /// Lists afresh, after a change to `query` or `only_changed`.
    pub fn filter(&mut self, edits: &Edits) {
        let chosen = self.chosen().filter(|_| self.query.is_empty());
        self.rows.clear();
        self.add_matches(edits);
        self.choose(self.rows.iter().position(|&row| Some(row) == chosen).unwrap_or(0));
    }

    /// Adds whatever has come to match. It drops nothing, or a row could vanish under a drag.
    pub fn add_matches(&mut self, edits: &Edits) {
        let (query, chosen) = (self.query.to_lowercase(), self.chosen());
        let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let matches = |setting: &&Setting| {
            let values = [edits.edited().get(setting), edits.saved().get(setting)];
            let is_changed = values != [setting.default; 2] || self.rows.contains(setting);
            (is_changed || !self.only_changed)
                && has_words(&format!("{} {}", setting.key, setting.meaning.to_lowercase()))
        };
        self.rows = Setting::all().iter().filter(matches).collect();
        self.rows.sort_by_key(|setting| !has_words(&setting.key));
        self.chosen = self.rows.iter().position(|&row| Some(row) == chosen).unwrap_or(0);
    }

    pub fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len().saturating_sub(1));
        let lowest = (self.chosen + 1).saturating_sub(self.rows_shown);
        self.scroll = self.scroll.clamp(lowest, self.chosen);
    }

    /// By 0 brings the chosen row into view.
    pub fn move_by(&mut self, rows: i32) {
        self.choose(self.chosen.saturating_add_signed(rows as isize));
    }

    /// To the first row of the next group, or of the one before.
    pub fn move_group(&mut self, way: i32) {
        let starts = |&row: &usize| row == 0 || self.rows[row].group != self.rows[row - 1].group;
        let found = match way {
            1.. => (self.chosen + 1..self.rows.len()).find(starts),
            _ => (0..self.chosen).rfind(starts),
        };
        self.choose(found.unwrap_or(self.chosen));
    }

    pub fn scroll_by(&mut self, rows: i32) {
        let last = self.rows.len().saturating_sub(self.rows_shown);
        self.scroll = self.scroll.saturating_add_signed(rows as isize).min(last);
    }
}
