//! Native windows and EGL. Mesa draws, off screen, but a window lives and dies as Android's does.

use core::ffi::{CStr, c_char, c_int};
use core::mem::transmute;
use core::ptr::null_mut;
use core::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

use crate::{Pointer, report};

/// `SCREEN` in phone.py is the same.
const WIDTH: i32 = 512;
const HEIGHT: i32 = 240;

const EGL_SAMPLES: i32 = 0x3031;
const EGL_SURFACE_TYPE: i32 = 0x3033;
const EGL_NONE: i32 = 0x3038;
const EGL_HEIGHT: i32 = 0x3056;
const EGL_WIDTH: i32 = 0x3057;
const EGL_PBUFFER_BIT: i32 = 1;
const GL_RGBA: i32 = 0x1908;
const GL_UNSIGNED_BYTE: i32 = 0x1401;

/// A window is only a number. This is the one that is on screen, or 0.
static LIVE_WINDOW: AtomicI32 = AtomicI32::new(0);
static GAMES_WINDOW: AtomicI32 = AtomicI32::new(0);
static PICTURE_WANTED: AtomicBool = AtomicBool::new(false);
/// Filling pixels under emulation is slow, so that is done only in a frame that is photographed.
static DRAWING: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
    fn creat(path: *const c_char, mode: c_int) -> c_int;
    fn write(file: c_int, bytes: *const u8, count: usize) -> isize;
    fn close(file: c_int) -> c_int;
    fn usleep(microseconds: u32) -> c_int;
}

/// Calls Mesa's function of this name. All of these take and give whole numbers and pointers.
macro_rules! mesa {
    ($name:literal $(, $argument:expr)*) => {
        transmute::<Pointer, unsafe extern "C" fn($(mesa!(@word $argument)),*) -> usize>(
            find($name),
        )($($argument as usize),*)
    };
    (@word $argument:expr) => { usize };
}

unsafe fn find(name: &CStr) -> Pointer {
    let look_up = dlsym(dlopen(c"libEGL.so.1".as_ptr(), 1), c"eglGetProcAddress".as_ptr());
    transmute::<Pointer, unsafe extern "C" fn(*const c_char) -> Pointer>(look_up)(name.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn Java_standin_Phone_setLiveWindow(_: Pointer, _: Pointer, window: i32) {
    LIVE_WINDOW.store(window, SeqCst);
}

#[unsafe(no_mangle)]
extern "C" fn Java_standin_Phone_photograph() {
    PICTURE_WANTED.store(true, SeqCst);
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_fromSurface() -> usize {
    LIVE_WINDOW.load(SeqCst) as usize
}

#[unsafe(no_mangle)]
extern "C" fn ANativeWindow_release() {}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglChooseConfig(
    display: Pointer,
    asked: *const [i32; 2],
    configs: Pointer,
    room: i32,
    count: Pointer,
) -> usize {
    let mut wanted = [[EGL_NONE; 2]; 16];
    for index in (0..).take_while(|&index| asked.add(index).cast::<i32>().read() != EGL_NONE) {
        wanted[index] = match asked.add(index).read() {
            [EGL_SURFACE_TYPE, _] => [EGL_SURFACE_TYPE, EGL_PBUFFER_BIT],
            other => other,
        };
    }
    mesa!(c"eglChooseConfig", display, wanted.as_ptr(), configs, room, count)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglCreateWindowSurface(
    display: Pointer,
    config: Pointer,
    window: i32,
) -> Pointer {
    if window == 0 || window != LIVE_WINDOW.load(SeqCst) {
        return null_mut();
    }
    GAMES_WINDOW.store(window, SeqCst);
    let mut samples = 0;
    mesa!(c"eglGetConfigAttrib", display, config, EGL_SAMPLES, &raw mut samples);
    report(c"samples", samples);
    let size = [EGL_WIDTH, WIDTH, EGL_HEIGHT, HEIGHT, EGL_NONE];
    mesa!(c"eglCreatePbufferSurface", display, config, size.as_ptr()) as Pointer
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglSwapBuffers() -> c_int {
    let (window, error) = (GAMES_WINDOW.load(SeqCst), mesa!(c"glGetError") as i32);
    if error != 0 {
        report(c"gl-error", error);
    }
    if window != LIVE_WINDOW.load(SeqCst) {
        return 0;
    }
    if DRAWING.swap(PICTURE_WANTED.swap(false, SeqCst), SeqCst) {
        save_picture();
    }
    report(c"frame", window);
    usleep(1_000_000 / 60);
    1
}

/// As raw RGBA, bottom row first.
unsafe fn save_picture() {
    let (file, mut row) = (creat(c"picture.rgba".as_ptr(), 0o644), [0; 4 * WIDTH as usize]);
    for y in 0..HEIGHT {
        mesa!(c"glReadPixels", 0, y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, row.as_mut_ptr());
        write(file, row.as_ptr(), row.len());
    }
    close(file);
    report(c"picture", 1);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglGetProcAddress(name: *const c_char) -> Pointer {
    match CStr::from_ptr(name) {
        name if name == c"glClear" => clear as Pointer,
        name if name == c"glDrawElementsInstanced" => draw as Pointer,
        name => find(name),
    }
}

unsafe extern "C" fn clear(buffers: u32) {
    if DRAWING.load(SeqCst) {
        mesa!(c"glClear", buffers);
    }
}

unsafe extern "C" fn draw(mode: u32, count: i32, kind: u32, indices: Pointer, instances: i32) {
    if DRAWING.load(SeqCst) {
        mesa!(c"glDrawElementsInstanced", mode, count, kind, indices, instances);
    }
}
