//! Puts three initials to a high score: typed, or picked from a board.

use macroquad::math::{Rect, Vec2, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::{Command, Device};
use crate::app::sound::SoundId;
use crate::app::store::SaveChange;
use crate::app::ui::{self, GridLayout, Menu};
use crate::draw::palette::{CREAM, GOLD, ORANGE, SILVER, SLATE};
use crate::draw::{Art, TextStyle};
use crate::formats::save::{ALPHABET, Initials};

/// The board's cells after the alphabet.
const ERASE: usize = ALPHABET.len();
const DONE: usize = ERASE + 1;

pub struct InitialsScreen {
    menu: Menu,
    /// They start as the last ones entered, and are written over.
    letters: [char; 3],
    written: usize,
}

impl InitialsScreen {
    /// Someone who has been here before need only confirm.
    pub fn open(app: &AppContext) -> InitialsScreen {
        let save = app.store.save();
        let selected = if save.scores.len() > 1 { DONE } else { 0 };
        InitialsScreen { menu: Menu { selected }, letters: save.initials.0, written: 0 }
    }

    fn write(&mut self, letter: char) {
        if self.written == 0 {
            self.letters = ['-'; 3];
        }
        if let Some(slot) = self.letters.get_mut(self.written) {
            *slot = letter;
            self.written += 1;
        }
        if self.written == self.letters.len() {
            self.menu.selected = DONE;
        }
    }

    fn erase(&mut self) {
        self.written = self.written.saturating_sub(1);
        self.letters[self.written..].fill('-');
    }

    fn finish(&self, app: &mut AppContext) -> ScreenId {
        app.store.change(SaveChange::Initials(Initials(self.letters)));
        app.bank();
        app.sounds.push(SoundId::START);
        ScreenId::Scores
    }
}

fn grid(view: Vec2) -> GridLayout {
    GridLayout {
        top: view / 2.0 - vec2(0.0, 18.0),
        cell: vec2(26.0, 20.0),
        columns: 10,
        count: DONE + 1,
    }
}

impl Screen for InitialsScreen {
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId> {
        match command {
            Command::Pause => return Some(self.finish(app)),
            Command::Back if self.written == 0 => return Some(self.finish(app)),
            Command::Back | Command::Erase => {
                self.erase();
                app.sounds.push(SoundId::BACK);
            }
            Command::Type(letter) => {
                self.write(letter);
                self.menu.selected = DONE;
                app.sounds.push(SoundId::MOVE);
            }
            _ => match self.menu.command(command, grid(app.view), &mut app.sounds)? {
                DONE => return Some(self.finish(app)),
                ERASE => self.erase(),
                cell => self.write(char::from(ALPHABET.as_bytes()[cell])),
            },
        }
        None
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let (view, middle) = (app.view, (app.view / 2.0).floor());
        ui::travelling_meadow(art, view, app.ticks);
        ui::heading(art, view, "YOUR INITIALS", 102.0);
        ui::card(art, view, 296.0, -80.0, -26.0);
        for (slot, letter) in self.letters.into_iter().enumerate() {
            let top = middle + vec2((slot as f32 - 1.0) * 32.0, -69.0);
            ui::title(art, letter, top, 3.0, if slot < self.written { GOLD } else { CREAM });
            let lit = slot == self.written && app.age % 50 < 32;
            art.rect(
                Rect::new(top.x - 12.0, top.y + 30.0, 24.0, 3.0),
                if lit { ORANGE } else { SLATE },
            );
        }
        if let Some(place) = app.place() {
            let points = app.store.save().scores[place].points;
            for (x, label, value) in [(-98.0, "Place", place as u32 + 1), (98.0, "Score", points)] {
                art.text(label, middle + vec2(x, -64.0), TextStyle::small(SILVER).centred());
                art.text(value, middle + vec2(x, -52.0), TextStyle::bold(GOLD).centred());
            }
        }
        for cell in 0..=DONE {
            let label = match cell {
                ERASE => "←",
                DONE => "OK",
                _ => &ALPHABET[cell..=cell],
            };
            ui::button(art, label, grid(view).cell(cell), cell == self.menu.selected);
        }
        let action = if app.device == Device::Keyboard { "Choose, or just type" } else { "Choose" };
        ui::press_to(art, app.device, action, vec2(view.x / 2.0, view.y - 12.0));
    }
}
