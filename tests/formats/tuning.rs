//! The built-in tuning, and values laid over it.

use pounce::formats::{DEFAULT_TUNING, Preset, Setting, Settings, read_settings};

use crate::support::assert_refused;

fn overlaid(text: &str) -> Result<Settings, pounce::formats::FormatError> {
    Settings::default().overlaid(text)
}

#[test]
fn every_setting_has_a_meaning_a_unit_and_a_default_in_range() {
    for setting in Setting::all() {
        assert!(setting.meaning.ends_with('.') && !setting.unit.is_empty(), "{setting:?}");
        assert!(setting.min < setting.max, "{setting:?}");
        assert!((setting.min..=setting.max).contains(&setting.default), "{setting:?}");
    }
    assert_eq!(overlaid(DEFAULT_TUNING), Ok(Settings::default()));
}

#[test]
fn every_setting_reaches_the_rules_at_both_ends_of_its_range() {
    for setting in Setting::all() {
        let [low, high] = [setting.min, setting.max].map(|end| {
            let mut settings = Settings::default();
            settings.assign(&format!("{}={end}", setting.key)).unwrap();
            settings.tuning()
        });
        assert_ne!(low, high, "{} is not a field of `Tuning`", setting.key);
    }
}

#[test]
fn the_published_keys_keep_their_ranges() {
    let everyone = ["fox", "rabbit", "dog", "hare"];
    let published = [
        (&everyone[..], "jump_height", 4.0, 400.0),
        (&everyone[..], "run_speed", 1.0, 2000.0),
        (&everyone[1..], "walk_speed", 0.0, 2000.0),
        (&everyone[1..], "sight", 0.0, 1000.0),
    ];
    for (groups, name, min, max) in published {
        for group in groups {
            let setting = Setting::named(&format!("{group}.{name}")).unwrap();
            assert_eq!((setting.min, setting.max), (min, max), "{}", setting.key);
        }
    }
}

