//! Counts up a cleared field's points, and hands out its medals.

use macroquad::math::{Rect, Vec2, vec2};

use super::labels::time_label;
use super::medals;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::playthrough::Playthrough;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::sound::SoundId;
use crate::app::ui::{self, Ui};
use crate::draw::palette::{CREAM, GOLD, LIME, PLUM, SILVER};
use crate::draw::{Appearance, Art, SpriteStyle, TextStyle, anim};
use crate::sim::rules::{Medal, Run};

/// The ticks at which the bonus starts counting and has been counted, and between medals.
const COUNT_FROM: u32 = 12;
const COUNTED: u32 = 48;
const MEDAL_EVERY: u32 = 16;
/// When a pilot that cannot choose goes on. For a player the card waits.
const UNATTENDED: u32 = 270;
const SIZE: Vec2 = vec2(260.0, 172.0);

#[derive(Clone, Copy)]
enum Item {
    Onward,
    TryAgain,
    Practice,
    Trophy,
}

#[derive(Default)]
pub struct Cleared {
    cursor: usize,
}

fn card(view: Vec2) -> Rect {
    ui::strip(view, ((view.y - SIZE.y) / 2.0 + 10.0).min(view.y - SIZE.y - 3.0), SIZE)
}

/// The points carried in, those hunted, the bonus and their sum, `share` of the way into the count.
fn tally(run: &Run, share: f32) -> [u32; 4] {
    let scoreboard = &run.world.progress.scoreboard;
    let (carried, hunted) =
        (run.score() - scoreboard.score, scoreboard.score - scoreboard.time_bonus);
    let bonus = ((scoreboard.time_bonus as f32 * share) as u32).min(scoreboard.time_bonus);
    [carried, hunted, bonus, carried + hunted + bonus]
}

/// Whether the save has just gained this medal.
fn is_new(medal: Medal, playthrough: &Playthrough) -> bool {
    let Some(old) = &playthrough.old_record else { return false };
    playthrough.result().medals.contains(&medal)
        && old.as_ref().is_none_or(|old| !old.medals.contains(&medal))
}

/// The medals won this time, each with the tick at which it is shown.
fn awards(run: &Run) -> impl Iterator<Item = (Medal, u32)> {
    Medal::won_in(&run.world).zip((1..).map(|turn| COUNTED + turn * MEDAL_EVERY))
}

impl Screen for Cleared {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        let playthrough = app.playthrough();
        let won_the_last = app.has_every_medal()
            && Medal::won_in(&playthrough.run.world).any(|medal| is_new(medal, playthrough));
        let items: &[(&str, Item)] = match playthrough.is_practice() {
            true => &[("TRY AGAIN", Item::TryAgain), ("FIELDS", Item::Practice)],
            false if won_the_last => &[("ONWARD", Item::Trophy)],
            false => &[("ONWARD", Item::Onward), ("TRY AGAIN", Item::TryAgain)],
        };
        let labels: Vec<&str> = items.iter().map(|&(label, _)| label).collect();
        let row = ui::cut_bottom(&mut ui::inset(card(ui.frame.view), 8.0), 24.0);
        let stops = ui.is_back() || ui.is(Command::Pause);
        let item = match stops {
            true if playthrough.is_practice() => Item::Practice,
            true => items[0].1,
            false => items[ui.menu_row(&mut self.cursor, row, &labels)?].1,
        };
        Some(match item {
            Item::Practice => Transition::Fade(ScreenId::Practice),
            Item::TryAgain => {
                app.playthrough_mut().restart_field();
                Transition::Fade(ScreenId::Play)
            }
            Item::Trophy => Transition::Fade(ScreenId::Trophy),
            Item::Onward => match Transition::after_field(app) {
                Transition::Fade(ScreenId::Play) if stops => Transition::Fade(ScreenId::Pause),
                onward => onward,
            },
        })
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        app.playthrough_mut().step(frame.buttons);
        let (run, age) = (&app.playthrough().run, frame.age);
        let counting = (COUNT_FROM..COUNTED).contains(&age) && run.world.time_bonus() > 0;
        let medal = awards(run).position(|(_, at)| at == age);
        app.feedback.sounds.extend((counting && age.is_multiple_of(6)).then_some(SoundId::TALLY));
        app.feedback.sounds.extend(medal.map(|turn| SoundId::STREAK.raised(turn as u32 + 2)));
        let is_unattended = age >= UNATTENDED && !app.playthrough().pilot.is_player();
        is_unattended.then(|| Transition::after_field(app))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        app.draw_field(art, frame);
        let (playthrough, card, age) = (app.playthrough(), card(frame.view), frame.age);
        let (run, top) = (&playthrough.run, vec2(card.center().x, card.y).floor());
        ui::dim(art, frame.view, (age as f32 / 40.0).min(0.35));
        ui::panel(art, card);
        if card.y > 24.0 {
            art.play(anim::FOX_CHEER, age, top + Vec2::Y, SpriteStyle::PLAIN);
        }
        ui::title(art, "FIELD CLEARED", top + vec2(0.0, 9.0), 2.0, LIME);
        draw_points(art, top + vec2(0.0, 31.0), playthrough, age);

