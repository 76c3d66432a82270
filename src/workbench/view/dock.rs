//! The strip under the field: the timeline, the verdict on every field, and the switches.

use macroquad::math::{Rect, vec2};

use super::theme::{BACKGROUND, MARGIN};
use super::verdicts::{verdicts, verdicts_height};
use crate::app::ui::{self, TOOL_HEIGHT, ToolButton, Ui, cut_left, cut_top};
use crate::draw::palette::{CREAM, GOLD, INK, PLUM, SHADOW, SKY};
use crate::draw::{Art, TextStyle};
use crate::sim::data::{TICK, TICKS_PER_SECOND};
use crate::workbench::action::{Action, Overlay};
use crate::workbench::model::{FORECAST_TICKS, Session};
use crate::workbench::ui_state::UiState;

const TIMELINE_HEIGHT: f32 = 22.0;
/// The timeline spans at least this many ticks.
const MIN_SPAN: u32 = 10 * TICKS_PER_SECOND;
/// A narrower dock gives the verdict more lines.
const WIDE: f32 = 420.0;
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

pub fn dock_height(width: f32) -> f32 {
    let toolbars = toolbars(width, |_| false, false, false);
    let heights = toolbars.iter().map(|buttons| ui::toolbar_height(width - 2.0 * MARGIN, buttons));
    TIMELINE_HEIGHT + verdicts_height(width >= WIDE) + heights.sum::<f32>() + 2.0
}

pub fn dock(ui: &mut Ui, area: Rect, state: &mut UiState, session: &mut Session) {
    ui.paint(|art| {
        art.rect(area, BACKGROUND);
        art.rect(Rect { h: 1.0, ..area }, INK);
    });
    let mut rest = Rect { x: area.x + MARGIN, w: area.w - 2.0 * MARGIN, ..area };
    transport(ui, cut_top(&mut rest, TIMELINE_HEIGHT), state, session);
    verdicts(ui, cut_top(&mut rest, verdicts_height(area.w >= WIDE)), session);
    for buttons in
        toolbars(area.w, |overlay| state.shows(overlay), session.has_autopilot(), state.zoomed_out)
    {
        let height = ui::toolbar_height(rest.w, &buttons);
        if let Some(action) = ui.toolbar(cut_top(&mut rest, height), &buttons) {
            state.act(action, session);
        }
    }
}

/// A narrow dock has them as one, which packs closer.
fn toolbars(
    width: f32,
    is_on: impl Fn(Overlay) -> bool,
    autopilot: bool,
    zoomed_out: bool,
) -> Vec<Vec<ToolButton<Action>>> {
    let switch = |(key, (overlay, name))| {
        ToolButton::new(key, name, Action::Toggle(overlay)).lit(is_on(overlay))
    };
    let switches = DIGITS.into_iter().zip(Overlay::ALL).map(switch);
    let play_keys = [
        ToolButton::new("R", "Restart", Action::OpenBy(0)),
        ToolButton::new("N", "Next", Action::OpenBy(1)),
        ToolButton::new("O", "Autopilot", Action::Autopilot).lit(autopilot),
        ToolButton::new("M", "Map", Action::Zoom).lit(zoomed_out),
        ToolButton::new("Ctrl+R", "Record", Action::Record),
        ToolButton::hint("←→", "run"),
        ToolButton::hint("Space", "jump"),
        ToolButton::hint("↓", "dive"),
    ];
    match width >= WIDE {
        true => vec![switches.collect(), play_keys.into()],
        false => vec![switches.chain(play_keys).collect()],
    }
}

/// Play, pause and step, the timeline, and the time.
fn transport(ui: &mut Ui, rect: Rect, state: &mut UiState, session: &mut Session) {
    let mut rest = Rect { y: rect.y + 5.0, h: TOOL_HEIGHT, ..rect };
    let pause = if session.is_paused() { "Play" } else { "Pause" };
    for (width, button) in [
        (42.0, ToolButton::new("P", pause, Action::Pause).lit(session.is_paused())),
        (32.0, ToolButton::new(",", "Back", Action::Step(-1))),
        (32.0, ToolButton::new(".", "Step", Action::Step(1))),
    ] {
        if let Some(action) = ui.tool_button(cut_left(&mut rest, width), &button) {
            state.act(action, session);
        }
        cut_left(&mut rest, 2.0);
    }
    ui.paint(|art| {
        let seconds = format_args!("{:.2} s", session.timeline().tick() as f32 * TICK);
        art.text(seconds, vec2(rest.right(), rest.y + 3.0), TextStyle::small(CREAM).right());
    });
    timeline(ui, Rect { x: rest.x + 4.0, w: (rest.w - 46.0).max(1.0), ..rest }, state, session);
}

fn timeline(ui: &mut Ui, rect: Rect, state: &mut UiState, session: &mut Session) {
    // It must not slide under the pointer.
    if ui.grabbed() != Some("timeline") {
        let (start, end) = (session.timeline().start(), session.timeline().end());
        state.timeline_span = [start, end.max(start + MIN_SPAN)];
    }
    let ([first, last], target) = (state.timeline_span, ui::inset(rect, -3.0));
    if let Some(at) = ui.dragged("timeline", target) {
        let share = ((at.x - rect.x) / rect.w).clamp(0.0, 1.0);
        session.seek(first + (share * (last - first) as f32).round() as u32);
    }
    ui.paint(|art| draw_timeline(art, rect, [first, last], ui.hovered(target), session));
}

/// Shows the buttons too: running along the bottom, and each jump above it.
fn draw_timeline(art: &Art, rect: Rect, span: [u32; 2], hovered: bool, session: &Session) {
    let timeline = session.timeline();
    let (start, now, end) = (timeline.start(), timeline.tick(), timeline.end());
    let share =
        |tick: u32| (tick.clamp(span[0], span[1]) - span[0]) as f32 / (span[1] - span[0]) as f32;
    let x = |tick: u32| (rect.x + rect.w * share(tick)).round();
    let between = |from: u32, to: u32| Rect { x: x(from), w: (x(to) - x(from)).max(1.0), ..rect };
    art.rect(rect, INK);
    art.rect(between(start, end), SHADOW);
    if session.is_paused() {
        art.rect(between(now, now + FORECAST_TICKS as u32), PLUM);
    }
    let (buttons, mut from) = (timeline.buttons().collect::<Vec<_>>(), start);
    for hold in buttons.chunk_by(|a, b| a == b) {
        let mark = between(from, from + hold.len() as u32);
        if hold[0].heading() != 0.0 {
            art.rect(Rect { y: rect.y + 9.0, h: 2.0, ..mark }, SKY);
        }
        if hold[0].jump {
            art.rect(Rect { y: rect.y + 3.0, h: 4.0, ..mark }, GOLD);
        }
        from += hold.len() as u32;
    }
    let head = Rect::new(x(now) - 1.0, rect.y - 2.0, 3.0, rect.h + 4.0);
    art.rect(Rect { x: head.x - 1.0, w: 5.0, ..head }, BACKGROUND);
    ui::rounded_rect(art, head, if hovered { GOLD } else { CREAM });
}
