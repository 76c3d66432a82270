//! The player's own keys and pad buttons.

use macroquad::input::KeyCode::{self, Enter, Escape, J, P, Right, Space};
use pounce::app::ScreenId;
use pounce::app::input::{Button, Device};
use pounce::app::ui::Prompt;
use pounce::formats::bindings::Bindings;
use pounce::platform::{PadButton, PadChange, PadEvent};

use crate::harness::Harness;

fn listening(cell: &str) -> Harness {
    let mut harness = Harness::with_fields(1);
    assert_eq!(harness.choose(&["OPTIONS", "KEYS AND BUTTONS", cell]), ScreenId::Controls);
    harness
}

/// What a key presses in play, after a new launch.
fn pressed_by(harness: &mut Harness, key: KeyCode) -> Vec<Button> {
    harness.relaunch();
    harness.keys(&[Enter]);
    harness.hold(key);
    harness.wait(1);
    assert_eq!(harness.screen(), ScreenId::Play, "{key:?}");
    harness.held()
}

#[test]
fn a_bound_key_is_saved_shown_in_prompts_and_replaces_the_old_ones_until_a_reset() {
    for key in [J, P, Enter] {
        let mut harness = listening("Keyboard Jump");
        harness.keys(&[key]);
        assert_eq!(pressed_by(&mut harness, key), [Button::Jump]);
        assert_eq!(pressed_by(&mut harness, Space), []);
        let (bindings, name) = (harness.saved().bindings, format!("{key:?}"));
        assert_eq!(
            Prompt::bound_to(Button::Jump, Device::Keyboard, &bindings),
            [Prompt::Key(&name)]
        );
        harness.keys(&[Escape]);
        harness.choose(&["OPTIONS", "KEYS AND BUTTONS", "RESET ALL"]);
        assert_eq!(pressed_by(&mut harness, Space), [Button::Jump]);
    }
}

#[test]
fn taking_another_buttons_only_key_swaps_the_two() {
    let mut harness = listening("Keyboard Jump");
    harness.keys(&[J]);
    harness.choose(&["Keyboard Right"]);
    harness.keys(&[J]);
    assert_eq!(pressed_by(&mut harness, J), [Button::Right]);
    assert_eq!(pressed_by(&mut harness, Right), [Button::Jump]);
}

#[test]
fn escape_and_a_press_on_another_device_cancel() {
    for (cell, key) in [("Keyboard Dive", Escape), ("Pad Dive", J)] {
        let mut harness = listening(cell);
        assert_eq!(harness.keys(&[key]), ScreenId::Controls);
        assert_eq!(harness.keys(&[Escape]), ScreenId::Options);
        assert_eq!(harness.saved().bindings, Bindings::default());
    }
}

#[test]
fn a_pad_button_is_bound_and_menus_keep_their_own() {
    let mut harness = listening("Pad Jump");
    harness.pad(&[PadButton::West]);
    harness.relaunch();
    assert_eq!(harness.pad(&[PadButton::South]), ScreenId::Play);
    harness.controls.pad(PadEvent { pad: 0, change: PadChange::Button(PadButton::West, true) });
    assert_eq!(harness.held(), [Button::Jump]);
}
