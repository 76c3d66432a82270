//! What a change does to the fields.

use pounce::workbench::{Report, Tone};

use crate::support::{Bench, HEIGHT, meadow, setting};

/// The numbers after `what` in the headline.
fn named(report: &Report, what: &str) -> Vec<usize> {
    let sentence = report.headline.split('.').find_map(|it| it.trim().strip_prefix(what));
    sentence.iter().flat_map(|it| it.split(',')).map(|it| it.trim().parse().unwrap()).collect()
}

fn report(bench: &mut Bench) -> Report {
    bench.await_verdicts();
    let session = &bench.session;
    session.judge.report(&session.sources.fields, session.field_index())
}

#[test]
fn it_says_which_fields_stop_and_start_being_winnable_and_why() {
    let mut bench = Bench::new();
    let meadow = bench.session.field_index() + 1;
    bench.await_verdicts();
    bench.set(HEIGHT, 8.0);
    let broken = report(&mut bench);
    let stopped = named(&broken, "No longer winnable:");
    assert!(stopped.contains(&meadow) && stopped.len() > 1, "{broken:?}");
    assert_eq!(broken.why, "Meadow: the fox cannot reach rabbit 4 at (800, 224)");
    assert_eq!(broken.tone, Tone::Bad);

    bench.set("score.hare", 1.0);
    assert!(named(&report(&mut bench), "Not winnable:").contains(&meadow));
    (0..2).for_each(|_| bench.session.edits.undo());
    bench.frame();
    let mended = report(&mut bench);
    assert_eq!((named(&mended, "Winnable again:"), mended.tone), (stopped, Tone::Good));
    assert!(mended.why.contains("rabbit 4"), "{mended:?}");
}

#[test]
fn a_drag_is_compared_with_where_it_began() {
    let mut bench = Bench::new();
    bench.await_verdicts();
    for height in [10.0, 9.0, 8.0] {
        bench.session.edits.set(setting(HEIGHT), height);
        bench.frame();
        let stopped = named(&report(&mut bench), "No longer winnable:");
        assert!(stopped.contains(&(bench.session.field_index() + 1)), "at {height}");
    }
}

#[test]
fn a_saved_field_is_judged_even_while_another_is_in_play() {
    let mut bench = Bench::new();
    let index = bench.session.field_index();
    bench.session.open_field(0);
    bench.await_verdicts();
    bench.write("meadow.tmx", &meadow(90));
    bench.frame();
    assert_eq!(named(&report(&mut bench), "No longer winnable:"), [index + 1]);
}
