//! The strip under the field: the timeline, the verdict on every field, and the switches.

use macroquad::math::{Rect, vec2};

use super::ui::{
    BUTTON_HEIGHT, BUTTON_ROW, Button, LINE, MARGIN, PAPER, Ui, cut_left, cut_top, tone_color,
};
use crate::draw::TextStyle;
use crate::draw::palette::{CREAM, GOLD, GREY, INK, PINE, PLUM, RED, SHADOW, SILVER, SKY, SLATE};
use crate::sim::data::{TICK, TICKS_PER_SECOND};
use crate::workbench::action::{Action, Handle, Overlay};
use crate::workbench::model::{FORECAST_TICKS, Session};
use crate::workbench::ui_state::UiState;

const TIMELINE_HEIGHT: f32 = 22.0;
const CHIP: f32 = 14.0;
/// The timeline spans at least this many ticks.
const SHORTEST_SPAN: u32 = 10 * TICKS_PER_SECOND;
/// A narrower dock gives the verdict more lines.
const WIDE: f32 = 420.0;
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

pub fn dock_height(ui: &Ui, width: f32) -> f32 {
    let height = |group: &Vec<Button>| ui.flow_height(width - 2.0 * MARGIN, group);
    let buttons: f32 = groups(width, |_| false, false).iter().map(height).sum();
    TIMELINE_HEIGHT + verdict_height(width) + buttons + 2.0
}

pub fn draw_dock(ui: &mut Ui, whole: Rect, state: &UiState, session: &Session) {
    ui.art.rect(whole, PAPER);
    ui.art.rect(Rect { h: 1.0, ..whole }, INK);
    let mut rest = Rect { x: whole.x + MARGIN, w: whole.w - 2.0 * MARGIN, ..whole };
    draw_transport(ui, cut_top(&mut rest, TIMELINE_HEIGHT), state, session);
    draw_verdict(ui, cut_top(&mut rest, verdict_height(whole.w)), whole.w >= WIDE, session);
    for group in groups(whole.w, |overlay| state.shows(overlay), session.has_autopilot()) {
        let height = ui.flow_height(rest.w, &group);
        ui.buttons(cut_top(&mut rest, height), &group);
    }
}

fn verdict_height(width: f32) -> f32 {
    BUTTON_ROW + if width >= WIDE { LINE } else { 3.0 * LINE } + 3.0
}

/// Each starts a row. A narrow dock has one, which packs closer.
fn groups(
    width: f32,
    is_on: impl Fn(Overlay) -> bool,
    autopilot: bool,
) -> Vec<Vec<Button<'static>>> {
    let switch = |(key, (overlay, name))| {
        Button::new(key, name, Action::Toggle(overlay)).lit(is_on(overlay))
    };
    let switches = DIGITS.into_iter().zip(Overlay::ALL).map(switch);
    let play_keys = [
        Button::new("R", "Restart", Action::OpenBy(0)),
        Button::new("N", "Next field", Action::OpenBy(1)),
        Button::new("O", "Autopilot", Action::Autopilot).lit(autopilot),
        Button::new("Esc", "Quit", Action::Quit),
        Button::hint("←→", "run"),
        Button::hint("Space", "jump"),
        Button::hint("↓", "dive"),
    ];
    match width >= WIDE {
        true => vec![switches.collect(), play_keys.into()],
        false => vec![switches.chain(play_keys).collect()],
    }
}

fn draw_transport(ui: &mut Ui, rect: Rect, state: &UiState, session: &Session) {
    let mut rest = Rect { y: rect.y + 5.0, h: BUTTON_HEIGHT, ..rect };
    let pause = if session.is_paused() { "Play" } else { "Pause" };
    for (width, button) in [
        (42.0, Button::new("P", pause, Action::Pause).lit(session.is_paused())),
        (32.0, Button::new(",", "Back", Action::Step(-1))),
        (32.0, Button::new(".", "Step", Action::Step(1))),
    ] {
        ui.button(cut_left(&mut rest, width), &button);
        cut_left(&mut rest, 2.0);
    }
    let seconds = format_args!("{:.2} s", session.timeline().tick() as f32 * TICK);
    ui.art.text(seconds, vec2(rest.right(), rest.y + 3.0), TextStyle::small(CREAM).right());
    draw_timeline(
        ui,
        Rect { x: rest.x + 4.0, w: (rest.w - 46.0).max(1.0), ..rest },
        state,
        session,
    );
}

