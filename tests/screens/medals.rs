//! Medals and bests, from the clear card to the save.

use macroquad::input::KeyCode::{Enter, Escape};
use pounce::app::ScreenId;
use pounce::formats::save::FieldRecord;
use pounce::sim::rules::Medal::{Chain, Swift, Unseen};

use crate::harness::Harness;

fn clear(harness: &mut Harness, points: u32, ticks: u32, noticed: u32, chain: u32) {
    let scoreboard = harness.scoreboard();
    (scoreboard.cleared_at, scoreboard.noticed, scoreboard.longest_chain) = (ticks, noticed, chain);
    harness.clear_with(points);
}

#[test]
fn medals_and_bests_add_up_over_several_goes_and_none_is_lost() {
    let mut harness = Harness::with_fields(2);
    harness.keys(&[Enter]);
    for (points, ticks, noticed, chain) in [(900, 5000, 0, 0), (400, 600, 2, 0), (100, 9000, 1, 3)]
    {
        clear(&mut harness, points, ticks, noticed, chain);
        assert_eq!((harness.choose(&["TRY AGAIN"]), harness.run().score()), (ScreenId::Play, 0));
    }
    let best = FieldRecord { score: 900, ticks: 600, medals: [Unseen, Swift, Chain].into() };
    assert_eq!(harness.saved().fields, [("Field 1".into(), best)].into());
    harness.relaunch();
    assert_eq!(harness.game.app.medal_count(), (3, 6));
}

#[test]
fn the_last_medal_brings_the_trophy_once_and_the_idle_title_shows_it_ever_after() {
    let mut harness = Harness::with_fields(2);
    harness.keys(&[Enter]);
    clear(&mut harness, 100, 60, 0, 3);
    assert_eq!(harness.keys(&[Enter]), ScreenId::Play);
    clear(&mut harness, 100, 60, 0, 3);
    assert_eq!(harness.keys(&[Enter, Enter]), ScreenId::Trophy, "jump does not cut it short");
    assert_eq!(harness.keys(&[Escape]), ScreenId::Sunrise);
    harness.keys(&[Escape, Enter]);
    clear(&mut harness, 100, 60, 0, 3);
    assert_eq!(harness.keys(&[Enter]), ScreenId::Play);
    harness.relaunch();
    assert_eq!(harness.wait_for_change(11), ScreenId::Trophy);
}

#[test]
fn a_retuned_game_wins_no_medal() {
    let mut harness = Harness::with(|launch| launch.settings.assign("fox.jump_height=99").unwrap());
    harness.keys(&[Enter]);
    clear(&mut harness, 100, 60, 0, 3);
    assert!(harness.saved().fields.is_empty());
}
