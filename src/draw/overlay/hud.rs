//! The score, the lives, the streak, the goal and the time bonus, along the top of the view.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::palette::{CREAM, GOLD, LIME, RED, SILVER, SLATE, WHITE};
use crate::draw::sprites::anim::{self, Anim};
use crate::draw::sprites::art::{Art, SpriteStyle};
use crate::draw::sprites::text::TextStyle;
use crate::sim::data::Kind;
use crate::sim::minds::{Hare, Quarry};
use crate::sim::rules::World;

/// More of anything than this is shown as a number.
const ICONS_IN_A_ROW: u32 = 6;
const INSET: Vec2 = vec2(9.0, 8.0);
const LINE: f32 = 14.0;
/// A group starts to fade when an animal is this near, and fades no further than this.
const FADE_REACH: f32 = 12.0;
const FAINTEST: f32 = 0.3;
/// For how long a change of the streak plays.
const FLOURISH_TICKS: u32 = 36;

/// What a whole game has come to, beyond the field in play.
#[derive(Clone, Copy, Debug, Default)]
pub struct HudTotals {
    pub score: u32,
    pub lives: u32,
}

pub struct Hud {
    /// By the hare that is furthest on. It stays as it was once the last hare is caught.
    pub carrots_eaten: usize,
    multiplier: u32,
    /// What the multiplier was before it last changed, and the ticks since.
    previous: u32,
    age: u32,
}

impl Hud {
    pub fn new(world: &World) -> Self {
        let multiplier = world.progress.scoreboard.multiplier(&world.stage.tuning.score);
        let carrots_eaten = carrots_eaten(world).unwrap_or(0);
        Self { carrots_eaten, multiplier, previous: multiplier, age: FLOURISH_TICKS }
    }

    pub fn follow(&mut self, world: &World) {
        self.carrots_eaten = carrots_eaten(world).unwrap_or(self.carrots_eaten);
        let multiplier = world.progress.scoreboard.multiplier(&world.stage.tuning.score);
        self.age = (self.age + 1).min(FLOURISH_TICKS);
        if multiplier != self.multiplier {
            (self.previous, self.multiplier, self.age) = (self.multiplier, multiplier, 0);
        }
    }

    /// Uses the top 46 px of `area`. `clearance` gives the distance from a rectangle to the nearest
    /// animal, so that none is hidden.
    pub fn draw(
        &self,
        art: &Art,
        area: Rect,
        world: &World,
        totals: HudTotals,
        clearance: impl Fn(Rect) -> f32,
    ) {
        let group = |x: f32, width: f32| {
            let clear = clearance(Rect::new(x, area.y, width, INSET.y + 2.0 * LINE));
            Group { art, opacity: (clear / FADE_REACH).clamp(FAINTEST, 1.0) }
        };
        let (left, right) = (area.point() + INSET, vec2(area.right() - INSET.x, area.y + INSET.y));
        let middle = vec2(area.center().x, left.y).round();
        draw_totals(group(left.x, 52.0), left, totals);
        self.draw_streak(group(middle.x - 24.0, 48.0), middle);

        let (field, goal) = (&world.stage.field, group(right.x - 52.0, 52.0));
        let mut line = right;
        if field.has_hare() {
            self.draw_hare(goal, right, world);
            line.y += 2.0 * LINE;
            if self.carrots_eaten >= field.carrots.len() && world.progress.is_running() {
                let style =
                    TextStyle::bold(if world.tick % 40 < 20 { RED } else { CREAM }).centred();
                group(middle.x - 88.0, 176.0).text(
                    "THE HARE IS GOING HOME!",
                    middle + Vec2::Y * 2.0 * LINE,
                    style,
                );
            }
        }
        // Where there are both, either the hare or the quota clears the field.
        if field.quota > 0 {
            let (caught, quota) = (world.progress.scoreboard.caught, field.quota);
            let style = TextStyle::bold(if caught >= quota { LIME } else { CREAM }).right();
            let width = goal.text(format_args!("{caught}/{quota}"), line, style);
            goal.icon(anim::ICON_RABBIT, line + vec2(-width - 9.0, 3.0), WHITE);
            line.y += LINE;
        }
        if totals.lives > 0 && (field.has_hare() || field.quota > 0) {
            let bonus = world.time_bonus();
            let style = TextStyle::bold(if bonus > 0 { SILVER } else { SLATE }).right();
            let width = goal.text(format_args!("{bonus:03}"), line, style);
            goal.icon(anim::ICON_CLOCK, line + vec2(-width - 8.0, 4.0), WHITE);
        }
    }

