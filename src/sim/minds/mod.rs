//! One file for each kind of body, saying what it does next.

mod barrel;
mod dog;
mod fox;
mod hare;
mod journey;
mod lots;
mod mind;
mod moment;
mod rabbit;

pub use barrel::*;
pub use dog::*;
pub use fox::*;
pub use hare::*;
pub use journey::*;
pub use lots::*;
pub use mind::*;
pub use moment::*;
pub use rabbit::*;
