//! Plain values that every other part speaks in.

mod body;
mod bounds;
mod buttons;
mod dice;
mod event;
mod field;
mod time;
mod tuning;

pub use body::*;
pub use bounds::*;
pub use buttons::*;
pub use dice::*;
pub use event::*;
pub use field::*;
pub use time::*;
pub use tuning::*;