    /// It bursts as it grows. When it is lost, the old number drops away.
    fn draw_streak(&self, group: Group, top: Vec2) {
        let (age, progress) = (self.age, self.age as f32 / FLOURISH_TICKS as f32);
        let (changing, grew) = (age < FLOURISH_TICKS, self.multiplier > self.previous);
        let (color, size) = match self.multiplier {
            _ if changing && !grew => (RED, 2.0),
            1 => (SILVER, 2.0),
            _ if age < 8 => (WHITE, 3.0),
            _ => (GOLD, 2.0),
        };
        let shudder =
            if changing && !grew { (age as f32 * 1.3).sin() * 3.0 * (1.0 - progress) } else { 0.0 };
        let (at, style) =
            (top + vec2(6.0 + shudder, 5.0 - 3.0 * size), TextStyle::bold(color).centred());
        let width = group.text(format_args!("×{}", self.multiplier), at, style.scaled(size));
        group.icon(anim::PAW, vec2(at.x - width / 2.0 - 9.0, top.y + 6.0), color);
        if changing && grew {
            for spark in 0..10 {
                let out = Vec2::from_angle(spark as f32 / 10.0 * TAU) * vec2(44.0, 22.0);
                let (at, style) = (
                    top + Vec2::Y * 6.0 + out * progress.sqrt(),
                    SpriteStyle::tinted(GOLD.with_alpha(1.0 - progress)),
                );
                group.art.play(anim::SPARKLE, age / 2, at, style);
            }
        } else if changing {
            let style =
                TextStyle { color: GOLD.with_alpha(1.0 - progress.powi(2)), ..style.scaled(2.0) };
            let fall = vec2(30.0 * progress, 8.0 + 56.0 * progress.powi(2));
            group.text(format_args!("×{}", self.previous), at + fall, style);
        }
    }

    /// The pounces that it will yet take, over the carrots that it will eat before it goes home.
    fn draw_hare(&self, group: Group, right: Vec2, world: &World) {
        let field = &world.stage.field;
        let pounces = field.spawns_of(Kind::Hare).map(|spawn| spawn.pounces).min().unwrap_or(0);
        let mut hares = world.entities.query::<(&Quarry, &Hare)>();
        let left = hares.iter().map(|(quarry, _)| quarry.pounces_left).min().unwrap_or(0);
        group.countdown(anim::ICON_HARE, right, 13.0, [left, pounces]);
        let patches = field.carrots.len() as u32;
        let left = patches.saturating_sub(self.carrots_eaten as u32);
        group.countdown(anim::ICON_CARROT, right + Vec2::Y * LINE, 9.0, [left, patches]);
    }
}

fn draw_totals(group: Group, left: Vec2, HudTotals { score, lives }: HudTotals) {
    group.text(format_args!("{score:06}"), left, TextStyle::bold(CREAM));
    let icons = if lives > ICONS_IN_A_ROW { 1 } else { lives };
    for life in 0..icons {
        group.icon(anim::ICON_LIFE, left + vec2(5.0 + life as f32 * 12.0, LINE + 3.0), WHITE);
    }
    if icons < lives {
        group.text(format_args!("×{lives}"), left + vec2(12.0, LINE), TextStyle::bold(CREAM));
    }
}

/// `None` if there is no hare.
fn carrots_eaten(world: &World) -> Option<usize> {
    world.entities.query::<&Hare>().iter().map(|hare| hare.goal).max()
}

/// A part of the HUD that fades as one.
#[derive(Clone, Copy)]
struct Group<'a> {
    art: &'a Art,
    opacity: f32,
}

impl Group<'_> {
    fn text(self, text: impl std::fmt::Display, at: Vec2, style: TextStyle) -> f32 {
        let color = style.color.with_alpha(style.color.a * self.opacity);
        self.art.text(text, at, TextStyle { color, ..style })
    }

    fn icon(self, icon: Anim, at: Vec2, tint: Color) {
        self.art.frame(icon, 0, at, SpriteStyle::tinted(tint.with_alpha(tint.a * self.opacity)));
    }

    /// A row of `all` icons that ends at `right`, of which those that are not `left` are dark.
    fn countdown(self, icon: Anim, right: Vec2, pitch: f32, [left, all]: [u32; 2]) {
        if all > ICONS_IN_A_ROW {
            let width = self.text(format_args!("×{left}"), right, TextStyle::bold(CREAM).right());
            return self.icon(icon, right + vec2(-width - 7.0, 3.0), WHITE);
        }
        for index in 0..all {
            let tint = if index < left { WHITE } else { SLATE.with_alpha(0.6) };
            self.icon(icon, right + vec2(-4.0 - index as f32 * pitch, 3.0), tint);
        }
    }
}
