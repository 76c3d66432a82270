//! What a change does to the fields.

use pounce::workbench::model::{Report, Tone};

use crate::support::{Fixture, HEIGHT, meadow, setting};

/// The numbers after `what` in the headline.
fn named(report: &Report, what: &str) -> Vec<usize> {
    let sentence = report.headline.split('.').find_map(|it| it.trim().strip_prefix(what));
    sentence.iter().flat_map(|it| it.split(',')).map(|it| it.trim().parse().unwrap()).collect()
}

fn report(fixture: &mut Fixture) -> Report {
    fixture.await_verdicts();
    let session = &fixture.session;
    session.checks.report(&session.files.fields, session.field_index())
}

#[test]
fn it_says_which_fields_stop_and_start_being_winnable_and_why() {
    let mut fixture = Fixture::new();
    let meadow = fixture.session.field_index() + 1;
    fixture.await_verdicts();
    fixture.set(HEIGHT, 8.0);
    let broken = report(&mut fixture);
    let stopped = named(&broken, "No longer winnable:");
    assert!(stopped.contains(&meadow) && stopped.len() > 1, "{broken:?}");
    assert_eq!(broken.why, "Meadow: the fox cannot reach rabbit 4 at (800, 224)");
    assert_eq!(broken.tone, Tone::Bad);

    fixture.set("score.hare", 1.0);
    assert!(named(&report(&mut fixture), "Not winnable:").contains(&meadow));
    (0..2).for_each(|_| fixture.session.edits.undo());
    fixture.frame();
    let mended = report(&mut fixture);
    assert_eq!((named(&mended, "Winnable again:"), mended.tone), (stopped, Tone::Good));
    assert!(mended.why.contains("rabbit 4"), "{mended:?}");
}

#[test]
fn a_drag_is_compared_with_where_it_began() {
    let mut fixture = Fixture::new();
    fixture.await_verdicts();
    for height in [10.0, 9.0, 8.0] {
        fixture.session.edits.set(setting(HEIGHT), height);
        fixture.frame();
        let stopped = named(&report(&mut fixture), "No longer winnable:");
        assert!(stopped.contains(&(fixture.session.field_index() + 1)), "at {height}");
    }
}

#[test]
fn a_saved_field_is_judged_even_while_another_is_in_play() {
    let mut fixture = Fixture::new();
    let index = fixture.session.field_index();
    fixture.session.open_field(0);
    fixture.await_verdicts();
    fixture.write("meadow.tmx", &meadow(90));
    fixture.frame();
    assert_eq!(named(&report(&mut fixture), "No longer winnable:"), [index + 1]);
}
