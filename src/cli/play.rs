//! `pounce` and `pounce play`: the game in its window.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};
use macroquad::texture::Image;

use super::arguments::{FieldOptions, GameOptions};
use super::console::{refuse, with_progress};
use super::output::{Output, print_result};
use super::setup::{Setup, settings};
use crate::app::{self, FirstScreen, Game, Launch, Pilot, SingleField, TickObserver, WindowConfig};
use crate::formats::{Recorder, Settings};
use crate::platform::Storage;
use crate::sim::data::Buttons;
use crate::sim::rules::World;

/// The most ticks of a recording that a kill can lose.
const FLUSH_EVERY: u32 = 30;

pub fn from_title(options: &GameOptions) -> Result<(), String> {
    let settings = settings(&options.tuning, Settings::default())?;
    app::run(Game::new(launch(settings, options.seed)), WindowConfig::default());
    Ok(())
}

pub fn one_field(
    options: &FieldOptions,
    ticks: Option<u32>,
    screenshot: Option<&Path>,
) -> Result<(), String> {
    let Setup { field, settings, seed, script } =
        Setup::load(options, ("--screenshot", screenshot))?;
    let mut launch = launch(settings, seed);
    let (fields, field_index) = match field.number {
        Some(number) => (launch.fields.clone(), number - 1),
        None => ([Arc::new(field.field)].into(), 0),
    };
    let pilot = Pilot::new(script, options.autopilot, launch.seed);
    let recording = Rc::new(RefCell::new(Recording {
        file: Output::open(options.record.as_deref())?,
        header: (launch.seed, launch.settings.clone()),
        recorder: None,
        last_tick: ticks,
        reported: false,
        error: None,
    }));
    let mut screenshot = Output::open(screenshot)?;

    let watched = recording.clone();
    let observer = move |buttons, world: &World| watched.borrow_mut().tick(buttons, world);
    let observer = Some(Box::new(observer) as TickObserver);
    launch.first_screen = FirstScreen::Play(SingleField { fields, field_index, pilot, observer });
    launch.ticks = ticks;
    let on_last_frame = move |frame: Image| {
        let recorded = recording.borrow_mut().finish();
        let screenshot_saved = screenshot.start(|file| write_png(&frame, file));
        // On macOS the window's end is the program's, so this cannot be returned.
        if let Err(message) = recorded.and(screenshot_saved) {
            std::process::exit(refuse(&message) as i32);
        }
    };
    let game = with_progress("finding the routes", || Game::new(launch));
    app::run(
        game,
        WindowConfig { on_last_frame: Some(Box::new(on_last_frame)), ..WindowConfig::default() },
    );
    Ok(())
}

fn launch(settings: Settings, seed: Option<u64>) -> Launch {
    let usual = Launch::new(Storage::of_user());
    Launch { settings, seed: seed.unwrap_or(usual.seed), ..usual }
}

/// Watches one field's play, to print its result and write its recording.
struct Recording {
    /// It is not emptied until the window has opened.
    file: Output<File>,
    header: (u64, Settings),
    recorder: Option<Output<Recorder<BufWriter<File>>>>,
    last_tick: Option<u32>,
    reported: bool,
    /// Play goes on after a failed write, which is reported at the end.
    error: Option<String>,
}

impl Recording {
    fn tick(&mut self, buttons: Buttons, world: &World) {
        // Where `sim` would stop, print what it would.
        if !self.reported && (!world.progress.is_running() || Some(world.tick) == self.last_tick) {
            self.reported = true;
            self.error = self.error.take().or(print_result(world).err());
        }
        self.record(|recorder| recorder.push(buttons));
        if world.tick.is_multiple_of(FLUSH_EVERY) {
            self.record(Recorder::flush);
        }
    }

    fn finish(&mut self) -> Result<(), String> {
        self.record(Recorder::flush);
        self.error.take().map_or(Ok(()), Err)
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder<BufWriter<File>>) -> io::Result<()>) {
        let (seed, settings) = &self.header;
        let written = match &mut self.recorder {
            Some(recorder) => recorder.write(write),
            None => (self.file.start(|file| Recorder::new(file, *seed, settings)))
                .and_then(|recorder| self.recorder.insert(recorder).write(write)),
        };
        self.error = self.error.take().or(written.err());
    }
}

fn write_png(frame: &Image, mut file: BufWriter<File>) -> io::Result<()> {
    let rows = frame.get_image_data().chunks(frame.width().max(1)).rev();
    let rgb: Vec<u8> =
        rows.flatten().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let (width, height) = (frame.width.into(), frame.height.into());
    PngEncoder::new(&mut file)
        .write_image(&rgb, width, height, ColorType::Rgb8)
        .map_err(io::Error::other)?;
    file.flush()
}
