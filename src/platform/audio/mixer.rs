//! Adds up the clips that are playing. It runs on the audio thread, and never waits for the game.

use std::sync::mpsc::{Receiver, channel};

use super::command::{AudioCommand, SAMPLE_RATE};

pub struct Mixer {
    commands: Receiver<(usize, AudioCommand)>,
    clips: Vec<Clip>,
}

#[derive(Default)]
struct Clip {
    samples: Vec<i16>,
    /// How many samples in it is, while it plays.
    position: Option<f64>,
    volume: f32,
    speed: f32,
    looped: bool,
}

impl Mixer {
    /// A silent mixer, and the function that sends it commands from another thread.
    pub fn new() -> (Mixer, impl Fn(usize, AudioCommand)) {
        let (sender, commands) = channel();
        (Mixer { commands, clips: Vec::new() }, move |clip, command| {
            _ = sender.send((clip, command))
        })
    }

    /// Writes the next frames for a device that plays `rate` of them a second. Left and right are
    /// the same, and any other `channels` are silent.
    pub fn fill(&mut self, output: &mut [f32], channels: usize, rate: u32) {
        while let Ok((clip, command)) = self.commands.try_recv() {
            self.clips.resize_with(self.clips.len().max(clip + 1), Clip::default);
            self.clips[clip].obey(command);
        }
        output.fill(0.0);
        for clip in &mut self.clips {
            let stride = f64::from(clip.speed) * f64::from(SAMPLE_RATE) / f64::from(rate);
            for frame in output.chunks_mut(channels) {
                let Some(sample) = clip.next(stride) else { break };
                frame[0] += sample;
            }
        }
        // A soft limiter: tanh leaves a quiet mix almost as it is, and never passes full scale.
        for frame in output.chunks_mut(channels) {
            let level = frame[0].tanh();
            frame[..channels.min(2)].fill(level);
        }
    }
}

impl Clip {
    fn obey(&mut self, command: AudioCommand) {
        match command {
            AudioCommand::Load(samples) => *self = Clip { samples, ..Clip::default() },
            AudioCommand::Play { volume, speed, looped } => {
                (self.volume, self.speed, self.looped) = (volume, speed, looped);
                self.position = (!self.samples.is_empty()).then_some(0.0);
            }
            AudioCommand::SetVolume(volume) => self.volume = volume,
            AudioCommand::Stop => self.position = None,
        }
    }

    /// The level here, by linear interpolation. Then it moves on by `stride` samples.
    fn next(&mut self, stride: f64) -> Option<f32> {
        let (position, length) = (self.position?, self.samples.len());
        let at = |index: usize| f32::from(self.samples[index % length]) / 32768.0;
        let (before, after) = (at(position as usize), at(position as usize + 1));
        let ahead = position + stride;
        self.position = match ahead < length as f64 {
            true => Some(ahead),
            false => self.looped.then(|| ahead % length as f64),
        };
        Some((before + (after - before) * position.fract() as f32) * self.volume)
    }
}

#[cfg(test)]
mod tests {
    use super::AudioCommand::{Load, Play, SetVolume, Stop};
    use super::{Mixer, SAMPLE_RATE};

    /// The next `count` frames, as the samples that went into the limiter.
    fn heard(mixer: &mut Mixer, count: usize, rate: u32) -> Vec<i16> {
        let mut stereo = vec![9.0; 2 * count];
        mixer.fill(&mut stereo, 2, rate);
        assert!(stereo.chunks(2).all(|frame| frame[0] == frame[1]));
        stereo.iter().step_by(2).map(|level| (level.atanh() * 32768.0).round() as i16).collect()
    }

    #[test]
    fn a_loop_has_no_seam_wherever_a_buffer_ends() {
        let (mut mixer, send) = Mixer::new();
        send(3, Load(vec![10, 20, 30]));
        send(3, Play { volume: 1.0, speed: 1.0, looped: true });
        assert_eq!(heard(&mut mixer, 4, SAMPLE_RATE), [10, 20, 30, 10]);
        send(3, SetVolume(0.5));
        assert_eq!(heard(&mut mixer, 4, SAMPLE_RATE), [10, 15, 5, 10]);
        send(3, Stop);
        assert_eq!(heard(&mut mixer, 2, SAMPLE_RATE), [0, 0]);
    }

    #[test]
    fn speed_and_the_devices_rate_both_set_the_pace() {
        let (mut mixer, send) = Mixer::new();
        send(0, Load(vec![10, 20, 30, 40]));
        send(0, Play { volume: 1.0, speed: 2.0, looped: false });
        assert_eq!(heard(&mut mixer, 3, SAMPLE_RATE), [10, 30, 0]);
        send(0, Play { volume: 1.0, speed: 1.0, looped: false });
        assert_eq!(heard(&mut mixer, 4, 2 * SAMPLE_RATE), [10, 15, 20, 25]);
    }

    #[test]
    fn clips_add_up_and_never_pass_full_scale() {
        let (mut mixer, send) = Mixer::new();
        for clip in 0..3 {
            send(clip, Load(vec![100, i16::MAX]));
            send(clip, Play { volume: 1.0, speed: 1.0, looped: false });
        }
        assert_eq!(heard(&mut mixer, 1, SAMPLE_RATE), [300]);
        let mut loudest = [0.0];
        mixer.fill(&mut loudest, 1, SAMPLE_RATE);
        assert!((0.9..1.0).contains(&loudest[0]), "{loudest:?}");
    }
}
