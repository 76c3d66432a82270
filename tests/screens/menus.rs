//! The menus, by each device alone.

use macroquad::input::KeyCode::{Back, Down, Enter, Escape, Left, Right};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};
use pounce::app::ScreenId;
use pounce::app::input::{Command, Device};
use pounce::app::store::SaveChange;
use pounce::formats::save::{Initials, Options};
use pounce::platform::PadButton;

use crate::harness::Harness;

/// A point `x` from the middle of the music's gauge.
fn on_music(harness: &mut Harness, x: f32) -> Vec2 {
    let row = harness.face("MUSIC");
    vec2(row.right() - 62.0 + x, row.center().y)
}

fn at_initials() -> Harness {
    let mut harness = Harness::new();
    harness.keys(&[Enter]);
    harness.lose_with(900);
    assert_eq!(harness.choose(&["SIGN"]), ScreenId::Initials);
    harness
}

#[test]
fn initials_are_entered_by_pad_alone() {
    use PadButton::{Down, East, Right, South};
    let mut harness = at_initials();
    let screen = harness.pad(&[South, South, East, Right, South, Down, South, South]);
    assert_eq!((screen, harness.game.frame.device), (ScreenId::Scores, Device::Pad));
    assert_eq!(harness.saved().scores[0].initials, Initials(['A', 'B', 'L']));
}

#[test]
fn initials_are_entered_by_touch_alone() {
    let mut harness = at_initials();
    assert_eq!(harness.choose(&["A", "A", "←", "B", "L", "OK"]), ScreenId::Scores);
    assert_eq!(harness.saved().scores[0].initials, Initials(['A', 'B', 'L']));
}

#[test]
fn a_score_is_already_saved_while_its_initials_are_asked_for() {
    assert_eq!(at_initials().saved().best(), 900);
}

#[test]
fn every_option_is_changed_by_key_and_saved_at_once() {
    let mut harness = Harness::new();
    assert_eq!(harness.keys(&[Left, Left, Enter]), ScreenId::Options);
    harness.keys(&[Right, Right, Right, Down, Left, Down, Enter, Down, Enter, Down]);
    harness.keys(&[Left; 9]);
    harness.keys(&[Down, Right]);
    let changed = Options {
        music: 10,
        effects: 9,
        full_screen: true,
        shake: false,
        speed: 50,
        left_handed: true,
    };
    assert_eq!(harness.saved().options, changed);
    assert_eq!(harness.keys(&[Escape]), ScreenId::Title);
}

#[test]
fn options_work_by_touch_alone() {
    let mut harness = Harness::new();
    assert_eq!(harness.choose(&["OPTIONS"]), ScreenId::Options);
    let (less, more) = (on_music(&mut harness, -48.0), on_music(&mut harness, 48.0));
    harness.rest();
    for at in [less, less, less, more] {
        harness.tap(at);
    }
    assert_eq!(harness.choose(&["Back"]), ScreenId::Title);
    assert_eq!(harness.saved().options.music, Options::default().music - 2);
}

#[test]
fn a_touch_on_an_options_name_changes_nothing_and_a_volume_follows_the_finger() {
    let mut harness = Harness::new();
    harness.choose(&["OPTIONS", "MUSIC", "EFFECTS", "FULL SCREEN", "GAME SPEED", "TOUCH LAYOUT"]);
    assert_eq!(harness.saved().options, Options::default());
    for (command, music) in [
        (Command::Tap(on_music(&mut harness, -21.0)), 2),
        (Command::Drag(vec2(399., 90.)), 10),
        (Command::Drag(vec2(0., 45.)), 0),
    ] {
        harness.send(command);
        assert_eq!(harness.saved().options, Options { music, ..Options::default() });
    }
}

#[test]
fn a_game_starts_from_any_field_reached_and_no_other() {
    for (keys, field_index) in [(&[Enter][..], 1), (&[Left, Enter], 0), (&[Right, Enter], 0)] {
        let mut harness = Harness::new();
        harness.game.app.store.change(SaveChange::Reached(2));
        assert_eq!(harness.keys(&[Right, Enter]), ScreenId::Fields);
        assert_eq!(harness.keys(keys), ScreenId::Play);
        assert_eq!(harness.run().field_index, field_index);
    }
}

#[test]
fn a_phones_back_pauses_then_goes_to_the_title_then_leaves() {
    let mut harness = Harness::new();
    harness.keys(&[Enter]);
    assert_eq!(
        [(); 3].map(|()| harness.keys(&[Back])),
        [ScreenId::Pause, ScreenId::Title, ScreenId::Quit]
    );
}

#[test]
fn escape_never_closes_the_game_by_itself() {
    let mut harness = Harness::new();
    assert_eq!(harness.keys(&[Escape; 5]), ScreenId::Title);
    assert_eq!(harness.keys(&[Enter]), ScreenId::Quit);
}

#[test]
fn a_palm_that_lands_during_a_drag_does_not_stop_it() {
    let mut harness = Harness::new();
    harness.choose(&["OPTIONS"]);
    harness.rest();
    let (from, to) = (on_music(&mut harness, -21.0), on_music(&mut harness, 0.0));
    harness.finger(0, Started, from);
    for phase in [Started, Moved, Ended] {
        harness.finger(1, phase, vec2(2.0, 200.0));
    }
    harness.finger(0, Moved, to);
    assert_eq!(harness.saved().options.music, 5);
}
