//! Puts three initials to a high score: typed, or picked from a board.

use macroquad::math::{Rect, Vec2, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::{Command, Device, InputMode};
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, ORANGE, SILVER, SLATE};
use crate::draw::{Art, TextStyle};
use crate::formats::save::{ALPHABET, Initials};

/// The board's cells after the alphabet.
const ERASE: usize = ALPHABET.len();
const DONE: usize = ERASE + 1;
const PAGE: Vec2 = vec2(316.0, 164.0);
const CARD_HEIGHT: f32 = 52.0;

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
        let cursor =
            if save.scores.iter().any(|row| row.initials != Initials::UNSIGNED) { DONE } else { 0 };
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
        app.sign(Initials(self.letters));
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
        if let Some(Command::Type(typed)) = ui.command
            && let Some(letter) = Initials::letter(typed)
        {
            self.write(letter);
            self.cursor = DONE;
            ui.play(SoundId::MOVE);
        }
        let mut board = ui::page(ui.frame.view, PAGE);
        ui::cut_top(&mut board, CARD_HEIGHT + ui::GAP);
        let labels: [&str; DONE + 1] = std::array::from_fn(label);
        match ui.menu(&mut self.cursor, &ui::grid(board, 10, labels.len()), &labels)? {
            DONE => return Some(self.finish(ui, app)),
            ERASE => self.erase(),
            cell => self.write(char::from(ALPHABET.as_bytes()[cell])),
        }
        None
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let page = ui::page(frame.view, PAGE);
        let middle = vec2(page.center().x, page.y).floor();
        meadow::draw_scrolling(art, frame.view, frame.ticks);
        ui::heading(art, page, "YOUR INITIALS");
        ui::panel(art, Rect { h: CARD_HEIGHT, ..page });
        for (slot, letter) in self.letters.into_iter().enumerate() {
            let top = middle + vec2((slot as f32 - 1.0) * 32.0, 10.0);
            ui::title(art, letter, top, 3.0, if slot < self.written { GOLD } else { CREAM });
            let lit = slot == self.written && frame.age % 50 < 32;
            art.rect(
                Rect::new(top.x - 12.0, top.y + 30.0, 24.0, 3.0),
                if lit { ORANGE } else { SLATE },
            );
        }
        if let Some(place) = app.unsigned_place() {
            let points = app.store.save().scores[place].points;
            for (x, label, value) in [(-98.0, "Place", place as u32 + 1), (98.0, "Score", points)] {
                art.text(label, middle + vec2(x, 15.0), TextStyle::small(SILVER).centred());
                art.text(value, middle + vec2(x, 27.0), TextStyle::bold(GOLD).centred());
            }
        }
        let action =
            if frame.device == Device::Keyboard { "Choose, or just type" } else { "Choose" };
        ui::footnote(art, frame, &[Prompt::confirm(frame.device), Prompt::Word(action)]);
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }
}
