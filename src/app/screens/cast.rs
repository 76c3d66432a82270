//! The animals, and what each is worth.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD, ORANGE, PINK, PLUM, SILVER, SKY, TAN};
use crate::draw::{Anim, Art, SpriteStyle, TextStyle, anim};
use crate::sim::data::Kind;
use crate::sim::rules::Scoreboard;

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
        let score = app.launch_settings().tuning().score;
        let streak = |streak| Scoreboard { streak, ..Scoreboard::default() }.multiplier(&score);
        let members = [
            Member {
                name: "FOX",
                color: ORANGE,
                arriving: anim::FOX_RUN,
                resting: anim::FOX_IDLE,
                about: "Each unnoticed pounce pays more",
                worth: format!("×{} ×{} ×{}", streak(1), streak(2), streak(3)),
                when: "until noticed".into(),
            },
            Member {
                name: "RABBIT",
                color: PINK,
                arriving: anim::RABBIT_FLEE,
                resting: anim::RABBIT_GRAZE,
                about: "Outruns you, and calls the dogs",
                worth: score.rabbit.to_string(),
                when: "each".into(),
            },
            Member {
                name: "DOG",
                color: SKY,
                arriving: anim::DOG_CHASE,
                resting: anim::DOG_SLEEP,
                about: "Bites. Land on it unseen",
                worth: score.dog_frightened.to_string(),
                when: format!("+{} if driven off", score.dog_driven_off),
            },
            Member {
                name: "OLD HARE",
                color: TAN,
                arriving: anim::HARE_SPRINT,
                resting: anim::HARE_EAT,
                about: "Takes three pounces",
                worth: score.hare.to_string(),
                when: format!("{} for each of the first two", score.hare_pounce),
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
        let page = ui::page(view, vec2(340.0, 156.0));
        ui::heading(art, page, "THE CAST");
        ui::panel(art, page);
        let (width, pitch) = (page.w - 16.0, ((page.h - 8.0) / self.members.len() as f32).floor());
        for (row, member) in self.members.iter().enumerate() {
            let Some(age) = frame.age.checked_sub(row as u32 * ENTRANCE_EVERY) else { break };
            let at = page.point() + vec2(8.0, 5.0 + row as f32 * pitch);
            if row > 0 {
                art.rect(Rect::new(at.x, at.y - 1.0, width, 1.0), PLUM);
            }
            let still_to_go = (1.0 - age as f32 / ENTRANCE).max(0.0);
            let pose = if still_to_go > 0.0 { member.arriving } else { member.resting };
            art.play(pose, age, at + vec2(26.0 - 14.0 * still_to_go, 29.0), SpriteStyle::PLAIN);
            art.text(member.name, at + vec2(54.0, 8.0), TextStyle::bold(member.color));
            art.text(member.about, at + vec2(54.0, 20.0), TextStyle::small(CREAM));
            art.text(&member.worth, at + vec2(width - 2.0, 8.0), TextStyle::bold(GOLD).right());
            art.text(&member.when, at + vec2(width - 2.0, 20.0), TextStyle::small(SILVER).right());
        }
        ui::footnote(art, frame, &[Prompt::confirm(frame.device), Prompt::Word("Menu")]);
    }
}
