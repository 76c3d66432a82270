//! Damaged files are refused with a short message, or else they play.

use pounce::formats::{DEFAULT_TUNING, FormatError, Script, Settings};
use pounce::sim::data::{Buttons, Field};
use pounce::sim::rules::World;
use pounce::sim::space::Stage;
use proptest::prelude::{Strategy, any, prop, prop_oneof, proptest};
use proptest::sample::{Index, select};

use crate::support::{FROM_TILED, PLAIN, SCRIPT, read, seeded};

#[rustfmt::skip]
const ODD_WORDS: &[&str] = &[
    "", "0", "-0", "-1", "0.1", "1", "17", "199", "799.99", "4096", "32768", "999999", "-999999",
    "1e-40", "1e39", "1e308", "NaN", "inf", "2147483647", "4294967295", "é", "\u{0}", "\u{feff}",
    "\r", "\n", "\"", "<", "&", "#", "[", "]]", "{", "=", ".", "fox", "hare", "hill", "slope",
    "group", "template", "gid", "set",
];

/// `text` with a few of its numbers, words or lines replaced, and perhaps cut short.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let edit = (0..8_u8, any::<[Index; 2]>(), select(ODD_WORDS));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        edits.into_iter().fold(text.to_owned(), |text, (how, [here, there], odd)| {
            let is_part = |letter: char| match how {
                0..=3 => letter.is_ascii_digit() || letter == '.',
                4 | 5 => letter.is_alphanumeric(),
                _ => letter != '\n',
            };
            let parts: Vec<&str> =
                text.split(|letter| !is_part(letter)).filter(|part| !part.is_empty()).collect();
            if parts.is_empty() {
                return text;
            }
            let part = here.get(&parts);
            let (before, rest) = text.split_at(part.as_ptr().addr() - text.as_ptr().addr());
            match how {
                0..=2 | 4 => [before, odd, &rest[part.len()..]].concat(),
                7 => [before, odd].concat(),
                _ => [before, parts[there.index(parts.len())], &rest[part.len()..]].concat(),
            }
        })
    })
}

fn assert_plays_or_is_refused(read: Result<(Field, Settings), FormatError>) {
    match read {
        Err(error) => assert!(error.line.is_some() && error.message.len() < 2000, "{error}"),
        Ok((field, settings)) => {
            let mut world = World::new(Stage::new(field, settings.tuning()), 0);
            for tick in 0..60 {
                world.step(Buttons { right: true, jump: tick > 20, ..Buttons::default() });
            }
            world.for_each_body(|body| {
                assert!(body.feet.is_finite() && body.velocity.is_finite(), "{body:?}");
            });
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_field(text in prop_oneof![damaged(PLAIN), damaged(FROM_TILED)]) {
        assert_plays_or_is_refused(read(&text).map(|field| (field, Settings::default())));
    }

    #[test]
    fn a_damaged_tuning_file(text in damaged(DEFAULT_TUNING)) {
        let settings = Settings::default().overlaid(&text);
        assert_plays_or_is_refused(settings.map(|settings| (read(PLAIN).unwrap(), settings)));
    }

    #[test]
    fn a_damaged_script(text in damaged(SCRIPT)) {
        let script = Script::read(&text);
        assert_plays_or_is_refused(script.map(|script| (read(PLAIN).unwrap(), script.settings)));
    }
}
