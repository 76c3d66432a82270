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
    Practice,
    Options,
    Controls,
    Play,
    Pause,
    Jumps,
    Cleared,
    Trophy,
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
    /// At once, and the new screen is given the same command.
    Forward(ScreenId),
}

impl Transition {
    /// Where a game goes from a cleared field.
    pub fn after_field(app: &mut AppContext) -> Transition {
        let playthrough = app.playthrough_mut();
        if playthrough.run.is_last_field() && playthrough.fields.len() > 1 {
            return Transition::Fade(ScreenId::Sunrise);
        }
        playthrough.next_field();
        Transition::Fade(ScreenId::Play)
    }

    /// Ends the game, and leads out by way of the initials if any are wanted.
    pub fn after_game(app: &mut AppContext) -> Transition {
        app.end_game();
        let is_unsigned = app.unsigned_place().is_some();
        Transition::Fade(if is_unsigned { ScreenId::Initials } else { ScreenId::Title })
    }
}

/// A frame calls the first five methods in this order. Only those given `Art` need a window.
pub trait Screen {
    /// Takes in files that have changed on disk, and says if any had. It also runs between frames.
    fn reload_files(&mut self, _art: &mut Art) -> bool {
        false
    }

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
