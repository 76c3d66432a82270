//! A temporary folder in which to run the game.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

/// Flat ground that ends in a pit at x = 600, with the fox at x = 100.
pub const LEDGE: &str = r#"<map width="100" height="30" tilewidth="8" tileheight="8"><objectgroup>
<object id="1" type="box" x="-20" y="200" width="620" height="60"/>
<object id="2" type="fox" x="100" y="200"><point/></object>
</objectgroup></map>"#;

pub fn ledge_with(objects: &str) -> String {
    LEDGE.replace("</objectgroup>", &format!("{objects}</objectgroup>"))
}

/// Holds `ledge.tmx`, and `busy.tmx` with one of everything.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("ledge.tmx", LEDGE);
        folder.write("busy.tmx", include_str!("../formats/files/plain.tmx"));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// With no display, so that no test opens a window.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pounce"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Standard output and standard error, once it has ended with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, expected: i32) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(expected), "pounce {arguments}\n{stdout}{stderr}");
        (stdout, stderr)
    }

    /// What a command prints when all goes well.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let (stdout, stderr) = self.run(arguments, 0);
        assert_eq!(stderr, "");
        stdout
    }

    #[track_caller]
    pub fn assert_refused(&self, arguments: &str, cause: &str) {
        let (stdout, stderr) = self.run(arguments, 2);
        assert!(stdout.is_empty() && stderr.contains(cause), "pounce {arguments}\n{stderr}");
    }
}
