//! `pounce tune`: the workbench.

use std::path::Path;

use super::arguments::{TuneOptions, TuningOptions};
use super::console::{warn, with_progress};
use super::setup::{NamedField, overrides, script_for, seed, settings};
use crate::app::{self, FirstScreen, Game, Launch, WindowConfig, fresh_seed};
use crate::draw::Canvas;
use crate::formats::Script;
use crate::platform::Storage;
use crate::workbench::Workbench;
use crate::workbench::model::{Session, SessionOptions, WatchedFiles};

pub fn tune(options: &TuneOptions) -> Result<(), String> {
    let NamedField { field, number, .. } = NamedField::load(&options.field)?;
    let script = script_for(&field, options.inputs.as_deref())?;
    if script.as_ref().is_some_and(Script::retunes_mid_play) {
        warn("the script changes values in mid-play, which only `play` and `sim` follow");
    }
    // A bad value is refused before a missing tuning file is made.
    let own = overrides(&TuningOptions { tuning: None, set: options.game.tuning.set.clone() })?;
    let mut files = WatchedFiles::open(Path::new(""), options.game.tuning.tuning.as_deref())?;
    let field_index = match number {
        Some(number) => number - 1,
        None => files.add_field(&options.field)?,
    };
    let mut base = files.saved().clone();
    let mut borrowed: Vec<_> = script.iter().flat_map(|script| script.sets_after(0)).collect();
    borrowed.iter().for_each(|&(setting, value)| base.set(setting, value));
    let settings = settings(&options.game.tuning, base)?;
    // What the options set is the user's own, even where the script agrees.
    borrowed.retain(|set| !own.contains(set));
    let seed = seed(&options.game, script.as_ref()).unwrap_or_else(fresh_seed);
    let start = SessionOptions {
        field_index,
        settings,
        borrowed,
        seed,
        script,
        autopilot: options.autopilot,
    };
    let session = Session::new(files, start);
    // The first tick needs a hare's routes. The fox's are found while the window is open.
    with_progress("finding the routes", || _ = session.world().stage.waypoints());
    let first_screen = FirstScreen::Tool(Box::new(Workbench::new(session)));
    let launch = Launch { first_screen, ticks: options.ticks, ..Launch::new(Storage::of_user()) };
    let window =
        WindowConfig { title: "Pounce workbench", open_canvas: Canvas::roomy, on_last_frame: None };
    app::run(Game::new(launch), window);
    Ok(())
}
