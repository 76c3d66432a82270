//! Samples, and ways to vary them.

use std::path::Path;

use pounce::formats::{FormatError, read_field};
use pounce::sim::data::Field;
use proptest::test_runner::{Config, RngSeed};

/// A field with every class and property.
pub const PLAIN: &str = include_str!("files/plain.tmx");
/// The same field as Tiled 1.8 saved it, with groups, offsets, templates, tiles and notes.
pub const FROM_TILED: &str = include_str!("files/from-tiled.tmx");
pub const SCRIPT: &str = "seed 7\nset fox.jump_height=399\n2 right\n1\n1 left jump dive\n";

/// Its templates and tilesets are looked for among the sample files.
pub fn read(text: &str) -> Result<Field, FormatError> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/files");
    read_field(text, &mut |link| pounce::files::read_text(&folder.join(link)))
}

/// An 800 by 400 map with ground at y = 200 and a fox. `objects` start on line 4.
pub fn map_with(objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="100" height="50" tilewidth="8" tileheight="8">
<objectgroup><object id="1" type="box" x="0" y="200" width="800" height="200"/>
<object id="2" type="fox" x="40" y="200"><point/></object>
{objects}</objectgroup></map>"#
    )
}

/// `text` with a `from` that it must have changed to `to`.
#[track_caller]
pub fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from} to change");
    text.replace(from, to)
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T, FormatError>, words: &[&str]) {
    let Err(error) = result else { panic!("it was accepted, not refused with {words:?}") };
    let message = error.to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
