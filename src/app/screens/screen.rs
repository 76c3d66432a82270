//! What a screen is, and which there are.

use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::draw::Art;
use crate::sim::data::Buttons;

/// Names a screen. A screen returns one to hand over to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScreenId {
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
    fn command(&mut self, command: Command, app: &mut AppContext) -> Option<ScreenId>;

    fn tick(&mut self, _buttons: Buttons, _shell: &mut AppContext) -> Option<ScreenId> {
        None
    }

    /// If the page shows a field, that is already drawn.
    fn draw(&self, art: &Art, app: &AppContext);

    fn tune(&self, _shell: &AppContext) -> Option<SoundId> {
        Some(SoundId::TITLE)
    }
}

impl ScreenId {
    /// Where a game goes when it ends.
    pub fn after_game(app: &mut AppContext) -> ScreenId {
        app.bank();
        if app.place().is_some() { ScreenId::Initials } else { ScreenId::Title }
    }

    pub fn is_paused(self) -> bool {
        matches!(self, ScreenId::Pause | ScreenId::PauseOptions | ScreenId::Jumps)
    }

    /// Whether the player's field is behind it.
    pub fn shows_hunt(self) -> bool {
        self.is_paused() || matches!(self, ScreenId::Play | ScreenId::Cleared | ScreenId::GameOver)
    }

    /// Whether it has neither that field nor the menus' meadow behind it.
    pub fn has_own_scene(self) -> bool {
        matches!(self, ScreenId::Demo | ScreenId::Sunrise)
    }

    pub fn has_back_button(self) -> bool {
        matches!(
            self,
            ScreenId::Fields | ScreenId::Options | ScreenId::PauseOptions | ScreenId::Jumps
        )
    }
}
