//! What a screen is, and how one hands over to another.

use super::context::AppContext;
use super::frame::FrameInfo;
use super::input::InputMode;
use super::sound::SoundId;
use super::ui::Ui;
use crate::draw::Art;

/// Screens name each other by these, so that none imports another. See `screens/open.rs`.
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
    /// No screen: the window closes.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// At once, for a screen with the same picture behind it.
    Cut(ScreenId),
    /// In from black.
    Fade(ScreenId),
}

impl Transition {
    /// Where a game goes when it ends.
    pub fn after_game(app: &mut AppContext) -> Transition {
        app.save_progress();
        Transition::Fade(if app.place().is_some() { ScreenId::Initials } else { ScreenId::Title })
    }
}

/// A frame calls the first five methods in this order. Only those given `Art` need a window.
pub trait Screen {
    /// Takes in files that have changed on disk.
    fn reload_files(&mut self, _art: &mut Art) {}

    /// The screen's widgets. It runs once for each command, and after `draw` to be drawn.
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition>;

    /// Runs once a frame, after the commands.
    fn update(&mut self) {}

    /// Runs once for each 1/60 s that has passed.
    fn tick(&mut self, _: &FrameInfo, _: &mut AppContext) -> Option<Transition> {
        None
    }

    /// Draws all that is behind the widgets.
    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext);

    fn music(&self, _app: &AppContext) -> Option<SoundId> {
        Some(SoundId::TITLE)
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// Whether it holds a world still.
    fn is_paused(&self) -> bool {
        false
    }

    /// Asked before the window closes. A screen that says no should tell the user why.
    fn may_close(&mut self) -> bool {
        true
    }
}
