//! Saving changes only what was changed, and overwrites no one else's work.

use std::fs;

use pounce::formats::{DEFAULT_TUNING, Setting, Settings, rewrite_tuning};
use pounce::workbench::Start;

use crate::support::{Bench, HEIGHT, setting};

const MINE: &str =
    "# Mine\r\n[dog]\r\nsight=90 # keen\r\n\r\n[fox]\r\n  jump_height   =  50  # was 44\r\n";

fn mine() -> Bench {
    Bench::with(MINE, Start::default())
}

#[test]
fn only_the_changed_number_is_rewritten() {
    let mut bench = mine();
    bench.set(HEIGHT, 61.5);
    assert_eq!(bench.session.save(), Ok(1));
    assert_eq!(bench.read("tuning.toml"), MINE.replace("50", "61.5"));
    assert_eq!((bench.session.edits.unsaved().count(), bench.session.save()), (0, Ok(0)));
}

#[test]
fn a_value_that_a_partial_file_lacks_is_added_however_the_file_is_laid_out() {
    let layouts =
        ["", "# note", "fox.width = 9\n", "fox = { width = 9 }\n", "[FOX]\nwidth = 9", MINE];
    for text in layouts {
        let mut wanted = Settings::default().overlaid(text).unwrap();
        for (key, value) in [("fox.jump_time", 0.77), ("run.lives", 7.0), ("hare.sight", 3.0)] {
            wanted.set(setting(key), value);
        }
        let written = rewrite_tuning(text, &wanted).unwrap();
        assert_eq!(Settings::default().overlaid(&written), Ok(wanted), "{written}");
        assert_eq!(written.matches('#').count(), text.matches('#').count(), "{written}");
    }
}

#[test]
fn every_value_can_be_saved_at_either_end_of_its_range_and_keeps_its_kind() {
    for end in [|setting: &Setting| setting.min, |setting: &Setting| setting.max] {
        let mut wanted = Settings::default();
        Setting::all().iter().for_each(|setting| wanted.set(setting, end(setting)));
        let written = rewrite_tuning(DEFAULT_TUNING, &wanted).unwrap();
        assert_eq!(Settings::default().overlaid(&written), Ok(wanted));
        let shape = |text: &str| text.replace(|letter: char| letter.is_ascii_digit(), "");
        assert_eq!(shape(&written), shape(DEFAULT_TUNING));
    }
}

#[test]
fn an_edit_made_outside_survives_a_save_even_if_it_has_not_been_noticed() {
    let mut bench = mine();
    bench.set(HEIGHT, 61.0);
    bench.set("dog.sight", 10.0);
    let outside = MINE.replace("90", "95").replace("Mine", "Ours");
    bench.write("tuning.toml", &outside);
    assert_eq!(bench.session.save(), Ok(1));
    assert_eq!(bench.read("tuning.toml"), outside.replace("50", "61.0"));
}

#[test]
fn a_broken_file_is_not_saved_over_and_the_edits_are_kept() {
    let mut bench = mine();
    bench.set(HEIGHT, 61.0);
    bench.write("tuning.toml", "[fox\n");
    assert!(bench.session.save().unwrap_err().contains("line 1"));
    assert_eq!(bench.read("tuning.toml"), "[fox\n");
    assert!(bench.session.edits.has_work_to_lose());
}

#[test]
fn a_file_whose_letters_would_be_lost_is_not_saved_over() {
    let mut bench = mine();
    let latin_1 = b"# plus \xe9lev\xe9\n[fox]\njump_height = 50\n";
    fs::write(bench.path("tuning.toml"), latin_1).unwrap();
    bench.frame();
    bench.set(HEIGHT, 61.0);
    assert!(bench.session.save().unwrap_err().contains("UTF-8"));
    assert_eq!(fs::read(bench.path("tuning.toml")).unwrap(), latin_1);
}

#[test]
fn a_deleted_file_comes_back_whole() {
    let mut bench = mine();
    bench.set(HEIGHT, 61.0);
    fs::remove_file(bench.path("tuning.toml")).unwrap();
    bench.frame();
    bench.session.save().unwrap();
    bench.frame();
    assert_eq!(
        (bench.read("tuning.toml"), bench.faults()),
        (MINE.replace("50", "61.0"), "".into())
    );
}

#[test]
#[cfg(unix)]
fn a_link_and_its_permissions_survive_and_a_read_only_file_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut bench = mine();
    let real = bench.path("real.toml");
    fs::rename(bench.path("tuning.toml"), &real).unwrap();
    symlink(&real, bench.path("tuning.toml")).unwrap();
    bench.set(HEIGHT, 61.0);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(bench.session.save().unwrap_err().ends_with("it is read-only"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    bench.session.save().unwrap();
    assert!(bench.path("tuning.toml").is_symlink() && bench.read("real.toml").contains("61.0"));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o664);
}
