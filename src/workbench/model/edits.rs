//! The values being tried, beside those in the file, with undo.

use crate::formats::{Setting, Settings};

pub struct Edits {
    saved: Settings,
    edited: Settings,
    /// As the command line gave them, which quitting does not lose.
    launched: Settings,
    /// What an input script set. It is in play, but it is not the user's to save.
    pub borrowed: Vec<(&'static Setting, f32)>,
    flipped: bool,
    undos: Vec<Settings>,
    redos: Vec<Settings>,
    /// What a drag or a held key is changing. The whole gesture is one step to undo.
    gesture: Option<&'static Setting>,
}

impl Edits {
    pub fn new(saved: Settings, edited: Settings) -> Self {
        let (undos, redos, launched) = (Vec::new(), Vec::new(), edited.clone());
        let borrowed = Vec::new();
        Self { saved, edited, launched, borrowed, flipped: false, undos, redos, gesture: None }
    }

    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    pub fn edited(&self) -> &Settings {
        &self.edited
    }

    /// The values in play.
    pub fn live(&self) -> &Settings {
        if self.flipped { &self.saved } else { &self.edited }
    }

    /// The values to compare with.
    pub fn ghost(&self) -> &Settings {
        if self.flipped { &self.edited } else { &self.saved }
    }

    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    pub fn in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Each setting that the user has made to differ from the file, with its edited value.
    pub fn unsaved(&self) -> impl Iterator<Item = (&'static Setting, f32)> {
        self.edited.iter().filter(|&(setting, value)| {
            value != self.saved.get(setting) && !self.borrowed.contains(&(setting, value))
        })
    }

    /// What a save would make of the file.
    pub fn to_save(&self) -> Settings {
        let mut settings = self.saved.clone();
        self.unsaved().for_each(|(setting, value)| settings.set(setting, value));
        settings
    }

    /// Whether quitting now would lose a value.
    pub fn has_work_to_lose(&self) -> bool {
        self.unsaved().any(|(setting, value)| value != self.launched.get(setting))
    }

    pub fn set(&mut self, setting: &'static Setting, value: f32) {
        let mut next = self.edited.clone();
        next.set(setting, value);
        self.flipped = false;
        if self.gesture == Some(setting) {
            self.edited = next;
        } else if self.change_to(next) {
            self.gesture = Some(setting);
        }
    }

    /// Many values at once, as one step to undo.
    pub fn set_all(&mut self, settings: Settings) {
        self.flipped = false;
        self.change_to(settings);
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Swaps which of the saved and the edited values are in play.
    pub fn flip(&mut self) {
        self.flipped = !self.flipped && self.edited != self.saved;
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undos.pop() {
            let later = self.swap_in(earlier);
            self.redos.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redos.pop() {
            let earlier = self.swap_in(later);
            self.undos.push(earlier);
        }
    }

    /// Whatever changed in the file is taken, as a step that can be undone. Other edits stay.
    pub fn follow_file(&mut self, file: &Settings) {
        let mut next = self.edited.clone();
        for (setting, value) in file.iter().filter(|&(it, value)| value != self.saved.get(it)) {
            next.set(setting, value);
        }
        self.saved = file.clone();
        self.change_to(next);
        self.flipped &= self.edited != self.saved;
    }

    /// Returns whether that was a change.
    fn change_to(&mut self, next: Settings) -> bool {
        if next == self.edited {
            return false;
        }
        let earlier = self.swap_in(next);
        self.undos.push(earlier);
        self.redos.clear();
        true
    }

    fn swap_in(&mut self, next: Settings) -> Settings {
        self.flipped = false;
        self.gesture = None;
        std::mem::replace(&mut self.edited, next)
    }
}