        let (field, area) = (&run.world.stage.field, ui::inset(card, 8.0));
        let record = playthrough.old_record.as_ref().and_then(Option::as_ref);
        let shown_for = |medal| age.checked_sub(awards(run).find(|award| award.0 == medal)?.1);
        let is_won = |medal| {
            shown_for(medal).is_some() || record.is_some_and(|old| old.medals.contains(&medal))
        };
        let middles = medals::draw_row(
            art,
            Rect { y: card.y + 98.0, h: medals::HEIGHT, ..area },
            field,
            is_won,
        );
        for (medal, at) in Medal::offered_by(field).into_iter().zip(middles) {
            let Some(since) = shown_for(medal) else { continue };
            if since < 16 {
                art.ring(
                    at,
                    Vec2::splat(8.0 + since as f32),
                    GOLD.with_alpha(1.0 - since as f32 / 16.0),
                );
            }
            let mark = if is_new(medal, playthrough) { "New!" } else { "✓" };
            art.text(mark, at + vec2(12.0, -3.0), TextStyle::small(LIME));
        }
    }

    fn music(&self, _: &AppContext) -> Option<SoundId> {
        None
    }
}

fn draw_points(art: &Art, top: Vec2, playthrough: &Playthrough, age: u32) {
    let (run, result) = (&playthrough.run, playthrough.result());
    let share =
        (age.clamp(COUNT_FROM, COUNTED) - COUNT_FROM) as f32 / (COUNTED - COUNT_FROM) as f32;
    let quarry = Appearance::of(run.world.stage.field.quarry()).icon;
    let noticed = match run.world.progress.scoreboard.noticed {
        0 => "never noticed".into(),
        1 => "noticed once".into(),
        times => format!("noticed {times} times"),
    };
    let old = playthrough.old_record.as_ref().and_then(Option::as_ref);
    let best = |is_best: bool| if is_best { "Best yet!" } else { "" };
    let fastest = best(old.is_some_and(|old| result.ticks < old.ticks));
    let highest = old.filter(|old| result.score > old.score).map(|_| "Best yet on this field!");
    let rows = [
        (anim::ICON_LIFE, "CARRIED IN", String::new(), CREAM, 0.0),
        (quarry, "HUNTING", noticed, CREAM, 15.0),
        (anim::ICON_CLOCK, "TIME", format!("{}  {fastest}", time_label(result.ticks)), CREAM, 30.0),
        (anim::ICON_STAR, "SCORE", highest.unwrap_or_default().into(), GOLD, 51.0),
    ];
    for ((icon, label, note, color, y), points) in rows.into_iter().zip(tally(run, share)) {
        art.icon(icon, top + vec2(-110.0, y + 3.0));
        let width = art.text(label, top + vec2(-98.0, y), TextStyle::bold(SILVER));
        art.text(note, top + vec2(width - 91.0, y + 1.0), TextStyle::small(LIME));
        art.text(points, top + vec2(116.0, y), TextStyle::bold(color).right());
    }
    art.rect(Rect::new(top.x - 118.0, top.y + 44.0, 236.0, 1.0), PLUM);
}

#[cfg(test)]
mod tests {
    use super::{Run, tally};
    use crate::formats::{Settings, built_in_fields};

    #[test]
    fn the_rows_add_up_to_the_score_with_the_points_carried_in() {
        let mut run = Run::new(built_in_fields(), 0, Settings::default().tuning(), 0);
        run.world.progress.scoreboard.score = 700;
        run.next_field();
        let scoreboard = &mut run.world.progress.scoreboard;
        (scoreboard.score, scoreboard.time_bonus) = (500, 200);
        assert_eq!(tally(&run, 0.5), [700, 300, 100, 1100]);
        assert_eq!(tally(&run, 1.0), [700, 300, 200, run.score()]);
    }
}
