//! One file for each kind of body, saying what it does next.

mod awareness;
mod barrel;
mod context;
mod dog;
mod fox;
mod hare;
mod journey;
mod lots;
mod rabbit;

pub use awareness::{Alert, Awareness};
pub use barrel::Barrel;
pub use context::AiContext;
pub use dog::{Dog, JumpPlan};
pub use fox::Fox;
pub use hare::Hare;
pub use journey::Journey;
pub use lots::{Choice, Fear, draw_lots, weigh};
pub use rabbit::Rabbit;
