//! The animals, and what each is worth.

use macroquad::math::{Rect, vec2};

use super::screen::{Page, Screen};
use crate::app::input::Command;
use crate::app::shell::Shell;
use crate::app::ui;
use crate::draw::palette::{CREAM, GOLD, ORANGE, PINK, PLUM, SILVER, SKY, TAN};
use crate::draw::{Art, Pen, Style, anim};
use crate::sim::Buttons;

const LENGTH: u32 = 660;
/// Ticks between one entrance and the next, and that each takes.
const ENTRANCE_EVERY: u32 = 60;
const ENTRANCE: f32 = 24.0;

pub struct Cast;

impl Screen for Cast {
    fn command(&mut self, command: Command, _: &mut Shell) -> Option<Page> {
        command.is_press().then_some(Page::Title)
    }

    fn tick(&mut self, _: Buttons, shell: &mut Shell) -> Option<Page> {
        (shell.age >= LENGTH).then_some(Page::Demo)
    }

    fn draw(&self, art: &Art, shell: &Shell) {
        let (view, score) = (shell.view, &shell.hunt.run.world.stage.tuning.score);
        ui::travelling_meadow(art, view, shell.ticks);
        ui::heading(art, view, "THE CAST", 102.0);
        ui::card(art, view, 340.0, -80.0, 76.0);
        let unseen = score.rabbit.saturating_mul(score.unnoticed_multiplier);
        let cast = [
            (
                "FOX",
                ORANGE,
                [anim::FOX_RUN, anim::FOX_IDLE],
                "You. Bounce from one to the next",
                None,
                "for a chain",
            ),
            (
                "RABBIT",
                PINK,
                [anim::RABBIT_FLEE, anim::RABBIT_GRAZE],
                "Outruns you, so sneak up behind",
                Some((score.rabbit, unseen)),
                "if unseen",
            ),
            (
                "DOG",
                SKY,
                [anim::DOG_CHASE, anim::DOG_SLEEP],
                "Bites, unless you land on it unseen",
                Some((score.dog_frightened, score.dog_driven_off)),
                "more if driven off",
            ),
            (
                "OLD HARE",
                TAN,
                [anim::HARE_SPRINT, anim::HARE_EAT],
                "Trusts no one. Cut it off",
                Some((score.hare, 0)),
                "before it gets home",
            ),
        ];
        for (row, (name, color, [arriving, resting], about, points, note)) in
            cast.into_iter().enumerate()
        {
            let Some(age) = shell.age.checked_sub(row as u32 * ENTRANCE_EVERY) else { break };
            let at = (view / 2.0).floor() + vec2(-160.0, -74.0 + row as f32 * 36.0);
            let still_to_go = (1.0 - age as f32 / ENTRANCE).max(0.0);
            if row > 0 {
                art.rect(Rect::new(at.x, at.y - 1.0, 320.0, 1.0), PLUM);
            }
            let pose = if still_to_go > 0.0 { arriving } else { resting };
            art.play(pose, age, at + vec2(26.0 - 20.0 * still_to_go, 29.0), Style::PLAIN);
            art.text(name, at + vec2(54.0, 8.0), Pen::bold(color));
            art.text(about, at + vec2(54.0, 20.0), Pen::small(CREAM));
            let (worth, below) = (at + vec2(316.0, 8.0), at + vec2(316.0, 20.0));
            match points {
                Some((points, _)) => art.text(points, worth, Pen::bold(GOLD).right()),
                None => art.text("×2 ×3 ×4", worth, Pen::bold(GOLD).right()),
            };
            match points {
                Some((_, more @ 1..)) => {
                    art.text(format_args!("{more} {note}"), below, Pen::small(SILVER).right())
                }
                _ => art.text(note, below, Pen::small(SILVER).right()),
            };
        }
        ui::press_to(art, shell.device, "Menu", vec2(view.x / 2.0, view.y - 12.0));
    }
}
