//! Despawns the bodies that leave the field, and brings back the quarry that is absent.

use std::iter::successors;

use hecs::Entity;
use macroquad::math::Vec2;

use super::progress::{Absence, Outcome};
use super::world::World;
use crate::sim::data::{Body, Event, EventKind, Kind, Origin, RngStream, Spawn, State, ticks};
use crate::sim::minds::{Awareness, Dog, Quarry, Rabbit};
use crate::sim::space::Stage;

pub fn despawn_leavers(world: &mut World) {
    let World { stage, entities, scratch, progress, events, tick, .. } = world;
    for (entity, body) in entities.query_mut::<(Entity, &Body)>() {
        if stage.is_in_pit(body) || has_run_off(body, stage) {
            scratch.leavers.push((body.id, entity));
        }
    }
    let settled = ticks(stage.tuning.rabbit.burrow_time);
    for (entity, body, rabbit, awareness, origin) in
        entities.query_mut::<(Entity, &Body, &Rabbit, &Awareness, &Origin)>()
    {
        // It waits until it has noticed its threat, or it would vanish from under a fair pounce.
        let is_sure =
            awareness.alert.is_some_and(|alert| awareness.has_noticed(alert.id, &stage.tuning));
        let takes_shelter = rabbit.warren.is_some() && body.grounded && is_sure;
        if takes_shelter
            || rabbit.since_flight == Some(settled) && has_got_away(body, &origin.0, stage)
        {
            scratch.leavers.push((body.id, entity));
        }
    }
    scratch.leavers.sort_unstable();
    scratch.leavers.dedup();
    for (_, entity) in scratch.leavers.drain(..) {
        let components =
            entities.query_one_mut::<(&Body, &Origin, Option<&Quarry>, Option<&Rabbit>)>(entity);
        let (body, origin, quarry, rabbit) = components.expect("it was just listed");
        if body.kind == Kind::Fox {
            if progress.end(Outcome::Fell) {
                events.push(Event::new(EventKind::Fell, body));
            }
            continue;
        }
        let how = match body.kind {
            _ if stage.is_in_pit(body) => EventKind::Fell,
            Kind::Dog => EventKind::RanOff,
            _ => EventKind::Burrowed,
        };
        events.push(Event::new(how, body));
        // The hare falls only if the workbench moves the ground from under its leap.
        if quarry.is_some() {
            let warren =
                rabbit.and_then(|rabbit| rabbit.warren).filter(|&at| stage.is_huntable(at));
            let shelter = warren.map(|warren| (body.id, warren));
            progress.absent.push(Absence { since: *tick, origin: origin.0, shelter });
        }
        if progress.scoreboard.frightened.contains(&body.id) && progress.is_running() {
            let score = &stage.tuning.score;
            events.push(progress.scoreboard.award(score.dog_driven_off, body, score));
        }
        entities.despawn(entity).expect("it was just listed");
    }
}

pub fn return_absent_quarry(world: &mut World) {
    let rabbit = &world.stage.tuning.rabbit;
    let (hidden_for, lost_for, tick) =
        (ticks(rabbit.hide_time), ticks(rabbit.replace_time), world.tick);
    let is_due =
        |it: &Absence| tick - it.since >= if it.shelter.is_some() { hidden_for } else { lost_for };
    while let Some(index) = world.progress.absent.iter().position(is_due) {
        let Absence { origin, shelter, .. } = world.progress.absent.remove(index);
        let is_guarded = |warren: Vec2| is_guarded(warren, world);
        let spawn = match shelter {
            Some((id, warren)) => {
                // Either way, so that waiting beside the warren is a gamble.
                let facing = (world.rng().roll(id, RngStream::Facing) - 0.5).signum();
                let feet =
                    return_point(&Spawn { feet: warren, ..origin }, is_guarded, &world.stage);
                Spawn { id, feet, facing, ..origin }
            }
            None => {
                let id = world.progress.last_id.wrapping_add(1);
                Spawn { id, feet: return_point(&origin, is_guarded, &world.stage), ..origin }
            }
        };
        let entity = world.spawn(&spawn, origin);
        if let Ok(rabbit) = world.entities.query_one_mut::<&mut Rabbit>(entity) {
            rabbit.shelter_cooldown = hidden_for;
        }
        world.events.push(Event::new(EventKind::Appeared, &world.stage.body_at(&spawn)));
    }
}

/// Whether this is a frightened dog within a pixel of running off the map.
fn has_run_off(body: &Body, stage: &Stage) -> bool {
    let ahead = body.feet.x + body.facing;
    body.state == State::Frightened && stage.terrain.within_sides(ahead, body.size) != ahead
}

/// Whether this rabbit is out of the fox's reach, when its replacement would not be.
fn has_got_away(body: &Body, origin: &Spawn, stage: &Stage) -> bool {
    !stage.reach().is_huntable(body.feet)
        && stage.is_huntable(return_point(origin, |_| false, stage))
}

/// Whether a dog could see a rabbit come out of `warren`, and so take every one that does.
fn is_guarded(warren: Vec2, world: &World) -> bool {
    let Stage { tuning, terrain, .. } = &*world.stage;
    let eye = Vec2::Y * tuning.size(Kind::Rabbit).y;
    world.entities.query::<&Body>().with::<&Dog>().iter().any(|dog| {
        dog.feet.distance(warren) <= tuning.dog.sight
            && terrain.first_hit(dog.feet - eye, warren - eye).is_none()
    })
}

/// Where a rabbit comes out: the nearest warren in the fox's reach, unguarded if any is, or else
/// where the first rabbit that it replaces was placed.
fn return_point(origin: &Spawn, is_guarded: impl Fn(Vec2) -> bool, stage: &Stage) -> Vec2 {
    if origin.kind != Kind::Rabbit || stage.field.warrens.is_empty() {
        return origin.feet;
    }
    // Nearest first, one at a time, since each `is_guarded` looks at every dog.
    let warrens = &stage.reach().warrens;
    let ranks = || warrens.iter().map(|at| at.distance_squared(origin.feet) as u64).zip(0..);
    let by_distance = || {
        let ranks = successors(ranks().min(), |last| ranks().filter(|rank| rank > last).min());
        ranks.map(|(_, index): (u64, usize)| warrens[index])
    };
    let unguarded = by_distance().find(|&warren| !is_guarded(warren));
    unguarded.or_else(|| by_distance().next()).unwrap_or(origin.feet)
}
