//! Thumbs, a phone's Back, and going to the background.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use pounce::app::ScreenId;
use pounce::app::input::Button::{self, Dive, Jump, Left, Right};
use pounce::app::input::{BUTTON_RADIUS, Command, Device, TouchLayout};
use pounce::app::store::SaveChange;
use pounce::draw::CanvasFit;
use pounce::formats::save::Options;
use pounce::sim::data::mix;

use crate::harness::Harness;

const PHONE: Vec2 = vec2(600.0, 270.0);

impl Harness {
    /// In play on a phone, with the fox on the ground.
    pub fn on_phone() -> Harness {
        let mut harness = Harness::with_fields(2);
        (harness.game.frame.view, harness.controls.device) = (PHONE, Device::Touch);
        assert_eq!(harness.send(Command::Confirm), ScreenId::Play);
        harness.wait(10);
        harness
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> ScreenId {
        self.controls.touch(id, phase, at);
        self.wait(1);
        self.screen()
    }

    fn on(&self, button: Button) -> Vec2 {
        self.game.frame.touch_layout.centre(button)
    }
}

#[test]
fn two_thumbs_run_and_jump_at_once() {
    let mut harness = Harness::on_phone();
    harness.finger(0, Started, harness.on(Right));
    assert_eq!(harness.finger(1, Started, harness.on(Jump)), ScreenId::Play);
    harness.wait(5);
    let fox = harness.run().world.fox();
    assert!(fox.feet.x > fox.previous.x && fox.feet.y < fox.previous.y);
    harness.finger(1, Ended, harness.on(Jump));
    assert_eq!(harness.held(), [Right]);
}

#[test]
fn a_tap_shorter_than_a_frame_still_jumps() {
    let mut harness = Harness::on_phone();
    harness.controls.touch(0, Started, harness.on(Jump));
    harness.finger(0, Ended, harness.on(Jump));
    assert!(!harness.run().world.fox().grounded);
}

#[test]
fn a_thumb_slides_within_its_pair_and_does_not_chatter_on_the_line() {
    for (from, to) in [(Left, Right), (Right, Left), (Jump, Dive), (Dive, Jump)] {
        let mut harness = Harness::on_phone();
        let (start, end) = (harness.on(from), harness.on(to));
        harness.finger(0, Started, start);
        for (way, button) in [(0.53, from), (0.6, to), (0.47, to), (0.4, from), (9.0, to)] {
            harness.finger(0, Moved, start.lerp(end, way) - vec2(0.0, 20.0 * way));
            assert_eq!(harness.held(), [button], "{way} of the way from {from:?}");
        }
    }
}

#[test]
fn a_button_stays_down_until_its_last_finger_lifts() {
    let mut harness = Harness::on_phone();
    let right = harness.on(Right);
    for (id, phase) in [(0, Started), (1, Started), (0, Ended)] {
        harness.finger(id, phase, right);
        assert_eq!(harness.held(), [Right]);
    }
    harness.finger(1, Cancelled, right);
    assert_eq!(harness.held(), []);
}

#[test]
fn nothing_sticks_once_every_finger_is_lifted_or_cancelled() {
    let (mut harness, mut state, mut pressed) = (Harness::on_phone(), 1, 0);
    let mut roll = |sides: u64| {
        state = mix(state);
        state % sides
    };
    for round in 0..200 {
        for _ in 0..roll(12) {
            let phase = [Started, Started, Moved, Moved, Ended, Cancelled][roll(6) as usize];
            let at = vec2(roll(600) as f32, 60.0 + roll(210) as f32);
            harness.controls.touch(roll(4), phase, at);
        }
        pressed += harness.held().len();
        (0..4).for_each(|id| harness.controls.touch(id, [Ended, Cancelled][round % 2], Vec2::ZERO));
        harness.controls.touch(0, Moved, harness.on(Right));
        assert_eq!(harness.held(), [], "round {round}");
    }
    assert!(pressed > 100);
}

#[test]
fn a_touch_low_on_the_screen_gets_the_nearest_button_and_one_high_up_gets_none() {
    let layout = Harness::on_phone().game.frame.touch_layout;
    for y in [100.0, 269.0] {
        let buttons = [45.0, 280.0, 320.0, 555.0].map(|x| layout.landing(vec2(x, y)));
        assert_eq!(buttons, [Left, Right, Dive, Jump].map(Some));
    }
    assert_eq!(layout.landing(vec2(30.0, 90.0)), None);
}

#[test]
fn the_left_handed_layout_swaps_the_pairs_and_keeps_left_on_the_left() {
    let mut harness = Harness::on_phone();
    let options = Options { left_handed: true, ..Options::default() };
    harness.game.app.store.change(SaveChange::Options(options));
    harness.wait(1);
    for (x, button) in [(20.0, Jump), (280.0, Dive), (320.0, Left), (580.0, Right)] {
        harness.finger(0, Started, vec2(x, 250.0));
        assert_eq!(harness.held(), [button]);
    }
}

#[test]
fn buttons_are_apart_and_clear_of_cutouts_on_any_phone_or_tablet() {
    let screens = [(854, 480), (1280, 720), (1600, 720), (2400, 1080), (3120, 1440), (2048, 1536)];
    for (width, height) in screens {
        for insets in [[0.0; 4], [40.0, 0.0, 22.0, 30.0], [22.0, 12.0, 40.0, 16.0]] {
            let mut harness = Harness::new();
            let frame = &mut harness.game.frame;
            (frame.view, frame.insets) =
                (CanvasFit::new(vec2(width as f32, height as f32)).view, insets);
            for left_handed in [false, true] {
                let (safe, layout) =
                    (frame.safe(), TouchLayout::new(frame.view, frame.safe(), left_handed));
                let faces = Button::ALL.map(|button| {
                    let corner = layout.centre(button) - BUTTON_RADIUS;
                    Rect::new(corner.x, corner.y, 2.0 * BUTTON_RADIUS, 2.0 * BUTTON_RADIUS)
                });
                for (index, face) in faces.iter().enumerate() {
                    assert_eq!(safe.combine_with(*face), safe, "{width}x{height}");
                    assert!(face.top() >= frame.view.y - layout.height());
                    assert!(faces[..index].iter().all(|other| !other.overlaps(face)));
                }
                assert!(safe.contains(layout.pause - 14.0) && safe.contains(layout.pause + 14.0));
            }
        }
    }
}

#[test]
fn only_the_pause_button_pauses_and_only_a_thumb_on_a_direction_carries_into_play() {
    let mut harness = Harness::on_phone();
    assert_eq!(harness.finger(0, Started, vec2(300.0, 40.0)), ScreenId::Play);
    assert_eq!(harness.finger(0, Started, harness.game.frame.touch_layout.pause), ScreenId::Pause);
    harness.finger(1, Started, harness.on(Right));
    harness.finger(2, Started, harness.on(Jump));
    let resume = harness.face("RESUME").center();
    assert_eq!(harness.finger(0, Started, resume), ScreenId::Play);
    assert_eq!(harness.held(), [Right], "a thumb that waited on a direction steers");
    for (id, at) in [(0, resume), (2, harness.on(Jump))] {
        harness.finger(id, Moved, at + 1.0);
    }
    assert_eq!(harness.held(), [Right]);
}

#[test]
fn a_palm_on_either_edge_presses_nothing() {
    let mut harness = Harness::on_phone();
    harness.finger(0, Started, harness.on(Right));
    for (id, at) in (1..).zip([(3.0, 250.0), (597.0, 250.0), (25.0, 140.0), (575.0, 140.0)]) {
        harness.finger(id, Started, at.into());
        assert_eq!(harness.finger(id, Moved, Vec2::from(at) + 1.0), ScreenId::Play);
        assert_eq!(harness.held(), [Right], "{at:?}");
    }
}

#[test]
fn a_thumb_that_waits_on_a_direction_runs_as_the_next_field_starts() {
    let mut harness = Harness::on_phone();
    harness.clear_with(100);
    harness.finger(0, Started, harness.on(Right));
    assert_eq!(harness.choose(&["ONWARD"]), ScreenId::Play);
    assert!(harness.run().world.fox().velocity.x > 0.0);
}

#[test]
fn back_pauses_then_goes_to_the_title_then_leaves() {
    let mut harness = Harness::on_phone();
    for screen in [ScreenId::Pause, ScreenId::Title, ScreenId::Quit] {
        harness.rest();
        // Android repeats a key that is held.
        for _ in 0..3 {
            harness.hold(KeyCode::Back);
            harness.wait(1);
        }
        assert_eq!(harness.keys(&[KeyCode::Back]), screen);
        assert_eq!(harness.game.frame.device, Device::Touch);
    }
}

#[test]
fn a_trip_to_the_background_between_two_frames_pauses_saves_and_lets_go() {
    let mut harness = Harness::on_phone();
    harness.finger(0, Started, harness.on(Right));
    harness.run_mut().world.progress.scoreboard.score = 300;
    harness.controls.lose_focus();
    harness.controls.unfocused = false;
    harness.wait(1);
    let points = harness.saved().game.unwrap().score.points;
    assert_eq!((harness.screen(), points), (ScreenId::Pause, 300));
    assert_eq!(harness.send(Command::Confirm), ScreenId::Play);
    assert_eq!(harness.held(), []);
}
