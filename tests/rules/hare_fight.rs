//! A hare that takes three pounces.

use pounce::sim::data::{EventKind, State};
use pounce::sim::minds::{Hare, Quarry};
use pounce::sim::rules::Outcome;

use crate::scene::{FIRST, FOX, GROUND, HEIGHT, NONE, Play, Scene, assert_near};

/// It has meals enough that it never gets home.
fn fight() -> Play {
    let meals = |scene: Scene, _| scene.carrots(1500.0).carrots(700.0);
    let scene = (0..20).fold(Scene::flat().hare(1000.0, 0.0), meals).burrow(1900.0, GROUND);
    scene.edited(|field| field.spawns[1].pounces = 3).play()
}

/// Pounces, and leaves the hare in peace for long enough that its paranoia ebbs all that it will.
fn pounce_and_leave(play: &mut Play) -> &mut Play {
    play.drop_fox_on(FIRST).remove_fox().wait(1200).until_state(FIRST, State::Eat);
    play
}

/// Lets the fox fall from just above the hare, and returns whether that was a pounce.
fn lands_a_pounce(play: &mut Play) -> bool {
    let (hare, before) = (play.body(FIRST), play.count(EventKind::Pounced));
    play.put(FOX, hare.feet.x, hare.feet.y - hare.size.y - 0.01).wait(2);
    play.count(EventKind::Pounced) > before
}

/// Keeps the fox in front of the hare until it has been noticed.
fn get_noticed(play: &mut Play) {
    for _ in 0..30 {
        let hare = play.body(FIRST);
        play.put(FOX, hare.feet.x + 60.0 * hare.facing, GROUND).wait(1);
    }
    assert_eq!(play.count(EventKind::Noticed), 1);
}

#[test]
fn only_the_third_pounce_catches_it_and_each_raises_the_streak() {
    let mut play = fight();
    for score in [300, 300 + 2 * 300] {
        assert_eq!(pounce_and_leave(&mut play).score(), score);
        assert_eq!(play.outcome(), Outcome::Running);
    }
    assert_eq!(play.drop_fox_on(FIRST).outcome(), Outcome::Cleared);
    assert_eq!(play.score() - play.world.time_bonus(), 900 + 3 * 1000);
}

#[test]
fn it_bolts_from_a_pounce_for_two_seconds_in_which_it_cannot_be_caught() {
    let mut play = fight();
    let hare = play.drop_fox_on(FIRST).remove_fox().wait(30).body(FIRST);
    assert_eq!((hare.state, hare.velocity.x), (State::Bolt, 190.0));
    assert!(!lands_a_pounce(&mut play.clone()));
    assert_near(play.until_state(FIRST, State::Hunted) as f32, 90.0, 1.0);
    assert!(lands_a_pounce(play.wait(1)));
}

#[test]
fn after_each_pounce_its_paranoia_never_again_ebbs_as_low() {
    let mut play = fight();
    assert_eq!(play.wait(60).world.paranoias()[&FIRST], 0.0);
    for least in [0.5, 1.0] {
        assert_eq!(pounce_and_leave(&mut play).world.paranoias()[&FIRST], least);
    }
}

#[test]
fn once_pounced_on_it_dodges_a_fox_that_it_has_noticed() {
    let mut fresh = fight();
    get_noticed(&mut fresh);
    assert!(lands_a_pounce(&mut fresh));

    let mut wary = fight();
    get_noticed(pounce_and_leave(&mut wary));
    assert!(!lands_a_pounce(&mut wary));
    assert_eq!(wary.count(EventKind::Dodged), 1);
    assert!(lands_a_pounce(wary.remove_fox().wait(180)), "it forgets the fox");
}

#[test]
fn a_lost_life_gives_it_back_its_carrots_but_not_its_pounces() {
    let mut play = fight();
    assert!(pounce_and_leave(&mut play).count(EventKind::Ate) > 0);
    play.put(FOX, 30.0, HEIGHT + 100.0).until(NONE, |play| play.outcome() == Outcome::Fell);
    play.world.revive();
    let entities = &mut play.world.entities;
    let (hare, quarry) = entities.query_mut::<(&Hare, &Quarry)>().into_iter().next().unwrap();
    assert_eq!((hare.goal, quarry.pounces_left), (0, 2));
    play.until_state(FIRST, State::Eat);
    assert_near(play.body(FIRST).feet.x, 1500.0, 4.0);
}
