//! Despawns the bodies that leave the field, and spawns replacements for lost quarry.

use hecs::Entity;
use macroquad::math::Vec2;

use super::progress::Outcome;
use super::world::World;
use crate::sim::data::{Body, Event, EventKind, Kind, Origin, Spawn, State, ticks};
use crate::sim::minds::{Quarry, Rabbit};
use crate::sim::space::Stage;

pub fn despawn_leavers(world: &mut World) {
    let World { stage, entities, scratch, progress, events, tick, .. } = world;
    for (entity, body) in entities.query_mut::<(Entity, &Body)>() {
        if stage.is_in_pit(body) || has_bolted(body, stage) {
            scratch.leavers.push((body.id, entity));
        }
    }
    let settled = ticks(stage.tuning.rabbit.burrow_time);
    for (entity, body, rabbit, origin) in entities.query_mut::<(Entity, &Body, &Rabbit, &Origin)>()
    {
        if rabbit.since_flight == Some(settled) && has_got_away(body, &origin.0, stage) {
            scratch.leavers.push((body.id, entity));
        }
    }
    scratch.leavers.sort_unstable();
    scratch.leavers.dedup();
    for (_, entity) in scratch.leavers.drain(..) {
        let components = entities.query_one_mut::<(&Body, &Origin, Option<&Quarry>)>(entity);
        let (body, origin, quarry) = components.expect("it was just listed");
        if body.kind == Kind::Fox {
            if progress.end(Outcome::Fell) {
                events.push(Event::new(EventKind::Fell, body));
            }
            continue;
        }
        let how = match body.kind {
            _ if stage.is_in_pit(body) => EventKind::Fell,
            Kind::Dog => EventKind::Bolted,
            _ => EventKind::Burrowed,
        };
        events.push(Event::new(how, body));
        // The hare falls only if the workbench moves the ground from under its leap.
        if quarry.is_some() {
            progress.lost.push_back((*tick, origin.0));
        }
        if progress.scoreboard.frightened.contains(&body.id) && progress.is_running() {
            events.push(progress.scoreboard.award(stage.tuning.score.dog_driven_off, body));
        }
        entities.despawn(entity).expect("it was just listed");
    }
}

pub fn replace_lost_quarry(world: &mut World) {
    let wait = ticks(world.stage.tuning.rabbit.replace_time);
    while let Some((_, origin)) =
        world.progress.lost.pop_front_if(|lost| lost.0 + wait <= world.tick)
    {
        let feet = source(&origin, &world.stage);
        let spawn = Spawn { id: world.progress.last_id.wrapping_add(1), feet, ..origin };
        world.spawn(&spawn, origin);
        world.events.push(Event::new(EventKind::Appeared, &world.stage.body_at(&spawn)));
    }
}

/// Whether this is a frightened dog within a pixel of running off the map.
fn has_bolted(body: &Body, stage: &Stage) -> bool {
    let ahead = body.feet.x + body.facing;
    body.state == State::Frightened && stage.terrain.within_sides(ahead, body.size) != ahead
}

/// Whether this rabbit is out of the fox's reach, when its replacement would not be.
fn has_got_away(body: &Body, origin: &Spawn, stage: &Stage) -> bool {
    !stage.reach().is_huntable(body.feet) && stage.is_huntable(source(origin, stage))
}

/// Where a replacement comes out: the nearest warren in the fox's reach, or where its line began.
fn source(origin: &Spawn, stage: &Stage) -> Vec2 {
    let has_warrens = origin.kind == Kind::Rabbit && !stage.field.warrens.is_empty();
    let warren = has_warrens.then(|| stage.reach().nearest_warren(origin.feet));
    warren.flatten().unwrap_or(origin.feet)
}
