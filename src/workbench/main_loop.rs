//! The workbench's loop: files, controls, ticks, trails, picture.

use std::io::{self, Write};
use std::time::Duration;

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::time::get_time;
use macroquad::window::{next_frame, set_fullscreen};

use super::action::Action;
use super::input::Input;
use super::model::{Session, Tone};
use super::ui_state::UiState;
use super::view::View;
use crate::app::clock::{Clock, FrameRate};
use crate::app::input::{Command, Controls, Device, InputReader};
use crate::app::sound::{Speaker, queue_event_sounds};
use crate::app::window;
use crate::draw::{Art, Canvas, SpriteSheet};
use crate::platform::FrameLimiter;

const VOLUME: f32 = 0.5;
/// The workbench's own save comes back as a reload within this, and is not announced twice.
const ECHO: Duration = Duration::from_millis(200);

/// Runs until the user quits, or has played `ticks`. On some platforms this never returns.
pub fn run(session: Session, ticks: Option<u32>) {
    window::open("Pounce workbench", false, work(session, ticks));
}

async fn work(mut session: Session, mut ticks_left: Option<u32>) {
    prevent_quit();
    let mut art = Art::load();
    let mut canvas = Canvas::roomy();
    let mut reader = InputReader::start();
    let mut input = Input::start();
    let mut controls = Controls::default();
    let mut state = UiState::default();
    let mut view = View::new(&session);
    let mut clock = Clock::default();
    let mut limiter = FrameLimiter::default();
    let mut speaker = Speaker::new(None);
    let mut last_frame = get_time();
    let mut full_screen = false;
    session.files.paint_all(&mut |sheet, png| repaint(&mut art, sheet, png));
    while !state.done {
        follow_files(&mut session, &mut state, &mut art);
        let size = canvas.begin();
        controls.playing = !session.is_paused() && !state.asking;
        reader.poll(&mut controls, canvas.scale());
        input.poll(&mut state, &mut session, &mut controls, canvas.scale());
        obey_commands(&mut controls, &mut state, &mut session, &mut full_screen);
        if is_quit_requested() || ticks_left.take_if(|left| *left == 0).is_some() {
            state.act(Action::Quit, &mut session);
        }
        session.refresh();

        let now = get_time();
        let seconds = now - std::mem::replace(&mut last_frame, now);
        let playing = !session.is_paused() && !state.asking;
        let mut sounds = Vec::new();
        view.catch_up(&session);
        clock.advance(seconds, if playing { 1.0 } else { 0.0 });
        while playing && ticks_left != Some(0) && clock.tick() {
            session.step(controls.take_buttons());
            view.catch_up(&session);
            queue_event_sounds(session.world(), &mut sounds);
            ticks_left = ticks_left.map(|left| left - 1);
        }
        if !playing {
            controls.drop_presses();
        }
        speaker.set_music(None, 0.0);
        sounds
            .into_iter()
            .filter(|_| !controls.unfocused)
            .for_each(|cue| speaker.play(cue, VOLUME));

        let blend = if playing { clock.blend() } else { 1.0 };
        view.draw(&art, size, &mut state, &session, blend, seconds as f32);
        canvas.present();
        next_frame().await;
        // Even unfocused, since that is when the user is saving from an editor.
        limiter.wait(FrameRate::Full.period());
    }
}

/// Those of the game's commands that mean something here.
fn obey_commands(
    controls: &mut Controls,
    state: &mut UiState,
    session: &mut Session,
    full_screen: &mut bool,
) {
    while let Some(command) = controls.take_command() {
        // The keyboard's pause is taken in order with the workbench's other keys.
        if command == Command::Pause && controls.device == Device::Pad && !state.asking {
            state.act(Action::Pause, session);
        } else if command == Command::FullScreen {
            *full_screen = !*full_screen;
            set_fullscreen(*full_screen);
        }
    }
}

fn follow_files(session: &mut Session, state: &mut UiState, art: &mut Art) {
    for path in session.poll(&mut |sheet, png| repaint(art, sheet, png)) {
        // Work goes on if whoever was reading has left.
        _ = writeln!(io::stdout(), "reloaded {}", path.display());
        if state.notice.as_ref().is_none_or(|(.., since)| since.elapsed() > ECHO) {
            state.tell(Tone::Good, format!("Reloaded {}", path.display()));
        }
    }
}

fn repaint(art: &mut Art, sheet: SpriteSheet, png: &[u8]) -> Result<(), String> {
    art.reload(sheet, png).map_err(|error| error.to_string())
}
