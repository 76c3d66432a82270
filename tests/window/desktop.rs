//! A private display and home folder, and the game on them.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(60);

/// Drawing in software takes a whole core, so the windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A process that ends with its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// How a run ended.
#[derive(Debug, PartialEq)]
pub struct ProcessExit {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn finish(mut self) -> ProcessExit {
        let status = until("the game ends", || self.0.try_wait().unwrap()).code();
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        ProcessExit { status, stdout, stderr }
    }
}

pub fn until<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < TIMEOUT, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(30));
    }
}

pub struct Desktop {
    home: TempDir,
    display: String,
    server: Option<(Process, MutexGuard<'static, ()>)>,
}

impl Desktop {
    /// It has no sound card either.
    pub fn without_display() -> Desktop {
        let desktop =
            Desktop { home: TempDir::new().unwrap(), display: String::new(), server: None };
        desktop.write("alsa.conf", "");
        desktop
    }

    pub fn new() -> Desktop {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1300x740x24"]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop = Desktop::without_display();
        (desktop.display, desktop.server) = (format!(":{}", number.trim()), Some((server, turn)));
        // A window under the pointer has the keys already, and would blink on being given the focus.
        desktop.xdotool("mousemove 1299 739");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Empty if there is no such file yet.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn start(&self, arguments: &str) -> Process {
        let mut game = self.command(env!("CARGO_BIN_EXE_pounce"), arguments);
        Process(game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn open(&self, arguments: &str) -> Process {
        let game = self.start(arguments);
        until("the window opens", || {
            self.try_xdotool("search --onlyvisible --name ^Pounce windowfocus")
        });
        game
    }

    pub fn set_layout(&self, layout: &str) {
        assert!(self.command("setxkbmap", layout).status().expect("it is installed").success());
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.try_xdotool(arguments).unwrap_or_else(|| panic!("xdotool {arguments} failed"))
    }

    fn try_xdotool(&self, arguments: &str) -> Option<String> {
        let output = self.command("xdotool", arguments).output().expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_DATA_HOME", self.home.path())
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }
}
