//! Android. Its other half is packaging/android/GameThread.java.

use std::ffi::{c_char, c_int};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

use macroquad::conf::Conf;
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jint, jobject};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use macroquad::miniquad::{self, call_object_method, call_void_method, get_utf_str};

static INSETS: Mutex<[jint; 4]> = Mutex::new([0; 4]);

/// Runs `game` on a thread of its own, and ends the process when it ends.
pub fn open_window(conf: Conf, game: impl Future<Output = ()> + 'static) {
    macroquad::Window::from_config(conf, async {
        game.await;
        // SAFETY: see `with_java`.
        with_java(|env| unsafe { call_void_method!(env, ACTIVITY, "quit", "()V") });
    });
}

pub fn has_touch_screen() -> bool {
    true
}

/// Only a desktop sends signals.
pub fn take_quit_signal() -> bool {
    false
}

/// What cutouts and gestures take of the left, top, right and bottom, in physical pixels.
pub fn safe_insets() -> [f32; 4] {
    INSETS.lock().map_or([0.0; 4], |insets| insets.map(|inset| inset as f32))
}

pub fn keep_awake(awake: bool) {
    let awake = jint::from(awake);
    // SAFETY: see `with_java`.
    with_java(|env| unsafe { call_void_method!(env, ACTIVITY, "keepAwake", "(Z)V", awake) });
}

/// While the game holds it, other apps' music stops, and a call or an alarm pauses the game.
pub fn hold_audio_focus(hold: bool) {
    let hold = jint::from(hold);
    // SAFETY: see `with_java`.
    with_java(|env| unsafe { call_void_method!(env, ACTIVITY, "holdAudioFocus", "(Z)V", hold) });
}

/// Returns once the game is on screen again, or at once if it still is.
pub fn sleep_in_background() {
    // SAFETY: see `with_java`.
    with_java(|env| unsafe { call_void_method!(env, ACTIVITY, "sleepInBackground", "()V") });
}

/// The app's own.
pub fn save_folder() -> PathBuf {
    // SAFETY: see `with_java`. The method never returns null.
    with_java(|env| unsafe {
        let path = call_object_method!(env, ACTIVITY, "saveFolder", "()Ljava/lang/String;");
        get_utf_str!(env, path).into()
    })
}

/// What the build's `--tuning` put in the APK, as the head of an input script.
pub fn packed_tuning() -> Option<String> {
    let (sender, loaded) = std::sync::mpsc::channel();
    // On Android this calls back before it returns.
    miniquad::fs::load_file("tuning.inputs", move |file| _ = sender.send(file.ok()));
    String::from_utf8(loaded.try_recv().ok()??).ok()
}

/// Logs `status`, if the game was launched after `adb shell setprop debug.pounce.status 1`.
pub fn publish(status: impl FnOnce() -> String) {
    unsafe extern "C" {
        fn __system_property_get(name: *const c_char, value: &mut [u8; 92]) -> c_int;
    }
    static WANTED: LazyLock<bool> = LazyLock::new(|| {
        let mut value = [0; _];
        // SAFETY: no property's value is longer than that.
        unsafe { __system_property_get(c"debug.pounce.status".as_ptr(), &mut value) };
        value[0] == b'1'
    });
    if *WANTED {
        macroquad::logging::info!("{}", status().replace('\n', ""));
    }
}

/// `call` may use `ACTIVITY`, which is Java's `GameThread` and is set once, before the game starts.
/// The APK's check holds each method's name and signature against the dex.
fn with_java<T>(call: impl FnOnce(*mut JNIEnv) -> T) -> T {
    // SAFETY: the environment is this thread's. Each call leaves local references, of which a
    // thread may hold only 512, so they get a frame of their own.
    unsafe {
        let env = attach_jni_env();
        (**env).PushLocalFrame.expect("part of JNI")(env, 4);
        let result = call(env);
        (**env).PopLocalFrame.expect("part of JNI")(env, std::ptr::null_mut());
        result
    }
}

#[unsafe(no_mangle)]
extern "C" fn Java_games_pounce_PounceActivity_setInsets(
    _: *mut JNIEnv,
    _: jobject,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    if let Ok(mut insets) = INSETS.lock() {
        *insets = [left, top, right, bottom];
    }
}
