//! Games from start to end.

use macroquad::input::KeyCode::{Down, Enter, Escape, Right, Space, Up};
use pounce::app::clock::Pace;
use pounce::app::input::Command;
use pounce::app::store::Change;
use pounce::app::{Page, Pilot, Solo};
use pounce::draw::{anim, anim_of};
use pounce::formats::save::{Initials, Options};
use pounce::formats::{Script, built_in_fields};
use pounce::sim::rules::{Outcome, World};
use pounce::sim::space::Stage;

use crate::cabinet::Cabinet;

const SCRIPT: &str = "40 right\n20 right jump\n10 dive\n60 left";

fn scripted(ticks: Option<u32>) -> Cabinet {
    let pilot = Pilot::Script(Script::read(SCRIPT).unwrap(), 0);
    let solo = Solo { fields: built_in_fields(), field_index: 0, pilot, ticks, witness: None };
    Cabinet::with(|launch| launch.solo = Some(solo))
}

#[test]
fn a_whole_game_goes_from_the_title_to_blue_sky_to_initials() {
    let mut cabinet = Cabinet::new();
    let count = cabinet.game.shell.fields.len();
    assert_eq!(cabinet.keys(&[Enter]), Page::Play);
    cabinet.hand_over();
    for field in 1..=count {
        assert_eq!(cabinet.wait_for_change(900), Page::Cleared, "field {field}");
        assert_eq!(cabinet.saved().reached, count.min(field + 1));
        let next = if field < count { Page::Play } else { Page::Sunrise };
        assert_eq!(cabinet.wait_for_change(10), next);
    }
    let points = cabinet.game.shell.hunt.run.score();
    cabinet.wait(900);
    assert_eq!(cabinet.keys(&[Right, Enter]), Page::Initials);
    "ABC".chars().for_each(|letter| _ = cabinet.send(Command::Type(letter)));
    assert_eq!(cabinet.keys(&[Enter]), Page::Scores);
    let [score] = cabinet.saved().scores[..] else { panic!("one game makes one row") };
    assert_eq!((score.initials, score.points, score.night), (Initials(['A', 'B', 'C']), points, 2));
    assert_eq!(cabinet.wait_for_change(20), Page::Title);
}

#[test]
fn after_the_sunrise_the_animals_walk_faster_and_the_score_carries_on() {
    let mut cabinet = Cabinet::with_fields(2);
    cabinet.keys(&[Enter]);
    let walk = |cabinet: &Cabinet| cabinet.game.shell.hunt.run.world.stage.tuning.rabbit.walk_speed;
    let first_night = walk(&cabinet);
    for next in [Page::Play, Page::Sunrise] {
        cabinet.game.shell.hunt.run.world.progress.scoreboard.score = 700;
        cabinet.game.shell.hunt.run.world.progress.end(Outcome::Cleared);
        assert_eq!(
            (cabinet.wait_for_change(10), cabinet.wait_for_change(10)),
            (Page::Cleared, next)
        );
    }
    assert_eq!(cabinet.keys(&[Space, Space]), Page::Sunrise, "jump does not skip the ending");
    assert_eq!(cabinet.keys(&[Escape, Enter]), Page::Play);
    assert!(walk(&cabinet) > first_night);
    assert_eq!(cabinet.game.shell.hunt.run.score(), 1400);
}

#[test]
fn a_script_gives_the_lone_worlds_checksum_and_takes_two_seconds_at_any_frame_rate() {
    let script = Script::read(SCRIPT).unwrap();
    for rate in [30, 60, 144, 240] {
        let mut cabinet = scripted(Some(120));
        let tuning = cabinet.game.shell.settings.tuning();
        let mut world = World::new(Stage::new(built_in_fields()[0].clone(), tuning), 1);
        (0..120).for_each(|tick| _ = world.step(script.buttons(tick)));
        let mut frames = 0;
        while !cabinet.game.is_over() {
            cabinet.frame(1.0 / f64::from(rate));
            frames += 1;
        }
        assert_eq!(cabinet.game.shell.hunt.run.world.checksum(), world.checksum(), "{rate}");
        assert_eq!(frames, 2 * rate);
    }
}

