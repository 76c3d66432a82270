//! The little that differs between desktop, Android and the web.

mod desktop;
#[cfg(target_os = "linux")]
mod evdev_pads;
#[cfg(any(target_os = "windows", target_os = "macos"))]
mod gilrs_pads;
mod pad;
mod save_folder;

pub use desktop::{Limiter, has_sound, open_window};
#[cfg(target_os = "linux")]
pub use evdev_pads::Pads;
#[cfg(any(target_os = "windows", target_os = "macos"))]
pub use gilrs_pads::Pads;
pub use pad::{PadAxis, PadButton, PadChange, PadEvent};
pub use save_folder::Storage;
