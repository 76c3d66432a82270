//! The readers and writers, given text.

mod field_refusals;
mod fields;
mod fuzz;
mod links;
mod scripts;
mod support;
mod tiles;
mod trace;
mod tuning;
