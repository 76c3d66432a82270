//! The AI: one file for each kind of body, saying what it does next, and the components they share.

mod awareness;
mod barrel;
mod context;
mod dog;
mod fox;
mod hare;
mod quarry;
mod rabbit;
mod route_choice;
mod stimulus;

pub use awareness::{Alert, Awareness};
pub use barrel::{Barrel, update_barrels};
pub use context::AiContext;
pub use dog::{Dog, DogAi, JumpPlan, fall_asleep, update_dogs};
pub use fox::Fox;
pub use hare::{Hare, update_hares};
pub use quarry::Quarry;
pub use rabbit::{Rabbit, RabbitAi, update_rabbits};
pub use route_choice::{Choice, Route};
pub use stimulus::{Sense, Stimulus};
