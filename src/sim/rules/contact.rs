//! What happens when two bodies touch.

use hecs::{Entity, Query};

use super::progress::{Absence, Outcome, Progress};
use crate::sim::data::{BarrelTuning, Body, EventKind, Id, Kind, Origin, RngStream, State, Tuning};
use crate::sim::minds::{AiContext, Barrel, DogAi, Fox, Hare, Quarry, RabbitAi, Sense};
use crate::sim::space::{Broadphase, launch};

type Rule = fn(&mut Resolver, Entity, Entity);

/// The kinds that do not simply pass each other by, the rarer first. The rules apply in this order,
/// which settles a tie for the fox. Landing on quarry needs no row: it comes before all of these.
const RULES: [(Kind, Kind, Rule); 9] = [
    (Kind::Fox, Kind::Dog, |it, fox, dog| it.try_to_frighten(dog, fox)),
    (Kind::Dog, Kind::Rabbit, |it, dog, rabbit| it.try_to_frighten(dog, rabbit)),
    (Kind::Barrel, Kind::Dog, |it, barrel, dog| it.barrel_meets_dog(barrel, dog)),
    (Kind::Hare, Kind::Barrel, |it, hare, barrel| it.hare_meets_barrel(hare, barrel)),
    (Kind::Fox, Kind::Rabbit, |it, fox, rabbit| it.startle(rabbit, fox)),
    (Kind::Fox, Kind::Hare, |it, fox, hare| it.fox_meets_hare(fox, hare)),
    (Kind::Fox, Kind::Barrel, |it, fox, barrel| it.fox_meets_barrel(fox, barrel)),
    (Kind::Fox, Kind::Dog, |it, fox, dog| it.dog_meets(dog, fox)),
    (Kind::Dog, Kind::Rabbit, |it, dog, rabbit| it.dog_meets(dog, rabbit)),
];

pub struct Contact {
    /// By rule and then by id, so that every copy of a world agrees.
    order: (usize, Id, Id),
    entities: [Entity; 2],
    rule: Rule,
}

/// Lists the pairs that touched during this tick.
pub fn find_contacts(broadphase: &Broadphase, contacts: &mut Vec<Contact>) {
    let catch: Rule = |it, fox, quarry| it.try_to_catch(fox, quarry);
    let quarry = Kind::ALL.into_iter().filter(|kind| kind.species().points.is_some());
    let rules = quarry.map(|kind| (Kind::Fox, kind, catch)).chain(RULES);
    contacts.clear();
    for (rank, (first, second, rule)) in rules.enumerate() {
        broadphase.close_pairs([first, second], |[(first, a), (second, b)]| {
            if touched(a, b) {
                contacts.push(Contact {
                    order: (rank, a.id, b.id),
                    entities: [*first, *second],
                    rule,
                });
            }
        });
    }
    contacts.sort_unstable_by_key(|contact| contact.order);
}

pub fn resolve_contacts(
    contacts: &[Contact],
    entities: &mut hecs::World,
    progress: &mut Progress,
    ctx: &mut AiContext,
) {
    let mut resolver = Resolver { entities, progress, ctx };
    for &Contact { entities: [first, second], rule, .. } in contacts {
        let both_remain = resolver.entities.contains(first) && resolver.entities.contains(second);
        let fox_is_out =
            !resolver.progress.is_running() && resolver.entities.satisfies::<&Fox>(first);
        if both_remain && !fox_is_out {
            rule(&mut resolver, first, second);
        }
    }
}

/// Whether they overlapped at any time during the tick, so that no speed skips a meeting.
fn touched(a: &Body, b: &Body) -> bool {
    let (apart, reach) = (a.centre() - b.centre(), (a.size + b.size) / 2.0);
    let back = (a.previous - a.feet) - (b.previous - b.feet);
    // With no relative motion along an axis these are infinite, which gives the right answer.
    let (one_side, other_side) = ((-reach - apart) / back, (reach - apart) / back);
    let enter = one_side.min(other_side).max_element().max(0.0);
    let leave = one_side.max(other_side).min_element().min(1.0);
    !one_side.is_nan() && !other_side.is_nan() && enter < leave
}

