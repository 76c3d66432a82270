//! `pounce check`: its report and its exit status.

use pounce::formats::FIELD_FILES;

use crate::folder::{Folder, ledge_with};

/// `shelf.tmx` has its only rabbit 100 px up.
fn folder_with_shelf() -> Folder {
    let folder = Folder::new();
    let shelf = r#"<object id="3" type="box" x="300" y="100" width="120" height="16"/>
        <object id="4" type="rabbit" x="360" y="100"/>"#;
    folder.write("shelf.tmx", ledge_with(shelf));
    folder
}

#[test]
fn every_built_in_field_is_checked_by_default() {
    let output = Folder::new().command("check").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let verdicts = report.lines().filter(|line| !line.starts_with(' '));
    let numbers = verdicts.map(|line| line.split(' ').next().unwrap().parse::<usize>().unwrap());
    assert!(numbers.eq(1..=FIELD_FILES.len()), "{report}");
}

#[test]
fn the_verdict_follows_the_tuning_and_names_what_is_out_of_reach() {
    let folder = folder_with_shelf();
    let (report, _) = folder.run("check shelf.tmx --set fox.jump_height=30", 1);
    assert!(report.starts_with("shelf.tmx (shelf): unwinnable\n"), "{report}");
    assert!(report.contains("rabbit 4 at (360, 100)"), "{report}");
    let report = folder.output("check shelf.tmx --set fox.jump_height=130");
    assert_eq!(report, "shelf.tmx (shelf): winnable\n");
}

#[test]
fn a_playground_passes() {
    assert!(Folder::new().output("check ledge.tmx").contains("playground"));
}

#[test]
fn an_invalid_field_outweighs_an_unwinnable_one_and_the_rest_are_still_checked() {
    let arguments = "check gone.tmx shelf.tmx ledge.tmx --set fox.jump_height=30";
    let (report, errors) = folder_with_shelf().run(arguments, 2);
    assert!(errors.contains("gone.tmx"), "{errors}");
    assert!(report.contains("unwinnable") && report.contains("playground"), "{report}");
}

#[test]
fn the_starter_map_passes_with_no_finding() {
    let folder = Folder::new();
    folder.write("starter.tmx", include_str!("../../assets/fields/starter/starter.tmx"));
    assert_eq!(folder.run("check starter.tmx", 0).0, "starter.tmx (My Field): winnable\n");
}

#[test]
fn the_range_ends_where_the_check_stops_saying_winnable() {
    let folder = folder_with_shelf();
    let line = folder.output("check shelf.tmx --set fox.jump_height=130 --range fox.jump_height");
    let low = line.strip_prefix("fox.jump_height ").and_then(|rest| rest.strip_suffix(" to 400\n"));
    let low: u32 = low.expect(&line).parse().unwrap();
    let is_winnable = |height: u32| {
        let mut check = folder.command(&format!("check shelf.tmx --set fox.jump_height={height}"));
        String::from_utf8(check.output().unwrap().stdout).unwrap().contains(": winnable")
    };
    assert!(is_winnable(low) && !is_winnable(low - 1), "{line}");

    let (report, _) = folder.run("check shelf.tmx --set fox.jump_height=30 --range dog.sight", 1);
    assert!(report.starts_with("dog.sight has no range: shelf is not"), "{report}");
    assert!(folder.run("check --range fox.jump_hieght", 2).1.contains("fox.jump_height"));
}

/// The one test of the values that ship. The others pin their own.
#[test]
fn every_built_in_field_is_winnable_under_the_shipped_tuning() {
    let output = Folder::new().command("check").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let is_sound = report.lines().all(|line| line.ends_with("): winnable"));
    assert!(is_sound, "assets/tuning.toml or a field has been changed for the worse:\n{report}");
}

#[test]
fn in_a_checkout_a_newer_tuning_file_is_used_and_named() {
    let folder = folder_with_shelf();
    std::fs::create_dir_all(folder.path("assets/fields")).unwrap();
    folder.write("Cargo.toml", "");
    folder.write(&format!("assets/fields/{}", FIELD_FILES[0].0), FIELD_FILES[0].1);
    folder.write("assets/tuning.toml", "[fox]\njump_height = 130.0\n");
    let (report, errors) = folder.run("check shelf.tmx", 0);
    assert!(report.contains(": winnable") && errors.contains("tuning.toml differs"), "{errors}");
    folder.write("assets/tuning.toml", "[fox]\njump_height = 13o\n");
    assert!(folder.run("sim shelf.tmx", 2).1.contains("tuning.toml: line 2"));
}
