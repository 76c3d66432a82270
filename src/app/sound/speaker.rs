//! Hands sounds to the mixer, and renders them in the background of the first frames.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use macroquad::experimental::coroutines::start_coroutine;
use macroquad::window::next_frame;

use super::id::SoundId;
use super::synth::Rendering;
use crate::platform::{self, AudioCommand};

/// How much is rendered in one frame.
const SAMPLES_A_FRAME: usize = 300_000;
const EFFECTS_A_FRAME: usize = 8;

/// The game's way to the sound card. It needs an open window.
pub struct Speaker {
    send: Box<dyn Fn(usize, AudioCommand)>,
    rendered: Receiver<(SoundId, Vec<i16>)>,
    loaded: HashSet<usize>,
    /// The tune that is playing.
    tune: Option<SoundId>,
    tune_volume: f32,
}

impl Speaker {
    /// Returns at once. The effects and the `first` tune are ready before the other tunes.
    pub fn new(first: Option<SoundId>) -> Speaker {
        let (sender, rendered) = channel();
        start_coroutine(render_all(first, sender));
        Speaker {
            send: Box::new(platform::open_audio()),
            rendered,
            loaded: HashSet::new(),
            tune: None,
            tune_volume: 0.0,
        }
    }

    /// Plays `id` from its start, over any other sounds.
    pub fn play(&self, id: SoundId, volume: f32) {
        if self.loaded.contains(&id.clip()) {
            (self.send)(
                id.clip(),
                AudioCommand::Play { volume, speed: id.speed(), looped: id.is_music() },
            );
        }
    }

    /// Keeps `tune` looping at `volume`. Call it every frame.
    pub fn set_music(&mut self, tune: Option<SoundId>, volume: f32) {
        for (id, samples) in self.rendered.try_iter() {
            (self.send)(id.clip(), AudioCommand::Load(samples));
            self.loaded.insert(id.clip());
        }
        let tune = tune.filter(|tune| self.loaded.contains(&tune.clip()));
        if tune != self.tune {
            if let Some(last) = self.tune {
                (self.send)(last.clip(), AudioCommand::Stop);
            }
            if let Some(tune) = tune {
                self.play(tune, volume);
            }
        } else if let Some(tune) = tune.filter(|_| volume != self.tune_volume) {
            (self.send)(tune.clip(), AudioCommand::SetVolume(volume));
        }
        (self.tune, self.tune_volume) = (tune, volume);
    }
}

async fn render_all(first: Option<SoundId>, done: Sender<(SoundId, Vec<i16>)>) {
    let mut pieces = SoundId::with_pieces();
    pieces.sort_by_key(|&(id, _)| (id.is_music(), Some(id) != first));
    for (index, (id, piece)) in pieces.iter().enumerate() {
        if index % EFFECTS_A_FRAME == 0 {
            next_frame().await;
        }
        let mut rendering = Rendering::new(piece, id.is_music());
        while rendering.advance(SAMPLES_A_FRAME) {
            next_frame().await;
        }
        _ = done.send((*id, rendering.finish(id.ceiling())));
    }
}