/// Whether `upper` came down on `lower` out of the air.
fn lands_on(upper: &Body, lower: &Body, tuning: &Tuning) -> bool {
    let back = lower.previous.y - tuning.pounce_height(lower.kind);
    !upper.was_grounded && upper.feet.y > upper.previous.y && upper.previous.y <= back
}

struct Resolver<'a, 'b> {
    entities: &'a mut hecs::World,
    progress: &'a mut Progress,
    ctx: &'a mut AiContext<'b>,
}

impl Resolver<'_, '_> {
    fn try_to_catch(&mut self, fox: Entity, victim: Entity) {
        let (fox_body, body, tuning) = (self.body(fox), self.body(victim), self.ctx.tuning);
        let quarry = get::<&mut Quarry>(self.entities, victim);
        if quarry.evading || !lands_on(&fox_body, &body, tuning) {
            return;
        }
        quarry.pounces_left -= 1;
        let (is_caught, unnoticed) = (quarry.pounces_left == 0, !quarry.aware);
        self.bounce(fox);
        let points = match body.kind.species().points {
            Some(points) if is_caught => points(tuning),
            _ => tuning.score.hare_pounce,
        };
        self.award(points, &body);
        self.progress.scoreboard.count_pounce(unnoticed);
        if !is_caught {
            return self.ctx.report(EventKind::Hit, &body);
        }
        self.despawn(victim, EventKind::Caught);
        let scoreboard = &mut self.progress.scoreboard;
        scoreboard.caught += 1;
        if body.kind == Kind::Hare || scoreboard.caught >= self.ctx.stage.field.quota {
            scoreboard.award_time_bonus(self.ctx.rng.tick, &tuning.score);
            self.progress.end(Outcome::Cleared);
            self.ctx.report(EventKind::Cleared, &self.body(fox));
        }
    }

    fn startle(&mut self, rabbit: Entity, threat: Entity) {
        let threat = self.body(threat);
        if !threat.hidden {
            RabbitAi::of(self.entities, rabbit).startle(&threat, Sense::Touch, self.ctx);
        }
    }

    fn fox_meets_hare(&mut self, fox: Entity, hare: Entity) {
        if !self.body(fox).hidden {
            get::<&mut Hare>(self.entities, hare).startle(self.ctx);
        }
    }

    /// The same rules serve whether `other` is the fox or a rabbit.
    fn try_to_frighten(&mut self, dog: Entity, other: Entity) {
        let (other_body, tuning) = (self.body(other), self.ctx.tuning);
        let mut ai = DogAi::of(self.entities, dog);
        let body = *ai.body;
        let unaware =
            body.state == State::Frightened || !ai.awareness.has_noticed(other_body.id, tuning);
        if unaware && lands_on(&other_body, &body, tuning) {
            ai.frighten(&other_body, self.ctx);
            self.bounce(other);
            if other_body.kind == Kind::Fox && self.progress.scoreboard.frightened.insert(body.id) {
                self.award(tuning.score.dog_frightened, &body);
                self.progress.scoreboard.count_pounce(true);
            }
        }
    }

    fn dog_meets(&mut self, dog: Entity, other: Entity) {
        let other_body = self.body(other);
        if other_body.kind == Kind::Rabbit {
            self.startle(other, dog);
        }
        let mut ai = DogAi::of(self.entities, dog);
        let is_after_fox = ai.awareness.alert.is_some_and(|alert| alert.kind == Kind::Fox);
        match ai.body.state {
            State::Frightened => {}
            State::Sleep | State::Wake => ai.disturb(other_body.feet.x, Sense::Touch, self.ctx),
            _ if ai.is_chasing(&other_body) => self.bite(dog, other),
            // It has noticed whoever lands on it, or it would have been frightened.
            State::Crouch if lands_on(&other_body, ai.body, self.ctx.tuning) => {
                self.bite(dog, other)
            }
            _ if other_body.hidden || is_after_fox && other_body.kind != Kind::Fox => {}
            _ => ai.give_chase(&other_body, Sense::Touch, self.ctx),
        }
    }

