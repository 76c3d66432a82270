//! Real key presses and clicks.

use pounce::formats::Script;
use pounce::formats::save::Save;

use crate::desk::{Desk, until};

fn saved(desk: &Desk) -> Option<Save> {
    Save::read(desk.read("pounce/save.toml").as_bytes()).ok()
}

fn recorded(desk: &Desk) -> Script {
    Script::read(&desk.read("take.inputs")).unwrap()
}

fn wait_ticks(desk: &Desk, ticks: u32) {
    let goal = recorded(desk).ticks() + ticks;
    until("play goes on", || (recorded(desk).ticks() >= goal).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_lead_from_the_title_into_play_and_out_again() {
    let desk = Desk::new();
    // Starting a game is what marks the first field as reached.
    desk.write("pounce/save.toml", "version = 1\nreached = 0");
    let game = desk.open("");
    desk.xdotool("key Return");
    until("a game starts", || saved(&desk).filter(|save| save.reached == 1));
    desk.xdotool("key Escape sleep 0.3 key Down Return sleep 0.3 key Left");
    until("the options are reached from the pause", || {
        saved(&desk).filter(|save| save.options.music == 7)
    });
    desk.xdotool("key Escape Up Return sleep 2 key Return Escape Return");
    let ending = game.finish();
    assert_eq!((ending.status, ending.stdout.as_str()), (Some(0), ""));
    assert_eq!(ending.stderr, "pounce: no sound device, so playing without sound\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_alone_works_the_menus() {
    let desk = Desk::new();
    let game = desk.open("");
    desk.xdotool("mousemove 856 393 click 1 mousemove 1000 156 click 1");
    until("the music is turned up", || saved(&desk).filter(|save| save.options.music == 9));
    desk.xdotool("mousemove 60 40 click 1 mousemove 1072 393 click 1");
    assert_eq!(game.finish().status, Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_quick_tap_is_one_jump_and_a_killed_recording_still_has_them() {
    let desk = Desk::new();
    let game = desk.open("play 1 --record take.inputs");
    wait_ticks(&desk, 1);
    desk.xdotool("key --delay 0 space z w Up space space sleep 0.2 key --delay 40 space Up");
    wait_ticks(&desk, 60);
    drop(game);
    let script = recorded(&desk);
    let presses =
        (1..script.ticks()).filter(|&at| script.buttons(at).jump && !script.buttons(at - 1).jump);
    assert_eq!(presses.count(), 8);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_of_real_keys_replays_exactly() {
    let desk = Desk::new();
    let game = desk.open("play 1 --record take.inputs --set fox.jump_height=60 --ticks 300");
    wait_ticks(&desk, 1);
    desk.xdotool("keydown d sleep 0.4 keydown space sleep 0.3 key s keyup space keyup d");
    let played = game.finish().stdout;
    let script = desk.read("take.inputs");
    assert!(
        ["right jump", "dive", "jump_height=60"].iter().all(|word| script.contains(word)),
        "{script}"
    );
    assert!(played.starts_with("outcome="), "{played}");
    assert_eq!(desk.start("sim 1 --inputs take.inputs --ticks 300").finish().stdout, played);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let desk = Desk::new();
    let _game = desk.open("play 1 --record take.inputs");
    wait_ticks(&desk, 1);
    let window = desk.xdotool("getwindowfocus");
    let root = desk.xdotool("search --maxdepth 0 --name ^$");
    desk.xdotool("keydown Left");
    wait_ticks(&desk, 31);
    desk.xdotool(&format!("windowfocus {root} keyup Left sleep 1"));
    let paused_at = recorded(&desk).ticks();
    desk.xdotool(&format!("windowfocus {window} sleep 1.5"));
    assert_eq!(recorded(&desk).ticks(), paused_at);
    desk.xdotool("key Escape");
    wait_ticks(&desk, 60);
    let script = recorded(&desk);
    assert!(script.buttons(paused_at - 1).left && !script.buttons(script.ticks() - 1).left);
}
