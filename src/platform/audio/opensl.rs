//! Sound on Android, through OpenSL ES, since AAudio would shut out Android 7.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};

use audir_sles as sl;

use super::command::{AudioCommand, SAMPLE_RATE};
use super::mixer::Mixer;

const CHANNELS: usize = 2;
/// 5 ms, about what a phone's low-latency path takes at a time.
const BUFFER_FRAMES: usize = 240;

/// The player's start and stop, once it is open.
static PLAY: AtomicPtr<*const sl::SLPlayItf_> = AtomicPtr::new(null_mut());

/// Calls a method of an OpenSL interface. `None` if it fails.
macro_rules! call {
    ($interface:ident.$method:ident($($argument:expr),*)) => {
        (**$interface).$method.map(|method| method($interface, $($argument),*))
            .filter(|&result| result == sl::SL_RESULT_SUCCESS)
    };
}

/// What the system's audio thread works on.
struct Feed {
    mixer: Mixer,
    buffer: [f32; BUFFER_FRAMES * CHANNELS],
}

/// Starts the sound, and gives the function that commands it. Android itself moves it from one
/// device to another.
pub fn open_audio() -> impl Fn(usize, AudioCommand) {
    let (mixer, send) = Mixer::new();
    if start_player(mixer).is_none() {
        macroquad::logging::warn!("no sound device, so playing without sound");
    }
    send
}

/// A player that is left playing keeps the phone's audio hardware awake, even in silence.
pub fn pause_audio(paused: bool) {
    let play: sl::SLPlayItf = PLAY.load(Ordering::Relaxed);
    if !play.is_null() {
        let state = if paused { sl::SL_PLAYSTATE_PAUSED } else { sl::SL_PLAYSTATE_PLAYING };
        // SAFETY: the player is never destroyed.
        unsafe { call!(play.SetPlayState(state)) };
    }
}

fn start_player(mixer: Mixer) -> Option<()> {
    let queue_locator = sl::SLDataLocator_AndroidSimpleBufferQueue {
        locatorType: sl::SL_DATALOCATOR_ANDROIDSIMPLEBUFFERQUEUE,
        numBuffers: 1,
    };
    // The low-latency path is open only at the phone's own rate, which is nearly always this one.
    let format = sl::SLAndroidDataFormat_PCM_EX {
        formatType: sl::SL_ANDROID_DATAFORMAT_PCM_EX,
        numChannels: CHANNELS as u32,
        sampleRate: SAMPLE_RATE * 1000,
        bitsPerSample: 32,
        containerSize: 32,
        channelMask: sl::SL_SPEAKER_FRONT_LEFT | sl::SL_SPEAKER_FRONT_RIGHT,
        endianness: sl::SL_BYTEORDER_LITTLEENDIAN,
        representation: sl::SL_ANDROID_PCM_REPRESENTATION_FLOAT,
    };
    let source = sl::SLDataSource { pLocator: untyped(&queue_locator), pFormat: untyped(&format) };
    let [mut root, mut output, mut player]: [sl::SLObjectItf; 3] = [null(); 3];
    // SAFETY: each object is used only once it is made and realised, and each interface is given
    // the type of its id. The objects and the feed last as long as the process.
    unsafe {
        let result = sl::slCreateEngine(&mut root, 0, null(), 0, null(), null());
        (result == sl::SL_RESULT_SUCCESS).then_some(())?;
        call!(root.Realize(sl::SL_BOOLEAN_FALSE))?;
        let engine: sl::SLEngineItf = interface(root, sl::SL_IID_ENGINE)?;
        call!(engine.CreateOutputMix(&mut output, 0, null(), null()))?;
        call!(output.Realize(sl::SL_BOOLEAN_FALSE))?;

        let locator = sl::SLDataLocator_OutputMix {
            locatorType: sl::SL_DATALOCATOR_OUTPUTMIX,
            outputMix: output,
        };
        let sink = sl::SLDataSink { pLocator: untyped(&locator), pFormat: null_mut() };
        let (id, required) = (sl::SL_IID_BUFFERQUEUE, sl::SL_BOOLEAN_TRUE);
        call!(engine.CreateAudioPlayer(&mut player, &source, &sink, 1, &id, &required))?;
        call!(player.Realize(sl::SL_BOOLEAN_FALSE))?;

        let queue: sl::SLAndroidSimpleBufferQueueItf = interface(player, id)?;
        let feed = Box::into_raw(Box::new(Feed { mixer, buffer: [0.0; _] })).cast();
        call!(queue.RegisterCallback(Some(refill), feed))?;
        refill(queue, feed);
        let play: sl::SLPlayItf = interface(player, sl::SL_IID_PLAY)?;
        PLAY.store(play.cast_mut(), Ordering::Relaxed);
    }
    pause_audio(false);
    Some(())
}

/// Android calls this when it has copied the last of the buffer.
unsafe extern "C" fn refill(queue: sl::SLAndroidSimpleBufferQueueItf, feed: *mut c_void) {
    // SAFETY: `feed` is the one that was registered, and calls never overlap.
    unsafe {
        let Feed { mixer, buffer } = &mut *feed.cast();
        mixer.fill(buffer, CHANNELS, SAMPLE_RATE);
        call!(queue.Enqueue(buffer.as_ptr().cast(), size_of_val(buffer) as u32));
    }
}

/// `object` must be realised, and `T` the table of methods that goes with `id`.
unsafe fn interface<T>(object: sl::SLObjectItf, id: sl::SLInterfaceID) -> Option<*const *const T> {
    let mut interface: *const *const T = null();
    // SAFETY: it writes one pointer.
    unsafe { call!(object.GetInterface(id, (&raw mut interface).cast()))? };
    Some(interface)
}

/// OpenSL only reads through these.
fn untyped<T>(value: &T) -> *mut c_void {
    std::ptr::from_ref(value).cast_mut().cast()
}
