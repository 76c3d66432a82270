//! Shows what the rules know and the picture does not.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};
use petgraph::visit::EdgeRef;

use super::painter::FieldPainter;
use crate::draw::Appearance;
use crate::draw::palette::{AMBER, GOLD, GREY, INK, RED, SKY, WHITE, mix};
use crate::sim::data::{Body, Bounds, Kind};
use crate::sim::minds::{Awareness, Dog, Hare};
use crate::sim::rules::World;
use crate::sim::space::{SpatialHash, Stage};
use crate::workbench::action::Overlay;
use crate::workbench::model::Session;
use crate::workbench::ui_state::UiState;

/// Ledges are tinted in strips this wide.
const STRIP: f32 = 2.0;
/// Half the length of the line at an animal's home height.
const HOME_REACH: f32 = 28.0;

pub fn draw_overlays(painter: &mut FieldPainter, state: &UiState, session: &Session) {
    let world = session.world();
    // Routes come from the check worker's thread, and may be a frame or two behind a drag.
    let prepared = session
        .checks
        .prepared
        .as_deref()
        .filter(|stage| Arc::ptr_eq(&stage.field, &world.stage.field));
    for (overlay, _) in Overlay::ALL.into_iter().filter(|&(overlay, _)| state.shows(overlay)) {
        match (overlay, prepared) {
            (Overlay::Reach, Some(stage)) => reach(painter, stage, state.zoomed_out),
            (Overlay::Cells, _) => cells(painter, world),
            (Overlay::Bodies, _) => bodies(painter, world),
            (Overlay::Sight, _) => sight(painter, world),
            (Overlay::Homes, _) => homes(painter, world),
            (Overlay::JumpSpots, _) => jump_spots(painter, world),
            (Overlay::Waypoints, Some(stage)) => waypoints(painter, stage, world),
            (Overlay::Arcs | Overlay::Reach | Overlay::Waypoints, _) => {}
        }
    }
}

/// Blue where the fox can get to and back from, amber where it cannot get back, red elsewhere.
fn reach(painter: &mut FieldPainter, stage: &Stage, is_map: bool) {
    let (terrain, reach, size) = (&stage.terrain, stage.reach(), stage.tuning.size(Kind::Fox));
    let mut lost: Option<(Vec2, &str, _)> = None;
    let width = STRIP / painter.scale;
    let (left, right) = (painter.area.min.x.max(0.0), painter.area.max.x.min(terrain.size.x));
    for strip in (left / width) as i32..(right / width).ceil() as i32 {
        let x = (strip as f32 + 0.5) * width;
        let column = Bounds { min: vec2(x, painter.area.min.y), max: vec2(x, painter.area.max.y) };
        let slabs = terrain.slabs_near(column).filter(|slab| (slab.left..slab.right).contains(&x));
        let mut tops: Vec<f32> = slabs.map(|slab| slab.top_at(x)).collect();
        tops.sort_by(f32::total_cmp);
        tops.dedup();
        for feet in tops.into_iter().map(|y| vec2(x, y)) {
            let gap = terrain.clearance(feet, size);
            if (gap.floor - feet.y).abs() > 0.5 || gap.slide != 0.0 || gap.ceiling > feet.y {
                continue;
            }
            let (tint, warning) = match reach.zone_at(feet) {
                None => (RED, Some("out of reach")),
                zone if zone == reach.start_zone() => (SKY, None),
                _ => (AMBER, Some("no way back")),
            };
            let band = Bounds::new(feet - vec2(width / 2.0, 0.0), vec2(width, 4.0_f32.max(width)));
            painter.art.rect(
                painter.rect(band),
                tint.with_alpha(if warning.is_some() { 0.9 } else { 0.55 }),
            );
            let off_centre = |at: Vec2| at.distance(painter.area.centre());
            if let Some(warning) = warning
                && lost.is_none_or(|(known, ..)| off_centre(feet) < off_centre(known))
            {
                lost = Some((feet, warning, tint));
            }
        }
    }
    // The map has the findings instead.
    if let Some((feet, warning, tint)) = lost.filter(|_| !is_map) {
        painter.label(feet + vec2(0.0, 13.0), warning.into(), mix(tint, WHITE, 0.4));
    }
}

/// Each kind has a hash of its own, whose cells grow as its members thin out.
fn cells(painter: &mut FieldPainter, world: &World) {
    let all = world.bodies();
    for kind in Kind::ALL {
        let members = all.iter().filter(|body| body.kind == kind);
        let members: Vec<Bounds> = members.map(Body::swept_bounds).collect();
        let mut hash = SpatialHash::default();
        hash.rebuild(&members);
        let cells = members.iter().map(|&member| hash.cell_holding(member));
        let mut cells: Vec<Bounds> = cells.filter(|cell| cell.overlaps(painter.area)).collect();
        cells.sort_by_key(|cell| cell.min.as_ivec2().to_array());
        for same in cells.chunk_by(|a, b| a == b) {
            let (cell, tint) = (same[0], Appearance::of(kind).trail);
            for beside in [-1.0, 1.0].map(|way| cell.min + Vec2::X * way * cell.size()) {
                painter.art.rect_lines(
                    painter.rect(Bounds::new(beside, cell.size())),
                    tint.with_alpha(0.25),
                );
            }
            painter.art.rect(painter.rect(cell), tint.with_alpha(0.15));
            painter.art.rect_lines(painter.rect(cell), tint);
            let under =
                vec2(cell.centre().x, cell.max.y - 7.0).clamp(painter.area.min, painter.area.max);
            painter.label(under, format!("{} × {}", same.len(), kind.name()), tint);
        }
    }
}

