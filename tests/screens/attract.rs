//! The game left alone.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use pounce::app::Page;
use pounce::app::input::Command;

use crate::cabinet::Cabinet;

const CYCLE: [Page; 4] = [Page::Cast, Page::Demo, Page::Scores, Page::Title];

thread_local!(static BYTES_HELD: Cell<isize> = const { Cell::new(0) });

/// Counts each thread's memory apart, so that other tests do not disturb the count.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES_HELD.set(BYTES_HELD.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn an_hour_of_attract_mode_shows_each_field_in_turn_and_neither_sticks_nor_grows() {
    let mut cabinet = Cabinet::new();
    let count = cabinet.game.shell.fields.len();
    let mut held = Vec::with_capacity(1000);
    while cabinet.game.shell.ticks < 60 * 60 * 60 {
        for page in CYCLE {
            assert_eq!(cabinet.wait_for_change(31), page);
        }
        assert_eq!(cabinet.game.shell.hunt.run.field_index, held.len() % count);
        // The last demo's world is still there, and its size depends on how the demo went.
        cabinet.game.shell.hunt = cabinet.game.shell.next_hunt(0);
        held.push(BYTES_HELD.get());
    }
    assert!(held[count..].iter().all(|&bytes| bytes <= held[count]), "{held:?}");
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
