//! The panel of values. Its rows come from the tuning file, so a new value needs nothing here.

use macroquad::math::{Rect, vec2};

use super::ui::{Button, LINE, MARGIN, PAPER, Ui, cut_bottom, cut_top};
use crate::draw::palette::{
    AMBER, CREAM, GOLD, GREY, INK, LIME, ORANGE, PLUM, SHADOW, SILVER, SLATE,
};
use crate::draw::{Slider, TextStyle, anim};
use crate::formats::Settings;
use crate::sim::data::Kind;
use crate::sim::rules::JumpArc;
use crate::workbench::action::{Action, Handle};
use crate::workbench::model::{Edits, Session};
use crate::workbench::ui_state::UiState;

pub const PANEL_WIDTH: f32 = 196.0;
const ROW: f32 = 20.0;
const CHART_HEIGHT: f32 = 104.0;
const DETAIL_HEIGHT: f32 = 4.0 * LINE + 7.0;
/// The chart is left out if it would leave room for fewer rows.
const FEWEST_ROWS: f32 = 4.0;

pub fn draw_panel(ui: &mut Ui, whole: Rect, state: &mut UiState, session: &Session) {
    ui.art.rect(whole, PAPER);
    ui.art.rect(Rect { w: 1.0, ..whole }, INK);
    let edits = &session.edits;
    let mut rest = Rect { x: whole.x + MARGIN + 1.0, w: whole.w - 2.0 * MARGIN - 1.0, ..whole };
    draw_heading(ui, cut_top(&mut rest, 26.0), session);
    let (choose, change) = if session.is_paused() { ("↑↓", "←→") } else { ("Tab", "- +") };
    let buttons = [
        Button::hint(choose, "choose"),
        Button::hint(change, "change"),
        Button::new("Enter", "Type", Action::TypeInto(state.chosen)),
        Button::new("Ctrl+S", "Save", Action::Save).lit(edits.unsaved().next().is_some()),
        Button::new("Ctrl+Z", "Undo", Action::Undo),
        Button::new("Ctrl+Y", "Redo", Action::Redo),
        Button::new("F", "Flip to saved", Action::Flip).lit(edits.is_flipped()),
        Button::new("Backspace", "Revert", Action::Revert),
    ];
    let height = ui.flow_height(rest.w, &buttons) + 2.0;
    ui.buttons(cut_bottom(&mut rest, height), &buttons);
    if rest.h >= CHART_HEIGHT + DETAIL_HEIGHT + FEWEST_ROWS * ROW {
        draw_chart(ui, cut_bottom(&mut rest, CHART_HEIGHT), state, edits);
    }
    state.rows_shown = (((rest.h - DETAIL_HEIGHT) / ROW) as usize).max(1);
    state.scroll_by(0);
    draw_rows(ui, cut_top(&mut rest, state.rows_shown as f32 * ROW), state, edits);
    draw_detail(ui, rest, state, edits);
}

fn draw_heading(ui: &Ui, rect: Rect, session: &Session) {
    ui.art.icon(anim::ICON_LIFE, rect.point() + vec2(6.0, 9.0));
    ui.art.text("WORKBENCH", rect.point() + vec2(16.0, 5.0), TextStyle::bold(CREAM));
    let corner = vec2(rect.right(), rect.y + 6.0);
    match session.edits.unsaved().count() {
        0 => ui.art.text("✓ saved", corner, TextStyle::small(LIME).right()),
        count => {
            ui.art.text(format_args!("{count} unsaved"), corner, TextStyle::small(GOLD).right())
        }
    };
    // The end of a long path says the most.
    let path = session.files.tuning_path().display().to_string();
    let fits = |tail: &&str| ui.art.text_width(tail, TextStyle::small(GREY)) <= rect.w - 8.0;
    let tail = path.char_indices().map(|(at, _)| &path[at..]).find(fits).unwrap_or_default();
    let cut = if tail.len() < path.len() { "…" } else { "" };
    ui.art.text(
        format_args!("{cut}{tail}"),
        rect.point() + vec2(0.0, 16.0),
        TextStyle::small(GREY),
    );
}

