//! The tuning file that the workbench follows and saves to.

use std::path::{Path, PathBuf};

use super::watch::FileWatch;
use crate::files::{DecodedFile, read_decoded, read_text};
use crate::formats::{
    DEFAULT_TUNING, FormatError, Setting, Settings, rewrite_tuning, tuning_entries,
};
use crate::platform::write_atomically;

pub struct TuningFile {
    pub watch: FileWatch,
    /// What it said when it was last good.
    pub settings: Settings,
    text: String,
    /// Whether decoding `text` lost letters, so that it must not be written back.
    is_lossy: bool,
    /// The game is built from this file, so it has to give every value.
    is_source: bool,
}

impl TuningFile {
    /// A file that is missing or empty starts as the commented defaults, once it is saved.
    pub fn open(path: PathBuf, is_source: bool) -> Result<Self, String> {
        let (watch, text) = (FileWatch::new(path), String::new());
        let mut file =
            Self { watch, settings: Settings::default(), text, is_lossy: false, is_source };
        if file.is_blank() {
            file.text = DEFAULT_TUNING.into();
        } else {
            file.reload()?;
        }
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.watch.path
    }

    /// Whether it holds nothing that a save could overwrite.
    pub fn is_blank(&self) -> bool {
        let is_empty = || read_text(self.path()).is_ok_and(|text| text.trim().is_empty());
        !self.path().exists() || self.path().is_file() && is_empty()
    }

    /// After an error, the last good values stand.
    pub fn reload(&mut self) -> Result<(), String> {
        if self.path().exists() && !self.path().is_file() {
            return Err(format!("{} is not a file that can be saved to", self.path().display()));
        }
        let DecodedFile { text, is_lossy } = read_decoded(self.path())?;
        let settings = Settings::default().overlaid(&text);
        let whole = settings.and_then(|settings| self.check_whole(&text).map(|()| settings));
        self.settings = whole.map_err(|error| error.in_file(self.path().display()))?;
        self.text = text;
        self.is_lossy = is_lossy;
        Ok(())
    }

    /// Writes `wanted` into the last good text, so `reload` first.
    pub fn write(&mut self, wanted: &Settings) -> Result<(), String> {
        let path = self.path().display();
        if self.is_lossy {
            return Err(format!("{path} has letters that would be lost; save it as UTF-8 first"));
        }
        let text = rewrite_tuning(&self.text, wanted).map_err(|error| error.in_file(&path))?;
        write_atomically(self.path(), &text)
            .map_err(|error| format!("cannot write {path}: {error}"))?;
        self.text = text;
        self.settings = wanted.clone();
        Ok(())
    }

    /// A save that is cut short can still be TOML, with `44` as `4` and all after it left out.
    fn check_whole(&self, text: &str) -> Result<(), FormatError> {
        let given = tuning_entries(text)?;
        let is_absent = |setting: &&Setting| given.iter().all(|entry| entry.setting != *setting);
        let ends_mid_line = self.text.ends_with('\n') && !text.ends_with('\n');
        let ends_mid_number = (self.text.strip_prefix(text))
            .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        let message = match Setting::all().iter().find(is_absent) {
            _ if text.trim().is_empty() => "it is empty".into(),
            Some(absent) if self.is_source => {
                format!("it ends without {}, and the game needs every value from it", absent.key)
            }
            _ if ends_mid_number
                || ends_mid_line && given.len() < tuning_entries(&self.text)?.len() =>
            {
                "it looks half-written; if it is whole, end it with a line break".into()
            }
            _ => return Ok(()),
        };
        Err(FormatError { line: Some(text.lines().count().max(1)), message })
    }
}
