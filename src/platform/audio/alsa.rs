//! Sound on Linux, through ALSA, which also leads to PulseAudio and PipeWire.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::command::SAMPLE_RATE;
use super::mixer::Mixer;

// From ALSA's pcm.h and error.h. Linking the runtime library by its own name, as no crate does,
// means that building needs no -dev package.
#[link(name = "libasound.so.2", modifiers = "+verbatim")]
unsafe extern "C" {
    fn snd_pcm_open(
        pcm: &mut *mut c_void,
        name: *const c_char,
        stream: c_uint,
        mode: c_int,
    ) -> c_int;
    fn snd_pcm_set_params(
        pcm: *mut c_void,
        format: c_int,
        access: c_uint,
        channels: c_uint,
        rate: c_uint,
        may_resample: c_int,
        microseconds: c_uint,
    ) -> c_int;
    fn snd_pcm_get_params(pcm: *mut c_void, buffer: &mut c_ulong, period: &mut c_ulong) -> c_int;
    fn snd_pcm_wait(pcm: *mut c_void, milliseconds: c_int) -> c_int;
    fn snd_pcm_writei(pcm: *mut c_void, samples: *const f32, frames: c_ulong) -> c_long;
    fn snd_pcm_recover(pcm: *mut c_void, error: c_int, silent: c_int) -> c_int;
    fn snd_pcm_close(pcm: *mut c_void) -> c_int;
    fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
}
const STREAM_PLAYBACK: c_uint = 0;
const ACCESS_RW_INTERLEAVED: c_uint = 3;
const FORMAT_FLOAT_LE: c_int = 14;

const CHANNELS: usize = 2;
/// How far ahead of the ear to mix. A machine that cannot keep up gets the next.
const BUFFER_MICROSECONDS: [c_uint; 4] = [16_000, 24_000, 40_000, 80_000];
/// Running dry twice within this time is not keeping up. Once may be a suspend, or chance.
const DROPOUT_WINDOW: Duration = Duration::from_secs(30);
/// A stream can run dry several times over as it starts or recovers, which is not counted.
const SETTLING_TIME: Duration = Duration::from_secs(2);
/// The shortest that Linux gives.
const TIME_SLICE: Duration = Duration::from_micros(100);

/// `None` if there is no device.
pub fn play_until_lost(mixer: &Mutex<Mixer>) -> Option<()> {
    silence_errors();
    ask_for_prompt_wakeups();
    for microseconds in BUFFER_MICROSECONDS {
        let is_last = Some(&microseconds) == BUFFER_MICROSECONDS.last();
        if Pcm::open(microseconds)?.play(&mut *mixer.lock().ok()?, !is_last) == End::Lost {
            break;
        }
    }
    Some(())
}

#[derive(PartialEq)]
enum End {
    Lost,
    TooSlow,
}

/// An open device.
struct Pcm {
    handle: *mut c_void,
    /// The frames that it holds, and that it takes at a time.
    buffer: c_ulong,
    period: c_ulong,
}

impl Pcm {
    fn open(buffer_microseconds: c_uint) -> Option<Pcm> {
        let mut handle = null_mut();
        // SAFETY: the names are C strings, and the handle is used only once it is open.
        unsafe {
            // Some systems with PipeWire have no default device.
            [c"default", c"pipewire"]
                .iter()
                .find(|name| snd_pcm_open(&mut handle, name.as_ptr(), STREAM_PLAYBACK, 0) == 0)?;
            let mut pcm = Pcm { handle, buffer: 0, period: 0 };
            let (channels, may_resample) = (CHANNELS as c_uint, 1);
            let set = snd_pcm_set_params(
                handle,
                FORMAT_FLOAT_LE,
                ACCESS_RW_INTERLEAVED,
                channels,
                SAMPLE_RATE,
                may_resample,
                buffer_microseconds,
            );
            (set == 0 && snd_pcm_get_params(handle, &mut pcm.buffer, &mut pcm.period) == 0)
                .then_some(pcm)
        }
    }

    fn play(&self, mixer: &mut Mixer, may_give_up: bool) -> End {
        let mut samples = vec![0.0; self.buffer as usize * CHANNELS];
        // A sound server starts on the first write, and would run dry at once on a single period.
        let mut frames = self.buffer;
        let (opened, mut last_dropout) = (Instant::now(), None);
        loop {
            // Mixing only once there is room puts the newest sounds in.
            // SAFETY: the handle is open. A failure here shows again in the write.
            unsafe { snd_pcm_wait(self.handle, 1000) };
            mixer.fill(&mut samples[..frames as usize * CHANNELS], CHANNELS, SAMPLE_RATE);
            // SAFETY: `samples` holds that many frames.
            let written = unsafe { snd_pcm_writei(self.handle, samples.as_ptr(), frames) };
            frames = if written >= 0 { self.period } else { self.buffer };
            if written >= 0 {
                continue;
            }
            // SAFETY: the handle is open.
            if unsafe { snd_pcm_recover(self.handle, written as c_int, 1) } < 0 {
                return End::Lost;
            }
            if last_dropout.unwrap_or(opened).elapsed() < SETTLING_TIME {
                continue;
            }
            let before = last_dropout.replace(Instant::now());
            if may_give_up && before.is_some_and(|before| before.elapsed() < DROPOUT_WINDOW) {
                return End::TooSlow;
            }
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { snd_pcm_close(self.handle) };
    }
}

/// From Linux 6.12, a thread with a short time slice is run ahead of busy ones when it wakes. That
/// needs no privilege, and the threads that ALSA starts inherit it.
fn ask_for_prompt_wakeups() {
    // SAFETY: all zeros is a valid `sched_attr`, and the kernel is told its size.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        let size = size_of_val(&attributes);
        if libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size, 0) == 0 {
            attributes.sched_runtime = TIME_SLICE.as_nanos() as u64;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
        }
    }
}

/// ALSA prints a dozen lines of its own when there is no sound card.
fn silence_errors() {
    extern "C" fn ignore() {}
    // SAFETY: ALSA only stores the pointer, and in C's calling convention a callee may ignore
    // its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
