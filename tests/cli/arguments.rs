//! Ways of starting that are refused.

use crate::folder::Folder;

#[test]
fn a_bad_argument_is_named() {
    let cases = [
        ("simulate 1", "'sim'"),
        ("sim", "<FIELD>"),
        ("sim 0", "no field 0; give a number from 1 to"),
        ("play 999", "no field 999"),
        ("sim meadow", "no file meadow"),
        ("sim .", "cannot read ."),
        ("sim 1 --seed -1", "--seed"),
        ("sim 1 --ticks 1.5", "--ticks"),
        ("sim 1 --set fox.jump_height", "KEY=VALUE"),
        ("sim 1 --set fox.jump_heigth=50", "did you mean `fox.jump_height`?"),
        ("--set fox.jump_height=401", "from 4 to 400"),
        ("sim 1 --tuning gone.toml", "gone.toml"),
        ("play 1 --inputs gone.inputs", "gone.inputs"),
        ("sim 1 --trace no/folder.csv", "cannot write no/folder.csv"),
    ];
    let folder = Folder::new();
    cases.into_iter().for_each(|(arguments, cause)| folder.assert_refused(arguments, cause));
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let cases = [
        ("sim 1 --screenshot a.png", "--screenshot"),
        ("play 1 --trace a.csv", "--trace"),
        ("check --seed 1", "--seed"),
        ("check 1 --autopilot", "--autopilot"),
        ("--record a.inputs", "--record"),
        ("sim 1 --autopilot --inputs a.inputs", "cannot be used with"),
        ("sim 1 --seed 1 --seed 2", "multiple times"),
        ("--seed 1 sim 1", "after the command"),
    ];
    let folder = Folder::new();
    cases.into_iter().for_each(|(arguments, cause)| folder.assert_refused(arguments, cause));
}

#[test]
#[cfg(target_os = "linux")]
fn wayland_is_tried_where_it_is_the_only_display() {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.env("WAYLAND_DISPLAY", folder.path("absent")).env("XDG_DATA_HOME", folder.path(""));
    let output = command.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(stderr.contains("needs a display") && !stderr.contains("XOpenDisplay"), "{stderr}");
}
