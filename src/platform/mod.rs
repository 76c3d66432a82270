//! The little that differs between desktop, Android and the web.

#[cfg(target_os = "android")]
#[path = "android.rs"]
mod host;
#[cfg(target_family = "wasm")]
#[path = "web.rs"]
mod host;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
#[path = "desktop.rs"]
mod host;

#[cfg(target_os = "linux")]
#[path = "evdev_pads.rs"]
mod pads;
#[cfg(any(target_os = "windows", target_os = "macos"))]
#[path = "gilrs_pads.rs"]
mod pads;
#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
#[path = "no_pads.rs"]
mod pads;

#[cfg(not(target_family = "wasm"))]
#[path = "save_folder.rs"]
mod storage;
#[cfg(target_family = "wasm")]
#[path = "web_storage.rs"]
mod storage;

mod limiter;
mod pad;

pub use host::*;
pub use limiter::FrameLimiter;
pub use pad::{PadAxis, PadButton, PadChange, PadEvent};
pub use pads::Pads;
pub use storage::Storage;
