//! Makes the screen that an id names.

use super::{
    cast, cleared, demo, fields, game_over, initials, jumps, options, pause, play, scores, sunrise,
    title,
};
use crate::app::context::AppContext;
use crate::app::screen::{Screen, ScreenId};

pub fn open(id: ScreenId, app: &mut AppContext) -> Option<Box<dyn Screen>> {
    Some(match id {
        ScreenId::Title => Box::new(title::Title::open(app)),
        ScreenId::Cast => Box::new(cast::Cast::open(app)),
        ScreenId::Demo => Box::new(demo::Demo::open(app)),
        ScreenId::Scores => Box::new(scores::Scores::open(app)),
        ScreenId::Fields => Box::new(fields::Fields::open(app)),
        ScreenId::Options => Box::new(options::OptionsScreen::under(ScreenId::Title)),
        ScreenId::Play => Box::new(play::PlayScreen),
        ScreenId::Pause => Box::new(pause::Pause::default()),
        ScreenId::PauseOptions => Box::new(options::OptionsScreen::under(ScreenId::Pause)),
        ScreenId::Jumps => Box::new(jumps::Jumps::open(app)),
        ScreenId::Cleared => Box::new(cleared::Cleared::default()),
        ScreenId::Sunrise => Box::new(sunrise::Sunrise::default()),
        ScreenId::GameOver => Box::new(game_over::GameOver::open(app)),
        ScreenId::Initials => Box::new(initials::InitialsScreen::open(app)),
        ScreenId::Quit => return None,
    })
}
