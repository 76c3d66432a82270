//! For winning every medal: the fox is crowned under fireworks, and the whole cast turns out.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::fireworks::draw_fireworks;
use super::{meadow, medals};
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{CREAM, GOLD};
use crate::draw::{Art, Lighting, SpriteStyle, TextStyle, anim, draw_meadow};
use crate::sim::data::Sky;
use crate::sim::rules::Medal;

/// Ticks between one medal's taking its place and the next, and that the crown takes to come down.
const MEDAL_EVERY: u32 = 4;
const CROWNING: u32 = 200;
/// How long it lasts when the title, left alone, shows it.
const LENGTH: u32 = 720;

pub struct Trophy;

impl Screen for Trophy {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if !app.has_playthrough() {
            return ui.is_any_press().then_some(Transition::Fade(ScreenId::Title));
        }
        let may_leave = ui.is_back() || ui.is_any_press() && ui.frame.age >= CROWNING;
        may_leave.then(|| Transition::after_field(app))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        app.feedback.sounds.extend((frame.age == CROWNING).then_some(SoundId::EXTRA_LIFE));
        (frame.age >= LENGTH && !app.has_playthrough()).then_some(Transition::Fade(ScreenId::Cast))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let (view, age) = (frame.view, frame.age);
        let stage = vec2(view.x / 2.0, meadow::ground_level(view)).floor();
        draw_meadow(art, view, &Lighting::of(Sky::Night, 0.5), 0.0, age);
        draw_fireworks(art, view, age);

        let (count, span) =
            (app.fields().len(), vec2(view.x / 2.0 - 16.0, stage.y - 14.0).min(vec2(200.0, 190.0)));
        for (index, field) in app.fields().iter().enumerate() {
            let way = -Vec2::from_angle(PI * (0.08 + 0.84 * (index as f32 + 0.5) / count as f32));
            for (arc, medal) in Medal::offered_by(field).into_iter().enumerate() {
                let Some(since) = age.checked_sub((index * 3 + arc) as u32 * MEDAL_EVERY) else {
                    break;
                };
                let risen = 1.0 - (1.0 - since as f32 / 24.0).max(0.0).powi(3);
                let bob = (age as f32 / 14.0 - index as f32).sin() * 2.0;
                medals::draw(
                    art,
                    medal,
                    true,
                    stage + way * (span - 21.0 * arc as f32 + bob) * risen,
                );
            }
        }

        let crowd = [
            (anim::DOG_BARK, -128.0),
            (anim::RABBIT_PEEK, -92.0),
            (anim::CUB_HOP, -62.0),
            (anim::CUB_HOP, -38.0),
            (anim::CUB_HOP, 40.0),
            (anim::HARE_IDLE, 70.0),
            (anim::RABBIT_TWITCH, 98.0),
            (anim::DOG_SLEEP, 130.0),
        ];
        for (index, (who, x)) in crowd.into_iter().enumerate() {
            let style = SpriteStyle::PLAIN.facing(-x);
            art.play(who, age + 7 * index as u32, stage + vec2(x, 0.0), style);
        }
        art.play(anim::FOX_IDLE, age, stage, SpriteStyle::PLAIN);
        let to_fall = CROWNING.saturating_sub(age) as f32 / CROWNING as f32;
        art.icon(anim::CROWN, stage + vec2(7.0, -18.0 - to_fall.powi(2) * view.y));
        if age >= CROWNING {
            ui::title(art, "MASTER FOX", stage - vec2(0.0, 68.0), 2.0, GOLD);
            let words = format_args!("All {} medals", 3 * count);
            art.text(words, stage - vec2(0.0, 47.0), TextStyle::small(CREAM).centred());
            ui::footnote(art, frame, &[Prompt::confirm(frame.device), Prompt::Word("Onward")]);
        }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        Some(SoundId::SUNRISE)
    }
}