fn bodies(painter: &mut FieldPainter, world: &World) {
    let area = painter.area;
    for body in world.bodies().iter().filter(|body| body.bounds().overlaps(area)) {
        let tint = Appearance::of(body.kind).trail;
        painter.art.rect_lines(painter.rect(body.bounds().grown(Vec2::ONE)), INK);
        painter.art.rect_lines(painter.rect(body.bounds()), tint);
        // Where a tenth of a second would take it.
        painter.line(body.centre(), body.centre() + body.velocity / 10.0, WHITE);
        let text = format!("{} {} {}", body.kind.name(), body.id, body.state.name());
        painter.label(body.feet + vec2(0.0, 12.0), text, tint);
    }
}

/// Both whole polygons, uncut by terrain. One that is not being checked is dotted.
fn sight(painter: &FieldPainter, world: &World) {
    world.for_each_body(|body| {
        let Some(sight) = world.stage.sight(body) else { return };
        let tint = Appearance::of(body.kind).trail;
        for heading in [-1.0, 1.0].into_iter().filter(|_| painter.shows(sight.eye, sight.reach)) {
            let [a, b, c, d] = sight.polygon(heading);
            if sight.headings().any(|checked| checked == heading) {
                painter.path(&[a, b, c, d, a], tint);
            } else {
                painter.dotted(&[a, b, c, d], tint.with_alpha(0.6));
            }
        }
    });
}

/// A line at the home height, and a dotted one at the depth where the animal turns round.
fn homes(painter: &mut FieldPainter, world: &World) {
    for (body, awareness) in world.entities.query::<(&Body, &Awareness)>().iter() {
        let Some(home) = awareness.home.filter(|_| painter.shows(body.feet, HOME_REACH)) else {
            continue;
        };
        let level = |y: f32| [-HOME_REACH, HOME_REACH].map(|aside| vec2(body.feet.x + aside, y));
        let turn = home + world.stage.tuning.animals.turn_below;
        let tint = Appearance::of(body.kind).trail;
        painter.path(&level(home), tint);
        painter.dotted(&level(turn), tint);
        painter.label(vec2(body.feet.x, turn + 8.0), format!("home {home:.0}"), tint);
    }
}

fn jump_spots(painter: &mut FieldPainter, world: &World) {
    let tuning = &world.stage.tuning.dog;
    for (body, dog) in world.entities.query::<(&Body, &Dog)>().iter() {
        let Some(plan) = dog.plan else { continue };
        let (spot, tint) = (vec2(plan.x, body.feet.y), Appearance::of(Kind::Dog).trail);
        let reach = vec2(tuning.jump_within, 0.0);
        let column =
            Bounds::between(spot - reach, spot + reach - vec2(0.0, tuning.movement.jump_height));
        painter.art.rect(painter.rect(column), tint.with_alpha(0.35));
        painter.dotted(&[body.feet, spot], tint);
        painter.spot(spot, tint);
        painter.label(spot + vec2(0.0, 12.0), "jumps here".into(), tint);
    }
}

/// The hare's whole graph, and the chance of each waypoint in its last choice.
fn waypoints(painter: &mut FieldPainter, stage: &Stage, world: &World) {
    let (graph, lift) = (&stage.waypoints().graph, vec2(0.0, 3.0));
    for edge in graph.edge_references() {
        let ends = [graph[edge.source()] - lift, graph[edge.target()] - lift];
        if painter.area.overlaps(Bounds::between(ends[0], ends[1])) {
            painter
                .art
                .dotted_path(ends.into_iter().map(|end| painter.at(end)), SKY.with_alpha(0.7));
        }
    }
    graph.node_weights().for_each(|&waypoint| painter.spot(waypoint - lift, SKY));
    for (body, hare) in world.entities.query::<(&Body, &Hare)>().iter() {
        for choice in &hare.route.choices {
            let is_drawn = hare.route.next.is_none_or(|next| next.waypoint == choice.waypoint);
            let tint = if is_drawn { GOLD } else { GREY };
            painter.path(&[body.centre(), choice.at - lift], tint);
            painter.spot(choice.at - lift, tint);
            painter.label(
                choice.at - vec2(0.0, 12.0),
                format!("{:.0}%", 100.0 * choice.chance),
                tint,
            );
        }
    }
}
