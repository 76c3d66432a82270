//! How soon the workbench answers a save, a drag and a scrub.
//!
//! `cargo fixture --fixture workbench`. Given a display, it also times a save in the real window.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use pounce::formats::{DEFAULT_TUNING, Setting, Settings, rewrite_tuning};
use pounce::sim::data::Buttons;
use pounce::workbench::model::{KEPT_TICKS, Session, SessionOptions, WatchedFiles};
use tempfile::TempDir;

const TRIES: u32 = 20;

fn main() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("tuning.toml");
    let files = WatchedFiles::open(folder.path(), Some(&path)).unwrap();
    let mut session =
        Session::new(files, SessionOptions { autopilot: true, ..SessionOptions::default() });
    println!("{:<44}{:>8}{:>8}", "ms on the clock", "median", "worst");
    if env::var_os("DISPLAY").is_some() {
        report("save to `reloaded`, in the window", in_the_window(&path));
    }
    let save = |turn: u32| {
        let start = save(&path, turn);
        assert_eq!(session.poll(&mut |_, _| Ok(())).len(), 1);
        session.refresh();
        let taken = start.elapsed();
        await_verdicts(&mut session);
        taken
    };
    report("save to effect, less the wait for a frame", (0..TRIES).map(save).collect());

    let [mut plain, mut routed, mut verdicts, mut scrubs] = [const { Vec::new() }; 4];
    for field in 0..session.files.fields.len() {
        session.open_field(field);
        (0..KEPT_TICKS).for_each(|_| session.step(Buttons::default()));
        for turn in 0..TRIES {
            scrubs.push(time(|| {
                session.seek(KEPT_TICKS - (turn + 1) * 173);
                session.refresh();
            }));
            session.edits.set(height(), nth_height(turn));
            let trails = time(|| session.refresh());
            let has_hare = session.world().stage.field.has_hare();
            if has_hare { &mut routed } else { &mut plain }.push(trails);
            verdicts.push(trails + time(|| await_verdicts(&mut session)));
        }
    }
    report("drag to trails", plain);
    report("drag to trails, with the hare's routes", routed);
    report("scrub back, with trails", scrubs);
    report(&format!("change to verdicts on {} fields", session.files.fields.len()), verdicts);
}

fn in_the_window(path: &Path) -> Vec<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pounce"));
    let command = command.args(["tune", "--tuning"]).arg(path).stdout(Stdio::piped());
    let mut game = command.spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    thread::sleep(Duration::from_secs(3));
    let save = |turn: u32| {
        thread::sleep(Duration::from_millis(400 + u64::from(turn)));
        let start = save(path, turn);
        lines.next().expect("the window is open").unwrap();
        start.elapsed()
    };
    let times = (0..TRIES).map(save).collect();
    game.kill().and_then(|()| game.wait()).unwrap();
    times
}

/// Saves as an editor does, and returns the moment at which the file was replaced.
fn save(path: &Path, turn: u32) -> Instant {
    let (mut settings, draft) = (Settings::default(), path.with_extension("new"));
    settings.set(height(), nth_height(turn));
    fs::write(&draft, rewrite_tuning(DEFAULT_TUNING, &settings).unwrap()).unwrap();
    fs::rename(draft, path).unwrap();
    Instant::now()
}

fn height() -> &'static Setting {
    Setting::named("fox.jump_height").unwrap()
}

fn nth_height(turn: u32) -> f32 {
    height().default - 4.5 + turn as f32
}

fn await_verdicts(session: &mut Session) {
    while session.checks.is_busy() {
        thread::sleep(Duration::from_millis(1));
        session.checks.poll();
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, worst] =
        [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1e3);
    println!("{what:<44}{median:>8.1}{worst:>8.1}");
}