#[test]
fn a_partial_file_changes_only_what_it_names_however_it_is_spelled() {
    let spellings = [
        "[fox]\njump_height = 399",
        "# Higher\r\n[fox]\r\n\tjump_height=399.0 # px\r\n[dog]\r\n",
        "fox.jump_height = 3.99e2",
        "fox = { jump_height = \"399\" }",
        "[Fox]\nJump_Height = +399",
    ];
    for text in spellings {
        let settings = overlaid(text).unwrap();
        let changed: Vec<_> = settings.changed().map(|(it, to)| (it.key.as_str(), to)).collect();
        assert_eq!(changed, [("fox.jump_height", 399.0)], "{text}");
        assert_eq!(settings.tuning().fox.movement.jump_height, 399.0);
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_its_mend() {
    let cases = [
        ("[fox]\njump_hieght = 50", "did you mean `fox.jump_height`?"),
        ("[foxx]\njump_height = 50", "did you mean `fox.jump_height`?"),
        ("\njump_height = 50", "fox.jump_height, rabbit.jump_height"),
        ("[wolf]\nhowl = 1", "the groups are fox, rabbit"),
        ("[fox]\njump_height = 400.5", "from 4 to 400"),
        ("[fox]\njump_height = 3.9", "from 4 to 400"),
        ("[fox]\njump_height = nan", "`nan`"),
        ("[fox]\njump_height = true", "`true`"),
        ("[fox]\njump_height = [50]", "`[50]`"),
        ("[fox]\njump_height = 50,5", "`jump_height = 50,5`"),
        ("[fox]\njump_height =\u{a0}50", "\\u{a0}"),
        ("[fox]\njump_height =", "`jump_height =`"),
        ("[run]\nlives = 2.5", "whole number"),
        ("\n[[fox]]\njump_height = 50", "unknown key `fox`"),
        ("fox.jump_height = 50\nfox.jump_height = 60", "duplicate"),
        ("fox.jump_height = 50\nFOX.jump_height = 60", "twice"),
    ];
    for (text, cause) in cases {
        assert_refused(overlaid(text), &["line 2: ", cause]);
    }
}

#[test]
fn a_mistyped_number_is_shown_how_to_be_written() {
    for typed in ["60px", "60 // high", ".5", "0,5"] {
        let text = format!("[fox]\njump_time = {typed}\n");
        assert_refused(overlaid(&text), &["line 2", typed, "like 60 or 0.5"]);
    }
}

#[test]
fn deep_or_huge_toml_is_refused() {
    assert_refused(overlaid(&format!("a = {}", "[".repeat(100_000))), &["line 1"]);
    assert_refused(overlaid(&format!("a{} = 1", ".a".repeat(100_000))), &["line 1"]);
    assert_refused(overlaid(&"\n".repeat(2 << 20)), &["1 MB"]);
}

#[test]
fn a_bad_assignment_changes_nothing() {
    let mut settings = Settings::default();
    for bad in ["fox.jump_height", "fox.jump_height=", "fox.jump_height=inf", "=4", "run.lives=0"] {
        assert!(settings.assign(bad).is_err(), "{bad}");
    }
    assert_eq!(settings, Settings::default());
}

#[test]
fn setting_a_value_takes_the_nearest_legal_one() {
    let (mut settings, lives) = (Settings::default(), Setting::named("run.lives").unwrap());
    for (asked, taken) in [(1.6, 2.0), (1e9, lives.max), (-1.0, lives.min), (f32::NAN, lives.min)] {
        settings.set(lives, asked);
        assert_eq!(settings.get(lives), taken);
    }
}

/// The built-in file with the first line that starts with `start` replaced, and that line's number.
fn source_with(start: &str, line: &str) -> (String, usize) {
    let mut lines: Vec<&str> = DEFAULT_TUNING.lines().collect();
    let index = lines.iter().position(|line| line.starts_with(start)).unwrap();
    lines[index] = line;
    (lines.join("\n"), index + 1)
}

#[test]
fn how_a_default_is_spelt_does_not_decide_whether_it_takes_fractions() {
    for (name, line, whole) in
        [("jump_time", "jump_time = 1", false), ("lives", "lives = 3.0", true)]
    {
        let all = read_settings(&source_with(name, line).0).unwrap();
        assert_eq!(all.iter().find(|setting| setting.name == name).unwrap().whole, whole);
    }
}

#[test]
fn a_slip_in_the_built_in_file_is_named_with_its_line() {
    for (start, line, lines_on, cause) in [
        ("# Rise of a full", "# Rise of a full jump.", 1, "needs a comment"),
        ("# Rise of a full", "# Rise. (px, 400 to 4)", 1, "needs a comment"),
        ("# Rise of a full", "", 1, "needs a comment"),
        ("# Rise of a full", "Rise. (px, 4 to 400)", 0, "Rise."),
        ("jump_height", "jump_height = 4,5", 0, "one plain number"),
        ("jump_height", "jump_height = true", 0, "from 4 to 400"),
        ("jump_height", "jump_height = 500.0", 0, "from 4 to 400"),
        ("lives", "lives = 2.5", 0, "a whole number"),
        ("calm_time", "clam_time = 2.0", 0, "animals.clam_time"),
    ] {
        let (text, number) = source_with(start, line);
        let error = read_settings(&text).unwrap_err();
        assert!(error.message.contains(cause), "{line}: {error}");
        assert_eq!(error.line, Some(number + lines_on), "{line}: {error}");
    }
    let error = read_settings(&source_with("jump_time", "jump_tiem = 0.3").0).unwrap_err();
    assert!(error.message.contains("`jump_time`") && error.line.is_some(), "{error}");
}

#[test]
fn a_typed_value_is_taken_or_refused_whole() {
    let height = Setting::named("fox.jump_height").unwrap();
    for (typed, value) in [
        ("60", 60.0),
        ("+20%", 52.8),
        ("-25%", 33.0),
        ("44*1.2", 52.8),
        ("*2", 88.0),
        (" 1e2", 100.0),
    ] {
        assert_eq!(height.evaluate(typed, 44.0), Ok(value), "{typed}");
    }
    for typed in ["20%", "+20", "-20", "4 4", "44,5", "44px", "44/2", "2*3*4", "*100", "nan", "%"] {
        assert!(height.evaluate(typed, 44.0).unwrap_err().contains(typed), "{typed}");
    }
}

#[test]
fn a_preset_changes_only_the_jump_and_leaves_no_trace_of_another() {
    for preset in Preset::ALL {
        let alone = preset.laid_over(&Settings::default());
        assert!(alone.changed().all(|(setting, _)| Setting::of_the_jump().contains(setting)));
        for other in Preset::ALL {
            assert_eq!(preset.laid_over(&other.laid_over(&Settings::default())), alone);
        }
    }
}
