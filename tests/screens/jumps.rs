//! The jump heights panel.

use macroquad::input::KeyCode::{Down, Enter, Escape, Left, Right, Up};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};
use pounce::app::Page;
use pounce::app::input::Command;
use pounce::formats::Settings;

use crate::cabinet::Cabinet;

/// On the fox's slider, on its name, and on its plus, from the middle of the view.
const SLIDER: Vec2 = vec2(-90.0, -51.0);
const NAME: Vec2 = vec2(-120.0, -67.0);
const PLUS: Vec2 = vec2(-4.0, -57.0);

fn opened(mut cabinet: Cabinet) -> Cabinet {
    cabinet.send(Command::Pause);
    assert_eq!(cabinet.keys(&[Down, Down, Enter]), Page::Jumps);
    cabinet
}

/// As the world in play has them.
fn heights(cabinet: &Cabinet) -> [f32; 4] {
    let tuning = &cabinet.game.shell.hunt.run.world.stage.tuning;
    [
        tuning.fox.movement.jump_height,
        tuning.rabbit.movement.jump_height,
        tuning.dog.movement.jump_height,
        tuning.hare.movement.jump_height,
    ]
}

#[test]
fn a_dragged_height_is_what_the_fox_then_jumps() {
    let mut cabinet = opened(Cabinet::in_hand());
    let slider = cabinet.game.shell.view / 2.0 + SLIDER;
    cabinet.finger(0, Started, slider);
    let touched = heights(&cabinet)[0];
    cabinet.finger(0, Moved, slider + vec2(-35.0, 40.0));
    cabinet.finger(0, Ended, slider);
    let dragged = heights(&cabinet)[0];
    assert!(dragged < touched / 2.0);

    assert_eq!(cabinet.keys(&[Enter]), Page::Play);
    let ground = cabinet.game.shell.hunt.run.world.fox().feet.y;
    cabinet.hold(Up);
    let rises = (0..40).map(|_| {
        cabinet.wait(1);
        ground - cabinet.game.shell.hunt.run.world.fox().feet.y
    });
    let rise = rises.fold(0.0, f32::max);
    assert!((rise - dragged).abs() < 1.0, "{rise} for {dragged}");
}

#[test]
fn each_height_steps_and_reset_gives_what_the_game_started_with() {
    let mut cabinet = Cabinet::with(|launch| launch.settings.assign("dog.jump_height=77").unwrap());
    cabinet.keys(&[Enter]);
    let mut cabinet = opened(cabinet);
    let [fox, rabbit, dog, hare] = heights(&cabinet);
    cabinet.keys(&[Right, Down, Left, Down, Right, Right, Down, Left]);
    let changed = heights(&cabinet);
    assert!(changed[0] > fox && changed[1] < rabbit && changed[2] > dog && changed[3] < hare);
    assert_eq!(cabinet.keys(&[Down, Right, Enter]), Page::Jumps);
    assert_eq!(heights(&cabinet), [fox, rabbit, 77.0, hare]);
    assert_eq!(cabinet.keys(&[Escape]), Page::Pause);
}

#[test]
fn looking_keeps_the_score_and_a_change_loses_it_even_after_a_reset() {
    for (touched, best) in [(NAME, 500), (PLUS, 0)] {
        let mut cabinet = opened(Cabinet::in_hand());
        let at = cabinet.game.shell.view / 2.0 + touched;
        // A finger always trembles a little.
        for (phase, tremble) in [(Started, 0.0), (Moved, 1.0), (Ended, 1.0)] {
            cabinet.finger(0, phase, at + tremble);
        }
        assert_eq!(cabinet.keys(&[Up, Enter, Left, Enter]), Page::Play);
        assert_eq!(cabinet.game.shell.settings, Settings::default());
        cabinet.lose_with(500);
        assert_eq!(cabinet.saved().best(), best);
    }
}
