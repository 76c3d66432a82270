//! Random input over every screen.

use std::collections::HashSet;

use macroquad::input::KeyCode::{self, *};
use macroquad::math::vec2;
use pounce::app::Page;
use pounce::app::input::{Command, Source};
use pounce::sim::{Outcome, mix};

use crate::cabinet::Cabinet;

const KEYS: [KeyCode; 12] =
    [Left, Right, Up, Down, Space, Space, Enter, Escape, X, P, Backspace, K];

/// Does one random thing. Now and then fate ends a life or a field, to bring the later screens near.
fn fidget(cabinet: &mut Cabinet, roll: &mut impl FnMut(u64) -> u64) {
    let key = KEYS[roll(KEYS.len() as u64) as usize];
    let point = vec2(roll(400) as f32, roll(225) as f32);
    let playing = cabinet.game.page() == Page::Play;
    match roll(20) {
        0..8 => _ = cabinet.keys(&[key]),
        8 => cabinet.hold(key),
        9 => cabinet.controls.send(Command::Type('Q')),
        10..13 => cabinet.controls.send(Command::Tap(point)),
        13 => cabinet.controls.send(Command::Hover(point)),
        14 => cabinet.controls.lose_focus(),
        15 if cabinet.game.page() != Page::Demo => cabinet.wait(700),
        16..20 if playing => {
            let progress = &mut cabinet.game.shell.hunt.run.world.progress;
            progress.tally.score += 100 * roll(2) as u32;
            progress.end([Outcome::Cleared, Outcome::Bitten, Outcome::Escaped][roll(3) as usize]);
            cabinet.wait(100);
        }
        _ => cabinet.controls.release(Source::Key(key)),
    }
    cabinet.wait(1 + roll(20) as u32);
    cabinet.controls.unfocused = false;
}

#[test]
fn wherever_random_input_leads_back_reaches_the_title() {
    let mut seen = HashSet::new();
    for seed in 0..40 {
        let mut cabinet = Cabinet::with_fields(2);
        let mut state = seed;
        let mut roll = |sides| {
            state = mix(state);
            state % sides
        };
        if seed % 2 == 0 {
            cabinet.keys(&[Enter]);
        }
        if seed == 1 {
            (0..2).for_each(|_| _ = cabinet.wait_for_change(31));
        }
        for _ in 0..roll(300) {
            seen.insert(cabinet.game.page());
            fidget(&mut cabinet, &mut roll);
        }
        let start = cabinet.game.page();
        let escaped = (0..10).any(|_| {
            cabinet.wait(30);
            matches!(cabinet.send(Command::Leave), Page::Title | Page::Quit)
        });
        assert!(escaped, "seed {seed} is trapped from {start:?} on {:?}", cabinet.game.page());
        assert_eq!(&cabinet.saved(), cabinet.game.shell.store.save(), "seed {seed}");
    }
    assert!(seen.len() >= 14, "only {seen:?}");
}
