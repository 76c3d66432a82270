//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;

/// `None` if there is no device.
pub fn play_until_lost(mixer: &Arc<Mutex<Mixer>>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    // The device's own rate and period, about 10 ms on both systems, leave them nothing to convert.
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let (mixer, (report, errors)) = (Arc::clone(mixer), channel());
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        mixer.lock().expect("mixing does not panic").fill(output, channels, rate);
    };
    let stream =
        device.build_output_stream(config, fill, move |error| _ = report.send(error), None).ok()?;
    stream.play().ok()?;
    // The stream plays on after these.
    _ = errors.iter().find(|error| !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun));
    Some(())
}
