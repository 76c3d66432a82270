//! Checks of the rendered sounds.

use super::id::SoundId;
use super::synth::Rendering;
use crate::formats::chiptune::{self, Piece};
use crate::platform::SAMPLE_RATE;

fn samples(id: SoundId, piece: &Piece) -> Vec<f32> {
    let mut rendering = Rendering::new(piece, id.is_music());
    while rendering.advance(10_000) {}
    rendering.finish(id.ceiling()).iter().map(|&sample| f32::from(sample) / 32768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_heard_within_two_milliseconds() {
    for (id, piece) in SoundId::with_pieces() {
        assert!(peak(&samples(id, &piece)[..96]) > 0.01, "{} starts late", id.name);
    }
}

#[test]
fn no_sound_passes_its_ceiling() {
    for (id, piece) in SoundId::with_pieces() {
        assert!(peak(&samples(id, &piece)) <= id.ceiling(), "{}", id.name);
    }
}

#[test]
fn a_tune_keeps_its_tempo_and_ends_where_it_begins() {
    for (id, piece) in SoundId::with_pieces().iter().filter(|(id, _)| id.is_music()) {
        let samples = samples(*id, piece);
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        assert!((seconds - piece.steps() as f32 * piece.step).abs() < 0.001, "{}", id.name);
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.01, "{}", id.name);
        for voice in &piece.voices {
            assert_eq!(piece.steps() % voice.notes.steps, 0, "{} has a ragged voice", id.name);
        }
    }
}

#[test]
fn notes_are_in_tune_and_the_sixth_pounce_is_an_octave_up() {
    for wave in ["square", "pulse", "reed", "triangle"] {
        let text = format!(
            "a = {{ step = 1, voice = [{{ wave = '{wave}', volume = 1, notes = 'A4' }}] }}"
        );
        let piece = &chiptune::read(&text).unwrap()["a"];
        let second = samples(SoundId::POUNCE, piece);
        assert_eq!(second.len(), SAMPLE_RATE as usize);
        let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycles.abs_diff(440) <= 1, "{wave} gave {cycles} Hz");
    }
    assert_eq!([1, 6, 99].map(|chain| SoundId::POUNCE.raised(chain).speed()), [1.0, 2.0, 2.0]);
}
