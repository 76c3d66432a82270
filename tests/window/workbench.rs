//! The workbench under a real mouse, real keys and an editor.

use std::io::{BufRead, BufReader};
use std::sync::mpsc::channel;
use std::thread;

use pounce::formats::Settings;

use crate::desk::{Desk, until};

/// In a window of 1280x720: the first row's slider, where it gives 103 px.
const DRAG_TO_103: &str = "mousemove 1000 82 mousedown 1 sleep 0.2 mousemove 1077 82 mouseup 1";

fn saved_height(desk: &Desk) -> f32 {
    Settings::default().overlaid(&desk.read("mine.toml")).unwrap().tuning().fox.movement.jump_height
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_edit_to_the_file_and_a_drag_of_a_slider_both_end_up_saved() {
    let desk = Desk::new();
    let mut game = desk.open("tune --tuning mine.toml");
    let (sender, lines) = channel();
    let printed = BufReader::new(game.0.stdout.take().unwrap()).lines();
    thread::spawn(move || printed.map_while(Result::ok).try_for_each(|line| sender.send(line)));

    let text = "# Mine\n[fox]\njump_height = 50.0 # higher\n[dog]\nsight = 33\n";
    desk.write("mine.toml", text);
    assert_eq!(until("it reloads", || lines.try_recv().ok()), "reloaded mine.toml");
    desk.xdotool(DRAG_TO_103);
    desk.xdotool("key ctrl+s");
    until("the drag is saved", || (saved_height(&desk) != 50.0).then_some(()));
    assert_eq!(desk.read("mine.toml"), text.replace("50.0", "103.0"));
    desk.xdotool("key ctrl+z ctrl+s");
    until("the undo is saved", || (desk.read("mine.toml") == text).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_alone_change_values_and_quitting_asks_first() {
    let desk = Desk::new();
    desk.write("mine.toml", "fox.jump_height = 50\nrabbit.jump_height = 20\n");
    let game = desk.open("tune 2 --tuning mine.toml");
    desk.xdotool("sleep 1 key Return 7 0 0 Return 7 0 Return plus plus minus Escape Escape");
    desk.xdotool("key Tab Return 9 Return Escape Return");
    assert_eq!(game.finish().status, Some(0));
    assert_eq!(desk.read("mine.toml"), "fox.jump_height = 71.0\nrabbit.jump_height = 9.0\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_stops_after_its_ticks_and_saves_nothing_unasked() {
    let desk = Desk::new();
    let ending = desk.start("tune --autopilot --set fox.jump_height=99 --ticks 30").finish();
    assert_eq!((ending.status, ending.stdout.as_str()), (Some(0), ""));
    assert!(!desk.path("pounce-tuning.toml").exists());
}
