//! The rules. They know no window, file, clock or global, so a step depends only on the field,
//! the tuning, the seed and the buttons. Each part uses only those before it in this list:
//! `data`, `space`, `minds`, `rules`, `players`.

pub mod data;
pub mod minds;
pub mod players;
pub mod rules;
pub mod space;
