//! Text to and from the types of `sim`. Nothing here opens a file, so it builds everywhere.

mod built_in;
pub mod chiptune;
mod error;
mod field;
mod rewrite;
pub mod save;
mod script;
mod settings;
mod trace;

pub use built_in::*;
pub use error::FormatError;
pub use field::*;
pub use rewrite::rewrite_tuning;
pub use script::*;
pub use settings::*;
pub use trace::*;
