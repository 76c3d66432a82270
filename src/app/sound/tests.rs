//! Checks of the rendered sounds.

use std::collections::HashMap;

use super::id::SoundId;
use super::synth::{MIXER_BUFFER, RATE, Rendering};
use crate::formats::chiptune::{self, Piece};

fn samples(id: SoundId, piece: &Piece) -> Vec<f32> {
    let mut rendering = Rendering::new(piece, id.semitones(), id.is_music());
    while rendering.advance(10_000) {}
    let wav = rendering.into_wav(id.ceiling());
    let (pairs, _) = wav[44..].as_chunks();
    pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_heard_within_two_milliseconds() {
    for (id, piece) in SoundId::with_pieces() {
        assert!(peak(&samples(id, &piece)[..88]) > 0.01, "{} starts late", id.name);
    }
}

#[test]
fn the_loudest_sound_of_every_channel_at_once_does_not_clip() {
    let mut loudest = HashMap::new();
    for (id, piece) in SoundId::with_pieces() {
        let level = loudest.entry(id.channel).or_insert(0.0);
        *level = peak(&samples(id, &piece)).max(*level);
    }
    assert!(loudest.values().sum::<f32>() < 1.0, "{loudest:?}");
}

#[test]
fn a_tune_fills_whole_mixer_buffers_and_ends_where_it_begins() {
    for (id, piece) in SoundId::with_pieces().iter().filter(|(id, _)| id.is_music()) {
        let samples = samples(*id, piece);
        assert_eq!(samples.len() % MIXER_BUFFER, 0, "{}", id.name);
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
        for (chain, hertz) in [(1, 440), (6, 880), (99, 880)] {
            let second = samples(SoundId::POUNCE.raised(chain), piece);
            assert_eq!(second.len(), RATE as usize);
            let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(hertz) <= 1, "{wave} gave {cycles} Hz for {hertz}");
        }
    }
}
