//! Input scripts, read and recorded.

use std::sync::Arc;

use pounce::formats::{Recorder, Script, Setting, Settings, summary};
use pounce::sim::data::{Buttons, Field};
use pounce::sim::rules::World;
use pounce::sim::space::Stage;
use proptest::prelude::{prop, prop_assert_eq, proptest};

use crate::support::{PLAIN, SCRIPT, assert_refused, edited, read, seeded};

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
        ("\nfield 3", "name the field in the command"),
        ("\nresult cleared", "`pounce sim` prints"),
        ("\nset fox.jump_height=1", "from 4 to 400"),
        ("\nset fox.jump_height 50", "KEY=VALUE"),
        ("\n99999999999999999999", "too many"),
        ("4294967295\n1", "too many"),
    ];
    for (text, cause) in cases {
        assert_refused(Script::read(text), &["line 2: ", cause]);
    }
}

/// A recording of `script` on `field`, in which the fox's jump becomes 9 px after two ticks.
fn recorded(field: &Field, script: &str) -> String {
    let (script, mut text) = (Script::read(script).unwrap(), Vec::new());
    let mut settings = script.settings.clone();
    let mut recorder = Recorder::new(&mut text, field, 7, &settings).unwrap();
    let mut world = World::new(Stage::new(field.clone(), settings.tuning()), 7);
    while world.tick < script.ticks() {
        if world.tick == 2 {
            settings.assign("fox.jump_height=9").unwrap();
            world.restage(Stage::new(field.clone(), settings.tuning()));
            recorder.retune(&settings).unwrap();
        }
        recorder.push(script.buttons(world.tick)).unwrap();
        world.step(script.buttons(world.tick));
    }
    recorder.result(&summary(&world)).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_recording_has_its_field_every_value_each_change_of_buttons_and_its_result() {
    let text = recorded(&read(PLAIN).unwrap(), SCRIPT);
    let lines: Vec<&str> = text.lines().collect();
    let (head, play) = lines.split_at(2 + Setting::all().len());
    assert!(head[0].starts_with("field ") && head[1] == "seed 7", "{text}");
    assert!(head[2..].iter().all(|line| line.starts_with("set ")), "{text}");
    assert_eq!(play[..4], ["2 right", "set fox.jump_height=9", "1", "1 left jump dive"]);
    assert!(play[4].starts_with("result outcome=running ticks=4 "), "{text}");
}

#[test]
fn a_replay_follows_a_change_of_value_and_fails_on_another_result() {
    let field = Arc::new(read(PLAIN).unwrap());
    let text = recorded(&field, "3\n12 jump");
    let replay = |text: &str| Script::read(text).unwrap().replay(field.clone()).map(|it| it.tick);
    assert_eq!(replay(&text), Ok(15));
    let error = replay(&edited(&text, "set fox.jump_height=9\n", "")).unwrap_err();
    assert!(error.starts_with("the replay differs\n  recorded: outcome=running"), "{error}");
}

#[test]
fn a_recording_tells_an_edit_that_bears_on_play_from_one_that_does_not() {
    let field = Field { name: "No. #1\n5 left".into(), ..read(PLAIN).unwrap() };
    let script = Script::read(&recorded(&field, SCRIPT)).unwrap();
    assert_eq!(script.ticks(), 4);
    let check = |edit: fn(&mut Field)| {
        let mut field = Field { name: "No. #1 5 left".into(), ..field.clone() };
        edit(&mut field);
        script.check_field(&field)
    };
    assert_eq!(check(|field| (field.name, field.par) = ("New".into(), Some(1.0))), Ok(()));
    let edits: [fn(&mut Field); 6] = [
        |field| field.pieces[0].bounds.max.x += 0.25,
        |field| field.bushes.clear(),
        |field| field.spawns[1].facing *= -1.0,
        |field| field.warrens.append(&mut field.lanterns),
        |field| field.burrow = None,
        |field| field.quota += 1,
    ];
    for edit in edits {
        assert!(check(edit).unwrap_err().contains("has been edited"));
    }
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
        let mut recorder = Recorder::new(&mut text, &Field::default(), seed, &settings)?;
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
