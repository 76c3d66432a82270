//! Plays cues through macroquad, and renders them in the background of the first frames.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use macroquad::audio::{self, PlaySoundParams, Sound};
use macroquad::experimental::coroutines::start_coroutine;
use macroquad::window::next_frame;

use super::cue::{Channel, Cue};
use super::synth::Rendering;
use crate::platform;

/// Samples rendered in one frame.
const SLICE: usize = 300_000;

/// The game's way to the sound card. It needs an open window.
pub struct Speaker {
    arriving: Receiver<(Cue, Sound)>,
    sounds: HashMap<Cue, Sound>,
    playing: HashMap<Channel, Cue>,
    tune_volume: f32,
}

impl Speaker {
    /// Returns at once. The effects and the `first` tune are ready before the other tunes.
    pub fn new(first: Option<Cue>) -> Speaker {
        let (sender, arriving) = channel();
        start_coroutine(render_all(first, sender));
        Speaker { arriving, sounds: HashMap::new(), playing: HashMap::new(), tune_volume: 0.0 }
    }

    /// Plays `cue` in place of whatever its channel was playing.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        self.stop(cue.channel);
        if let Some(sound) = self.sound(cue) {
            audio::play_sound(sound, PlaySoundParams { looped: cue.is_tune(), volume });
            self.playing.insert(cue.channel, cue);
        }
    }

    /// Keeps `tune` looping at `volume`. Call it every frame.
    pub fn keep_playing(&mut self, tune: Option<Cue>, volume: f32) {
        self.sounds.extend(self.arriving.try_iter());
        match tune {
            None => self.stop(Channel::Music),
            Some(tune) if self.playing.get(&Channel::Music) != Some(&tune) => {
                self.play(tune, volume);
            }
            Some(tune) => {
                if let Some(sound) = self.sound(tune).filter(|_| volume != self.tune_volume) {
                    audio::set_sound_volume(sound, volume);
                }
            }
        }
        self.tune_volume = volume;
    }

    fn stop(&mut self, channel: Channel) {
        if let Some(sound) = self.playing.remove(&channel).and_then(|cue| self.sound(cue)) {
            audio::stop_sound(sound);
        }
    }

    fn sound(&self, cue: Cue) -> Option<&Sound> {
        self.sounds.get(&cue).filter(|_| platform::has_sound())
    }
}

async fn render_all(first: Option<Cue>, done: Sender<(Cue, Sound)>) {
    next_frame().await;
    let mut pieces = Cue::with_pieces();
    pieces.sort_by_key(|&(cue, _)| (cue.is_tune(), Some(cue) != first));
    for (index, (cue, piece)) in pieces.iter().enumerate() {
        if !platform::has_sound() {
            return;
        }
        let mut rendering = Rendering::new(piece, cue.semitones(), cue.is_tune());
        while rendering.advance(SLICE) {
            next_frame().await;
        }
        let wav = rendering.into_wav(cue.ceiling());
        // Decoding a tune is the one step that cannot be split, so it gets a frame to itself.
        if cue.is_tune() || index % 8 == 7 {
            next_frame().await;
        }
        if let Ok(sound) = audio::load_sound_from_bytes(&wav).await
            && done.send((*cue, sound)).is_err()
        {
            return;
        }
    }
}