#[test]
fn losing_focus_pauses_a_player_but_not_a_script() {
    let mut cabinet = Cabinet::new();
    cabinet.keys(&[Enter]);
    let tick = cabinet.game.shell.hunt.run.world.tick;
    cabinet.controls.lose_focus();
    cabinet.wait(30);
    assert_eq!(
        (cabinet.game.page(), cabinet.game.pace(&cabinet.controls)),
        (Page::Pause, Pace::Unfocused)
    );
    cabinet.controls.unfocused = false;
    cabinet.wait(30);
    assert_eq!(
        (cabinet.game.page(), cabinet.game.pace(&cabinet.controls)),
        (Page::Pause, Pace::Paused)
    );
    assert_eq!(cabinet.game.shell.hunt.run.world.tick, tick);

    let mut cabinet = scripted(None);
    cabinet.controls.lose_focus();
    cabinet.wait(30);
    assert_eq!(cabinet.game.shell.hunt.run.world.tick, 30);
}

#[test]
fn a_press_shows_in_the_first_frame_after_its_tick_at_any_frame_rate() {
    for rate in [30.0, 60.0, 144.0, 240.0] {
        let mut cabinet = Cabinet::new();
        cabinet.keys(&[Enter]);
        let tick = cabinet.game.shell.hunt.run.world.tick;
        cabinet.hold(Up);
        while cabinet.game.shell.hunt.run.world.tick == tick {
            cabinet.frame(1.0 / rate);
        }
        assert_eq!(anim_of(&cabinet.game.shell.hunt.run.world.fox()), anim::FOX_RISE, "{rate}");
    }
}

#[test]
fn the_key_that_resumes_does_not_jump_and_the_next_one_does() {
    let mut cabinet = Cabinet::new();
    cabinet.keys(&[Enter]);
    cabinet.wait(30);
    assert_eq!(cabinet.keys(&[Escape, Space]), Page::Play);
    cabinet.wait(2);
    assert!(cabinet.game.shell.hunt.run.world.fox().grounded);
    cabinet.keys(&[Space]);
    assert!(!cabinet.game.shell.hunt.run.world.fox().grounded, "in the very same frame");
}

#[test]
fn slowed_play_has_fewer_ticks_and_its_score_stays_marked() {
    for (speed, ticks, slowed) in [(100, 60, false), (50, 30, true)] {
        let mut cabinet = Cabinet::new();
        cabinet.game.shell.store.change(Change::Options(Options { speed, ..Options::default() }));
        cabinet.controls.send(Command::Confirm);
        cabinet.wait(60);
        assert_eq!(cabinet.game.shell.hunt.run.world.tick, ticks);
        cabinet.game.shell.store.change(Change::Options(Options::default()));
        cabinet.lose_with(500);
        assert_eq!(cabinet.saved().scores[0].slowed, slowed);
    }
}

#[test]
fn retuned_and_scripted_play_set_no_score() {
    let mut retuned = Cabinet::with(|launch| launch.settings.assign("fox.jump_height=99").unwrap());
    retuned.keys(&[Enter]);
    for mut cabinet in [retuned, scripted(None)] {
        cabinet.lose_with(500);
        cabinet.wait(60);
        assert_eq!(cabinet.keys(&[Enter]), Page::Play, "offered another try");
        cabinet.lose_with(600);
        assert_eq!(cabinet.wait_for_change(20), Page::Title);
        assert_eq!(cabinet.saved().scores, []);
    }
}

#[test]
fn closing_the_window_in_play_keeps_the_score() {
    let mut cabinet = Cabinet::new();
    cabinet.keys(&[Enter]);
    cabinet.game.shell.hunt.run.world.progress.scoreboard.score = 800;
    cabinet.game.close();
    assert_eq!(cabinet.saved().best(), 800);
}

#[test]
fn ending_a_game_asks_for_initials_only_if_it_scored() {
    for (points, page) in [(0, Page::Title), (100, Page::Initials)] {
        let mut cabinet = Cabinet::new();
        cabinet.keys(&[Enter]);
        cabinet.game.shell.hunt.run.world.progress.scoreboard.score = points;
        assert_eq!(cabinet.send(Command::Pause), Page::Pause);
        assert_eq!(cabinet.keys(&[Up, Enter, Enter]), Page::Pause, "a double tap is no answer");
        cabinet.wait(30);
        assert_eq!(cabinet.keys(&[Down, Up, Enter]), Page::Pause, "it asks again");
        cabinet.wait(30);
        assert_eq!(cabinet.keys(&[Enter]), page);
    }
}
