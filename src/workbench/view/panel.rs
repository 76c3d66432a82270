//! The panel of values. Its rows come from the tuning file, so a new value needs nothing here.

use macroquad::math::{Rect, Vec2, vec2};

use super::theme::{BACKGROUND, MARGIN};
use crate::app::ui::{self, LINE_HEIGHT, Slider, ToolButton, Ui, cut_bottom, cut_top};
use crate::draw::palette::{
    AMBER, CREAM, GOLD, GREY, INK, LIME, ORANGE, PLUM, SHADOW, SILVER, SLATE,
};
use crate::draw::{Art, TextStyle, anim};
use crate::formats::Settings;
use crate::sim::data::Kind;
use crate::sim::rules::JumpArc;
use crate::workbench::action::Action;
use crate::workbench::model::{Edits, Session};
use crate::workbench::ui_state::UiState;

pub const PANEL_WIDTH: f32 = 196.0;
const ROW: f32 = 20.0;
const CHART_HEIGHT: f32 = 104.0;
const DETAIL_HEIGHT: f32 = 4.0 * LINE_HEIGHT + 7.0;
/// The chart is left out if it would leave room for fewer rows.
const MIN_ROWS: f32 = 4.0;

pub fn panel(ui: &mut Ui, area: Rect, state: &mut UiState, session: &mut Session) {
    let mut rest = Rect { x: area.x + MARGIN + 1.0, w: area.w - 2.0 * MARGIN - 1.0, ..area };
    let heading = cut_top(&mut rest, 26.0);
    ui.paint(|art| {
        art.rect(area, BACKGROUND);
        art.rect(Rect { w: 1.0, ..area }, INK);
        draw_heading(art, heading, session);
    });
    let buttons = toolbar(session);
    let height = ui::toolbar_height(rest.w, &buttons) + 2.0;
    if let Some(action) = ui.toolbar(cut_bottom(&mut rest, height), &buttons) {
        state.act(action, session);
    }
    let edits = &mut session.edits;
    if rest.h >= CHART_HEIGHT + DETAIL_HEIGHT + MIN_ROWS * ROW {
        let chart = cut_bottom(&mut rest, CHART_HEIGHT);
        ui.paint(|art| draw_chart(art, chart, state, edits));
    }
    state.rows_shown = (((rest.h - DETAIL_HEIGHT) / ROW) as usize).max(1);
    // The window may have grown past the end of the list.
    state.scroll_by(0);
    value_list(ui, cut_top(&mut rest, state.rows_shown as f32 * ROW), state, edits);
    ui.paint(|art| draw_detail(art, rest, state, edits));
}

fn toolbar(session: &Session) -> [ToolButton<Action>; 8] {
    let edits = &session.edits;
    let (choose, change) = if session.is_paused() { ("↑↓", "←→") } else { ("Tab", "- +") };
    [
        ToolButton::hint(choose, "choose"),
        ToolButton::hint(change, "change"),
        ToolButton::new("Enter", "Type", Action::Type),
        ToolButton::new("Ctrl+S", "Save", Action::Save).lit(edits.unsaved().next().is_some()),
        ToolButton::new("Ctrl+Z", "Undo", Action::Undo),
        ToolButton::new("Ctrl+Y", "Redo", Action::Redo),
        ToolButton::new("F", "Flip to saved", Action::Flip).lit(edits.is_flipped()),
        ToolButton::new("Backspace", "Revert", Action::Revert),
    ]
}

fn draw_heading(art: &Art, rect: Rect, session: &Session) {
    art.icon(anim::ICON_LIFE, rect.point() + vec2(6.0, 9.0));
    art.text("WORKBENCH", rect.point() + vec2(16.0, 5.0), TextStyle::bold(CREAM));
    let corner = vec2(rect.right(), rect.y + 6.0);
    match session.edits.unsaved().count() {
        0 => art.text("✓ saved", corner, TextStyle::small(LIME).right()),
        count => art.text(format_args!("{count} unsaved"), corner, TextStyle::small(GOLD).right()),
    };
    // The end of a long path says the most.
    let path = session.files.tuning_path().display().to_string();
    let fits = |tail: &&str| art.text_width(tail, TextStyle::small(GREY)) <= rect.w - 8.0;
    let tail = path.char_indices().map(|(at, _)| &path[at..]).find(fits).unwrap_or_default();
    let cut = if tail.len() < path.len() { "…" } else { "" };
    art.text(format_args!("{cut}{tail}"), rect.point() + vec2(0.0, 16.0), TextStyle::small(GREY));
}

fn value_list(ui: &mut Ui, rect: Rect, state: &mut UiState, edits: &mut Edits) {
    scrollbar(ui, Rect::new(rect.right() - 2.0, rect.y, 3.0, rect.h), state);
    let mut rest = Rect { x: rect.x - 3.0, w: rect.w - 2.0, ..rect };
    for row in (state.scroll..state.rows.len()).take(state.rows_shown) {
        value_row(ui, cut_top(&mut rest, ROW), row, state, edits);
    }
}

