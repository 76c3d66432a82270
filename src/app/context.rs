//! What every screen shares.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2};

use super::input::{Device, TouchLayout};
use super::playthrough::Playthrough;
use super::sound::SoundId;
use super::store::{SaveChange, SaveStore};
use crate::draw::{self, Art, HudTotals};
use crate::formats::Settings;
use crate::formats::save::{HighScore, Options};
use crate::sim::data::{Field, mix};
use crate::sim::rules::Outcome;

pub struct AppContext {
    pub fields: Arc<[Arc<Field>]>,
    pub settings: Settings,
    /// What the game was started with, before the jump panel changed any.
    pub first_settings: Settings,
    pub store: SaveStore,
    /// The game in play, or the last one. The demo is a hunt too.
    pub playthrough: Playthrough,
    /// The canvas's size.
    pub view: Vec2,
    /// What cutouts and gestures take of the view's left, top, right and bottom.
    pub insets: [f32; 4],
    pub device: Device,
    /// Which of the fox's buttons are down, by `Button`.
    pub held: [bool; 4],
    /// Ticks since the start, and since the screen opened.
    pub ticks: u32,
    pub age: u32,
    /// Sounds to start.
    pub sounds: Vec<SoundId>,
    /// Ticks for which to hold the picture.
    pub freeze: u32,
    pub demos_shown: usize,
    pub seed: u64,
}

impl AppContext {
    pub fn options(&self) -> Options {
        self.store.save().options
    }

    /// The part of the view that is clear of cutouts and gestures.
    pub fn safe(&self) -> Rect {
        let [left, top, right, bottom] = self.insets.map(f32::ceil);
        Rect::new(left, top, self.view.x - left - right, self.view.y - top - bottom)
    }

    pub fn touch_layout(&self) -> TouchLayout {
        TouchLayout::new(self.view, self.safe(), self.options().left_handed)
    }

    /// Whether the hunt is played with the touch buttons.
    pub fn uses_thumbs(&self) -> bool {
        self.device == Device::Touch && self.playthrough.is_players()
    }

    pub fn is_retuned(&self) -> bool {
        self.settings.changed().next().is_some()
    }

    /// How many fields a game may start from.
    pub fn fields_open(&self) -> usize {
        self.store.save().reached.clamp(1, self.fields.len())
    }

    /// A hunt on the night's fields, with a seed of its own.
    pub fn next_hunt(&mut self, field_index: usize) -> Playthrough {
        let seed = self.seed;
        self.seed = mix(seed);
        Playthrough::new(self.fields.clone(), field_index, self.settings.tuning(), seed)
    }

    /// Starts a game for the player.
    pub fn start_game(&mut self, field_index: usize) {
        self.playthrough = self.next_hunt(field_index);
        // The seed alone would repeat under `--seed`, and replace that game's row.
        let mark = mix(macroquad::miniquad::date::now().to_bits() ^ self.seed) as u32;
        self.playthrough.game = (!self.is_retuned()).then_some(mark);
        self.sounds.push(SoundId::START);
    }

    /// Saves how far the hunt has come, so that quitting or a kill cannot lose it.
    pub fn bank(&mut self) {
        let Playthrough { run, game: Some(game), slowed, .. } = &self.playthrough else { return };
        let save = self.store.save();
        let score = HighScore {
            game: *game,
            initials: save.initials,
            points: run.score(),
            night: run.sunrises + 1,
            field: run.field_index + 1,
            slowed: *slowed,
        };
        let cleared = run.world.progress.outcome == Outcome::Cleared && !run.is_last_field();
        self.store.change(SaveChange::Reached(score.field + usize::from(cleared)));
        self.store.change(SaveChange::Score(score));
    }

    /// The hunt's row in the high scores, from 0.
    pub fn place(&self) -> Option<usize> {
        self.store.save().place_of(self.playthrough.game?)
    }

    /// `blend` is the clock's.
    pub fn draw_field(&mut self, art: &Art, blend: f32) {
        self.playthrough.scene.bottom_margin =
            if self.uses_thumbs() { self.touch_layout().height() } else { 0.0 };
        self.playthrough.scene.side_margins = [self.insets[0], self.insets[2]];
        self.playthrough.scene.shake = self.options().shake;
        self.playthrough.scene.draw(art, &self.playthrough.run.world, self.view, blend);
    }

    pub fn draw_hud(&self, art: &Art) {
        let run = &self.playthrough.run;
        let totals =
            HudTotals { score: run.score(), best: self.store.save().best(), lives: run.lives };
        draw::draw_hud(art, self.safe(), &run.world, totals);
    }
}
