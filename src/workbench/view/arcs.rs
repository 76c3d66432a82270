//! The jumps that each creature could make from where it stands, over the real ground.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::painter::FieldPainter;
use crate::draw::arc_color;
use crate::draw::palette::{CREAM, WHITE};
use crate::sim::data::{Body, Kind};
use crate::sim::rules::{JumpArc, Takeoff};
use crate::sim::space::Stage;
use crate::workbench::model::Session;

/// The fox's are drawn if `with_fox`, and an animal's while one of its values is chosen.
pub fn draw_arcs(painter: &mut FieldPainter, session: &Session, with_fox: bool, blend: f32) {
    let grounded_fox = session.timeline().now().grounded_fox;
    if with_fox && grounded_fox.grounded {
        let blend = if session.world().fox().grounded { blend } else { 1.0 };
        draw_jumps(painter, session, &grounded_fox, blend);
    }
    for body in session.world().bodies() {
        let is_chosen = body.kind != Kind::Fox && body.kind.name() == session.chosen.group;
        if is_chosen && body.grounded && painter.shows(body.feet, 0.0) {
            draw_jumps(painter, session, &body, blend);
        }
    }
}

fn draw_jumps(painter: &mut FieldPainter, session: &Session, body: &Body, blend: f32) {
    // Keeps the arcs on a body that is drawn between two ticks.
    let lag = (body.previous - body.feet) * (1.0 - blend) - Vec2::Y;
    for &takeoff in Takeoff::all_for(body.kind) {
        let trace = |stage: &Stage| {
            let body = Body { size: stage.tuning.size(body.kind), ..*body };
            let mut arc = JumpArc::trace(&body, takeoff, &stage.terrain, &stage.tuning);
            arc.points.iter_mut().for_each(|point| *point += lag);
            arc
        };
        let arc = trace(&session.world().stage);
        let ghost = session.ghost().map(|ghost| trace(ghost)).filter(|ghost| *ghost != arc);
        let color = if body.kind == Kind::Fox { arc_color(takeoff) } else { CREAM };
        if let Some(ghost) = &ghost {
            painter.dotted(&ghost.points, WHITE);
        }
        draw_arc(painter, &arc, color);
    }
}

fn draw_arc(painter: &mut FieldPainter, arc: &JumpArc, color: Color) {
    painter.path(&arc.points, color);
    let (height, distance, time) = (arc.height(), arc.distance(), arc.air_time());
    let way = if arc.end().x < arc.start().x { '←' } else { '→' };
    let mut text = format!("↑{height:.0}  {way}{distance:.0}  {time:.2} s");
    if arc.landed {
        painter.spot(arc.end(), color);
    } else {
        text = format!("↑{height:.0}  no landing");
    }
    let place =
        if arc.takeoff.full { arc.top() - vec2(0.0, 9.0) } else { arc.end() + vec2(0.0, 16.0) };
    painter.label(place, text, color);
}
