//! Android's native libraries, as far as the game uses them, on top of glibc and Mesa.
//!
//! This one library goes by each of their names. It reports what the game does as lines on
//! standard output, and `standin.Phone` works it through the `Java_` functions.
#![no_std]
#![allow(non_snake_case, unsafe_op_in_unsafe_fn)]

mod display;
mod speaker;

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::null_mut;

type Pointer = *mut c_void;

unsafe extern "C" {
    safe fn abort() -> !;
    safe fn __errno_location() -> *mut c_int;
    fn dprintf(file: c_int, format: *const c_char, ...) -> c_int;
}

fn report(name: &CStr, value: i32) {
    unsafe { dprintf(1, c"%s %d\n".as_ptr(), name.as_ptr(), value) };
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn __errno() -> *mut c_int {
    __errno_location()
}

/// glibc's would clear 64 bytes, and bionic's struct has 56. glibc uses no more than those.
#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_attr_init(attributes: *mut [usize; 7]) -> c_int {
    attributes.write([0; 7]);
    0
}

/// As after `adb shell setprop debug.pounce.status 1`.
#[unsafe(no_mangle)]
unsafe extern "C" fn __system_property_get(name: *const c_char, value: *mut [u8; 2]) -> c_int {
    let is_set = CStr::from_ptr(name) == c"debug.pounce.status";
    value.write(if is_set { *b"1\0" } else { [0; 2] });
    is_set.into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_write(_: c_int, _: Pointer, text: *const c_char) -> c_int {
    dprintf(1, c"log %s\n".as_ptr(), text)
}

/// A plain APK has no assets, so none opens.
macro_rules! no_assets {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> Pointer {
            null_mut()
        }
    )*};
}

no_assets!(AAssetManager_fromJava AAssetManager_open AAsset_getLength64 AAsset_read AAsset_close);
