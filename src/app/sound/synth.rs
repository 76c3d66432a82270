//! A small chip synthesiser: turns a piece into samples, a few notes at a time.

use std::f32::consts::TAU;

use crate::formats::chiptune::{Note, Piece, Voice, Wave};
use crate::platform::SAMPLE_RATE;

/// Samples over which a note starts and stops, so that it does not click.
const ATTACK: f32 = 48.0;
const RELEASE: f32 = 220.0;
/// Samples between changes of pitch.
const PITCH_EVERY: usize = 32;
const VIBRATO_HERTZ: f32 = 5.5;
/// Seconds that a note takes to reach its full vibrato.
const VIBRATO_ONSET: f32 = 0.35;
const ECHO_VOLUME: f32 = 0.25;

/// A piece that is partly rendered.
pub struct Rendering<'a> {
    samples: Vec<f32>,
    notes: Vec<ScheduledNote<'a>>,
}

/// A note placed in time, in samples.
struct ScheduledNote<'a> {
    voice: &'a Voice,
    note: Note,
    start: usize,
    length: usize,
    volume: f32,
}

impl<'a> Rendering<'a> {
    /// Starts on `piece`. In a `looped` one, short voices repeat.
    pub fn new(piece: &'a Piece, looped: bool) -> Rendering<'a> {
        let steps = piece.steps();
        let length = (steps as f32 * piece.step * SAMPLE_RATE as f32) as usize;
        let sample_at = |step: usize| {
            let swung = step as f64 + f64::from(piece.swing) * (step % 2) as f64;
            (swung * length as f64 / steps as f64) as usize
        };
        let mut notes = Vec::new();
        for voice in &piece.voices {
            let again_after = if looped { voice.notes.steps.max(1) } else { steps.max(1) };
            let echo = voice.echo.map(|delay| (delay, voice.volume * ECHO_VOLUME));
            for (delay, volume) in [(0, voice.volume)].into_iter().chain(echo) {
                for offset in (delay..steps + delay).step_by(again_after) {
                    notes.extend(voice.notes.notes.iter().map(|&note| {
                        let start = sample_at(offset + note.start);
                        let length = sample_at(offset + note.end).saturating_sub(start);
                        ScheduledNote { voice, note, start, length, volume }
                    }));
                }
            }
        }
        // An echo wraps round a loop, and lengthens anything else.
        let last = notes.iter().map(|note| note.start + note.length).max().unwrap_or(0);
        Rendering { samples: vec![0.0; if looped { length } else { last }], notes }
    }

    /// Renders notes until `budget` samples are made, and says whether any are left.
    pub fn advance(&mut self, budget: usize) -> bool {
        let mut made = 0;
        while made < budget
            && let Some(note) = self.notes.pop()
        {
            note.mix_into(&mut self.samples);
            made += note.length;
        }
        !self.notes.is_empty()
    }

    /// The sound in 16-bit samples, none of which is beyond `ceiling`.
    pub fn finish(self, ceiling: f32) -> Vec<i16> {
        let peak = self.samples.iter().fold(1.0, |peak, sample| sample.abs().max(peak));
        let gain = ceiling / peak * f32::from(i16::MAX);
        self.samples.iter().map(|sample| (sample * gain) as i16).collect()
    }
}

impl ScheduledNote<'_> {
    fn mix_into(&self, samples: &mut [f32]) {
        let decay =
            self.voice.fade.map_or(1.0, |fade| 0.5_f32.powf(1.0 / (fade * SAMPLE_RATE as f32)));
        let mut oscillator = Oscillator { phase: 0.25, noise: 0x2a5d };
        let mut volume = self.volume;
        let mut stride = 0.0;
        let mut at = self.start % samples.len();
        for age in 0..self.length {
            if age % PITCH_EVERY == 0 {
                stride = self.hertz(age) / SAMPLE_RATE as f32;
            }
            let edge = (age as f32 / ATTACK).min((self.length - age) as f32 / RELEASE).min(1.0);
            samples[at] += oscillator.next(self.voice.wave, stride) * volume * edge;
            volume *= decay;
            at = if at + 1 == samples.len() { 0 } else { at + 1 };
        }
    }

    fn hertz(&self, age: usize) -> f32 {
        let seconds = age as f32 / SAMPLE_RATE as f32;
        let slide = (self.note.to - self.note.from) * age as f32 / self.length as f32;
        let depth = self.voice.vibrato * (seconds / VIBRATO_ONSET).min(1.0);
        let semitones = self.note.from + slide + depth * (seconds * VIBRATO_HERTZ * TAU).sin();
        440.0 * (semitones / 12.0).exp2()
    }
}

struct Oscillator {
    phase: f32,
    noise: u16,
}

impl Oscillator {
    /// The next sample, `stride` of a cycle on from the last.
    fn next(&mut self, wave: Wave, stride: f32) -> f32 {
        // Noise changes several times a cycle, so that its notes span a rumble to a hiss.
        self.phase += if matches!(wave, Wave::Noise) { 8.0 * stride } else { stride };
        while self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        match wave {
            Wave::Square => self.pulse(0.5, stride),
            Wave::Pulse => self.pulse(0.25, stride),
            Wave::Reed => self.pulse(0.125, stride),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => f32::from(self.noise & 1) * 2.0 - 1.0,
        }
    }

    /// Two saws `duty` apart make a pulse that is centred on zero.
    fn pulse(&self, duty: f32, stride: f32) -> f32 {
        let behind = if self.phase < duty { self.phase + 1.0 - duty } else { self.phase - duty };
        saw(behind, stride) - saw(self.phase, stride)
    }
}

/// A saw whose drop is rounded over two samples, or high notes would ring out of tune.
fn saw(phase: f32, stride: f32) -> f32 {
    let rounding = if phase < stride {
        (1.0 - phase / stride).powi(2)
    } else if phase > 1.0 - stride {
        -(1.0 - (1.0 - phase) / stride).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
