//! The map of the night.

use macroquad::input::KeyCode::{self, Down, Enter, Left, Right, Up};
use pounce::app::ScreenId;
use pounce::app::store::SaveChange;

use crate::harness::Harness;

fn on_map(fields: usize, reached: usize) -> Harness {
    let mut harness = Harness::with_fields(fields);
    harness.game.app.store.change(SaveChange::Reached(reached));
    assert_eq!(harness.choose(&["FIELDS"]), ScreenId::Fields);
    harness
}

/// The number of the field that these keys choose.
fn chosen(mut harness: Harness, keys: &[KeyCode]) -> usize {
    harness.keys(keys);
    assert_eq!(harness.keys(&[Enter]), ScreenId::Play);
    harness.run().field_index + 1
}

#[test]
fn up_and_down_keep_to_the_column_when_the_last_row_is_part_open() {
    let cases: [(&[KeyCode], usize); 5] =
        [(&[Up], 2), (&[Down], 2), (&[Up, Down], 6), (&[Left, Up], 1), (&[Up, Right, Down], 3)];
    for (keys, field) in cases {
        assert_eq!(chosen(on_map(12, 6), keys), field, "{keys:?}");
    }
}

#[test]
fn a_finger_first_shows_a_field_then_starts_it_and_cannot_start_a_locked_one() {
    let mut harness = on_map(12, 6);
    assert_eq!(harness.choose(&["7", "7", "2"]), ScreenId::Fields);
    assert_eq!((harness.choose(&["2"]), harness.run().field_index), (ScreenId::Play, 1));
}

#[test]
fn a_night_of_thirty_fields_scrolls_by_key_and_by_touch() {
    assert_eq!(chosen(on_map(30, 30), &[Up; 7]), 2);
    let mut harness = on_map(30, 30);
    assert!(!harness.labels().contains(&"3".into()));
    harness.choose(&["↑"; 8]);
    assert_eq!((harness.choose(&["3", "3"]), harness.run().field_index), (ScreenId::Play, 2));
}
