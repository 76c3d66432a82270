//! Plays cues through macroquad, and renders them in the background of the first frames.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use macroquad::audio::{self, PlaySoundParams, Sound};
use macroquad::experimental::coroutines::{Coroutine, start_coroutine};
use macroquad::window::next_frame;

use super::cue::{Channel, Cue};
use super::synth::Rendering;
use crate::platform;

/// How much is rendered in one frame.
const SAMPLES_A_FRAME: usize = 300_000;
const EFFECTS_A_FRAME: usize = 8;

/// The game's way to the sound card. It needs an open window.
pub struct Speaker {
    rendered: Receiver<(Cue, Vec<u8>)>,
    /// WAV files that macroquad has not been given yet, and those that it is decoding.
    files: HashMap<Cue, Vec<u8>>,
    decoding: Vec<(Cue, Coroutine<Option<Sound>>)>,
    sounds: HashMap<Cue, Sound>,
    playing: HashMap<Channel, Cue>,
    tune_volume: f32,
}

impl Speaker {
    /// Returns at once. The effects and the `first` tune are ready before the other tunes.
    pub fn new(first: Option<Cue>) -> Speaker {
        let (sender, rendered) = channel();
        start_coroutine(render_all(first, sender));
        Speaker {
            rendered,
            files: HashMap::new(),
            decoding: Vec::new(),
            sounds: HashMap::new(),
            playing: HashMap::new(),
            tune_volume: 0.0,
        }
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
        self.load(tune);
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

    /// Decoding a tune cannot be split over frames, so it waits until the tune is wanted: that is
    /// at a change of scene, where a late frame does not show.
    fn load(&mut self, tune: Option<Cue>) {
        self.files.extend(self.rendered.try_iter());
        for (cue, wav) in self.files.extract_if(|&cue, _| !cue.is_tune() || Some(cue) == tune) {
            let decode = async move { audio::load_sound_from_bytes(&wav).await.ok() };
            self.decoding.push((cue, start_coroutine(decode)));
        }
        for (cue, decoded) in self.decoding.extract_if(.., |(_, decoding)| decoding.is_done()) {
            self.sounds.extend(decoded.retrieve().flatten().map(|sound| (cue, sound)));
        }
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

async fn render_all(first: Option<Cue>, done: Sender<(Cue, Vec<u8>)>) {
    let mut pieces = Cue::with_pieces();
    pieces.sort_by_key(|&(cue, _)| (cue.is_tune(), Some(cue) != first));
    for (index, (cue, piece)) in pieces.iter().enumerate() {
        if index % EFFECTS_A_FRAME == 0 {
            next_frame().await;
        }
        let mut rendering = Rendering::new(piece, cue.semitones(), cue.is_tune());
        while platform::has_sound() && rendering.advance(SAMPLES_A_FRAME) {
            next_frame().await;
        }
        if !platform::has_sound() || done.send((*cue, rendering.into_wav(cue.ceiling()))).is_err() {
            return;
        }
    }
}
