//! Random input over every screen.

use std::collections::HashSet;

use macroquad::input::KeyCode::{self, *};
use macroquad::math::vec2;
use pounce::app::Page;
use pounce::app::input::{Command, Source};
use pounce::sim::rules::Outcome;

use crate::cabinet::Cabinet;
use crate::random::Random;

const KEYS: [KeyCode; 12] =
    [Left, Right, Up, Down, Space, Space, Enter, Escape, X, P, Backspace, K];

/// Does one random thing. Now and then fate ends a life or a field, to bring the later screens near.
fn fidget(cabinet: &mut Cabinet, random: &Random) {
    let key = random.pick(&KEYS);
    let point = vec2(random.below(400) as f32, random.below(225) as f32);
    let playing = cabinet.game.page() == Page::Play;
    match random.below(20) {
        0..8 => _ = cabinet.keys(&[key]),
        8 => cabinet.hold(key),
        9 => cabinet.controls.send(Command::Type('Q')),
        10..13 => cabinet.controls.send(Command::Tap(point)),
        13 => cabinet.controls.send(Command::Hover(point)),
        14 => cabinet.controls.lose_focus(),
        15 if cabinet.game.page() != Page::Demo => cabinet.wait(700),
        16..20 if playing => {
            let progress = &mut cabinet.game.shell.hunt.run.world.progress;
            progress.scoreboard.score += 100 * random.below(2);
            progress.end(random.pick(&[Outcome::Cleared, Outcome::Bitten, Outcome::Escaped]));
            cabinet.wait(100);
        }
        _ => cabinet.controls.release(Source::Key(key)),
    }
    cabinet.wait(1 + random.below(20));
    cabinet.controls.unfocused = false;
}

#[test]
fn wherever_random_input_leads_back_reaches_the_title() {
    let mut seen = HashSet::new();
    for seed in 0..40 {
        let mut cabinet = Cabinet::with_fields(2);
        let random = Random::new(seed);
        if seed % 2 == 0 {
            cabinet.keys(&[Enter]);
        }
        if seed == 1 {
            (0..2).for_each(|_| _ = cabinet.wait_for_change(31));
        }
        for _ in 0..random.below(300) {
            seen.insert(cabinet.game.page());
            fidget(&mut cabinet, &random);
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
