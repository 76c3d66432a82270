//! Binds a key or a pad button to each of the fox's buttons. Each change is saved at once.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::{Button, Command, Device, InputMode, KeyPress, key_name, pad_name};
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::store::SaveChange;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, SILVER};
use crate::draw::{Art, TextStyle, anim};
use crate::platform::PadButton;

const PAGE: Vec2 = vec2(330.0, 168.0);
const ROWS: [&str; 4] = ["LEFT", "RIGHT", "JUMP", "DIVE"];
const COLUMNS: [(Device, &str); 2] = [(Device::Keyboard, "Keyboard"), (Device::Pad, "Gamepad")];
/// The cell after those of the table.
const RESET: usize = ROWS.len() * COLUMNS.len();

pub struct ControlsScreen {
    cursor: usize,
    /// Whether the cell under the cursor is waiting for a press.
    listening: bool,
    in_game: bool,
}

impl ControlsScreen {
    pub fn open(app: &AppContext) -> ControlsScreen {
        ControlsScreen { cursor: 0, listening: false, in_game: app.has_playthrough() }
    }

    /// What pauses or opens the jump panel cannot be bound, and so it cancels.
    /// So does a press on another device.
    fn listen(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(command) = ui.command.take_if(|command| command.is_press()) else { return };
        let (button, device) = meaning(self.cursor);
        match (command, device) {
            (Command::Key(KeyPress { key: KeyCode::Unknown, .. }), _) => return,
            (
                Command::Key(KeyPress {
                    key: KeyCode::Escape | KeyCode::Back | KeyCode::Tab, ..
                }),
                _,
            ) => {}
            (Command::Pad(PadButton::Start | PadButton::Select), _) => {}
            (Command::Key(press), Device::Keyboard) => {
                app.store.change(SaveChange::BindKey(button, key_name(press.key)))
            }
            (Command::Pad(pressed), Device::Pad) => {
                app.store.change(SaveChange::BindPad(button, pad_name(pressed)))
            }
            _ => {}
        }
        self.listening = false;
        ui.spend_press();
        ui.play(SoundId::MOVE);
    }
}

fn meaning(cell: usize) -> (Button, Device) {
    (Button::ALL[cell / COLUMNS.len()], COLUMNS[cell % COLUMNS.len()].0)
}

/// The table's cells, and then Reset.
fn cells(view: Vec2) -> Vec<Rect> {
    let mut table = ui::inset(ui::page(view, PAGE), 7.0);
    ui::cut_top(&mut table, 11.0);
    ui::cut_left(&mut table, 48.0);
    let mut cells = ui::grid(table, COLUMNS.len(), RESET + 2);
    let last = cells.pop().expect("the grid has cells");
    cells[RESET] = cells[RESET].combine_with(last);
    cells
}

impl Screen for ControlsScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if self.listening {
            self.listen(ui, app);
            ui.command = None;
        }
        if ui.back_button() {
            return Some(Transition::Cut(ScreenId::Options));
        }
        let cells = cells(ui.frame.view);
        for (index, &cell) in cells[..RESET].iter().enumerate() {
            let ((button, device), selected) = (meaning(index), index == self.cursor);
            ui.register_button(&format!("{device:?} {button:?}"), cell);
            ui.paint(|art| {
                ui::button_face(art, cell, selected);
                let parts = match device {
                    Device::Pad if selected && self.listening => {
                        vec![Prompt::Word("Press a button…")]
                    }
                    _ if selected && self.listening => vec![Prompt::Word("Press a key…")],
                    _ => Prompt::bound_to(button, device, &app.store.save().bindings),
                };
                ui::prompt_line(art, &parts, cell.center() - Vec2::Y);
            });
        }
        ui.button(cells[RESET], "RESET ALL", self.cursor == RESET);
        if ui.navigate(&mut self.cursor, &cells)? == RESET {
            app.store.change(SaveChange::ResetBindings);
        } else {
            self.listening = true;
            ui.spend_press();
        }
        None
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (page, cells) = (ui::page(frame.view, PAGE), cells(frame.view));
        meadow::draw_behind_menu(art, frame, app);
        ui::heading(art, page, "CONTROLS");
        ui::panel(art, page);
        for ((_, name), cell) in COLUMNS.into_iter().zip(&cells) {
            art.text(
                name,
                vec2(cell.center().x, cell.y - 11.0).floor(),
                TextStyle::small(SILVER).centred(),
            );
        }
        for (name, cell) in ROWS.into_iter().zip(cells.iter().step_by(COLUMNS.len())) {
            art.text(
                name,
                vec2(page.x + 10.0, cell.center().y - 4.0).floor(),
                TextStyle::bold(CREAM),
            );
        }
        let parts = match (self.listening, frame.device) {
            (true, Device::Pad) => [Prompt::Icon(anim::PAD_START), Prompt::Word("Cancel")],
            (true, _) => [Prompt::Key("Esc"), Prompt::Word("Cancel")],
            (false, device) => [Prompt::confirm(device), Prompt::Word("Choose")],
        };
        ui::footnote(art, frame, &parts);
    }

    fn input_mode(&self) -> InputMode {
        if self.listening { InputMode::Capture } else { InputMode::Menu }
    }

    fn is_paused(&self) -> bool {
        self.in_game
    }
}
