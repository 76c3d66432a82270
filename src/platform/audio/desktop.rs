//! The desktop's audio thread, which outlasts any one sound device.

use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::Duration;

use super::command::{AudioCommand, SAMPLE_RATE};
use super::device;
use super::mixer::Mixer;
use crate::platform::print_notice;

const RETRY_SECONDS: u32 = 2;

/// Starts the sound, and gives the function that commands it. With no device, it says so once
/// and keeps looking.
pub fn open_audio() -> impl Fn(usize, AudioCommand) {
    let (mixer, send) = Mixer::new();
    thread::spawn(move || {
        // Each device has it in turn, so the lock is never waited for.
        let (mixer, notice) = (Arc::new(Mutex::new(mixer)), Once::new());
        loop {
            if device::play_until_lost(&mixer).is_none() {
                notice.call_once(|| {
                    print_notice("pounce: no sound device, so playing without sound")
                });
            }
            thread::sleep(Duration::from_secs(RETRY_SECONDS.into()));
            // Time passes for the clips too, or they would all sound when a device came.
            let mut unheard = vec![0.0; (RETRY_SECONDS * SAMPLE_RATE) as usize / 100];
            mixer.lock().expect("mixing does not panic").fill(&mut unheard, 1, SAMPLE_RATE / 100);
        }
    });
    send
}
