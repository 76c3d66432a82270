//! The game left alone.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use pounce::app::ScreenId;
use pounce::app::input::Command;

use crate::harness::Harness;

const CYCLE: [ScreenId; 4] = [ScreenId::Cast, ScreenId::Demo, ScreenId::Scores, ScreenId::Title];

#[test]
fn an_hour_of_attract_mode_shows_each_field_in_turn_and_neither_sticks_nor_grows() {
    let mut harness = Harness::new();
    let count = harness.game.app.fields().len();
    let mut cycles = 0;
    while harness.game.frame.ticks < 60 * 60 * 60 {
        let memory = allocation_counter::measure(|| {
            for screen in CYCLE {
                assert_eq!(harness.wait_for_change(31), screen);
                if screen == ScreenId::Demo {
                    assert_eq!(harness.run().field_index, cycles % count);
                }
            }
        });
        assert!(cycles == 0 || memory.bytes_current <= 0, "cycle {cycles}: {memory:?}");
        cycles += 1;
    }
    assert!(harness.folder.path().read_dir().unwrap().next().is_none(), "a demo saves nothing");
}

#[test]
fn any_press_returns_to_the_title_but_a_nudged_mouse_does_not() {
    for screens in 1..=3 {
        let mut harness = Harness::new();
        (0..screens).for_each(|_| _ = harness.wait_for_change(31));
        assert_eq!(harness.send(Command::Hover(Vec2::ONE)), CYCLE[screens - 1]);
        assert_eq!(harness.keys(&[KeyCode::K]), ScreenId::Title);
    }
}