fn scrollbar(ui: &mut Ui, bar: Rect, state: &mut UiState) {
    let (target, per_row) =
        (Rect { x: bar.x - 2.0, w: 9.0, ..bar }, bar.h / state.rows.len() as f32);
    if let Some(at) = ui.dragged("scrollbar", target) {
        let middle_row = ((at.y - bar.y) / per_row) as i32;
        state.scroll_by(middle_row - (state.scroll + state.rows_shown / 2) as i32);
    }
    ui.paint(|art| {
        let (y, h) = (bar.y + per_row * state.scroll as f32, per_row * state.rows_shown as f32);
        ui::rounded_rect(art, bar, INK);
        ui::rounded_rect(art, Rect { y, h, ..bar }, if ui.hovered(target) { CREAM } else { GREY });
    });
}

fn value_row(ui: &mut Ui, rect: Rect, row: usize, state: &mut UiState, edits: &mut Edits) {
    let (setting, is_chosen) = (state.rows[row], row == state.chosen);
    let (value, notch) = (edits.live().get(setting), edits.ghost().get(setting));
    let (left, right) = (rect.point() + vec2(3.0, 2.0), vec2(rect.right() - 3.0, rect.y + 2.0));
    ui.paint(|art| {
        if is_chosen || ui.hovered(rect) && ui.grabbed().is_none() {
            ui::rounded_rect(art, rect, if is_chosen { PLUM } else { SHADOW.with_alpha(0.5) });
        }
        let width = art.text(&setting.group, left, TextStyle::small(AMBER));
        let style = TextStyle::small(if is_chosen { CREAM } else { SILVER });
        art.text(format_args!(".{}", setting.name), left + vec2(width + 1.0, 0.0), style);
        art.text(&setting.unit, right, TextStyle::small(GREY).right());
    });
    if ui.tapped(rect) {
        state.choose(row);
    }

    let style = TextStyle::small(if value == notch { CREAM } else { GOLD }).right();
    let corner = right - vec2(style.width(&setting.unit) + 3.0, 0.0);
    if number_box(ui, corner, value, state.typed.as_deref().filter(|_| is_chosen), style) {
        state.typed = Some(String::new());
    }

    let usual = if is_chosen { ORANGE } else { SLATE };
    let color = if value == notch { usual } else { GOLD };
    let track = Rect::new(rect.x + 6.0, rect.y + 11.0, rect.w - 12.0, 7.0);
    let target = Rect { y: rect.y + 10.0, h: 10.0, ..rect };
    if let Some(value) = ui.slider(&Slider { setting, track, value, notch, color }, target) {
        edits.set(setting, value);
    }
}

/// Shows `value`, or what is being typed for it, left of `corner`. Returns whether it was clicked.
fn number_box(ui: &Ui, corner: Vec2, value: f32, typed: Option<&str>, style: TextStyle) -> bool {
    let text = typed.map_or_else(|| value.to_string(), |typed| format!("{typed}_"));
    ui.paint(|art| {
        if typed.is_some() {
            ui::rounded_rect(art, Rect::new(corner.x - 50.0, corner.y - 1.0, 52.0, 10.0), INK);
        }
        art.text(&text, corner, style);
    });
    let width = style.width(&text);
    ui.tapped(Rect::new(corner.x - width - 4.0, corner.y - 2.0, width + 8.0, 10.0))
}

fn draw_detail(art: &Art, mut rect: Rect, state: &UiState, edits: &Edits) {
    let setting = state.setting();
    cut_top(&mut rect, 2.0);
    art.rect(cut_top(&mut rect, 1.0), SHADOW);
    cut_top(&mut rect, 3.0);
    let line = cut_top(&mut rect, LINE_HEIGHT + 1.0);
    let range = format_args!("{} to {} {}", setting.min, setting.max, setting.unit);
    art.text(range, line.point(), TextStyle::small(GREY));
    let saved = format_args!("saved {}", edits.saved().get(setting));
    art.text(saved, vec2(line.right(), line.y), TextStyle::small(SILVER).right());
    ui::paragraph(art, &setting.meaning, rect, CREAM);
}

/// The jumps of the creature whose value is chosen, or else the fox's.
fn draw_chart(art: &Art, rect: Rect, state: &UiState, edits: &Edits) {
    let is_chosen =
        |kind: &Kind| kind.species().movement.is_some() && kind.name() == state.setting().group;
    let kind = Kind::ALL.into_iter().find(is_chosen).unwrap_or(Kind::Fox);
    let arcs = |settings: &Settings| JumpArc::on_level_ground(kind, &settings.tuning());
    ui::rounded_rect(art, Rect { x: rect.x - 2.0, w: rect.w + 4.0, h: rect.h - 2.0, ..rect }, INK);
    let inner = Rect::new(rect.x + 2.0, rect.y + 3.0, rect.w - 4.0, rect.h - 7.0);
    art.jump_chart(inner, kind, &arcs(edits.live()), &arcs(edits.ghost()));
}
