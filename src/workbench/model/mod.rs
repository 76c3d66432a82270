//! All of the workbench that needs no window.

mod check_worker;
mod comparison;
mod edits;
mod forecast;
mod inspect;
mod range;
mod range_worker;
mod recording;
mod report;
mod sandbox;
mod session;
mod timeline;
mod tuning_file;
mod watch;
mod watched_files;
mod worker;

pub use check_worker::{CheckWorker, Judgement};
pub use comparison::{Comparison, GAMES, PlayStats};
pub use edits::Edits;
pub use forecast::{FORECAST_TICKS, Forecast};
pub use inspect::inspect;
pub use range::{Proof, RangeSearch};
pub use range_worker::{Range, RangeWorker};
pub use report::{Report, Tone};
pub use sandbox::Sandbox;
pub use session::{Session, SessionOptions};
pub use timeline::{KEPT_TICKS, Timeline};
pub use watched_files::WatchedFiles;
