//! The animals, and what each is worth.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Ui};
use crate::draw::palette::{CREAM, GOLD, ORANGE, PINK, PLUM, SILVER, SKY, TAN};
use crate::draw::{Anim, Art, SpriteStyle, TextStyle, anim};
use crate::sim::data::Kind;

const LENGTH: u32 = 660;
/// Ticks between one entrance and the next, and that each takes.
const ENTRANCE_EVERY: u32 = 60;
const ENTRANCE: f32 = 24.0;

pub struct Cast {
    /// Every kind but the barrel. The length makes the compiler ask for a new one.
    members: [Member; Kind::ALL.len() - 1],
}

struct Member {
    name: &'static str,
    color: Color,
    arriving: Anim,
    resting: Anim,
    about: &'static str,
    worth: String,
    when: String,
}

impl Cast {
    pub fn open(app: &AppContext) -> Cast {
        let score = app.settings().tuning().score;
        let unseen = score.rabbit.saturating_mul(score.unnoticed_multiplier);
        let members = [
            Member {
                name: "FOX",
                color: ORANGE,
                arriving: anim::FOX_RUN,
                resting: anim::FOX_IDLE,
                about: "You. Bounce from one to the next",
                worth: "×2 ×3 ×4".into(),
                when: "for a chain".into(),
            },
            Member {
                name: "RABBIT",
                color: PINK,
                arriving: anim::RABBIT_FLEE,
                resting: anim::RABBIT_GRAZE,
                about: "Outruns you, so sneak up behind",
                worth: score.rabbit.to_string(),
                when: format!("{unseen} if unseen"),
            },
            Member {
                name: "DOG",
                color: SKY,
                arriving: anim::DOG_CHASE,
                resting: anim::DOG_SLEEP,
                about: "Bites, unless you land on it unseen",
                worth: score.dog_frightened.to_string(),
                when: format!("{} more if driven off", score.dog_driven_off),
            },
            Member {
                name: "OLD HARE",
                color: TAN,
                arriving: anim::HARE_SPRINT,
                resting: anim::HARE_EAT,
                about: "Trusts no one. Cut it off",
                worth: score.hare.to_string(),
                when: "before it gets home".into(),
            },
        ];
        Cast { members }
    }
}

impl Screen for Cast {
    fn ui(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Transition> {
        ui.is_any_press().then_some(Transition::Cut(ScreenId::Title))
    }

    fn tick(&mut self, frame: &FrameInfo, _: &mut AppContext) -> Option<Transition> {
        (frame.age >= LENGTH).then_some(Transition::Fade(ScreenId::Demo))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, _: &mut AppContext) {
        let view = frame.view;
        meadow::draw_scrolling(art, view, frame.ticks);
        ui::heading(art, view, "THE CAST", 102.0);
        ui::card(art, view, 340.0, -80.0, 76.0);
        for (row, member) in self.members.iter().enumerate() {
            let Some(age) = frame.age.checked_sub(row as u32 * ENTRANCE_EVERY) else { break };
            let at = frame.middle() + vec2(-160.0, -74.0 + row as f32 * 36.0);
            if row > 0 {
                art.rect(Rect::new(at.x, at.y - 1.0, 320.0, 1.0), PLUM);
            }
            let still_to_go = (1.0 - age as f32 / ENTRANCE).max(0.0);
            let pose = if still_to_go > 0.0 { member.arriving } else { member.resting };
            art.play(pose, age, at + vec2(26.0 - 14.0 * still_to_go, 29.0), SpriteStyle::PLAIN);
            art.text(member.name, at + vec2(54.0, 8.0), TextStyle::bold(member.color));
            art.text(member.about, at + vec2(54.0, 20.0), TextStyle::small(CREAM));
            art.text(&member.worth, at + vec2(316.0, 8.0), TextStyle::bold(GOLD).right());
            art.text(&member.when, at + vec2(316.0, 20.0), TextStyle::small(SILVER).right());
        }
        ui::press_to(art, frame.device, "Menu", frame.footer());
    }
}
