//! What a screen is, and which there are.

use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::sound::Cue;
use crate::draw::Art;
use crate::sim::data::Buttons;

/// Names a screen. A screen returns one to hand over to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Title,
    Cast,
    Demo,
    Scores,
    Fields,
    Options,
    Play,
    Pause,
    PauseOptions,
    Jumps,
    Cleared,
    Sunrise,
    GameOver,
    Initials,
    Quit,
}

/// Only `draw` needs a window.
pub trait Screen {
    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Page>;

    fn tick(&mut self, _buttons: Buttons, _shell: &mut Shell) -> Option<Page> {
        None
    }

    /// If the page shows a field, that is already drawn.
    fn draw(&self, art: &Art, shell: &Shell);

    fn tune(&self, _shell: &Shell) -> Option<Cue> {
        Some(Cue::TITLE)
    }
}

impl Page {
    /// Where a game goes when it ends.
    pub fn after_game(shell: &mut Shell) -> Page {
        shell.bank();
        if shell.place().is_some() { Page::Initials } else { Page::Title }
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Page::Pause | Page::PauseOptions | Page::Jumps)
    }

    /// Whether the player's field is behind it.
    pub fn shows_hunt(self) -> bool {
        self.is_paused() || matches!(self, Page::Play | Page::Cleared | Page::GameOver)
    }

    /// Whether it has neither that field nor the menus' meadow behind it.
    pub fn has_own_scene(self) -> bool {
        matches!(self, Page::Demo | Page::Sunrise)
    }

    pub fn has_back_button(self) -> bool {
        matches!(self, Page::Fields | Page::Options | Page::PauseOptions | Page::Jumps)
    }
}
