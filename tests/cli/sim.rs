//! `pounce sim`: its result, its trace, its recording, and which option wins.

use pounce::formats::Script;

use crate::folder::{Folder, LEDGE, ledge_with};

#[test]
fn it_prints_one_line_and_stops_after_three_minutes() {
    let line = Folder::new().output("sim ledge.tmx");
    let checksum = line.strip_prefix("outcome=running ticks=10800 score=0 caught=0 checksum=");
    let checksum = checksum.and_then(|rest| rest.strip_suffix(" noticed=0\n")).expect(&line);
    assert!(checksum.len() == 16 && u64::from_str_radix(checksum, 16).is_ok(), "{line}");
}

#[test]
fn a_built_in_field_needs_no_file() {
    assert!(Folder::new().output("sim 1 --ticks 0").starts_with("outcome=running ticks=0 "));
}

#[test]
fn a_lost_life_ends_the_run_and_its_trace_and_is_no_error() {
    let folder = Folder::new();
    folder.write("run.inputs", "9000 right");
    let line = folder.output("sim ledge.tmx --inputs run.inputs --trace t.csv");
    let trace = folder.read("t.csv");
    let ticks = trace.lines().last().unwrap().split(',').next().unwrap();
    assert!(line.starts_with(&format!("outcome=fell ticks={ticks} ")), "{line}");
    assert!(trace.lines().nth(1).unwrap().starts_with("1,2,fox,100."));
    assert_eq!(ticks.parse(), Ok(trace.lines().count() - 1));
}

#[test]
fn the_seed_is_the_options_else_the_scripts_else_zero() {
    let folder = Folder::new();
    folder.write("five.inputs", "seed 5");
    let play = |options: &str| folder.output(&format!("sim busy.tmx --ticks 900 {options}"));
    assert_ne!(play("--seed 0"), play("--seed 5"));
    assert_eq!(play(""), play("--seed 0"));
    assert_eq!(play("--inputs five.inputs"), play("--seed 5"));
    assert_eq!(play("--inputs five.inputs --seed 0"), play("--seed 0"));
}

#[test]
fn set_wins_over_the_tuning_file_which_wins_over_the_script() {
    let folder = Folder::new();
    let script = "set fox.jump_height=301\nset rabbit.jump_height=301\nset dog.jump_height=301";
    folder.write("a.inputs", script);
    folder.write("t.toml", "rabbit.jump_height = 302\ndog.jump_height = 302");
    folder.output(
        "sim ledge.tmx --set dog.jump_height=9 --set dog.jump_height=303 --tuning t.toml \
         --inputs a.inputs --ticks 5 --record b.inputs",
    );
    let settings = Script::read(&folder.read("b.inputs")).unwrap().settings.tuning();
    let movements = [settings.fox.movement, settings.rabbit.movement, settings.dog.movement];
    assert_eq!(movements.map(|movement| movement.jump_height), [301.0, 302.0, 303.0]);
}

#[test]
fn an_option_also_wins_over_a_change_in_the_middle_of_a_script() {
    let folder = Folder::new();
    folder.write("plain.inputs", "5\n10 jump");
    folder.write("low.inputs", "5\nset fox.jump_height=9\n10 jump");
    let play = |options: &str| folder.output(&format!("sim ledge.tmx --ticks 15 {options}"));
    assert_eq!(play("--inputs low.inputs"), play("--inputs plain.inputs --set fox.jump_height=9"));
    assert_eq!(
        play("--inputs low.inputs --set fox.jump_height=70"),
        play("--inputs plain.inputs --set fox.jump_height=70")
    );
}

#[test]
fn a_script_is_played_to_its_end_however_long() {
    let folder = Folder::new();
    folder.write("a.inputs", "11000\n900 right");
    assert!(folder.output("sim ledge.tmx --inputs a.inputs").starts_with("outcome=fell ticks=11"));
}

#[test]
fn a_replay_says_when_its_field_or_its_result_is_not_the_recorded_one() {
    let folder = Folder::new();
    folder.write("run.inputs", "9000 right");
    let line = folder.output("sim ledge.tmx --inputs run.inputs --record a.inputs");
    let warnings = |arguments: &str| folder.run(&format!("{arguments} --inputs a.inputs"), 0).1;
    assert!(
        warnings("sim busy.tmx")
            .starts_with("warning: a.inputs: it was recorded on the field `ledge`")
    );
    let differs = format!("warning: a.inputs: the replay differs\n  recorded: {line}  replayed: ");
    for speed in [30, 900] {
        assert!(
            warnings(&format!("sim ledge.tmx --set fox.run_speed={speed}")).starts_with(&differs)
        );
    }
    assert_eq!(warnings("sim ledge.tmx --ticks 10"), "");
    folder.write("ledge.tmx", LEDGE.replace("620", "621"));
    assert!(warnings("sim ledge.tmx").contains("`ledge` has been edited"));
}

#[test]
fn a_recording_alone_replays_to_the_same_checksum() {
    let folder = Folder::new();
    folder.write("a.inputs", "50 right\n20 right jump\n9 dive\nset fox.run_speed=77\n40 left");
    folder.write("b.inputs", "1 left # an older, longer recording\n".repeat(900));
    let options = "--seed 9 --set fox.jump_time=0.3217 --inputs a.inputs --record b.inputs";
    let first = folder.output(&format!("sim busy.tmx --ticks 400 {options}"));
    assert_eq!(folder.output("sim busy.tmx --inputs b.inputs"), first);
    assert_ne!(folder.output("sim busy.tmx --ticks 400 --inputs a.inputs"), first);
}

#[test]
fn the_autopilot_clears_a_field_and_its_recording_does_the_same_without_it() {
    let folder = Folder::new();
    folder.write("f.tmx", ledge_with(r#"<object type="rabbit" x="300" y="200"/>"#));
    let line = folder.output("sim f.tmx --autopilot --seed 3 --record a.inputs");
    assert!(line.starts_with("outcome=cleared ") && line.contains(" caught=1 "), "{line}");
    assert_eq!(folder.output("sim f.tmx --inputs a.inputs"), line);
}

/// The files in `kept` are as each release had them. They are never to be edited.
#[test]
fn a_field_tuning_and_recording_from_the_first_release_still_open_and_clear_the_field() {
    let folder = Folder::new();
    folder.write("field.tmx", include_str!("kept/field.tmx"));
    folder.write("tuning.toml", include_str!("kept/tuning.toml"));
    folder.write("take.inputs", include_str!("kept/take.inputs"));
    assert_eq!(
        folder.output("sim field.tmx --tuning tuning.toml --inputs take.inputs"),
        "outcome=cleared ticks=1381 score=4840 caught=6 checksum=1e99b7dfda164c2b noticed=5\n"
    );
}

/// The recording holds its own result, so a replay that differed would print a warning.
#[test]
fn a_field_tuning_and_recording_from_the_second_release_still_open_and_play_the_same() {
    let folder = Folder::new();
    let take = include_str!("kept/2/take.inputs");
    folder.write("field.tmx", include_str!("kept/2/field.tmx"));
    folder.write("tuning.toml", include_str!("kept/2/tuning.toml"));
    folder.write("take.inputs", take);
    let line = folder.output("sim field.tmx --inputs take.inputs");
    assert!(line.starts_with(take.rsplit_once("result ").unwrap().1.trim()), "{line}");
    folder.output("sim field.tmx --tuning tuning.toml --ticks 1");
}
