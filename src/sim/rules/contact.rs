//! What happens when two bodies touch.

use hecs::{Entity, Query};

use super::progress::{Outcome, Progress};
use crate::sim::data::{BarrelTuning, Body, EventKind, Id, Kind, Origin, RngStream, State, Tuning};
use crate::sim::minds::{AiContext, Barrel, DogAi, Fox, Hare, Quarry, RabbitAi};
use crate::sim::space::{Broadphase, launch};

type Rule = fn(&mut Resolver, Entity, Entity);

/// The kinds that do not simply pass each other by, the rarer first. Landing on quarry needs no
/// row: it comes before all of these.
const RULES: [(Kind, Kind, Rule); 7] = [
    (Kind::Fox, Kind::Rabbit, |it, fox, rabbit| it.startle(rabbit, fox)),
    (Kind::Fox, Kind::Dog, |it, fox, dog| it.dog_meets(dog, fox)),
    (Kind::Fox, Kind::Hare, |it, fox, hare| it.fox_meets_hare(fox, hare)),
    (Kind::Fox, Kind::Barrel, |it, fox, barrel| it.fox_meets_barrel(fox, barrel)),
    (Kind::Dog, Kind::Rabbit, |it, dog, rabbit| it.dog_meets(dog, rabbit)),
    (Kind::Barrel, Kind::Dog, |it, barrel, dog| it.barrel_meets_dog(barrel, dog)),
    (Kind::Hare, Kind::Barrel, |it, hare, barrel| it.hare_meets_barrel(hare, barrel)),
];

pub struct Contact {
    /// By id, so that every copy of a world agrees.
    order: (Id, Id, bool),
    entities: [Entity; 2],
    rule: Rule,
}

/// Lists the pairs that touched during this tick.
pub fn find_contacts(broadphase: &Broadphase, contacts: &mut Vec<Contact>) {
    contacts.clear();
    let mut find = |kinds: [Kind; 2], rule: Rule, is_catch: bool| {
        broadphase.close_pairs(kinds, |[(first, a), (second, b)]| {
            if touched(a, b) {
                let order = (a.id, b.id, !is_catch);
                contacts.push(Contact { order, entities: [*first, *second], rule });
            }
        });
    };
    for kind in Kind::ALL.into_iter().filter(|kind| kind.species().points.is_some()) {
        find([Kind::Fox, kind], |it, fox, quarry| it.try_to_catch(fox, quarry), true);
    }
    for (first, second, rule) in RULES {
        find([first, second], rule, false);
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
    fn try_to_catch(&mut self, fox: Entity, quarry: Entity) {
        let (body, tuning) = (self.body(quarry), self.ctx.tuning);
        if !lands_on(&self.body(fox), &body, tuning) {
            return;
        }
        let unsuspecting = get::<&Quarry>(self.entities, quarry).unsuspecting;
        let stealth = if unsuspecting { tuning.score.unnoticed_multiplier } else { 1 };
        let points = body.kind.species().points.map_or(0, |points| points(tuning));
        self.bounce(fox);
        self.despawn(quarry, EventKind::Caught);
        let scoreboard = &mut self.progress.scoreboard;
        scoreboard.caught += 1;
        self.ctx.events.push(scoreboard.award_pounce(points * stealth, &body));
        if body.kind == Kind::Hare || scoreboard.caught >= self.ctx.stage.field.quota {
            scoreboard.award_time_bonus(self.ctx.rng.tick, &tuning.score);
            self.progress.end(Outcome::Cleared);
            self.ctx.report(EventKind::Cleared, &self.body(fox));
        }
    }

    fn startle(&mut self, rabbit: Entity, threat: Entity) {
        let threat = self.body(threat);
        if !threat.hidden {
            get::<RabbitAi>(self.entities, rabbit).startle(&threat, self.ctx);
        }
    }

    fn fox_meets_hare(&mut self, fox: Entity, hare: Entity) {
        if !self.body(fox).hidden {
            get::<&mut Hare>(self.entities, hare).alarm(1.0, self.ctx);
        }
    }

    /// The same rules serve whether the `visitor` is the fox or a rabbit.
    fn dog_meets(&mut self, dog: Entity, visitor: Entity) {
        let (guest, tuning) = (self.body(visitor), self.ctx.tuning);
        let mut ai = get::<DogAi>(self.entities, dog);
        let body = *ai.body;
        let unaware = body.state == State::Frightened || !ai.mind.has_noticed(guest.id, tuning);
        if unaware && lands_on(&guest, &body, tuning) {
            ai.frighten(&guest, self.ctx);
            self.bounce(visitor);
            let scoreboard = &mut self.progress.scoreboard;
            if guest.kind == Kind::Fox && scoreboard.frightened.insert(body.id) {
                self.ctx.events.push(scoreboard.award_pounce(tuning.score.dog_frightened, &body));
            }
            return;
        }
        if guest.kind == Kind::Rabbit {
            self.startle(visitor, dog);
        }
        match body.state {
            State::Frightened => {}
            State::Sleep | State::Wake => {
                get::<DogAi>(self.entities, dog).disturb(guest.feet.x, self.ctx);
            }
            State::Wander | State::Twitch if guest.hidden => {}
            _ => self.bite(dog, visitor),
        }
    }

    fn bite(&mut self, dog: Entity, victim: Entity) {
        let Ok((body, fox)) = self.entities.query_one_mut::<(&mut Body, &mut Fox)>(victim) else {
            let origin = get::<&Origin>(self.entities, victim).0;
            self.progress.lost.push_back((self.ctx.rng.tick, origin));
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
            get::<DogAi>(self.entities, dog).frighten(self.ctx.broadphase.fox(), self.ctx);
            if self.progress.is_running() && self.progress.scoreboard.frightened.insert(body.id) {
                let points = self.ctx.tuning.score.dog_frightened;
                self.ctx.events.push(self.progress.scoreboard.award(points, &body));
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