/// Shows the buttons too: running along the bottom, and each jump above it.
fn draw_timeline(ui: &mut Ui, rect: Rect, state: &UiState, session: &Session) {
    let timeline = session.timeline();
    let (start, now, end) = (timeline.start(), timeline.tick(), timeline.end());
    // It must not slide under the pointer.
    let span = match state.held {
        Some(Handle::Timeline(_, span)) => span,
        _ => [start, end.max(start + SHORTEST_SPAN)],
    };
    let grip = Rect::new(rect.x - 3.0, rect.y - 3.0, rect.w + 6.0, rect.h + 6.0);
    let hovered = ui.handle(grip, Handle::Timeline(rect, span));
    let share =
        |tick: u32| (tick.clamp(span[0], span[1]) - span[0]) as f32 / (span[1] - span[0]) as f32;
    let x = |tick: u32| (rect.x + rect.w * share(tick)).round();
    let between = |from: u32, to: u32| Rect { x: x(from), w: (x(to) - x(from)).max(1.0), ..rect };
    ui.art.rect(rect, INK);
    ui.art.rect(between(start, end), SHADOW);
    if session.is_paused() {
        ui.art.rect(between(now, now + FORECAST_TICKS as u32), PLUM);
    }
    let (buttons, mut from) = (timeline.buttons().collect::<Vec<_>>(), start);
    for hold in buttons.chunk_by(|a, b| a == b) {
        let mark = between(from, from + hold.len() as u32);
        if hold[0].heading() != 0.0 {
            ui.art.rect(Rect { y: rect.y + 9.0, h: 2.0, ..mark }, SKY);
        }
        if hold[0].jump {
            ui.art.rect(Rect { y: rect.y + 3.0, h: 4.0, ..mark }, GOLD);
        }
        from += hold.len() as u32;
    }
    let head = Rect::new(x(now) - 1.0, rect.y - 2.0, 3.0, rect.h + 4.0);
    ui.art.rect(Rect { x: head.x - 1.0, w: 5.0, ..head }, PAPER);
    ui.art.rounded_rect(head, if hovered { GOLD } else { CREAM });
}

/// A chip for each field, which opens it, and then what the last change did.
fn draw_verdict(ui: &mut Ui, mut rect: Rect, is_wide: bool, session: &Session) {
    let (checks, fields) = (&session.checks, &session.files.fields);
    let mut row = cut_top(&mut rect, BUTTON_ROW);
    for index in 0..fields.len() {
        let chip = Rect { w: CHIP - 1.0, h: BUTTON_HEIGHT, ..cut_left(&mut row, CHIP) };
        let hovered = ui.handle(chip, Handle::Button(Action::Open(index)));
        let winnable = checks.verdicts.get(index).map(|verdict| verdict.winnable);
        ui.art.rounded_rect(
            chip,
            winnable.map_or(SLATE, |winnable| if winnable { PINE } else { RED }),
        );
        if hovered || index == session.field_index() {
            ui.art.rect_lines(chip, if hovered { SILVER } else { GOLD });
        }
        ui.art.text(index + 1, chip.point() + vec2(6.0, 3.0), TextStyle::small(CREAM).centred());
    }
    let report = checks.report(fields, session.field_index());
    let beside = Rect::new(row.x + 4.0, row.y + 3.0, row.w - 4.0, LINE);
    let place = if is_wide { beside } else { cut_top(&mut rect, LINE) };
    let color = if checks.is_busy() { GREY } else { tone_color(report.tone) };
    ui.paragraph(&report.headline, place, color);
    ui.paragraph(&report.why, rect, if checks.is_busy() { GREY } else { SILVER });
}
