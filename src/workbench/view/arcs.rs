//! The jumps that each creature could make from where it stands, over the real ground.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::sheet::Sheet;
use crate::draw::arc_color;
use crate::draw::palette::{CREAM, WHITE};
use crate::formats::Setting;
use crate::sim::{Body, JumpArc, Kind, Stage, Takeoff};
use crate::workbench::model::Session;

/// The fox's are drawn if `with_fox`, and an animal's while one of its values is `chosen`.
pub fn draw_arcs(
    sheet: &mut Sheet,
    session: &Session,
    chosen: &Setting,
    with_fox: bool,
    blend: f32,
) {
    if with_fox {
        let footing = session.timeline().now().footing;
        let blend = if session.world().fox().grounded { blend } else { 1.0 };
        draw_jumps(sheet, session, &footing, blend);
    }
    for body in session.world().bodies() {
        let is_chosen = body.kind != Kind::Fox && body.kind.name() == chosen.group;
        if is_chosen && body.grounded && sheet.shows(body.feet, 0.0) {
            draw_jumps(sheet, session, &body, blend);
        }
    }
}

fn draw_jumps(sheet: &mut Sheet, session: &Session, body: &Body, blend: f32) {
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
        if takeoff.running {
            ghost.inspect(|ghost| sheet.dotted(&ghost.points, WHITE));
            draw_running(sheet, &arc, color);
        } else {
            ghost.inspect(|ghost| sheet.dotted(&bar(ghost.top()), WHITE));
            draw_standing(sheet, &arc, body, color);
        }
    }
}

fn draw_running(sheet: &mut Sheet, arc: &JumpArc, color: Color) {
    sheet.path(&arc.points, color);
    let (height, distance, time) = (arc.height(), arc.distance(), arc.air_time());
    let way = if arc.end().x < arc.start().x { '←' } else { '→' };
    let mut text = format!("↑{height:.0}  {way}{distance:.0}  {time:.2} s");
    if arc.landed {
        sheet.spot(arc.end(), color);
    } else {
        text = format!("↑{height:.0}  no landing");
    }
    let place =
        if arc.takeoff.full { arc.top() - vec2(0.0, 9.0) } else { arc.end() + vec2(0.0, 16.0) };
    sheet.label(place, text, color);
}

/// Straight up, so it is only a bar at its top, on a stem from the head.
fn draw_standing(sheet: &mut Sheet, arc: &JumpArc, body: &Body, color: Color) {
    if arc.takeoff.full && arc.height() > 2.0 * body.size.y {
        let head = arc.start() - vec2(0.0, 1.5 * body.size.y);
        sheet.path(&[head, arc.top()], color.with_alpha(0.7));
    }
    sheet.path(&bar(arc.top()), color);
    let text = format!("↑{:.0}  {:.2} s", arc.height(), arc.air_time());
    sheet.label(arc.top() - vec2(body.facing * 48.0, 0.0), text, color);
}

fn bar(middle: Vec2) -> [Vec2; 2] {
    [middle - vec2(3.0, 0.0), middle + vec2(4.0, 0.0)]
}
