//! Checks of the controls, with no window.

use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;

use super::{Command, Controls, Device, InputMode};
use crate::app::clock::Clock;
use crate::platform::{PadAxis, PadButton, PadChange, PadEvent};
use crate::sim::data::Buttons;

fn in_play() -> Controls {
    let mut controls = Controls::default();
    controls.mode = InputMode::Play;
    controls
}

fn press(controls: &mut Controls, key: KeyCode) {
    controls.key_down(key, KeyMods::default());
}

fn tap(controls: &mut Controls, key: KeyCode) {
    press(controls, key);
    controls.key_up(key);
}

fn jumps<const TICKS: usize>(controls: &mut Controls) -> [bool; TICKS] {
    std::array::from_fn(|_| controls.take_buttons().jump)
}

fn pad(controls: &mut Controls, change: PadChange) {
    controls.pad(PadEvent { pad: 0, change });
}

#[test]
fn every_press_reaches_exactly_one_tick_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let (mut controls, mut clock) = (in_play(), Clock::default());
        let mut seen = vec![false];
        for frame in 0..11 * rate {
            if frame < 10 * rate && frame % (rate / 6) == 0 {
                tap(&mut controls, KeyCode::Space);
            }
            clock.advance(1.0 / f64::from(rate), 1.0);
            while clock.tick() {
                seen.push(controls.take_buttons().jump);
            }
        }
        assert_eq!(seen.windows(2).filter(|pair| pair == &[false, true]).count(), 60, "{rate}");
        assert_eq!(seen.iter().filter(|&&down| down).count(), 60, "{rate}");
    }
}

#[test]
fn two_presses_in_one_frame_stay_two() {
    let mut controls = in_play();
    tap(&mut controls, KeyCode::Space);
    press(&mut controls, KeyCode::Space);
    assert_eq!(jumps(&mut controls), [true, false, true, true]);
}

#[test]
fn a_keys_own_repeats_are_not_presses() {
    let mut controls = in_play();
    press(&mut controls, KeyCode::Space);
    press(&mut controls, KeyCode::Space);
    assert_eq!(jumps(&mut controls), [true; 3]);
}

#[test]
fn a_button_stays_down_while_either_of_its_keys_is() {
    let mut controls = in_play();
    press(&mut controls, KeyCode::Up);
    controls.take_buttons();
    tap(&mut controls, KeyCode::W);
    assert_eq!(jumps(&mut controls), [false, true, true, true]);
}

#[test]
fn zqsd_works_like_wasd() {
    for keys in [[KeyCode::W, KeyCode::A], [KeyCode::Z, KeyCode::Q]] {
        let mut controls = in_play();
        for key in keys.into_iter().chain([KeyCode::S, KeyCode::D]) {
            press(&mut controls, key);
        }
        assert_eq!(
            controls.take_buttons(),
            Buttons { left: true, right: true, jump: true, dive: true }
        );
        assert_eq!(controls.take_command(), None);
    }
}

#[test]
fn losing_focus_lets_go_and_the_next_press_counts() {
    let mut controls = in_play();
    press(&mut controls, KeyCode::Space);
    controls.lose_focus();
    assert_eq!(jumps(&mut controls), [false]);
    press(&mut controls, KeyCode::Space);
    assert_eq!(jumps(&mut controls), [true]);
}

#[test]
fn the_key_that_leaves_a_menu_does_not_jump_but_a_direction_carries_on() {
    let mut controls = Controls::default();
    press(&mut controls, KeyCode::Right);
    press(&mut controls, KeyCode::Space);
    controls.mode = InputMode::Play;
    assert_eq!(controls.take_buttons(), Buttons { right: true, ..Buttons::default() });
}

#[test]
fn a_held_direction_repeats_in_a_menu_and_confirm_does_not() {
    for (key, expected) in [(KeyCode::Down, 8), (KeyCode::Enter, 1)] {
        let mut controls = Controls::default();
        press(&mut controls, key);
        (0..10).for_each(|_| controls.advance(0.1));
        assert_eq!(std::iter::from_fn(|| controls.take_command()).count(), expected);
    }
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_chatter() {
    let mut controls = in_play();
    let right = [0.35, 0.45, 0.35, 0.2].map(|threshold| {
        pad(&mut controls, PadChange::Axis(PadAxis::StickX, threshold));
        controls.take_buttons().right
    });
    assert_eq!(right, [false, true, true, false]);
}

#[test]
fn unplugging_the_pad_in_use_lets_go_and_pauses() {
    let mut controls = in_play();
    pad(&mut controls, PadChange::Button(PadButton::South, true));
    assert_eq!((jumps(&mut controls), controls.device), ([true], Device::Pad));
    pad(&mut controls, PadChange::Unplugged);
    assert_eq!((jumps(&mut controls), controls.device), ([false], Device::Keyboard));
    assert_eq!(controls.take_command(), Some(Command::Pause));
}
