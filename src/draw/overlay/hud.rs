//! The score, the lives, the goal and the time bonus, along the top of the view.

use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::palette::{CREAM, GOLD, LIME, RED, SILVER, SLATE, WHITE};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::{Art, SpriteStyle};
use crate::draw::sprites::text::TextStyle;
use crate::sim::minds::Hare;
use crate::sim::rules::World;

/// More lives or carrots than this are shown as a number.
const ICONS_IN_A_ROW: usize = 6;
const INSET: Vec2 = vec2(9.0, 8.0);
const SECOND_LINE: f32 = 14.0;

/// What a whole game has come to, beyond the field in play.
#[derive(Clone, Copy, Debug, Default)]
pub struct HudTotals {
    pub score: u32,
    pub best: u32,
    pub lives: u32,
}

/// Uses the top 46 px of `area`.
pub fn draw_hud(art: &Art, area: Rect, world: &World, HudTotals { score, best, lives }: HudTotals) {
    let left = area.point() + INSET;
    art.text(format_args!("{score:06}"), left, TextStyle::bold(CREAM));
    let icons = if lives as usize > ICONS_IN_A_ROW { 1 } else { lives };
    for life in 0..icons {
        art.icon(anim::ICON_LIFE, left + vec2(5.0 + life as f32 * 12.0, SECOND_LINE + 3.0));
    }
    if icons < lives {
        art.text(format_args!("×{lives}"), left + vec2(12.0, SECOND_LINE), TextStyle::bold(CREAM));
    }

    let middle = vec2(area.center().x, left.y).round();
    art.text(format_args!("HI {:06}", best.max(score)), middle, TextStyle::bold(GOLD).centred());

    let right = vec2(area.right() - INSET.x, left.y);
    let field = &world.stage.field;
    if field.has_hare() {
        hare_goal(art, right, world);
        if carrots_eaten(world) >= field.carrots.len() && world.progress.is_running() {
            let style = TextStyle::bold(if world.tick % 40 < 20 { RED } else { CREAM }).centred();
            art.text("THE HARE IS GOING HOME!", middle + Vec2::Y * 2.0 * SECOND_LINE, style);
        }
    } else if field.quota > 0 {
        let (caught, quota) = (world.progress.scoreboard.caught, field.quota);
        let style = TextStyle::bold(if caught >= quota { LIME } else { CREAM }).right();
        let width = art.text(format_args!("{caught}/{quota}"), right, style);
        art.icon(anim::ICON_RABBIT, right + vec2(-width - 9.0, 3.0));
    } else {
        return;
    }
    if lives == 0 {
        return;
    }
    let bonus = world.time_bonus();
    let style = TextStyle::bold(if bonus > 0 { SILVER } else { SLATE }).right();
    let width = art.text(format_args!("{bonus:04}"), right + Vec2::Y * SECOND_LINE, style);
    art.icon(anim::ICON_CLOCK, right + vec2(-width - 8.0, SECOND_LINE + 4.0));
}

/// The hare, and the carrots that it will eat before it makes for home.
fn hare_goal(art: &Art, right: Vec2, world: &World) {
    let (eaten, patches) = (carrots_eaten(world), world.stage.field.carrots.len());
    let width = if patches > ICONS_IN_A_ROW {
        let left = patches.saturating_sub(eaten);
        let width = art.text(format_args!("×{left}"), right, TextStyle::bold(CREAM).right());
        art.icon(anim::ICON_CARROT, right + vec2(-width - 7.0, 3.0));
        width + 12.0
    } else {
        for patch in 0..patches {
            let at = right + vec2(5.0 - (patches - patch) as f32 * 9.0, 3.0);
            let tint = if patch < eaten { SLATE } else { WHITE };
            art.frame(anim::ICON_CARROT, 0, at, SpriteStyle::tinted(tint));
        }
        patches as f32 * 9.0
    };
    art.icon(anim::ICON_HARE, right + vec2(-width - 8.0, 3.0));
}

/// By the hare that is furthest on. A hare that is gone has the count at 0.
pub fn carrots_eaten(world: &World) -> usize {
    world.entities.query::<&Hare>().iter().map(|hare| hare.goal).max().unwrap_or(0)
}
