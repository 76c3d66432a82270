//! Plays sounds through macroquad, and renders them in the background of the first frames.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use macroquad::audio::{self, PlaySoundParams, Sound};
use macroquad::experimental::coroutines::{Coroutine, start_coroutine};
use macroquad::window::next_frame;

use super::id::{Channel, SoundId};
use super::synth::Rendering;
use crate::platform;

/// How much is rendered in one frame.
const SAMPLES_A_FRAME: usize = 300_000;
const EFFECTS_A_FRAME: usize = 8;

/// The game's way to the sound card. It needs an open window.
pub struct Speaker {
    rendered: Receiver<(SoundId, Vec<u8>)>,
    /// WAV files that macroquad has not been given yet, and those that it is decoding.
    files: HashMap<SoundId, Vec<u8>>,
    decoding: Vec<(SoundId, Coroutine<Option<Sound>>)>,
    sounds: HashMap<SoundId, Sound>,
    playing: HashMap<Channel, SoundId>,
    music_volume: f32,
}

impl Speaker {
    /// Returns at once. The effects and the `first` tune are ready before the other tunes.
    pub fn new(first: Option<SoundId>) -> Speaker {
        let (sender, rendered) = channel();
        start_coroutine(render_all(first, sender));
        Speaker {
            rendered,
            files: HashMap::new(),
            decoding: Vec::new(),
            sounds: HashMap::new(),
            playing: HashMap::new(),
            music_volume: 0.0,
        }
    }

    /// Plays `id` in place of whatever its channel was playing.
    pub fn play(&mut self, id: SoundId, volume: f32) {
        self.stop(id.channel);
        if let Some(sound) = self.sound(id) {
            audio::play_sound(sound, PlaySoundParams { looped: id.is_music(), volume });
            self.playing.insert(id.channel, id);
        }
    }

    /// Keeps `tune` looping at `volume`. Call it every frame.
    pub fn set_music(&mut self, tune: Option<SoundId>, volume: f32) {
        self.load(tune);
        match tune {
            None => self.stop(Channel::Music),
            Some(tune) if self.playing.get(&Channel::Music) != Some(&tune) => {
                self.play(tune, volume);
            }
            Some(tune) => {
                if let Some(sound) = self.sound(tune).filter(|_| volume != self.music_volume) {
                    audio::set_sound_volume(sound, volume);
                }
            }
        }
        self.music_volume = volume;
    }

    /// Decoding a tune cannot be split over frames, so it waits until the tune is wanted: that is
    /// at a change of scene, where a late frame does not show.
    fn load(&mut self, tune: Option<SoundId>) {
        self.files.extend(self.rendered.try_iter());
        for (id, wav) in self.files.extract_if(|&id, _| !id.is_music() || Some(id) == tune) {
            let decode = async move { audio::load_sound_from_bytes(&wav).await.ok() };
            self.decoding.push((id, start_coroutine(decode)));
        }
        for (id, decoded) in self.decoding.extract_if(.., |(_, decoding)| decoding.is_done()) {
            self.sounds.extend(decoded.retrieve().flatten().map(|sound| (id, sound)));
        }
    }

    fn stop(&mut self, channel: Channel) {
        if let Some(sound) = self.playing.remove(&channel).and_then(|id| self.sound(id)) {
            audio::stop_sound(sound);
        }
    }

    fn sound(&self, id: SoundId) -> Option<&Sound> {
        self.sounds.get(&id).filter(|_| platform::has_sound())
    }
}

async fn render_all(first: Option<SoundId>, done: Sender<(SoundId, Vec<u8>)>) {
    let mut pieces = SoundId::with_pieces();
    pieces.sort_by_key(|&(id, _)| (id.is_music(), Some(id) != first));
    for (index, (id, piece)) in pieces.iter().enumerate() {
        if index % EFFECTS_A_FRAME == 0 {
            next_frame().await;
        }
        let mut rendering = Rendering::new(piece, id.semitones(), id.is_music());
        while platform::has_sound() && rendering.advance(SAMPLES_A_FRAME) {
            next_frame().await;
        }
        if !platform::has_sound() || done.send((*id, rendering.into_wav(id.ceiling()))).is_err() {
            return;
        }
    }
}
