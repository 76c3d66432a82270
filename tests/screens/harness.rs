//! A game with its controls and a save folder of its own.

use std::sync::Arc;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::{KeyMods, TouchPhase};
use pounce::app::input::{Button, Command, Controls};
use pounce::app::{Game, Launch, Pilot, ScreenId};
use pounce::formats::save::Save;
use pounce::platform::{PadButton, PadChange, PadEvent, Storage};
use pounce::sim::data::{Bounds, Field, Kind, Place, Shape, Spawn, TICKS_PER_SECOND, TerrainPiece};
use pounce::sim::rules::{Outcome, Run, Scoreboard};
use tempfile::TempDir;

/// Where the fox starts on a plain field.
pub const FOX: Vec2 = vec2(100.0, 240.0);

/// Level ground, with one rabbit that is far away. The place changes every four.
pub fn plain_field(index: usize) -> Field {
    let size = vec2(3000.0, 288.0);
    let bounds = Bounds::new(vec2(-20.0, FOX.y), size + 40.0);
    Field {
        name: format!("Field {}", index + 1),
        place: [Place::Meadow, Place::Farm, Place::Crag][index / 4 % 3],
        size,
        quota: 1,
        par: Some(30.0),
        pieces: vec![TerrainPiece { shape: Shape::Box, bounds, bevel: None }],
        spawns: vec![
            Spawn::new(1, Kind::Fox, FOX),
            Spawn::new(2, Kind::Rabbit, vec2(2800.0, FOX.y)),
        ],
        last_id: 2,
        ..Field::default()
    }
}

pub struct Harness {
    pub game: Game,
    pub controls: Controls,
    pub folder: TempDir,
}

impl Harness {
    pub fn new() -> Harness {
        Harness::with(|_| {})
    }

    /// A night of `count` plain fields, on which nothing happens by itself.
    pub fn with_fields(count: usize) -> Harness {
        Harness::with(|launch| launch.fields = (0..count).map(plain_field).map(Arc::new).collect())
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

    /// Lets a second pass for the fingers alone, so that the next press is no double of the last.
    pub fn rest(&mut self) {
        self.controls.advance(1.0);
    }

    /// Taps a key in a frame of its own, with no rest before it.
    pub fn press(&mut self, key: KeyCode) -> ScreenId {
        self.hold(key);
        self.controls.key_up(key);
        self.wait(1);
        self.screen()
    }

    /// Taps each key after a rest, and returns the screen that they lead to.
    pub fn keys(&mut self, keys: &[KeyCode]) -> ScreenId {
        for &key in keys {
            self.rest();
            self.press(key);
        }
        self.screen()
    }

    /// As `keys`, on a pad.
    pub fn pad(&mut self, buttons: &[PadButton]) -> ScreenId {
        for &button in buttons {
            self.rest();
            for down in [true, false] {
                self.controls.pad(PadEvent { pad: 0, change: PadChange::Button(button, down) });
            }
            self.wait(1);
        }
        self.screen()
    }

    pub fn held(&self) -> Vec<Button> {
        Button::ALL.into_iter().filter(|&button| self.controls.is_down(button)).collect()
    }

    /// Where the button with this label is.
    pub fn face(&mut self, label: &str) -> Rect {
        let buttons = self.game.buttons();
        let found = buttons.iter().find(|(name, _)| name == label);
        found.unwrap_or_else(|| panic!("no {label} on {:?}: {buttons:?}", self.screen())).1
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.game.buttons().into_iter().map(|(label, _)| label).collect()
    }

    /// Touches a spot and lets go, with no rest before it.
    pub fn tap(&mut self, at: Vec2) -> ScreenId {
        self.controls.touch(9, TouchPhase::Started, at);
        self.controls.touch(9, TouchPhase::Ended, at);
        self.wait(1);
        self.screen()
    }

    /// Touches each button after a rest, and returns the screen that they lead to.
    pub fn choose(&mut self, labels: &[&str]) -> ScreenId {
        for label in labels {
            self.rest();
            let face = self.face(label);
            self.tap(face.center());
        }
        self.screen()
    }

    /// Starts another copy of the game on the same save, as after a kill.
    pub fn relaunch(&mut self) {
        let launch = Launch::new(Storage::at(self.folder.path().into()));
        self.game = Game::new(Launch { fields: self.game.app.fields().into(), seed: 2, ..launch });
        self.controls = Controls::default();
        self.wait(1);
    }

    pub fn scoreboard(&mut self) -> &mut Scoreboard {
        &mut self.run_mut().world.progress.scoreboard
    }

    /// Clears the field with `points`, as far as its card.
    pub fn clear_with(&mut self, points: u32) {
        self.scoreboard().score = points;
        self.run_mut().world.progress.end(Outcome::Cleared);
        assert_eq!(self.wait_for_change(10), ScreenId::Cleared);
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

    /// Waits until play has moved on from it.
    pub fn end_life(&mut self, outcome: Outcome) {
        self.run_mut().world.progress.end(outcome);
        self.wait(120);
    }

    /// Gives the game `points` and takes its last life.
    pub fn lose_with(&mut self, points: u32) {
        let run = self.run_mut();
        run.lives = 1;
        run.world.progress.scoreboard.score = points;
        run.world.progress.end(Outcome::Bitten);
        assert_eq!(self.wait_for_change(10), ScreenId::GameOver);
        self.wait(30);
    }

    /// What is on the disk.
    pub fn saved(&self) -> Save {
        let bytes = std::fs::read(self.folder.path().join("save.toml"));
        bytes.map_or_else(|_| Save::default(), |bytes| Save::read(&bytes).unwrap())
    }
}
