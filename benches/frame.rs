//! What a frame costs in the real window, beside a bare macroquad loop that only scales up a canvas.
//!
//! `cargo bench --bench frame -- [FIELD...]`, where a field is a number or the path of a `.tmx` file.
//! It needs a display. Each window is a process of its own, since macroquad opens only one.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;
use std::{env, process};

use cpu_time::ProcessTime;
use macroquad::experimental::coroutines::start_coroutine;
use macroquad::prelude::{
    Camera2D, Conf, DARKBLUE, DrawTextureParams, FilterMode, Image, WHITE, clear_background,
    draw_texture_ex, get_screen_data, next_frame, render_target, screen_height, screen_width,
    set_camera, set_default_camera, vec2,
};
use macroquad::telemetry;
use pounce::app::{
    self, FirstScreen, Game, Launch, Pilot, PlayObserver, SingleField, WindowConfig,
};
use pounce::files::load_field;
use pounce::formats::{Settings, built_in_fields};
use pounce::platform::Storage;
use pounce::sim::data::{Buttons, Field};
use pounce::sim::rules::World;

const ROUNDS: usize = 3;
/// Frames that go untimed while the sounds are rendered, and frames that are timed.
const WARM_UP: u32 = 100;
const FRAMES: u32 = 300;
const BARE: &str = "bare";

#[derive(Clone, Copy)]
struct Cost {
    first_frame: f64,
    frame: f64,
    draw_calls: f64,
}

fn main() {
    let mut names: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, part, name] = &names[..]
        && flag == "--window"
    {
        let only_first = part == "first";
        return if name == BARE { bare_loop(only_first) } else { game(name, only_first) };
    }
    if names.is_empty() {
        names.extend((1..=built_in_fields().len()).map(|number| number.to_string()));
    }
    println!(
        "{:<32}{:>20}{:>20}{:>12}",
        "ms, and times bare", "first frame", "a frame", "draw calls"
    );
    for name in &names {
        // They take turns, so that a noisy moment cannot fall on one alone.
        let rounds: [[Cost; 2]; ROUNDS] = std::array::from_fn(|_| [measure(BARE), measure(name)]);
        let compare = |of: fn(Cost) -> f64| {
            let [bare, ours] = [0, 1]
                .map(|side| rounds.iter().map(|pair| of(pair[side])).fold(f64::INFINITY, f64::min));
            format!("{:.2}  {:.2}", ours * 1e3, ours / bare)
        };
        let (first, frame) = (compare(|cost| cost.first_frame), compare(|cost| cost.frame));
        println!("{name:<32}{first:>20}{frame:>20}{:>12}", rounds[0][1].draw_calls);
    }
}

/// The first frame is timed on the clock, from the start of the process. The rest are timed in
/// processor time, which counts the driver's threads too.
fn measure(name: &str) -> Cost {
    let report = |part: &str| {
        let mut window = Command::new(env::current_exe().unwrap());
        window.args(["--window", part, name]).stdout(Stdio::piped()).stderr(Stdio::null());
        let start = Instant::now();
        let mut window = window.spawn().unwrap();
        let line = BufReader::new(window.stdout.take().unwrap()).lines().next();
        let elapsed = start.elapsed().as_secs_f64();
        window.wait().unwrap();
        (elapsed, line.expect("the window opens, given a display and a good field").unwrap())
    };
    let (first_frame, (_, line)) = (report("first").0, report("all"));
    let (frame, draw_calls) = line.split_once(' ').unwrap();
    Cost { first_frame, frame: frame.parse().unwrap(), draw_calls: draw_calls.parse().unwrap() }
}

fn bare_loop(only_first: bool) {
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        let canvas = render_target(480, 270);
        canvas.texture.set_filter(FilterMode::Nearest);
        start_coroutine(time_frames());
        loop {
            set_camera(&Camera2D { render_target: Some(canvas.clone()), ..Camera2D::default() });
            clear_background(DARKBLUE);
            set_default_camera();
            let dest_size = Some(vec2(screen_width(), screen_height()));
            let params = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
            draw_texture_ex(&canvas.texture, 0.0, 0.0, WHITE, params);
            if only_first {
                return report_first_frame(get_screen_data());
            }
            next_frame().await;
        }
    });
}

/// The game's own loop. The autopilot plays a built-in field, and its thinking counts.
fn game(name: &str, only_first: bool) {
    let saves = tempfile::tempdir().unwrap();
    let mut launch = Launch { seed: 0, ..Launch::new(Storage::at(saves.path().into())) };
    let (fields, field_index, pilot): (Arc<[Arc<Field>]>, usize, Pilot) =
        match name.parse::<usize>() {
            Ok(number) => (launch.fields.clone(), number - 1, Pilot::autopilot(0)),
            Err(_) => {
                let field = load_field(Path::new(name), &mut Vec::new()).unwrap();
                ([Arc::new(field)].into(), 0, Pilot::Player)
            }
        };
    let observer = Some(Rc::new(RefCell::new(Starter { started: false })) as _);
    launch.first_screen = FirstScreen::Play(SingleField { fields, field_index, pilot, observer });
    launch.ticks = only_first.then_some(0);
    let on_last_frame = Some(Box::new(report_first_frame) as Box<_>);
    app::run(Game::new(launch), WindowConfig { on_last_frame, ..WindowConfig::default() });
}

/// Starts the timing at the first tick.
struct Starter {
    started: bool,
}

impl PlayObserver for Starter {
    fn tick(&mut self, _: Buttons, _: &World) {
        if !std::mem::replace(&mut self.started, true) {
            start_coroutine(time_frames());
        }
    }

    fn retune(&mut self, _: &Settings) {}
}

/// Reading the picture back makes sure that it was drawn.
fn report_first_frame(picture: Image) {
    println!("{}x{}", picture.width, picture.height);
}

/// Prints the seconds that a frame takes, and the draw calls in one, and ends the process.
async fn time_frames() {
    for _ in 0..WARM_UP {
        next_frame().await;
    }
    let start = ProcessTime::now();
    for _ in 0..FRAMES {
        next_frame().await;
    }
    let seconds = start.elapsed().as_secs_f64() / f64::from(FRAMES);
    telemetry::capture_frame();
    while telemetry::drawcalls().is_empty() {
        next_frame().await;
    }
    println!("{seconds} {}", telemetry::drawcalls().len());
    process::exit(0);
}
