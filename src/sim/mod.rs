//! The rules. They know no window, file, clock or global, so a step depends only on the field,
//! the tuning, the seed and the buttons. Each part uses only those above it in this list:
//! `data`, `space`, `minds`, `rules`, `players`.

mod data;
mod minds;
mod players;
mod rules;
mod space;

pub use data::*;
pub use minds::*;
pub use players::*;
pub use rules::*;
pub use space::*;
