//! Saved files take effect, and bad ones do no harm.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use pounce::draw::SpriteSheet;
use pounce::formats::{DEFAULT_TUNING, FIELD_FILES};
use pounce::workbench::model::{SessionOptions, WatchedFiles};
use tempfile::TempDir;

use crate::support::{Fixture, RIGHT, meadow};

const SIXTY: &str = "[fox]\njump_height = 60\nrun_speed = 100\n";
const SEVENTY: &str = "[fox]\njump_height = 70\nrun_speed = 100\n";

fn checkout() -> TempDir {
    let root = TempDir::new().unwrap();
    for folder in ["assets/fields", "assets/sprites", "src"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    fs::write(root.path().join("Cargo.toml"), "").unwrap();
    fs::write(root.path().join("assets/tuning.toml"), DEFAULT_TUNING).unwrap();
    for (name, text) in FIELD_FILES {
        fs::write(root.path().join("assets/fields").join(name), text).unwrap();
    }
    root
}

#[test]
fn a_saved_tuning_takes_effect_once_and_everyone_keeps_their_place() {
    let mut fixture = Fixture::with(SIXTY, SessionOptions::default());
    fixture.play(40, |_| RIGHT);
    let before = fixture.session.world().bodies();
    assert!(fixture.frame().is_empty());
    fixture.write("tuning.toml", SEVENTY);
    assert_eq!(fixture.frame(), [fixture.path("tuning.toml")]);
    assert_eq!((fixture.height_in_play(), fixture.session.world().bodies()), (70.0, before));
    assert!(fixture.frame().is_empty());
}

#[test]
fn a_file_renamed_into_place_is_noticed_even_with_the_same_time_and_length() {
    let mut fixture = Fixture::with(SIXTY, SessionOptions::default());
    let time = fs::metadata(fixture.path("tuning.toml")).unwrap().modified().unwrap();
    fixture.write("draft", SEVENTY);
    File::options().write(true).open(fixture.path("draft")).unwrap().set_modified(time).unwrap();
    fs::rename(fixture.path("draft"), fixture.path("tuning.toml")).unwrap();
    fixture.frame();
    assert_eq!(fixture.height_in_play(), 70.0);
}

#[test]
fn a_file_that_was_left_alone_for_long_is_not_reloaded_until_it_is_saved() {
    let mut fixture = Fixture::with(SIXTY, SessionOptions::default());
    let file = File::options().write(true).open(fixture.path("tuning.toml")).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_hours(1)).unwrap();
    fixture.frame();
    assert!(fixture.frame().is_empty() && fixture.frame().is_empty());
    fixture.write("tuning.toml", SEVENTY);
    fixture.frame();
    assert_eq!(fixture.height_in_play(), 70.0);
}

#[test]
fn a_bad_tuning_names_its_line_and_the_last_good_values_stay_until_the_next_good_save() {
    for (text, error) in [
        (Some("[fox]\njump_height = = 5\n"), "tuning.toml: line 2: "),
        (Some("[fox]\n\njump_height = 9000\n"), "line 3: fox.jump_height is `9000`"),
        (Some(""), "line 1: it is empty"),
        (Some("[fox]\njump_hei"), "line 2: "),
        (Some("[fox]\njump_height = 7"), "line 2: it looks half-written"),
        (Some("[fox]\njump_height = 60\nrun_speed = 1"), "line 3: it looks half-written"),
        (None, "cannot read"),
    ] {
        let mut fixture = Fixture::with(SIXTY, SessionOptions::default());
        match text {
            Some(text) => fixture.write("tuning.toml", text),
            None => fs::remove_file(fixture.path("tuning.toml")).unwrap(),
        }
        assert!(fixture.frame().is_empty(), "{text:?}");
        assert!(fixture.errors().contains(error), "{}", fixture.errors());
        assert_eq!(fixture.height_in_play(), 60.0);
        fixture.write("tuning.toml", SEVENTY);
        fixture.frame();
        assert_eq!((fixture.height_in_play(), fixture.errors().as_str()), (70.0, ""));
    }
}

