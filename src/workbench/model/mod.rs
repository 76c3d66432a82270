//! All of the workbench that needs no window.

mod edits;
mod forecast;
mod judge;
mod session;
mod sources;
mod take;
mod timeline;
mod tuning_file;
mod watch;

pub use edits::Edits;
pub use forecast::{FORECAST_TICKS, Forecast};
pub use judge::{Judge, Report, Tone};
pub use session::{Session, Start};
pub use sources::Sources;
pub use take::Take;
pub use timeline::{KEPT_TICKS, Timeline};
