//! The game left alone.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use pounce::app::Page;
use pounce::app::input::Command;

use crate::cabinet::Cabinet;

const CYCLE: [Page; 4] = [Page::Cast, Page::Demo, Page::Scores, Page::Title];

#[test]
fn an_hour_of_attract_mode_shows_each_field_in_turn_and_neither_sticks_nor_grows() {
    let mut cabinet = Cabinet::new();
    let count = cabinet.game.shell.fields.len();
    let mut cycles = 0;
    while cabinet.game.shell.ticks < 60 * 60 * 60 {
        let memory = allocation_counter::measure(|| {
            for page in CYCLE {
                assert_eq!(cabinet.wait_for_change(31), page);
            }
            assert_eq!(cabinet.game.shell.hunt.run.field_index, cycles % count);
            // The last demo's world is still there, and its size depends on how the demo went.
            cabinet.game.shell.hunt = cabinet.game.shell.next_hunt(0);
        });
        assert!(cycles == 0 || memory.bytes_current <= 0, "cycle {cycles}: {memory:?}");
        cycles += 1;
    }
    assert!(cabinet.folder.path().read_dir().unwrap().next().is_none(), "a demo saves nothing");
}

#[test]
fn any_press_returns_to_the_title_but_a_nudged_mouse_does_not() {
    for screens in 1..=3 {
        let mut cabinet = Cabinet::new();
        (0..screens).for_each(|_| _ = cabinet.wait_for_change(31));
        assert_eq!(cabinet.send(Command::Hover(Vec2::ONE)), CYCLE[screens - 1]);
        assert_eq!(cabinet.keys(&[KeyCode::K]), Page::Title);
    }
}
