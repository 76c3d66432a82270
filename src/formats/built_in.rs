//! The fields that come with the game.

use std::sync::{Arc, LazyLock};

use super::field::read_field;
use crate::sim::data::Field;

macro_rules! fields {
    ($($file:literal),*) => {
        &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fields/", $file)))),*]
    };
}

/// The name and the text of each `.tmx` file in `assets/fields`, in order of name, which is the
/// order of play. `build.rs` lists them.
pub const FIELD_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/fields.rs"));

/// In the order of play. They are read once and shared.
pub fn built_in_fields() -> Arc<[Arc<Field>]> {
    static FIELDS: LazyLock<Arc<[Arc<Field>]>> = LazyLock::new(|| {
        let read = |&(file, text): &(&str, &str)| {
            let field = read_field(text, &mut |_| Err("a built-in field must stand alone".into()));
            Arc::new(field.unwrap_or_else(|error| panic!("{}", error.in_file(file))))
        };
        FIELD_FILES.iter().map(read).collect()
    });
    FIELDS.clone()
}
