//! Keeps the save safe: from a kill, a bad disk, a damaged file and another copy of the game.

use std::io;

use crate::formats::bindings::{Bindings, Button};
use crate::formats::save::{
    FieldRecord, HighScore, Hint, Initials, Options, Save, SaveError, SavedGame, VERSION,
};
use crate::platform::{Storage, print_notice};

const NAME: &str = "save.toml";

/// One thing to remember.
#[derive(Clone, Debug)]
pub enum SaveChange {
    /// Only those that differ from this copy's are stored.
    Options(Options),
    BindKey(Button, String),
    BindPad(Button, String),
    ResetBindings,
    Reached(usize),
    Hint(Hint),
    Practice(String),
    /// A clearing of the field of this name.
    Field(String, FieldRecord),
    /// A game that is still going.
    Game(SavedGame),
    /// A game that has ended.
    Score(HighScore),
    /// The initials for the game with this id.
    Sign(u32, Initials),
}

/// The save, and the way to change it.
///
/// A change is made to what is stored at that moment, not to what was read at the start, so two
/// copies of the game keep each other's scores, options and keys.
pub struct SaveStore {
    storage: Storage,
    name: String,
    save: Save,
    /// Changes that the disk has not taken yet, each with the options from before it.
    unwritten: Vec<(SaveChange, Options)>,
    failing: bool,
    read_only: bool,
    notice: Option<String>,
}

impl SaveStore {
    pub fn open(storage: Storage) -> SaveStore {
        let (name, save) = (NAME.to_owned(), Save::default());
        let mut store = SaveStore {
            storage,
            name,
            save,
            unwritten: Vec::new(),
            failing: false,
            read_only: false,
            notice: None,
        };
        match store.load() {
            Ok(save) => store.save = save,
            Err(error) => store.fail(&error),
        }
        store
    }

    /// From now on, changes last only until the game closes.
    pub fn stop_writing(&mut self) {
        self.read_only = true;
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Takes effect at once, even if it cannot be stored until a later change.
    pub fn change(&mut self, change: SaveChange) {
        let before = self.save.clone();
        change.apply(&mut self.save, before.options);
        if self.save != before && !self.read_only {
            self.unwritten.push((change, before.options));
        }
        if !self.unwritten.is_empty() {
            match self.write() {
                Ok(()) => self.failing = false,
                Err(error) => self.fail(&error),
            }
        }
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn write(&mut self) -> io::Result<()> {
        let _lock = self.storage.lock()?;
        let mut save = self.load()?;
        self.unwritten.iter().for_each(|(change, before)| change.apply(&mut save, *before));
        self.storage.write(&self.name, &save.write())?;
        self.unwritten.clear();
        // Another copy's options are for the next start, not for this window.
        (save.options, save.bindings) = (self.save.options, self.save.bindings.clone());
        self.save = save;
        Ok(())
    }

    /// What is stored. If nothing usable is, what this copy remembers.
    fn load(&mut self) -> io::Result<Save> {
        let Some(bytes) = self.storage.read(&self.name)? else { return Ok(self.save.clone()) };
        match Save::read(&bytes) {
            Ok(save) => Ok(save),
            // It stays where the newer release will look for it.
            Err(error @ SaveError::Newer(_)) if self.name == NAME => {
                self.tell("The save is from a newer Pounce, so this one keeps its own", &error);
                self.name = format!("save-v{VERSION}.toml");
                self.load()
            }
            Err(error) => {
                let aside = self.unused_name()?;
                self.storage.rename(&self.name, &aside)?;
                self.tell(&format!("The save was damaged, and is set aside as {aside}"), &error);
                Ok(self.save.clone())
            }
        }
    }

    fn unused_name(&self) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("damaged-{number}.toml");
            if self.storage.read(&name)?.is_none() {
                return Ok(name);
            }
            number += 1;
        }
    }

    fn fail(&mut self, error: &io::Error) {
        if !self.failing {
            self.tell(&format!("Scores and options cannot be saved: {}", error.kind()), error);
        }
        self.failing = true;
    }

    fn tell(&mut self, notice: &str, cause: &dyn std::error::Error) {
        let file = self.storage.describe(&self.name);
        print_notice(format_args!("pounce: {notice}\n{file}: {cause}"));
        self.notice = Some(notice.to_owned());
    }
}

impl SaveChange {
    fn apply(&self, save: &mut Save, before: Options) {
        match self {
            SaveChange::Options(options) => save.options.merge(before, *options),
            SaveChange::BindKey(button, name) => save.bindings.keys.bind(*button, name),
            SaveChange::BindPad(button, name) => save.bindings.pad.bind(*button, name),
            SaveChange::ResetBindings => save.bindings = Bindings::default(),
            SaveChange::Reached(field) => save.reached = save.reached.max(*field),
            SaveChange::Hint(hint) => _ = save.hints.insert(*hint),
            SaveChange::Practice(tuning) => save.practice.clone_from(tuning),
            SaveChange::Field(name, record) => save.record(name, record),
            SaveChange::Game(game) => save.suspend(*game),
            SaveChange::Score(score) => save.enter(*score),
            SaveChange::Sign(game, initials) => save.sign(*game, *initials),
        }
    }
}
