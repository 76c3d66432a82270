//! A session on files of its own.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use pounce::formats::{Setting, Settings};
use pounce::sim::data::Buttons;
use pounce::workbench::model::{Session, SessionOptions, WatchedFiles};
use tempfile::TempDir;

/// Every value, so that no test depends on the shipped ones.
pub const PINNED: &str = include_str!("../rules/scene/pinned.toml");
pub const HEIGHT: &str = "fox.jump_height";
pub const NONE: Buttons = Buttons { left: false, right: false, jump: false, dive: false };
pub const RIGHT: Buttons = Buttons { right: true, ..NONE };

/// Level ground at y = 264, with a rabbit on a ledge `rise` above it, and a dog.
pub fn meadow(rise: u32) -> String {
    let top = 264 - rise;
    format!(
        r#"<map orientation="orthogonal" width="200" height="40" tilewidth="8" tileheight="8">
<properties><property name="name" value="Meadow"/></properties>
<objectgroup>
<object id="1" type="box" x="-24" y="264" width="1648" height="80"/>
<object id="2" type="box" x="700" y="{top}" width="200" height="100"/>
<object id="3" type="fox" x="56" y="264"><point/></object>
<object id="4" type="rabbit" x="800" y="{top}"><point/></object>
<object id="5" type="dog" x="520" y="264"><point/></object>
</objectgroup>
</map>
"#
    )
}

pub fn pinned() -> Settings {
    Settings::default().overlaid(PINNED).unwrap()
}

pub fn setting(key: &str) -> &'static Setting {
    Setting::named(key).unwrap()
}

/// Runs to and fro, with jumps of many lengths.
pub fn busy_buttons(tick: u32) -> Buttons {
    let right = tick % 420 < 270;
    Buttons { left: !right, right, jump: tick % 53 < tick % 31, dive: tick % 211 == 20 }
}

pub struct Fixture {
    pub session: Session,
    folder: TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        Self::with(PINNED, SessionOptions::default())
    }

    /// On `meadow.tmx`, with this text in `tuning.toml`.
    pub fn with(tuning: &str, start: SessionOptions) -> Self {
        let folder = TempDir::new().unwrap();
        let (tuning_path, field) =
            (folder.path().join("tuning.toml"), folder.path().join("meadow.tmx"));
        fs::write(&tuning_path, tuning).unwrap();
        fs::write(&field, meadow(40)).unwrap();
        let mut files = WatchedFiles::open(folder.path(), Some(&tuning_path)).unwrap();
        let (field_index, settings) = (files.add_field(&field).unwrap(), files.saved().clone());
        Self {
            session: Session::new(files, SessionOptions { field_index, settings, ..start }),
            folder,
        }
    }

    /// With these as its only fields, in `1.tmx` and so on.
    pub fn alone(maps: &[String]) -> Self {
        let folder = TempDir::new().unwrap();
        let tuning = folder.path().join("tuning.toml");
        fs::write(&tuning, PINNED).unwrap();
        let mut files = WatchedFiles::open(folder.path(), Some(&tuning)).unwrap();
        files.fields.clear();
        for (map, number) in maps.iter().zip(1..) {
            let path = folder.path().join(format!("{number}.tmx"));
            fs::write(&path, map).unwrap();
            files.add_field(&path).unwrap();
        }
        let start = SessionOptions { settings: pinned(), ..SessionOptions::default() };
        Self { session: Session::new(files, start), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Behind the session's back.
    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// One frame. Returns the files that were reloaded.
    pub fn frame(&mut self) -> Vec<PathBuf> {
        let reloaded = self.session.poll(&mut |_, _| Ok(()));
        self.session.refresh();
        reloaded
    }

    /// As the panel would.
    pub fn set(&mut self, key: &str, value: f32) {
        self.session.edits.set(setting(key), value);
        self.session.edits.end_gesture();
        self.session.refresh();
    }

    pub fn play(&mut self, ticks: u32, buttons: impl Fn(u32) -> Buttons) {
        for _ in 0..ticks {
            self.session.step(buttons(self.session.timeline().tick()));
        }
    }

    pub fn height_in_play(&self) -> f32 {
        self.session.world().stage.tuning.fox.movement.jump_height
    }

    pub fn errors(&self) -> String {
        self.session.files.errors.values().cloned().collect()
    }

    pub fn wait_while(&mut self, is_busy: impl Fn(&Session) -> bool) {
        while is_busy(&self.session) {
            sleep(Duration::from_millis(2));
            self.session.refresh();
        }
    }
}
