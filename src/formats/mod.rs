//! Text to and from the types of `sim`. Nothing here opens a file, so it builds everywhere.

mod built_in;
pub mod chiptune;
mod error;
mod field;
pub mod save;
mod script;
mod settings;
mod trace;
mod tuning_text;

pub use built_in::{FIELD_FILES, built_in_fields};
pub use error::FormatError;
pub use field::{OpenLink, read_field};
pub use script::{Recorder, Script};
pub use settings::{DEFAULT_TUNING, Setting, Settings};
pub use trace::Trace;
pub use tuning_text::{TuningEntry, rewrite_tuning, tuning_entries};
