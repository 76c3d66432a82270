//! What outlives a screen: the save, the fields and tuning, and the game in play.

use std::sync::Arc;

use super::feedback::Feedback;
use super::frame::FrameInfo;
use super::pilot::Pilot;
use super::playthrough::Playthrough;
use super::sound::SoundId;
use super::store::{SaveChange, SaveStore};
use crate::draw::{Art, HudTotals};
use crate::formats::save::{HighScore, Options};
use crate::formats::{Setting, Settings};
use crate::sim::data::{Buttons, Field, mix};
use crate::sim::rules::Outcome;

pub struct AppContext {
    pub store: SaveStore,
    pub feedback: Feedback,
    fields: Arc<[Arc<Field>]>,
    settings: Settings,
    launch_settings: Settings,
    /// Shared by play and the screens around it, such as pause and game over. A demo is one too.
    playthrough: Option<Playthrough>,
    last_score_id: Option<u32>,
    next_seed: u64,
    demos_shown: usize,
}

impl AppContext {
    pub fn new(store: SaveStore, fields: Arc<[Arc<Field>]>, settings: Settings, seed: u64) -> Self {
        Self {
            store,
            feedback: Feedback::default(),
            fields,
            launch_settings: settings.clone(),
            settings,
            playthrough: None,
            last_score_id: None,
            next_seed: seed,
            demos_shown: 0,
        }
    }

    pub fn options(&self) -> Options {
        self.store.save().options
    }

    /// The night's fields, in order.
    pub fn fields(&self) -> &[Arc<Field>] {
        &self.fields
    }

    /// How many fields a game may start from.
    pub fn fields_open(&self) -> usize {
        self.store.save().reached.clamp(1, self.fields.len())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings before the jump panel changed any.
    pub fn launch_settings(&self) -> &Settings {
        &self.launch_settings
    }

    pub fn is_retuned(&self) -> bool {
        self.settings.changed().next().is_some()
    }

    /// Changes a value in the game in play, which then counts for nothing. Returns whether the
    /// value is new.
    pub fn retune(&mut self, setting: &Setting, value: f32) -> bool {
        let before = self.settings.get(setting);
        self.settings.set(setting, value);
        let changed = self.settings.get(setting) != before;
        if let Some(playthrough) = self.playthrough.as_mut().filter(|_| changed) {
            playthrough.retune(&self.settings);
            playthrough.score_id = None;
        }
        changed
    }

    pub fn has_playthrough(&self) -> bool {
        self.playthrough.is_some()
    }

    /// Panics outside a game: before one of the `start_` methods, or after `end_game`.
    pub fn playthrough(&self) -> &Playthrough {
        self.playthrough.as_ref().expect("a game is in play")
    }

    pub fn playthrough_mut(&mut self) -> &mut Playthrough {
        self.playthrough.as_mut().expect("a game is in play")
    }

    /// Starts a game that counts, unless the tuning has been changed.
    pub fn start_game(&mut self, field_index: usize) {
        self.start_on_night(field_index);
        // The seed alone would repeat under `--seed`, and replace that game's row.
        let id = mix(macroquad::miniquad::date::now().to_bits() ^ self.next_seed) as u32;
        self.playthrough_mut().score_id = (!self.is_retuned()).then_some(id);
        self.feedback.sounds.push(SoundId::START);
    }

    /// Starts the autopilot on each field in turn.
    pub fn start_demo(&mut self) {
        self.start_on_night(self.demos_shown % self.fields.len());
        self.playthrough_mut().pilot = Pilot::autopilot(self.next_seed);
        self.demos_shown += 1;
    }

    /// Starts a game that counts for no score or progress.
    pub fn start_unscored(&mut self, fields: Arc<[Arc<Field>]>, field_index: usize, seed: u64) {
        let tuning = self.settings.tuning();
        self.playthrough = Some(Playthrough::new(fields, field_index, tuning, seed));
    }

    /// One tick of the game in play, with its sounds and freeze.
    pub fn step_with_feedback(&mut self, buttons: Buttons) {
        if let Some(playthrough) = &mut self.playthrough {
            playthrough.follow_script(&mut self.settings);
            playthrough.step(buttons);
            self.feedback.react_to(&playthrough.run.world);
        }
    }

    /// Saves how far the game in play has come, so that quitting or a kill cannot lose it.
    pub fn save_progress(&mut self) {
        let Some(Playthrough { run, score_id: Some(id), slowed, .. }) = &self.playthrough else {
            return;
        };
        let score = HighScore {
            game: *id,
            initials: self.store.save().initials,
            points: run.score(),
            night: run.sunrises + 1,
            field: run.field_index + 1,
            slowed: *slowed,
        };
        let cleared = run.world.progress.outcome == Outcome::Cleared && !run.is_last_field();
        self.store.change(SaveChange::Reached(score.field + usize::from(cleared)));
        self.store.change(SaveChange::Score(score));
    }

    /// Drops the game in play, if there is one, and remembers its row in the high scores.
    pub fn end_game(&mut self) {
        if let Some(playthrough) = self.playthrough.take() {
            self.last_score_id = playthrough.score_id;
        }
    }

    /// The row in the high scores, from 0, of the game in play or else of the last one.
    pub fn place(&self) -> Option<usize> {
        let id = self.playthrough.as_ref().map_or(self.last_score_id, |game| game.score_id);
        self.store.save().place_of(id?)
    }

    pub fn draw_field(&mut self, art: &Art, frame: &FrameInfo) {
        let shake = self.options().shake;
        self.playthrough_mut().draw(art, frame, shake);
    }

    pub fn draw_field_and_hud(&mut self, art: &Art, frame: &FrameInfo) {
        self.draw_field(art, frame);
        let Playthrough { run, scene, .. } = self.playthrough();
        let totals = HudTotals { score: run.score(), lives: run.lives };
        scene.draw_hud(art, frame.safe(), &run.world, totals);
    }

    fn start_on_night(&mut self, field_index: usize) {
        self.start_unscored(self.fields.clone(), field_index, self.next_seed);
        self.next_seed = mix(self.next_seed);
    }
}
