//! What reaches the sound card, caught by ALSA's file plugin.

use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::thread;
use std::time::Duration;

use crate::desk::{Desk, Running};

const RATE: usize = 44_100;
/// The frames that the mixer makes at a time.
const BUFFER: usize = 4096;

struct Ear {
    pipe: File,
    _game: Running,
}

impl Ear {
    fn on(desk: &Desk, options: &str, arguments: &str) -> Ear {
        let pipe = desk.path("mix");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device = format!(
            "pcm.!default {{ type file; format raw; file {pipe:?}; slave.pcm {{ type null }} }}"
        );
        desk.write("alsa.conf", &device);
        desk.write("pounce/save.toml", &format!("version = 1\noptions = {{ {options} }}"));
        let game = desk.open(arguments);
        Ear { pipe: File::open(pipe).unwrap(), _game: game }
    }

    /// The left channel of the next `seconds`. The plugin keeps no time, so the reader must.
    fn hear(&mut self, seconds: usize, haste: f64) -> Vec<f32> {
        let mut samples = Vec::new();
        while samples.len() < seconds * RATE {
            let mut bytes = [0; BUFFER * 8];
            self.pipe.read_exact(&mut bytes).unwrap();
            samples.extend(bytes.as_chunks().0.iter().step_by(2).map(|&it| f32::from_le_bytes(it)));
            thread::sleep(Duration::from_secs_f64(BUFFER as f64 / RATE as f64 / haste));
        }
        samples
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_jump_is_heard_out_of_silence() {
    let desk = Desk::new();
    let mut ear = Ear::on(&desk, "music = 0", "play 1");
    assert_eq!(peak(&ear.hear(4, 1.0)), 0.0);
    desk.xdotool("key space");
    assert!(peak(&ear.hear(2, 1.0)) > 0.03);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_hunt_at_full_volume_is_loud_and_does_not_clip() {
    let desk = Desk::new();
    let loudest = peak(&Ear::on(&desk, "music = 10", "play 3 --autopilot --seed 1").hear(12, 1.0));
    assert!((0.25..1.0).contains(&loudest), "{loudest}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_title_tune_comes_round_again_sample_for_sample() {
    let desk = Desk::new();
    let mut ear = Ear::on(&desk, "music = 10", "");
    let mut heard = crate::desk::until("the tune starts", || {
        Some(ear.hear(1, 4.0)).filter(|it| peak(it) > 0.0)
    });
    heard.extend(ear.hear(60, 30.0));
    let tune = &heard[heard.iter().position(|&sample| sample != 0.0).unwrap()..];
    let again = (RATE..tune.len() / 2).find(|&at| tune[at..at + RATE] == tune[..RATE]);
    let length = again.expect("the first second comes again, whole");
    assert!(tune[..length] == tune[length..2 * length]);
    let steepest = tune[length - 4..length + 4].windows(2).map(|pair| (pair[1] - pair[0]).abs());
    assert!(steepest.fold(0.0, f32::max) < 0.02);
}
