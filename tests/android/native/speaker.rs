//! OpenSL ES, with one player of float samples. It asks for them only when the test listens.

use core::ptr::{from_ref, null_mut};
use core::sync::atomic::{AtomicPtr, AtomicU32, Ordering::SeqCst};
use core::{ffi::c_void, mem::transmute, slice};

use crate::{Pointer, report};

const SUCCESS: u32 = 0;
const PLAYING: u32 = 3;

static CALLBACK: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
static CONTEXT: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
/// In thousandths of full scale.
static PEAK: AtomicU32 = AtomicU32::new(0);

/// An interface is the address of a pointer to its methods, which are in the order of OpenSLES.h.
#[repr(transparent)]
struct Interface(&'static [*const (); 8]);

unsafe impl Sync for Interface {}

macro_rules! interface {
    ($($index:literal: $method:ident),*) => {
        Interface(&{
            let mut methods = [succeed as *const (); 8];
            $(methods[$index] = $method as *const ();)*
            methods
        })
    };
}

static OBJECT: Interface = interface!(3: get_interface);
static ENGINE: Interface = interface!(2: create_player, 7: create_output_mix);
static PLAY: Interface = interface!(0: set_play_state);
static QUEUE: Interface = interface!(0: enqueue, 3: register_callback);

// Each id is the interface itself.
#[unsafe(no_mangle)]
static SL_IID_ENGINE: &Interface = &ENGINE;
#[unsafe(no_mangle)]
static SL_IID_PLAY: &Interface = &PLAY;
#[unsafe(no_mangle)]
static SL_IID_BUFFERQUEUE: &Interface = &QUEUE;

extern "C" fn succeed() -> u32 {
    SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn slCreateEngine(engine: &mut *const Interface) -> u32 {
    *engine = &OBJECT;
    SUCCESS
}

extern "C" fn get_interface(_: Pointer, id: Pointer, interface: &mut Pointer) -> u32 {
    *interface = id;
    SUCCESS
}

extern "C" fn create_output_mix(_: Pointer, mix: &mut *const Interface) -> u32 {
    slCreateEngine(mix)
}

/// A source is a locator and a format, whose third word is the rate in millihertz.
unsafe extern "C" fn create_player(
    _: Pointer,
    player: &mut *const Interface,
    [_, format]: &[*const u32; 2],
) -> u32 {
    report(c"sample-rate", (format.add(2).read() / 1000) as i32);
    slCreateEngine(player)
}

extern "C" fn set_play_state(_: Pointer, state: u32) -> u32 {
    report(c"playing", (state == PLAYING).into());
    SUCCESS
}

extern "C" fn register_callback(_: Pointer, callback: Pointer, context: Pointer) -> u32 {
    CONTEXT.store(context, SeqCst);
    CALLBACK.store(callback, SeqCst);
    SUCCESS
}

unsafe extern "C" fn enqueue(_: Pointer, samples: *const f32, bytes: u32) -> u32 {
    for sample in slice::from_raw_parts(samples, bytes as usize / 4) {
        PEAK.fetch_max((sample.abs() * 1000.0) as u32, SeqCst);
    }
    SUCCESS
}

/// Asks for some buffers, and reports their loudest sample.
#[unsafe(no_mangle)]
unsafe extern "C" fn Java_standin_Phone_listen() {
    let refill: extern "C" fn(*const Interface, Pointer) = transmute(CALLBACK.load(SeqCst));
    PEAK.store(0, SeqCst);
    (0..20).for_each(|_| refill(from_ref(&QUEUE), CONTEXT.load(SeqCst)));
    report(c"peak", PEAK.load(SeqCst) as i32);
}
