//! Shows what each animal can see: its sight polygons, cut by terrain.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::appearance::Appearance;
use crate::draw::context::DrawContext;
use crate::draw::palette::{CREAM, GOLD, INK, RED};
use crate::sim::data::{Body, State};
use crate::sim::space::{Sight, Terrain};

/// The distance between neighbouring lines of sight, where they end.
const RAY_SPACING: f32 = 1.5;

/// Sight by day is the longest, and needs no search for lanterns.
pub fn may_see_into_view(ctx: &DrawContext, body: &Body) -> bool {
    let longest = Sight::of(body, false, &ctx.stage.tuning);
    longest.is_some_and(|sight| sight.bounds().overlaps(ctx.area))
}

/// `outline` is scratch space.
pub fn draw_cones(ctx: &DrawContext, body: &Body, outline: &mut Vec<Vec2>) {
    let Some(mut sight) = ctx.stage.sight(body) else { return };
    sight.eye += ctx.feet(body) - body.feet;
    let (fill, edge) = colors(body);
    for heading in sight.headings() {
        cut(&sight, heading, &ctx.stage.terrain, outline);
        outline.iter_mut().for_each(|point| *point = ctx.to_view(*point));
        ctx.art.polygon(outline, fill);
        // A light line on a dark one reads against any sky.
        for (drop, color) in [(Vec2::ZERO, INK.with_alpha(edge.a * 0.75)), (Vec2::NEG_Y, edge)] {
            for side in outline[1..].windows(2) {
                ctx.art.line(side[0] + drop, side[1] + drop, color);
            }
        }
    }
}

fn colors(body: &Body) -> (Color, Color) {
    match body.state {
        State::Crouch | State::Chase | State::Search => {
            (RED.with_alpha(0.36), GOLD.with_alpha(0.9))
        }
        State::Flee | State::Cower | State::Frightened | State::Bolt => {
            (CREAM.with_alpha(0.07), CREAM.with_alpha(0.26))
        }
        _ => Appearance::of(body.kind).cone,
    }
}

/// Fills `outline` with a visibility polygon: the eye, and then the ends of a fan of rays cast
/// toward `heading`. They are the same lines of sight as the rules use.
fn cut(sight: &Sight, heading: f32, terrain: &Terrain, outline: &mut Vec<Vec2>) {
    outline.clear();
    outline.push(sight.eye);
    for edge in sight.polygon(heading).windows(2) {
        let rays = (edge[0].distance(edge[1]) / RAY_SPACING).ceil().max(1.0);
        for ray in 0..=rays as u32 {
            let end = edge[0].lerp(edge[1], ray as f32 / rays);
            let point = sight.eye.lerp(end, terrain.first_hit(sight.eye, end).unwrap_or(1.0));
            // A point that carries on a straight side replaces the last.
            if let [_, .., start, last] = outline[..]
                && (point - start).normalize_or_zero().perp_dot(last - start).abs() < 0.02
            {
                outline.pop();
            }
            outline.push(point);
        }
    }
}

#[cfg(test)]
mod tests {

    use macroquad::math::{Vec2, vec2};

    use super::{RAY_SPACING, cut};
    use crate::draw::fixture::stage;
    use crate::sim::data::{Body, Kind, State};

    fn fan_covers(outline: &[Vec2], point: Vec2) -> bool {
        outline[1..].windows(2).any(|side| {
            let turns = [(outline[0], side[0]), (side[0], side[1]), (side[1], outline[0])]
                .map(|(from, to)| (to - from).perp_dot(point - from));
            turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0)
        })
    }

    #[test]
    fn what_is_drawn_is_what_the_rules_see() {
        let ground = [0.0, 500.0, 540.0, 50.0];
        let stage = stage(&[ground, [550.0, 478.0, 12.0, 8.0], [440.0, 488.0, 20.0, 30.0]]);
        let mut dog = Body::new(2, Kind::Dog, vec2(18.0, 14.0), vec2(500.0, 500.0));
        dog.state = State::Frightened;
        let sight = stage.sight(&dog).unwrap();
        let seen = |at: Vec2| stage.sees(&sight, &Body::new(1, Kind::Fox, Vec2::ZERO, at));
        let outlines = [1.0, -1.0].map(|heading| {
            let mut outline = Vec::new();
            cut(&sight, heading, &stage.terrain, &mut outline);
            outline
        });
        let mut hidden_by_terrain = 0;
        for (x, y) in (380..620).flat_map(|x| (430..550).map(move |y| (x, y))) {
            let point = vec2(x as f32 + 0.37, y as f32 + 0.41);
            let drawn = outlines.iter().any(|outline| fan_covers(outline, point));
            let close_by = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            assert!(close_by.iter().any(|&by| seen(point + by * RAY_SPACING) == drawn), "{point}");
            hidden_by_terrain += u32::from(sight.covers(point) && !drawn);
        }
        assert!(hidden_by_terrain > 1000);
    }

    #[test]
    fn in_the_open_only_the_corners_are_kept() {
        let stage = stage(&[]);
        let dog = Body::new(2, Kind::Dog, vec2(18.0, 14.0), vec2(500.0, 500.0));
        let (sight, mut outline) = (stage.sight(&dog).unwrap(), Vec::new());
        cut(&sight, 1.0, &stage.terrain, &mut outline);
        assert_eq!(outline[1..], sight.polygon(1.0));
    }
}
