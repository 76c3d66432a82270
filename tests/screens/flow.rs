//! Games from start to end.

use macroquad::input::KeyCode::{Down, Enter, Escape, Right, Space, Up};
use pounce::app::clock::FrameRate;
use pounce::app::input::Command;
use pounce::app::store::SaveChange;
use pounce::app::{FirstScreen, Pilot, ScreenId, SingleField};
use pounce::draw::{anim, anim_of};
use pounce::formats::save::{Initials, Options};
use pounce::formats::{Script, built_in_fields};
use pounce::sim::rules::World;
use pounce::sim::space::Stage;

use crate::harness::Harness;

const SCRIPT: &str = "40 right\n20 right jump\n10 dive\n60 left";

fn scripted(ticks: Option<u32>) -> Harness {
    let pilot = Pilot::Script(Script::read(SCRIPT).unwrap());
    let single = SingleField { fields: built_in_fields(), field_index: 0, pilot, observer: None };
    Harness::with(|launch| (launch.first_screen, launch.ticks) = (FirstScreen::Play(single), ticks))
}

#[test]
fn a_whole_game_goes_from_the_title_to_blue_sky_to_initials() {
    let mut harness = Harness::new();
    let count = harness.game.app.fields().len();
    assert_eq!(harness.keys(&[Enter]), ScreenId::Play);
    harness.hand_over();
    for field in 1..=count {
        assert_eq!(harness.wait_for_change(900), ScreenId::Cleared, "field {field}");
        assert_eq!(harness.saved().reached, count.min(field + 1));
        let next = if field < count { ScreenId::Play } else { ScreenId::Sunrise };
        assert_eq!(harness.wait_for_change(10), next);
    }
    let points = harness.run().score();
    harness.wait(900);
    assert_eq!(harness.keys(&[Right, Enter]), ScreenId::Initials);
    "ABC".chars().for_each(|letter| _ = harness.send(Command::Type(letter)));
    assert_eq!(harness.keys(&[Enter]), ScreenId::Scores);
    let [score] = harness.saved().scores[..] else { panic!("one game makes one row") };
    assert_eq!((score.initials, score.points), (Initials(['A', 'B', 'C']), points));
    assert_eq!((score.night, score.sunrise, harness.saved().game), (1, true, None));
    assert_eq!(harness.choose(&["TITLE"]), ScreenId::Title);
}

#[test]
fn after_the_sunrise_the_animals_walk_faster_and_the_score_carries_on() {
    let mut harness = Harness::with_fields(2);
    harness.keys(&[Enter]);
    let walk = |harness: &Harness| harness.run().world.stage.tuning.rabbit.walk_speed;
    let first_night = walk(&harness);
    for next in [ScreenId::Play, ScreenId::Sunrise] {
        harness.clear_with(700);
        assert_eq!(harness.keys(&[Enter]), next);
    }
    assert_eq!(harness.keys(&[Space, Space]), ScreenId::Sunrise, "jump does not skip the ending");
    assert_eq!(harness.keys(&[Escape, Enter]), ScreenId::Play);
    assert!(walk(&harness) > first_night);
    assert_eq!(harness.run().score(), 1400);
}

#[test]
fn a_script_gives_the_lone_worlds_checksum_and_takes_two_seconds_at_any_frame_rate() {
    let script = Script::read(SCRIPT).unwrap();
    for rate in [30, 60, 144, 240] {
        let mut harness = scripted(Some(120));
        let tuning = harness.game.app.settings().tuning();
        let mut world = World::new(Stage::new(built_in_fields()[0].clone(), tuning), 1);
        (0..120).for_each(|tick| _ = world.step(script.buttons(tick)));
        let mut frames = 0;
        while !harness.game.is_over() {
            harness.frame(1.0 / f64::from(rate));
            frames += 1;
        }
        assert_eq!(harness.run().world.checksum(), world.checksum(), "{rate}");
        assert_eq!(frames, 2 * rate);
    }
}

