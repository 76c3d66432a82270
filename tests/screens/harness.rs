//! A game with its controls and a save folder of its own.

use std::sync::Arc;

use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;
use pounce::app::input::{Command, Controls};
use pounce::app::{Game, Launch, Pilot, ScreenId};
use pounce::formats::built_in_fields;
use pounce::formats::save::Save;
use pounce::platform::Storage;
use pounce::sim::data::TICKS_PER_SECOND;
use pounce::sim::rules::{Outcome, Run};
use tempfile::TempDir;

pub struct Harness {
    pub game: Game,
    pub controls: Controls,
    pub folder: TempDir,
}

impl Harness {
    pub fn new() -> Harness {
        Harness::with(|_| {})
    }

    /// A night of the first `count` fields.
    pub fn with_fields(count: usize) -> Harness {
        Harness::with(|launch| launch.fields = Arc::from(&built_in_fields()[..count]))
    }

    pub fn with(arrange: impl FnOnce(&mut Launch)) -> Harness {
        let folder = TempDir::new().unwrap();
        let mut launch = Launch { seed: 1, ..Launch::new(Storage::at(folder.path().into())) };
        arrange(&mut launch);
        Harness { game: Game::new(launch), controls: Controls::default(), folder }
    }

    pub fn screen(&self) -> ScreenId {
        self.game.screen_id().unwrap()
    }

    pub fn run(&self) -> &Run {
        &self.game.app.playthrough().run
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.game.app.playthrough_mut().run
    }

    pub fn frame(&mut self, seconds: f64) {
        self.game.app.feedback.sounds.clear();
        self.game.update(seconds, &mut self.controls);
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(1.0 / f64::from(TICKS_PER_SECOND)));
    }

    /// Waits for another screen, and returns it.
    pub fn wait_for_change(&mut self, max_seconds: u32) -> ScreenId {
        let screen = self.screen();
        for _ in 0..max_seconds * TICKS_PER_SECOND {
            self.wait(1);
            if self.screen() != screen {
                return self.screen();
            }
        }
        panic!("still on {screen:?} after {max_seconds} s");
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.controls.key_down(key, KeyMods::default());
    }

    /// Taps each key in a frame of its own, and returns the screen that they lead to.
    pub fn keys(&mut self, keys: &[KeyCode]) -> ScreenId {
        for &key in keys {
            self.hold(key);
            self.controls.key_up(key);
            self.wait(1);
        }
        self.screen()
    }

    pub fn send(&mut self, command: Command) -> ScreenId {
        self.controls.send(command);
        self.wait(1);
        self.screen()
    }

    /// Has the autopilot hold the player's buttons for the rest of this game.
    pub fn hand_over(&mut self) {
        self.game.app.playthrough_mut().pilot = Pilot::autopilot(1);
    }

    /// Gives the game `points` and takes its last life.
    pub fn lose_with(&mut self, points: u32) {
        let run = self.run_mut();
        run.lives = 1;
        run.world.progress.scoreboard.score = points;
        run.world.progress.end(Outcome::Bitten);
        assert_eq!(self.wait_for_change(10), ScreenId::GameOver);
    }

    /// What is on the disk.
    pub fn saved(&self) -> Save {
        let bytes = std::fs::read(self.folder.path().join("save.toml"));
        bytes.map_or_else(|_| Save::default(), |bytes| Save::read(&bytes).unwrap())
    }
}
