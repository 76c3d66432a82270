//! Asks what to do with unsaved values.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::input::{Command, KeyPress};
use crate::app::ui::{self, LINE_HEIGHT, TOOL_HEIGHT, ToolButton, Ui, cut_bottom, cut_top};
use crate::draw::TextStyle;
use crate::draw::palette::{GOLD, SILVER};
use crate::workbench::model::{Edits, Session};
use crate::workbench::ui_state::UiState;

const MAX_LISTED: usize = 4;

#[derive(Clone, Copy)]
enum Answer {
    Save,
    Discard,
    Stay,
}

pub fn quit_dialog(ui: &mut Ui, state: &mut UiState, session: &mut Session) {
    let (view, lines) = (ui.frame.view, unsaved_lines(&session.edits));
    let size = vec2(250.0, 56.0 + lines.len() as f32 * LINE_HEIGHT);
    let corner = ((view - size) / 2.0).round();
    let mut rest = Rect::new(corner.x + 12.0, corner.y + 11.0, size.x - 24.0, size.y - 21.0);
    let button_row = cut_bottom(&mut rest, TOOL_HEIGHT);
    ui.paint(|art| {
        ui::dim(art, view, 0.6);
        ui::panel(art, Rect::new(corner.x, corner.y, size.x, size.y));
        art.text("SAVE YOUR CHANGES?", cut_top(&mut rest, 15.0).point(), TextStyle::bold(GOLD));
        for line in &lines {
            ui::paragraph(art, line, cut_top(&mut rest, LINE_HEIGHT), SILVER);
        }
    });
    let buttons = [
        ToolButton::new("Enter", "Save and quit", Answer::Save).lit(true),
        ToolButton::new("Delete", "Discard", Answer::Discard),
        ToolButton::new("Esc", "Stay", Answer::Stay),
    ];
    let Some(answer) = ui.toolbar(button_row, &buttons).or_else(|| answer_by_key(ui.command?))
    else {
        return;
    };
    state.asking = false;
    state.done = match answer {
        Answer::Save => state.save(session),
        Answer::Discard => true,
        Answer::Stay => false,
    };
}

fn answer_by_key(command: Command) -> Option<Answer> {
    let Command::Key(KeyPress { key, ctrl, repeat: false, .. }) = command else { return None };
    match key {
        KeyCode::S if ctrl => Some(Answer::Save),
        KeyCode::Enter | KeyCode::KpEnter => Some(Answer::Save),
        KeyCode::Delete => Some(Answer::Discard),
        KeyCode::Escape => Some(Answer::Stay),
        _ => None,
    }
}

fn unsaved_lines(edits: &Edits) -> Vec<String> {
    let mut lines: Vec<String> = (edits.unsaved())
        .map(|(setting, value)| {
            format!("{}  {} → {value}", setting.key, edits.saved().get(setting))
        })
        .collect();
    if lines.len() > MAX_LISTED + 1 {
        let more = lines.split_off(MAX_LISTED).len();
        lines.push(format!("and {more} more"));
    }
    lines
}
