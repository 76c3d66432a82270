//! The hunt itself.

use macroquad::math::{Rect, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::{self, SoundId};
use crate::app::ui;
use crate::draw::palette::{CREAM, GOLD, INK, PINK};
use crate::draw::{Art, TextStyle};
use crate::formats::save::SPEEDS;
use crate::sim::data::{Buttons, Event, EventKind, Kind, RunTuning, ticks};
use crate::sim::rules::{Outcome, Phase};

/// Ticks that the field's name stays up, and takes to come and go.
const BANNER: u32 = 170;
const BANNER_SLIDE: f32 = 16.0;

pub struct Play;

/// Ticks for which the picture holds, so that a blow is felt.
fn freeze(event: &Event, tuning: &RunTuning) -> u32 {
    match (event.kind, event.body_kind) {
        (EventKind::Pounced, Kind::Fox) => ticks(tuning.pounce_freeze),
        (EventKind::Bitten, _) => ticks(tuning.bite_freeze),
        _ => 0,
    }
}

impl Screen for Play {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        let pauses =
            matches!(command, Command::Pause | Command::Back | Command::Confirm | Command::Tap(_));
        app.sounds.extend(pauses.then_some(SoundId::BACK));
        pauses.then_some(ScreenId::Pause)
    }

    fn tick(&mut self, buttons: Buttons, app: &mut AppContext) -> Option<ScreenId> {
        let lives = app.playthrough.run.lives;
        app.playthrough.slowed |= app.options().speed < *SPEEDS.end();
        app.playthrough.step(buttons);
        let run = &app.playthrough.run;
        sound::queue_event_sounds(&run.world, &mut app.sounds);
        let tuning = &run.world.stage.tuning.run;
        app.freeze = run.world.events.iter().map(|event| freeze(event, tuning)).max().unwrap_or(0);
        if run.lives < lives {
            app.bank();
        }
        match app.playthrough.run.phase {
            Phase::Playing => None,
            Phase::Cleared => Some(ScreenId::Cleared),
            Phase::Over => Some(ScreenId::GameOver),
        }
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let world = &app.playthrough.run.world;
        if world.progress.outcome == Outcome::Escaped {
            ui::title(art, "THE HARE GOT HOME", vec2(app.view.x / 2.0, 52.0), 2.0, PINK);
        } else if world.tick < BANNER {
            banner(art, app, world.tick);
        }
        if app.uses_thumbs() {
            let fox = app.playthrough.scene.to_view(world.fox().centre());
            ui::touch_buttons(art, &app.touch_layout(), app.held, fox);
        }
    }

    fn tune(&self, app: &AppContext) -> Option<SoundId> {
        let world = &app.playthrough.run.world;
        let tune = if world.stage.field.has_hare() { SoundId::HARE } else { SoundId::HUNT };
        world.progress.is_running().then_some(tune)
    }
}

/// The field's name and its goal, on a ribbon that opens and closes.
fn banner(art: &Art, app: &AppContext, tick: u32) {
    let run = &app.playthrough.run;
    let field = &run.world.stage.field;
    let open = (tick.min(BANNER - tick) as f32 / BANNER_SLIDE).min(1.0);
    let (centre, half) = (vec2(app.view.x / 2.0, 60.0).floor(), (23.0 * open).round());
    art.rect(Rect::new(0.0, centre.y - half, app.view.x, 2.0 * half), INK.with_alpha(0.55));
    if open < 1.0 {
        return;
    }
    let (above, below, small) =
        (centre - vec2(0.0, 19.0), centre + vec2(0.0, 13.0), TextStyle::small(CREAM).centred());
    match (app.playthrough.fields.len(), run.sunrises, run.field_index + 1) {
        (1, ..) => 0.0,
        (_, 0, number) => art.text(format_args!("Field {number}"), above, small),
        (_, sunrises, number) => {
            art.text(format_args!("Night {}, field {number}", sunrises + 1), above, small)
        }
    };
    let fits_large = 2.0 * art.text_width(&field.name, TextStyle::bold(GOLD)) < app.view.x;
    let scale = if fits_large { 2.0 } else { 1.0 };
    ui::title(art, &field.name, centre - vec2(0.0, 4.0 * scale), scale, GOLD);
    match field.quota {
        _ if field.has_hare() => art.text("Catch the hare before it gets home", below, small),
        0 => art.text("A playground", below, small),
        1 => art.text("Catch a rabbit", below, small),
        quota => art.text(format_args!("Catch {quota} rabbits"), below, small),
    };
}
