//! All of the workbench that needs no window.

mod check_worker;
mod edits;
mod forecast;
mod range;
mod sandbox;
mod session;
mod timeline;
mod tuning_file;
mod watch;
mod watched_files;

pub use check_worker::{CheckWorker, Report, Tone};
pub use edits::Edits;
pub use forecast::{FORECAST_TICKS, Forecast};
pub use range::{Proof, RangeSearch};
pub use sandbox::Sandbox;
pub use session::{Session, SessionOptions};
pub use timeline::{KEPT_TICKS, Timeline};
pub use watched_files::WatchedFiles;
