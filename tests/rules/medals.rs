//! What each medal asks, and that every medal of the night can be won.

use std::fs;
use std::path::Path;

use pounce::formats::{Script, Settings, built_in_fields};
use pounce::sim::data::{EventKind, Field, Kind, Spawn};
use pounce::sim::rules::Medal::{self, Bowled, Chain, Swift, Unseen};

use crate::scene::{DIVE, FIRST, GROUND, NONE, Play, SECOND, Scene, THIRD};

/// Three rabbits, all looking away from the fox.
fn warren(par: f32) -> Play {
    let scene = Scene::flat().rabbit(700.0, GROUND).rabbit(900.0, GROUND).rabbit(1100.0, GROUND);
    let scene = scene.fox(300.0, GROUND).still();
    scene.edited(|field| (field.quota, field.par) = (3, Some(par))).play()
}

fn won(play: &Play) -> Vec<Medal> {
    Medal::won_in(&play.world).collect()
}

#[test]
fn no_medal_is_won_until_the_field_is_cleared_and_all_three_can_be_at_once() {
    let mut play = warren(10.0);
    assert_eq!(won(play.drop_fox_on(FIRST).drop_fox_on(SECOND)), []);
    assert_eq!(won(play.drop_fox_on(THIRD)), [Unseen, Swift, Chain]);
    assert_eq!(won(play.wait(700)), [Unseen, Swift, Chain], "time stops at the last catch");
}

#[test]
fn each_medal_is_lost_by_its_own_fault_alone() {
    let finish = |play: &mut Play| won(play.drop_fox_on(SECOND).drop_fox_on(THIRD));
    assert_eq!(finish(warren(10.0).wait(600).drop_fox_on(FIRST)), [Unseen, Chain]);

    let mut play = warren(10.0);
    play.drop_fox_on(FIRST).until(NONE, |play| play.fox().grounded);
    assert_eq!(finish(play.wait(1)), [Unseen, Swift]);

    let mut play = warren(10.0);
    play.world.progress.scoreboard.noticed = 1;
    assert_eq!(finish(play.drop_fox_on(FIRST)), [Swift, Chain]);
}

#[test]
fn only_a_hare_field_with_a_barrel_offers_bowled_in_place_of_chain() {
    let third = |kinds: &[Kind]| {
        let spawns = kinds.iter().map(|&kind| Spawn::new(1, kind, Default::default())).collect();
        Medal::offered_by(&Field { spawns, ..Field::default() })[2]
    };
    assert_eq!(third(&[Kind::Hare, Kind::Barrel]), Bowled);
    assert_eq!([third(&[Kind::Hare]), third(&[Kind::Rabbit, Kind::Barrel])], [Chain; 2]);
}

#[test]
fn bowled_takes_a_barrel_that_stuns_the_hare() {
    for (barrel_x, is_bowled) in [(520.0, true), (480.0, false)] {
        let scene = Scene::flat().fox(500.0, GROUND - 30.0).with(Kind::Hare, 800.0, GROUND);
        let scene = scene.with(Kind::Barrel, barrel_x, GROUND).edited(|field| {
            (field.carrots, field.burrow) =
                (vec![[800.0, GROUND].into()], Some([1500.0, GROUND].into()));
        });
        let mut play = scene.tuned(|tuning| tuning.hare.eat_time = 30.0).play();
        play.until(DIVE, |play| play.fox().grounded);
        assert_eq!(play.wait(130).count(EventKind::Stunned) > 0, is_bowled);
        let medals = won(play.drop_fox_on(FIRST));
        assert_eq!((medals.contains(&Swift), medals.contains(&Bowled)), (true, is_bowled));
    }
}

/// `won/NN-medal.inputs` wins that medal on field NN, under the tuning beside it.
#[test]
fn a_recorded_game_wins_each_medal_of_the_night() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/won");
    let settings = Settings::default().overlaid(include_str!("won/tuning.toml")).unwrap();
    for (field, number) in built_in_fields().iter().zip(1..=12) {
        assert!(field.par.is_some(), "{} has no par", field.name);
        for medal in Medal::offered_by(field) {
            let name = format!("{number:02}-{medal:?}.inputs").to_lowercase();
            let text = fs::read_to_string(folder.join(&name)).unwrap();
            let mut script = Script::read(&text).unwrap();
            script.settings = settings.clone();
            let world = script.replay(field.clone()).unwrap();
            assert!(Medal::won_in(&world).any(|won| won == medal), "{name} does not win");
        }
    }
}
