//! The fields that come with the game.

use std::sync::{Arc, LazyLock};

use super::field::read_field;
use crate::sim::data::Field;

macro_rules! fields {
    ($($file:literal,)*) => {
        &[$(($file, include_str!(concat!("../../assets/fields/", $file))),)*]
    };
}

/// The name in `assets/fields` and the text of each, in the order of play.
pub const FIELD_FILES: &[(&str, &str)] = fields! {
    "01-soft-paws.tmx",
    "02-the-thicket.tmx",
    "03-let-sleeping-dogs.tmx",
    "04-the-old-hare.tmx",
    "05-lamplight.tmx",
    "06-the-sheepdogs.tmx",
    "07-springboard.tmx",
    "08-barrel-run.tmx",
    "09-crag.tmx",
    "10-stepping-stones.tmx",
    "11-the-kennels.tmx",
    "12-first-light.tmx",
};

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
