//! Input scripts, read and recorded.

use pounce::formats::{Recorder, Script, Setting, Settings};
use pounce::sim::data::Buttons;
use proptest::prelude::{prop, prop_assert_eq, proptest};

use crate::support::{SCRIPT, assert_refused, seeded};

#[test]
fn buttons_are_held_for_their_ticks_and_none_after_the_end() {
    let script = Script::read(SCRIPT).unwrap();
    let (none, right) = (Buttons::default(), Buttons::toward(1.0));
    let leap = Buttons { jump: true, dive: true, ..Buttons::toward(-1.0) };
    assert_eq!([0, 1, 2, 3, 4].map(|tick| script.buttons(tick)), [right, right, none, leap, none]);
    assert_eq!((script.seed, script.ticks()), (Some(7), 4));
    assert_eq!(script.settings.tuning().fox.movement.jump_height, 399.0);
}

#[test]
fn case_spacing_comments_and_line_endings_change_nothing() {
    let typed = "# Go\r\n\r\nSet fox.jump_height = 399.0\r\n SEED\t7 \r2  Right# far\n1\n\
                 1 dive\u{a0}JUMP left";
    assert_eq!(Script::read(typed), Script::read(SCRIPT));
}

#[test]
fn a_fault_is_named_with_its_line_and_its_mend() {
    let cases = [
        ("\n5 rihgt", "did you mean `right`?"),
        ("\n5 up", "left, right, jump, dive"),
        ("\nright 5", "`30 right jump`"),
        ("\n-5 left", "not a number of ticks"),
        ("\n1.5", "not a number of ticks"),
        ("\nsede 1", "did you mean `seed`?"),
        ("\nseed=3", "did you mean `seed`? Put a space"),
        ("\nseed -1", "whole number"),
        ("seed 1\nseed 2", "already 1"),
        ("5\nseed 2", "move it above"),
        ("5\nset fox.jump_height=50", "move it above"),
        ("\nset fox.jump_height=1", "from 4 to 400"),
        ("\nset fox.jump_height 50", "KEY=VALUE"),
        ("\n99999999999999999999", "too many"),
        ("4294967295\n1", "too many"),
    ];
    for (text, cause) in cases {
        assert_refused(Script::read(text), &["line 2: ", cause]);
    }
}

#[test]
fn a_recording_is_one_line_for_each_change_of_buttons() {
    let (script, mut text) = (Script::read(SCRIPT).unwrap(), Vec::new());
    let mut recorder = Recorder::new(&mut text, 7, &script.settings).unwrap();
    (0..4).for_each(|tick| recorder.push(script.buttons(tick)).unwrap());
    recorder.flush().unwrap();
    assert_eq!(String::from_utf8(text).unwrap(), SCRIPT);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_recording_reads_back_exactly(
        seed: u64,
        shares in prop::collection::vec(0.0_f32..1.0, Setting::all().len()),
        ticks: Vec<([bool; 4], bool)>,
    ) {
        let mut settings = Settings::default();
        for (setting, share) in Setting::all().iter().zip(shares) {
            settings.set(setting, setting.min + (setting.max - setting.min) * share);
        }
        let buttons = |[left, right, jump, dive]: [bool; 4]| Buttons { left, right, jump, dive };
        let mut text = Vec::new();
        let mut recorder = Recorder::new(&mut text, seed, &settings)?;
        for &(held, flush) in &ticks {
            recorder.push(buttons(held))?;
            if flush {
                recorder.flush()?;
            }
        }
        recorder.flush()?;
        let script = Script::read(str::from_utf8(&text)?)?;
        prop_assert_eq!((script.seed, &script.settings), (Some(seed), &settings));
        for (tick, &(held, _)) in (0..).zip(&ticks) {
            prop_assert_eq!(script.buttons(tick), buttons(held));
        }
    }
}
