//! Makes the screen that a page names.

use super::screen::{Page, Screen};
use super::{
    cast, cleared, demo, fields, game_over, initials, jumps, options, pause, play, scores, sunrise,
    title,
};
use crate::app::shell::Shell;

pub fn open(page: Page, shell: &mut Shell) -> Box<dyn Screen> {
    match page {
        Page::Title | Page::Quit => Box::new(title::Title::default()),
        Page::Cast => Box::new(cast::Cast::open(shell)),
        Page::Demo => Box::new(demo::Demo::open(shell)),
        Page::Scores => Box::new(scores::Scores),
        Page::Fields => Box::new(fields::Fields::open(shell)),
        Page::Options => Box::new(options::OptionsScreen::leading_back_to(Page::Title)),
        Page::Play => Box::new(play::Play),
        Page::Pause => Box::new(pause::Pause::default()),
        Page::PauseOptions => Box::new(options::OptionsScreen::leading_back_to(Page::Pause)),
        Page::Jumps => Box::new(jumps::Jumps::open(shell)),
        Page::Cleared => Box::new(cleared::Cleared::default()),
        Page::Sunrise => Box::new(sunrise::Sunrise::default()),
        Page::GameOver => Box::new(game_over::GameOver::open(shell)),
        Page::Initials => Box::new(initials::InitialsScreen::open(shell)),
    }
}