#[test]
fn a_whole_file_needs_no_last_line_break_and_may_drop_a_value() {
    let mut fixture = Fixture::with(SIXTY, SessionOptions::default());
    for (text, height) in [(SEVENTY.trim_end(), 70.0), ("fox.jump_height = 80\n", 80.0)] {
        fixture.write("tuning.toml", text);
        fixture.frame();
        assert_eq!(fixture.height_in_play(), height);
    }
}

#[test]
fn a_saved_field_takes_effect_around_the_fox_and_a_broken_one_does_not() {
    let mut fixture = Fixture::new();
    fixture.play(40, |_| RIGHT);
    let fox = fixture.session.world().fox();
    let ledge = |fixture: &Fixture| fixture.session.world().stage.field.pieces[1].bounds.min.y;
    fixture.write("meadow.tmx", &meadow(64));
    assert_eq!(fixture.frame(), [fixture.path("meadow.tmx")]);
    assert_eq!((ledge(&fixture), fixture.session.world().fox()), (200.0, fox));

    fixture.write("meadow.tmx", &meadow(30).replace("dog", "dragon"));
    assert!(fixture.frame().is_empty());
    assert!(fixture.errors().contains("meadow.tmx: line 8"), "{}", fixture.errors());
    assert_eq!(ledge(&fixture), 200.0);
}

#[test]
fn a_template_is_followed_even_while_it_is_missing() {
    let mut fixture = Fixture::new();
    let dog = r#"type="dog" x="520" y="264"><point/></object>"#;
    fixture.write("meadow.tmx", &meadow(40).replace(dog, r#"template="pet.tx" x="520" y="264"/>"#));
    fixture.frame();
    assert!(fixture.errors().contains("pet.tx"), "{}", fixture.errors());
    fixture.write("pet.tx", r#"<template><object type="rabbit"><point/></object></template>"#);
    assert_eq!(fixture.frame(), [fixture.path("pet.tx")]);
    assert_eq!((fixture.session.world().stage.field.quota, fixture.errors().as_str()), (2, ""));
}

#[test]
fn a_missing_tuning_file_is_created_only_if_it_was_named() {
    let folder = TempDir::new().unwrap();
    WatchedFiles::open(folder.path(), None).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let named = folder.path().join("new/mine.toml");
    let mut files = WatchedFiles::open(folder.path(), Some(&named)).unwrap();
    assert_eq!(fs::read_to_string(named).unwrap(), DEFAULT_TUNING);
    assert!(files.poll(&mut |_, _| Ok(())).is_empty());
}

#[test]
fn anywhere_in_a_checkout_it_follows_the_fields_and_sprites() {
    let root = checkout();
    let mut files = WatchedFiles::open(&root.path().join("src"), None).unwrap();
    assert!(files.tuning_path().ends_with("assets/tuning.toml"));
    let second = Path::new("assets/fields").join(FIELD_FILES[1].0);
    fs::write(root.path().join(&second), meadow(40)).unwrap();
    fs::write(root.path().join("assets/sprites/dog.png"), "new").unwrap();
    let mut painted = Vec::new();
    let reloaded = files.poll(&mut |sheet, png| {
        painted.push((sheet, png.to_vec()));
        Ok(())
    });
    assert_eq!((reloaded.len(), files.fields[1].name.as_str()), (2, "Meadow"));
    assert_eq!(painted, [(SpriteSheet::Dog, b"new".to_vec())]);
    assert_eq!(files.add_field(&root.path().join(second)), Ok(1));
}

#[test]
fn the_checkouts_own_tuning_must_give_every_value() {
    let root = checkout();
    let mut files = WatchedFiles::open(root.path(), None).unwrap();
    fs::write(files.tuning_path(), &DEFAULT_TUNING[..DEFAULT_TUNING.find("[dog]").unwrap()])
        .unwrap();
    assert!(files.poll(&mut |_, _| Ok(())).is_empty());
    assert!(files.errors[files.tuning_path()].contains("it ends without dog."));
}
