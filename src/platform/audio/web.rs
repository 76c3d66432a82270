//! Sound in a browser, which mixes on a thread that wasm cannot reach. Its other half is
//! packaging/web/audio.js.

use super::command::{AudioCommand, SAMPLE_RATE};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn audio_load(clip: usize, samples: *const i16, length: usize, rate: u32);
    safe fn audio_play(clip: usize, volume: f32, speed: f32, looped: bool);
    safe fn audio_set_volume(clip: usize, volume: f32);
    safe fn audio_stop(clip: usize);
}

/// Gives the function that commands the sound.
pub fn open_audio() -> impl Fn(usize, AudioCommand) {
    |clip, command| match command {
        // SAFETY: the page only reads these samples.
        AudioCommand::Load(samples) => unsafe {
            audio_load(clip, samples.as_ptr(), samples.len(), SAMPLE_RATE)
        },
        AudioCommand::Play { volume, speed, looped } => audio_play(clip, volume, speed, looped),
        AudioCommand::SetVolume(volume) => audio_set_volume(clip, volume),
        AudioCommand::Stop => audio_stop(clip),
    }
}
