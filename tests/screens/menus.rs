//! The menus, by each device alone.

use macroquad::input::KeyCode::{Back, Down, Enter, Escape, Left, Right};
use macroquad::math::vec2;
use pounce::app::Page;
use pounce::app::input::{Command, Device};
use pounce::app::store::Change;
use pounce::formats::save::{Initials, Options};
use pounce::platform::{PadButton, PadChange, PadEvent};

use crate::cabinet::Cabinet;

fn pad(cabinet: &mut Cabinet, buttons: &[PadButton]) -> Page {
    for &button in buttons {
        for down in [true, false] {
            cabinet.controls.pad(PadEvent { pad: 0, change: PadChange::Button(button, down) });
        }
        cabinet.wait(1);
    }
    cabinet.game.page()
}

/// On the smallest view, 400 by 225.
fn touch(cabinet: &mut Cabinet, points: &[(f32, f32)]) -> Page {
    points.iter().for_each(|&(x, y)| _ = cabinet.send(Command::Tap(vec2(x, y))));
    cabinet.game.page()
}

fn at_initials() -> Cabinet {
    let mut cabinet = Cabinet::new();
    cabinet.keys(&[Enter]);
    cabinet.lose_with(900);
    assert_eq!(cabinet.wait_for_change(10), Page::Initials);
    cabinet
}

#[test]
fn initials_are_entered_by_pad_alone() {
    use PadButton::{Down, East, Right, South};
    let mut cabinet = at_initials();
    let page = pad(&mut cabinet, &[South, South, East, Right, South, Down, South, South]);
    assert_eq!((page, cabinet.game.shell.device), (Page::Scores, Device::Pad));
    assert_eq!(cabinet.saved().scores[0].initials, Initials(['A', 'B', 'L']));
}

#[test]
fn initials_are_entered_by_touch_alone() {
    let mut cabinet = at_initials();
    let (a, b, l, erase, done) =
        ((65., 104.), (95., 104.), (95., 128.), (305., 176.), (335., 176.));
    assert_eq!(touch(&mut cabinet, &[a, a, erase, b, l, done]), Page::Scores);
    assert_eq!(cabinet.saved().scores[0].initials, Initials(['A', 'B', 'L']));
}

#[test]
fn a_score_is_already_saved_while_its_initials_are_asked_for() {
    assert_eq!(at_initials().saved().best(), 900);
}

#[test]
fn every_option_is_changed_by_key_and_saved_at_once() {
    let mut cabinet = Cabinet::new();
    assert_eq!(cabinet.keys(&[Left, Left, Enter]), Page::Options);
    cabinet.keys(&[Right, Right, Right, Down, Left, Down, Enter, Down, Enter, Down]);
    cabinet.keys(&[Left; 9]);
    cabinet.keys(&[Down, Right]);
    let changed = Options {
        music: 10,
        effects: 9,
        full_screen: true,
        shake: false,
        speed: 50,
        left_handed: true,
    };
    assert_eq!(cabinet.saved().options, changed);
    assert_eq!(cabinet.keys(&[Escape]), Page::Title);
}

#[test]
fn options_work_by_touch_alone() {
    let mut cabinet = Cabinet::new();
    assert_eq!(touch(&mut cabinet, &[(272., 125.)]), Page::Options);
    let (less, more, back) = ((220., 45.), (316., 45.), (20., 10.));
    assert_eq!(touch(&mut cabinet, &[less, less, less, more, back]), Page::Title);
    assert_eq!(cabinet.saved().options.music, Options::default().music - 2);
}

#[test]
fn a_touch_on_an_options_name_changes_nothing_and_a_volume_follows_the_finger() {
    let mut cabinet = Cabinet::new();
    let names = [45., 70., 95., 120., 145., 170.].map(|y| (100., y));
    touch(&mut cabinet, &[(272., 125.)]);
    touch(&mut cabinet, &names);
    assert_eq!(cabinet.saved().options, Options::default());
    for (command, music) in [
        (Command::Tap(vec2(247., 45.)), 2),
        (Command::Drag(vec2(399., 90.)), 10),
        (Command::Drag(vec2(0., 45.)), 0),
    ] {
        cabinet.send(command);
        assert_eq!(cabinet.saved().options, Options { music, ..Options::default() });
    }
}

#[test]
fn a_game_starts_from_any_field_reached_and_no_other() {
    for (keys, field_index) in [(&[Enter][..], 1), (&[Left, Enter], 0), (&[Right, Enter], 0)] {
        let mut cabinet = Cabinet::new();
        cabinet.game.shell.store.change(Change::Reached(2));
        assert_eq!(cabinet.keys(&[Right, Enter]), Page::Fields);
        assert_eq!(cabinet.keys(keys), Page::Play);
        assert_eq!(cabinet.game.shell.hunt.run.field_index, field_index);
    }
}

#[test]
fn a_phones_back_pauses_then_goes_to_the_title_then_leaves() {
    let mut cabinet = Cabinet::new();
    cabinet.keys(&[Enter]);
    assert_eq!([(); 3].map(|()| cabinet.keys(&[Back])), [Page::Pause, Page::Title, Page::Quit]);
}

#[test]
fn escape_never_closes_the_game_by_itself() {
    let mut cabinet = Cabinet::new();
    assert_eq!(cabinet.keys(&[Escape; 5]), Page::Title);
    assert_eq!(cabinet.keys(&[Enter]), Page::Quit);
}
