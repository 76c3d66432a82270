//! Random input over every screen.

use std::collections::HashSet;

use macroquad::input::KeyCode::{
    self, Backspace, Down, Enter, Escape, K, Left, P, Right, Space, Up, X,
};
use macroquad::math::vec2;
use pounce::app::ScreenId;
use pounce::app::input::Command;
use pounce::sim::rules::Outcome;

use crate::harness::Harness;
use crate::random::Random;

const KEYS: [KeyCode; 12] =
    [Left, Right, Up, Down, Space, Space, Enter, Escape, X, P, Backspace, K];

/// Presses twice in quick succession. If the first changes the screen, the second must do nothing.
fn double(harness: &mut Harness, press: impl Fn(&mut Harness) -> ScreenId) {
    harness.rest();
    harness.wait(1);
    let (before, after) = (harness.screen(), press(harness));
    let save = harness.game.app.store.save().clone();
    if after != before && after != ScreenId::Play {
        assert_eq!(
            (press(harness), harness.game.app.store.save()),
            (after, &save),
            "from {before:?}"
        );
    } else {
        press(harness);
    }
}

/// Does one random thing. Now and then fate ends a life or a field, to bring the later screens near.
fn random_step(harness: &mut Harness, random: &Random) {
    let key = random.pick(&KEYS);
    let buttons = harness.game.buttons();
    let point = match buttons.get(random.below(buttons.len() as u32 + 1) as usize) {
        Some((_, face)) => face.center(),
        None => vec2(random.below(400) as f32, random.below(225) as f32),
    };
    let playing = harness.screen() == ScreenId::Play;
    match random.below(20) {
        0..4 => _ = harness.press(key),
        4..7 => double(harness, |harness| harness.press(key)),
        // A key stays down until a later step lets it go, and repeats meanwhile.
        7 | 8 => (0..3).for_each(|_| harness.hold(key)),
        9 => harness.controls.type_char('q', random.chance(0.5)),
        10 => _ = harness.tap(point),
        11 | 12 => double(harness, |harness| harness.tap(point)),
        13 => harness.controls.send(Command::Hover(point)),
        14 => harness.controls.lose_focus(),
        15 if harness.screen() != ScreenId::Demo => harness.wait(700),
        16..20 if playing => {
            let progress = &mut harness.run_mut().world.progress;
            progress.scoreboard.score += 100 * random.below(2);
            progress.end(random.pick(&[Outcome::Cleared, Outcome::Bitten, Outcome::Escaped]));
            harness.wait(100);
        }
        _ => harness.controls.key_up(key),
    }
    harness.wait(1 + random.below(20));
    harness.controls.unfocused = false;
}

#[test]
fn wherever_random_input_leads_back_reaches_the_title() {
    let mut seen = HashSet::new();
    for seed in 0..80 {
        let mut harness = Harness::with_fields(2);
        let random = Random::new(seed);
        if seed % 2 == 0 {
            harness.keys(&[Enter]);
        }
        if seed == 1 {
            (0..2).for_each(|_| _ = harness.wait_for_change(31));
        }
        for _ in 0..random.below(300) {
            seen.insert(harness.screen());
            random_step(&mut harness, &random);
        }
        let start = harness.screen();
        let escaped = (0..10).any(|_| {
            harness.wait(30);
            matches!(harness.send(Command::Leave), ScreenId::Title | ScreenId::Quit)
        });
        assert!(escaped, "seed {seed} is trapped from {start:?} on {:?}", harness.screen());
        assert_eq!(&harness.saved(), harness.game.app.store.save(), "seed {seed}");
    }
    assert!(seen.len() >= 16, "only {seen:?}");
}
