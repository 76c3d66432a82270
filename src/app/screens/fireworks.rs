//! The fireworks over the trophy screen, and over the title once every medal is won.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use crate::draw::Art;
use crate::draw::palette::{CREAM, GOLD, LIME, PINK, SKY};

/// Rockets that climb and burst, for ever.
pub fn draw_fireworks(art: &Art, view: Vec2, ticks: u32) {
    const CLIMB: u32 = 30;
    const ROUND: u32 = 110;
    const SPARKS: u32 = 20;
    for rocket in 0..5 {
        let time = ticks.wrapping_add(rocket * ROUND / 5);
        let (shot, age) = ((time / ROUND % 1000 * 5 + rocket) as f32, time % ROUND);
        let peak = vec2((shot * 0.618).fract(), 0.12 + 0.3 * (shot * 0.377).fract()) * view;
        let Some(since) = age.checked_sub(CLIMB) else {
            let below = (1.0 - age as f32 / CLIMB as f32).powi(2) * view.y * 0.4;
            art.rect(Rect::new(peak.x, peak.y + below, 1.0, 4.0), CREAM);
            continue;
        };
        let burnt = since as f32 / (ROUND - CLIMB) as f32;
        let color = [GOLD, PINK, SKY, LIME][shot as usize % 4].with_alpha(1.0 - burnt.powi(3));
        for spark in 0..2 * SPARKS {
            let reach = (1.0 - (1.0 - burnt).powi(4)) * if spark < SPARKS { 38.0 } else { 22.0 };
            let way = Vec2::from_angle(spark as f32 * TAU / SPARKS as f32);
            let at = peak + way * reach + Vec2::Y * 20.0 * burnt * burnt;
            art.rect(Rect::new(at.x, at.y, 2.0, 2.0), color);
        }
    }
}