    fn bite(&mut self, dog: Entity, victim: Entity) {
        let Ok((body, fox)) = self.entities.query_one_mut::<(&mut Body, &mut Fox)>(victim) else {
            let origin = get::<&Origin>(self.entities, victim).0;
            self.progress.absent.push(Absence { since: self.ctx.rng.tick, origin, shelter: None });
            return self.despawn(victim, EventKind::Taken);
        };
        if fox.safe == 0 {
            self.progress.end(Outcome::Bitten);
            fox.knock_back(body, self.ctx.tuning);
            self.ctx.report(EventKind::Bitten, body);
            let x = body.feet.x;
            let dog = get::<&mut Body>(self.entities, dog);
            dog.facing = dog.heading_to(x);
        }
    }

    fn fox_meets_barrel(&mut self, fox: Entity, barrel: Entity) {
        let (sent_by_fox, barrel) = (self.is_sent_by_fox(barrel), self.body(barrel));
        let (body, fox) = get::<(&Body, &mut Fox)>(self.entities, fox);
        let in_the_path = barrel.state != State::Standing && !sent_by_fox;
        let ahead = barrel.previous - body.previous;
        let was_clear = ahead.abs().cmpge((body.size + barrel.size) / 2.0).any();
        let runs_into = was_clear && body.velocity.x * ahead.x > 0.0;
        if in_the_path && runs_into && fox.slowed == 0 {
            let BarrelTuning { slow_shortest, slow_longest, .. } = self.ctx.tuning.barrel;
            fox.slowed =
                self.ctx.rng.duration(slow_shortest, slow_longest, body.id, RngStream::Stumble);
            self.ctx.report(EventKind::Tripped, body);
        }
    }

    fn barrel_meets_dog(&mut self, barrel: Entity, dog: Entity) {
        let body = self.body(dog);
        if self.is_sent_by_fox(barrel) && body.state != State::Frightened {
            DogAi::of(self.entities, dog).frighten(self.ctx.broadphase.fox(), self.ctx);
            if self.progress.is_running() && self.progress.scoreboard.frightened.insert(body.id) {
                self.award(self.ctx.tuning.score.dog_frightened, &body);
            }
        }
    }

    fn hare_meets_barrel(&mut self, hare: Entity, barrel: Entity) {
        let runner = self.body(hare);
        if runner.state == State::Hunted && self.body(barrel).state == State::Standing {
            let (body, barrel) = get::<(&mut Body, &mut Barrel)>(self.entities, barrel);
            barrel.knock(body, Kind::Hare, -runner.facing, self.ctx);
        } else if self.is_sent_by_fox(barrel) {
            get::<&mut Hare>(self.entities, hare).stun(&runner, self.ctx);
        }
    }

    fn bounce(&mut self, pouncer: Entity) {
        let (body, fox) = get::<(&mut Body, Option<&mut Fox>)>(self.entities, pouncer);
        let tuning = self.ctx.tuning;
        match fox {
            Some(fox) => fox.bounce(body, tuning),
            None => launch(body, tuning.rabbit.movement.jump_height, tuning),
        }
        self.ctx.report(EventKind::Pounced, body);
    }

    fn award(&mut self, points: u32, cause: &Body) {
        self.ctx.events.push(self.progress.scoreboard.award(points, cause, &self.ctx.tuning.score));
    }

    fn despawn(&mut self, entity: Entity, why: EventKind) {
        self.ctx.report(why, &self.body(entity));
        self.entities.despawn(entity).expect("it was there to be touched");
    }

    fn is_sent_by_fox(&self, barrel: Entity) -> bool {
        self.entities.get::<&Barrel>(barrel).is_ok_and(|barrel| barrel.sent_by == Some(Kind::Fox))
    }

    fn body(&self, entity: Entity) -> Body {
        *self.entities.get::<&Body>(entity).expect("every entity has a body")
    }
}

fn get<Q: Query>(entities: &mut hecs::World, entity: Entity) -> Q::Item<'_> {
    entities.query_one_mut::<Q>(entity).expect("a body has the components of its kind")
}