#[test]
fn losing_focus_pauses_a_player_but_not_a_script() {
    let mut harness = Harness::new();
    harness.keys(&[Enter]);
    let tick = harness.run().world.tick;
    harness.controls.lose_focus();
    harness.wait(90);
    assert_eq!(
        (harness.screen(), harness.game.frame_rate(&harness.controls)),
        (ScreenId::Pause, FrameRate::Resting)
    );
    harness.controls.unfocused = false;
    harness.wait(30);
    assert_eq!(
        (harness.screen(), harness.game.frame_rate(&harness.controls)),
        (ScreenId::Pause, FrameRate::Resting)
    );
    assert_eq!(harness.run().world.tick, tick);

    let mut harness = scripted(None);
    harness.controls.lose_focus();
    harness.wait(30);
    assert_eq!(harness.run().world.tick, 30);
}

#[test]
fn a_press_shows_in_the_first_frame_after_its_tick_at_any_frame_rate() {
    for rate in [30.0, 60.0, 144.0, 240.0] {
        let mut harness = Harness::new();
        harness.keys(&[Enter]);
        let tick = harness.run().world.tick;
        harness.hold(Up);
        while harness.run().world.tick == tick {
            harness.frame(1.0 / rate);
        }
        assert_eq!(anim_of(&harness.run().world.fox()), anim::FOX_RISE, "{rate}");
    }
}

#[test]
fn the_key_that_resumes_does_not_jump_and_the_next_one_does() {
    let mut harness = Harness::new();
    harness.keys(&[Enter]);
    harness.wait(30);
    assert_eq!(harness.keys(&[Escape, Space]), ScreenId::Play);
    harness.wait(2);
    assert!(harness.run().world.fox().grounded);
    harness.keys(&[Space]);
    assert!(!harness.run().world.fox().grounded, "in the very same frame");
}

#[test]
fn slowed_play_has_fewer_ticks_and_its_score_stays_marked() {
    for (speed, ticks, slowed) in [(100, 60, false), (50, 30, true)] {
        let mut harness = Harness::new();
        harness.game.app.store.change(SaveChange::Options(Options { speed, ..Options::default() }));
        harness.controls.send(Command::Confirm);
        harness.wait(60);
        assert_eq!(harness.run().world.tick, ticks);
        harness.game.app.store.change(SaveChange::Options(Options::default()));
        harness.lose_with(500);
        assert_eq!(harness.saved().scores[0].slowed, slowed);
    }
}

#[test]
fn retuned_and_scripted_play_set_no_score() {
    let mut retuned = Harness::with(|launch| launch.settings.assign("fox.jump_height=99").unwrap());
    retuned.keys(&[Enter]);
    for mut harness in [retuned, scripted(None)] {
        harness.lose_with(500);
        harness.wait(60);
        assert_eq!(harness.keys(&[Enter]), ScreenId::Play, "offered another try");
        harness.lose_with(600);
        assert_eq!(harness.choose(&["TITLE"]), ScreenId::Title);
        assert_eq!(harness.saved().scores, []);
    }
}

#[test]
fn a_game_that_was_closed_enters_its_score_when_a_new_one_takes_its_place() {
    let mut harness = Harness::new();
    harness.keys(&[Enter]);
    harness.run_mut().world.progress.scoreboard.score = 800;
    harness.game.close();
    harness.relaunch();
    harness.choose(&["NEW GAME"]);
    assert_eq!(harness.saved().best(), 800);
}

#[test]
fn ending_a_game_asks_for_initials_only_if_it_scored() {
    for (points, screen) in [(0, ScreenId::Title), (100, ScreenId::Initials)] {
        let mut harness = Harness::new();
        harness.keys(&[Enter]);
        harness.run_mut().world.progress.scoreboard.score = points;
        assert_eq!(harness.send(Command::Pause), ScreenId::Pause);
        harness.keys(&[Up, Enter]);
        assert_eq!(harness.press(Enter), ScreenId::Pause, "a double press is no answer");
        assert_eq!(harness.keys(&[Up, Down, Enter]), ScreenId::Pause, "it asks again");
        assert_eq!(harness.keys(&[Enter]), ScreenId::GameOver);
        assert_eq!(harness.keys(&[Escape]), screen);
    }
}
