//! Saved files take effect, and bad ones do no harm.

use std::fs::{self, File};
use std::path::Path;

use pounce::draw::SpriteSheet;
use pounce::formats::{DEFAULT_TUNING, FIELD_FILES};
use pounce::workbench::{Sources, Start};
use tempfile::TempDir;

use crate::support::{Bench, RIGHT, meadow};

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
    let mut bench = Bench::with(SIXTY, Start::default());
    bench.play(40, |_| RIGHT);
    let before = bench.session.world().bodies();
    assert!(bench.frame().is_empty());
    bench.write("tuning.toml", SEVENTY);
    assert_eq!(bench.frame(), [bench.path("tuning.toml")]);
    assert_eq!((bench.height_in_play(), bench.session.world().bodies()), (70.0, before));
    assert!(bench.frame().is_empty());
}

#[test]
fn a_file_renamed_into_place_is_noticed_even_with_the_same_time_and_length() {
    let mut bench = Bench::with(SIXTY, Start::default());
    let time = fs::metadata(bench.path("tuning.toml")).unwrap().modified().unwrap();
    bench.write("draft", SEVENTY);
    File::options().write(true).open(bench.path("draft")).unwrap().set_modified(time).unwrap();
    fs::rename(bench.path("draft"), bench.path("tuning.toml")).unwrap();
    bench.frame();
    assert_eq!(bench.height_in_play(), 70.0);
}

#[test]
fn a_bad_tuning_names_its_line_and_the_last_good_values_stay_until_the_next_good_save() {
    for (text, fault) in [
        (Some("[fox]\njump_height = = 5\n"), "tuning.toml: line 2: "),
        (Some("[fox]\n\njump_height = 9000\n"), "line 3: fox.jump_height is `9000`"),
        (Some(""), "line 1: it is empty"),
        (Some("[fox]\njump_hei"), "line 2: "),
        (Some("[fox]\njump_height = 7"), "line 2: it looks half-written"),
        (Some("[fox]\njump_height = 60\nrun_speed = 1"), "line 3: it looks half-written"),
        (None, "cannot read"),
    ] {
        let mut bench = Bench::with(SIXTY, Start::default());
        match text {
            Some(text) => bench.write("tuning.toml", text),
            None => fs::remove_file(bench.path("tuning.toml")).unwrap(),
        }
        assert!(bench.frame().is_empty(), "{text:?}");
        assert!(bench.faults().contains(fault), "{}", bench.faults());
        assert_eq!(bench.height_in_play(), 60.0);
        bench.write("tuning.toml", SEVENTY);
        bench.frame();
        assert_eq!((bench.height_in_play(), bench.faults().as_str()), (70.0, ""));
    }
}

#[test]
fn a_whole_file_needs_no_last_line_break_and_may_drop_a_value() {
    let mut bench = Bench::with(SIXTY, Start::default());
    for (text, height) in [(SEVENTY.trim_end(), 70.0), ("fox.jump_height = 80\n", 80.0)] {
        bench.write("tuning.toml", text);
        bench.frame();
        assert_eq!(bench.height_in_play(), height);
    }
}

#[test]
fn a_saved_field_takes_effect_around_the_fox_and_a_broken_one_does_not() {
    let mut bench = Bench::new();
    bench.play(40, |_| RIGHT);
    let fox = bench.session.world().fox();
    let ledge = |bench: &Bench| bench.session.world().stage.field.pieces[1].bounds.min.y;
    bench.write("meadow.tmx", &meadow(64));
    assert_eq!(bench.frame(), [bench.path("meadow.tmx")]);
    assert_eq!((ledge(&bench), bench.session.world().fox()), (200.0, fox));

    bench.write("meadow.tmx", &meadow(30).replace("dog", "dragon"));
    assert!(bench.frame().is_empty());
    assert!(bench.faults().contains("meadow.tmx: line 8"), "{}", bench.faults());
    assert_eq!(ledge(&bench), 200.0);
}

#[test]
fn a_template_is_followed_even_while_it_is_missing() {
    let mut bench = Bench::new();
    let dog = r#"type="dog" x="520" y="264"><point/></object>"#;
    bench.write("meadow.tmx", &meadow(40).replace(dog, r#"template="pet.tx" x="520" y="264"/>"#));
    bench.frame();
    assert!(bench.faults().contains("pet.tx"), "{}", bench.faults());
    bench.write("pet.tx", r#"<template><object type="rabbit"><point/></object></template>"#);
    assert_eq!(bench.frame(), [bench.path("pet.tx")]);
    assert_eq!((bench.session.world().stage.field.quota, bench.faults().as_str()), (2, ""));
}

#[test]
fn a_missing_tuning_file_is_created_only_if_it_was_named() {
    let folder = TempDir::new().unwrap();
    Sources::open(folder.path(), None).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let named = folder.path().join("new/mine.toml");
    let mut sources = Sources::open(folder.path(), Some(&named)).unwrap();
    assert_eq!(fs::read_to_string(named).unwrap(), DEFAULT_TUNING);
    assert!(sources.poll(&mut |_, _| Ok(())).is_empty());
}

#[test]
fn anywhere_in_a_checkout_it_follows_the_fields_and_sprites() {
    let root = checkout();
    let mut sources = Sources::open(&root.path().join("src"), None).unwrap();
    assert!(sources.tuning_path().ends_with("assets/tuning.toml"));
    let second = Path::new("assets/fields").join(FIELD_FILES[1].0);
    fs::write(root.path().join(&second), meadow(40)).unwrap();
    fs::write(root.path().join("assets/sprites/dog.png"), "new").unwrap();
    let mut painted = Vec::new();
    let reloaded = sources.poll(&mut |sheet, png| {
        painted.push((sheet, png.to_vec()));
        Ok(())
    });
    assert_eq!((reloaded.len(), sources.fields[1].name.as_str()), (2, "Meadow"));
    assert_eq!(painted, [(SpriteSheet::Dog, b"new".to_vec())]);
    assert_eq!(sources.add_field(&root.path().join(second)), Ok(1));
}

#[test]
fn the_checkouts_own_tuning_must_give_every_value() {
    let root = checkout();
    let mut sources = Sources::open(root.path(), None).unwrap();
    fs::write(sources.tuning_path(), &DEFAULT_TUNING[..DEFAULT_TUNING.find("[dog]").unwrap()])
        .unwrap();
    assert!(sources.poll(&mut |_, _| Ok(())).is_empty());
    assert!(sources.faults[sources.tuning_path()].contains("it ends without dog."));
}
