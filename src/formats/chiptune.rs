//! Reads the text form of effects and tunes: a TOML table of voices for each piece.

use std::collections::BTreeMap;

use serde::Deserialize;

/// An effect or a tune.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Seconds in a step.
    pub step: f32,
    /// The part of a step by which every second step comes late.
    #[serde(default)]
    pub swing: f32,
    #[serde(rename = "voice")]
    pub voices: Vec<Voice>,
}

/// One instrument and what it plays.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    pub wave: Wave,
    pub volume: f32,
    /// Seconds in which a note fades to half. Without it, a note holds.
    pub fade: Option<f32>,
    /// Semitones by which a long note wavers.
    #[serde(default)]
    pub vibrato: f32,
    /// Steps after which a quieter copy follows.
    pub echo: Option<usize>,
    pub notes: Melody,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Square,
    Pulse,
    Reed,
    Triangle,
    Noise,
}

/// The notes of one voice.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Melody {
    pub notes: Vec<Note>,
    pub steps: usize,
}

/// A note that slides between two pitches, in semitones above A4. Most stay on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: usize,
    pub end: usize,
    pub from: f32,
    pub to: f32,
}

/// Reads every piece of a file, by name.
pub fn read(text: &str) -> Result<BTreeMap<String, Piece>, toml_edit::de::Error> {
    toml_edit::de::from_str(text)
}

impl Piece {
    /// The length of the longest voice.
    pub fn steps(&self) -> usize {
        self.voices.iter().map(|voice| voice.notes.steps).max().unwrap_or(0)
    }
}

impl TryFrom<String> for Melody {
    type Error = String;

    fn try_from(text: String) -> Result<Melody, String> {
        let mut melody = Melody::default();
        for word in text.split_whitespace().filter(|&word| word != "|") {
            let start = melody.steps;
            melody.steps += 1;
            match (word, melody.notes.last_mut()) {
                (".", _) => {}
                ("-", Some(note)) if note.end == start => note.end += 1,
                ("-", _) => {
                    return Err(format!("the `-` at step {} has no note to hold", start + 1));
                }
                _ => {
                    let (from, to) = word.split_once('>').unwrap_or((word, word));
                    let (from, to) = pitch(from).zip(pitch(to)).ok_or_else(|| {
                        format!("`{word}` is not a note: write C4, F#5, Bb3, C4>G4, `-` or `.`")
                    })?;
                    melody.notes.push(Note { start, end: start + 1, from, to });
                }
            }
        }
        Ok(melody)
    }
}

fn pitch(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = "CcDdEFfGgAaB".find(char::from(letter.to_ascii_uppercase()))? as f32;
    let octave = char::from(octave).to_digit(10)? as f32;
    Some((octave - 4.0) * 12.0 + above_c + accidental - 9.0)
}

#[cfg(test)]
mod tests {

    use super::{Melody, Note};

    #[test]
    fn a_melody_has_notes_holds_rests_and_slides() {
        let melody = Melody::try_from("A4 - . | C#5>Bb3".to_owned()).unwrap();
        let held = Note { start: 0, end: 2, from: 0.0, to: 0.0 };
        let slide = Note { start: 3, end: 4, from: 4.0, to: -11.0 };
        assert_eq!(melody, Melody { notes: vec![held, slide], steps: 4 });
    }

    #[test]
    fn a_wrong_word_is_named() {
        assert!(Melody::try_from("C4 H4".to_owned()).unwrap_err().contains("`H4`"));
        assert!(Melody::try_from("C4 . -".to_owned()).unwrap_err().contains("step 3"));
    }
}