fn draw_rows(ui: &mut Ui, mut rect: Rect, state: &UiState, edits: &Edits) {
    let bar = Rect::new(rect.right() - 2.0, rect.y, 3.0, rect.h);
    let per_row = bar.h / state.rows.len() as f32;
    let thumb = Rect {
        y: bar.y + per_row * state.scroll as f32,
        h: per_row * state.rows_shown as f32,
        ..bar
    };
    let hovered = ui.handle(Rect { x: bar.x - 2.0, w: 9.0, ..bar }, Handle::Scrollbar(bar));
    ui.art.rounded_rect(bar, INK);
    ui.art.rounded_rect(thumb, if hovered { CREAM } else { GREY });
    rect.x -= 3.0;
    rect.w -= 2.0;
    for row in (state.scroll..state.rows.len()).take(state.rows_shown) {
        draw_row(ui, cut_top(&mut rect, ROW), row, state, edits);
    }
}

fn draw_row(ui: &mut Ui, rect: Rect, row: usize, state: &UiState, edits: &Edits) {
    let (setting, is_chosen) = (state.rows[row], row == state.chosen);
    let (value, ghost) = (edits.live().get(setting), edits.ghost().get(setting));
    let hovered = ui.handle(rect, Handle::Button(Action::Choose(row))) && state.held.is_none();
    if is_chosen || hovered {
        ui.art.rounded_rect(rect, if is_chosen { PLUM } else { SHADOW.with_alpha(0.5) });
    }
    let (left, right) = (rect.point() + vec2(3.0, 2.0), vec2(rect.right() - 3.0, rect.y + 2.0));
    let width = ui.art.text(&setting.group, left, TextStyle::small(AMBER));
    let style = TextStyle::small(if is_chosen { CREAM } else { SILVER });
    ui.art.text(format_args!(".{}", setting.name), left + vec2(width + 1.0, 0.0), style);

    let number =
        right - vec2(ui.art.text(setting.unit, right, TextStyle::small(GREY).right()) + 3.0, 0.0);
    let style = TextStyle::small(if value == ghost { CREAM } else { GOLD }).right();
    let width = match state.typed.as_ref().filter(|_| is_chosen) {
        Some(typed) => {
            ui.art.rounded_rect(Rect::new(number.x - 50.0, rect.y + 1.0, 52.0, 10.0), INK);
            ui.art.text(format_args!("{typed}_"), number, style)
        }
        None => ui.art.text(value, number, style),
    };
    let digits = Rect::new(number.x - width - 4.0, rect.y, width + 8.0, 10.0);
    ui.handle(digits, Handle::Button(Action::TypeInto(row)));

    let groove = Rect::new(rect.x + 6.0, rect.y + 11.0, rect.w - 12.0, 7.0);
    let slider = Slider { rect: groove, min: setting.min, max: setting.max };
    ui.handle(Rect { y: rect.y + 10.0, h: 10.0, ..rect }, Handle::Slider(row, slider));
    let color = if value != ghost {
        GOLD
    } else if is_chosen {
        ORANGE
    } else {
        SLATE
    };
    slider.draw(ui.art, value, ghost, color);
}

fn draw_detail(ui: &Ui, mut rect: Rect, state: &UiState, edits: &Edits) {
    let setting = state.setting();
    cut_top(&mut rect, 2.0);
    ui.art.rect(cut_top(&mut rect, 1.0), SHADOW);
    cut_top(&mut rect, 3.0);
    let line = cut_top(&mut rect, LINE + 1.0);
    let range = format_args!("{} to {} {}", setting.min, setting.max, setting.unit);
    ui.art.text(range, line.point(), TextStyle::small(GREY));
    let saved = format_args!("saved {}", edits.saved().get(setting));
    ui.art.text(saved, vec2(line.right(), line.y), TextStyle::small(SILVER).right());
    ui.paragraph(setting.meaning, rect, CREAM);
}

/// The jumps of the creature whose value is chosen, or else the fox's.
fn draw_chart(ui: &Ui, rect: Rect, state: &UiState, edits: &Edits) {
    let is_chosen = |kind: &Kind| *kind != Kind::Barrel && kind.name() == state.setting().group;
    let kind = Kind::ALL.into_iter().find(is_chosen).unwrap_or(Kind::Fox);
    let arcs = |settings: &Settings| JumpArc::on_level_ground(kind, &settings.tuning());
    ui.art.rounded_rect(Rect { x: rect.x - 2.0, w: rect.w + 4.0, h: rect.h - 2.0, ..rect }, INK);
    let inner = Rect::new(rect.x + 2.0, rect.y + 3.0, rect.w - 4.0, rect.h - 7.0);
    ui.art.jump_chart(inner, kind, &arcs(edits.live()), &arcs(edits.ghost()));
}
