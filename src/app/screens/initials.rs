//! Puts three initials to a high score: typed, or picked from a board.

use macroquad::math::{Rect, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::{Command, Device, InputMode};
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::store::SaveChange;
use crate::app::ui::{self, MenuLayout, Ui};
use crate::draw::palette::{CREAM, GOLD, ORANGE, SILVER, SLATE};
use crate::draw::{Art, TextStyle};
use crate::formats::save::{ALPHABET, Initials};

/// The board's cells after the alphabet.
const ERASE: usize = ALPHABET.len();
const DONE: usize = ERASE + 1;

pub struct InitialsScreen {
    cursor: usize,
    /// They start as the last ones entered, and are written over.
    letters: [char; 3],
    written: usize,
}

impl InitialsScreen {
    /// Someone who has been here before need only confirm.
    pub fn open(app: &AppContext) -> InitialsScreen {
        let save = app.store.save();
        let cursor = if save.scores.len() > 1 { DONE } else { 0 };
        InitialsScreen { cursor, letters: save.initials.0, written: 0 }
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
            self.cursor = DONE;
        }
    }

    fn erase(&mut self) {
        self.written = self.written.saturating_sub(1);
        self.letters[self.written..].fill('-');
    }

    fn finish(&self, ui: &mut Ui, app: &mut AppContext) -> Transition {
        app.store.change(SaveChange::Initials(Initials(self.letters)));
        ui.play(SoundId::START);
        Transition::Cut(ScreenId::Scores)
    }
}

fn label(cell: usize) -> &'static str {
    match cell {
        ERASE => "←",
        DONE => "OK",
        _ => &ALPHABET[cell..=cell],
    }
}

impl Screen for InitialsScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.is(Command::Pause) || ui.is_back() && self.written == 0 {
            return Some(self.finish(ui, app));
        }
        if ui.is(Command::Erase) || ui.is_back() {
            self.erase();
            ui.play(SoundId::BACK);
        }
        if let Some(Command::Type(letter)) = ui.command
            && letter.is_ascii_alphanumeric()
        {
            self.write(letter.to_ascii_uppercase());
            self.cursor = DONE;
            ui.play(SoundId::MOVE);
        }
        let top = ui.frame.view / 2.0 - vec2(0.0, 18.0);
        let grid = MenuLayout { top, cell: vec2(26.0, 20.0), columns: 10, count: DONE + 1 };
        let labels: [&str; DONE + 1] = std::array::from_fn(label);
        match ui.menu(&mut self.cursor, grid, &labels)? {
            DONE => return Some(self.finish(ui, app)),
            ERASE => self.erase(),
            cell => self.write(char::from(ALPHABET.as_bytes()[cell])),
        }
        None
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (view, middle) = (frame.view, frame.middle());
        meadow::draw_scrolling(art, view, frame.ticks);
        ui::heading(art, view, "YOUR INITIALS", 102.0);
        ui::card(art, view, 296.0, -80.0, -26.0);
        for (slot, letter) in self.letters.into_iter().enumerate() {
            let top = middle + vec2((slot as f32 - 1.0) * 32.0, -69.0);
            ui::title(art, letter, top, 3.0, if slot < self.written { GOLD } else { CREAM });
            let lit = slot == self.written && frame.age % 50 < 32;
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
        let action =
            if frame.device == Device::Keyboard { "Choose, or just type" } else { "Choose" };
        ui::press_to(art, frame.device, action, frame.footer());
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }
}
