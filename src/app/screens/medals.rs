//! A field's medals, as the field cleared screen and the map show them.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::ui;
use crate::draw::palette::{CREAM, GOLD, GREY, SILVER};
use crate::draw::{Art, SpriteStyle, TextStyle, anim};
use crate::sim::data::Field;
use crate::sim::rules::{CHAIN_LENGTH, Medal};

/// Of a row of medals with their words.
pub const HEIGHT: f32 = 38.0;

pub fn draw(art: &Art, medal: Medal, won: bool, centre: Vec2) {
    let picture = if won { anim::MEDALS } else { anim::MEDALS_TO_WIN };
    art.frame(picture, medal as usize, centre, SpriteStyle::PLAIN);
}

/// The field's three, across `area`, each over its name and what it asks. Returns their middles.
pub fn draw_row(art: &Art, area: Rect, field: &Field, is_won: impl Fn(Medal) -> bool) -> [Vec2; 3] {
    let (cells, medals) = (ui::grid(area, 3, 3), Medal::offered_by(field));
    std::array::from_fn(|index| {
        let (medal, top) = (medals[index], vec2(cells[index].center().x, area.y).floor());
        let (name, task) = match (medal, field.par) {
            (Medal::Unseen, _) => ("Unseen", "Never noticed".into()),
            (Medal::Swift, Some(par)) => ("Swift", format!("Under {par} s")),
            (Medal::Swift, None) => ("Swift", "Any time".into()),
            (Medal::Chain, _) => ("Chain", format!("{CHAIN_LENGTH} in one leap")),
            (Medal::Bowled, _) => ("Bowled", "Barrel the hare".into()),
        };
        let [bright, faint] = if is_won(medal) { [GOLD, CREAM] } else { [SILVER, GREY] };
        art.text(name, top + vec2(0.0, 21.0), TextStyle::small(bright).centred());
        art.text(task, top + vec2(0.0, 30.0), TextStyle::small(faint).centred());
        draw(art, medal, is_won(medal), top + vec2(0.0, 10.0));
        top + vec2(0.0, 10.0)
    })
}
