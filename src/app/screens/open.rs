//! Makes the screen that a page names.

use super::screen::{Screen, ScreenId};
use super::{
    cast, cleared, demo, fields, game_over, initials, jumps, options, pause, play, scores, sunrise,
    title,
};
use crate::app::context::AppContext;

pub fn open(page: ScreenId, app: &mut AppContext) -> Box<dyn Screen> {
    match page {
        ScreenId::Title | ScreenId::Quit => Box::new(title::Title::default()),
        ScreenId::Cast => Box::new(cast::Cast::open(app)),
        ScreenId::Demo => Box::new(demo::Demo::open(app)),
        ScreenId::Scores => Box::new(scores::Scores),
        ScreenId::Fields => Box::new(fields::Fields::open(app)),
        ScreenId::Options => Box::new(options::OptionsScreen::leading_back_to(ScreenId::Title)),
        ScreenId::Play => Box::new(play::Play),
        ScreenId::Pause => Box::new(pause::Pause::default()),
        ScreenId::PauseOptions => {
            Box::new(options::OptionsScreen::leading_back_to(ScreenId::Pause))
        }
        ScreenId::Jumps => Box::new(jumps::Jumps::open(app)),
        ScreenId::Cleared => Box::new(cleared::Cleared::default()),
        ScreenId::Sunrise => Box::new(sunrise::Sunrise::default()),
        ScreenId::GameOver => Box::new(game_over::GameOver::open(app)),
        ScreenId::Initials => Box::new(initials::InitialsScreen::open(app)),
    }
}
