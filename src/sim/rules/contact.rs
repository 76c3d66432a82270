//! What happens when two bodies meet.

use std::mem::replace;

use hecs::{Component, Entity, RefMut};

use super::progress::{Outcome, Progress};
use crate::sim::data::{BarrelTuning, Body, EventKind, Id, Kind, RngStream, State, Tuning};
use crate::sim::minds::{AiContext, Barrel, Dog, Fox, Hare, Rabbit};
use crate::sim::space::{Broadphase, launch};

/// The kinds that do not simply pass each other by. The rarer kind does the looking.
const PAIRS: [[Kind; 2]; 7] = [
    [Kind::Fox, Kind::Rabbit],
    [Kind::Fox, Kind::Dog],
    [Kind::Fox, Kind::Hare],
    [Kind::Fox, Kind::Barrel],
    [Kind::Dog, Kind::Rabbit],
    [Kind::Barrel, Kind::Dog],
    [Kind::Hare, Kind::Barrel],
];

/// Lists the pairs that touched during this tick, in id order.
pub fn find_meetings(broadphase: &Broadphase, meetings: &mut Vec<[(Id, Entity); 2]>) {
    meetings.clear();
    for kinds in PAIRS {
        broadphase.close_pairs(kinds, |pair @ [(_, first), (_, second)]| {
            if touched(first, second) {
                meetings.push(pair.map(|(entity, body)| (body.id, *entity)));
            }
        });
    }
    meetings.sort_unstable_by_key(|[first, second]| (first.0, second.0));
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

pub struct Contact<'a, 'b> {
    pub entities: &'a hecs::World,
    pub progress: &'a mut Progress,
    pub ctx: &'a mut AiContext<'b>,
    /// Those who are gone, to be despawned before the next meeting.
    pub leavers: &'a mut Vec<(Id, Entity)>,
}

/// One side of a meeting. hecs lends one `Body` at a time, so this is a copy to be stored back.
struct Party {
    entity: Entity,
    body: Body,
}

impl<'a> Contact<'a, '_> {
    pub fn meet(&mut self, pair: [(Id, Entity); 2]) {
        if !pair.iter().all(|&(_, entity)| self.entities.contains(entity)) {
            return;
        }
        let [first, second] =
            &mut pair.map(|(_, entity)| Party { entity, body: *self.part(entity) });
        match (first.body.kind, second.body.kind) {
            (Kind::Fox, _) if !self.progress.is_running() => {}
            (Kind::Fox, Kind::Rabbit) => self.fox_meets_rabbit(first, second),
            (Kind::Fox, Kind::Dog) => self.dog_meets(second, first),
            (Kind::Fox, Kind::Hare) => self.fox_meets_hare(first, second),
            (Kind::Fox, _) => self.fox_meets_barrel(first, second),
            (Kind::Dog, _) => self.dog_meets(first, second),
            (Kind::Barrel, _) => self.barrel_meets_dog(first, second),
            _ => self.hare_meets_barrel(first, second),
        }
        *self.part(first.entity) = first.body;
        *self.part(second.entity) = second.body;
    }

    fn fox_meets_rabbit(&mut self, fox: &mut Party, rabbit: &mut Party) {
        let mut mind = self.part::<Rabbit>(rabbit.entity);
        if lands_on(&fox.body, &rabbit.body, self.ctx.tuning) {
            let score = &self.ctx.tuning.score;
            let stealth = if mind.ever_noticed_fox { 1 } else { score.unnoticed_multiplier };
            self.catch(fox, rabbit, score.rabbit * stealth);
            if self.progress.scoreboard.caught >= self.ctx.stage.field.quota {
                self.clear(&fox.body);
            }
        } else if !fox.body.hidden {
            mind.startle(&mut rabbit.body, &fox.body, self.ctx);
        }
    }

    fn fox_meets_hare(&mut self, fox: &mut Party, hare: &mut Party) {
        if lands_on(&fox.body, &hare.body, self.ctx.tuning) {
            self.catch(fox, hare, self.ctx.tuning.score.hare);
            self.clear(&fox.body);
        } else if !fox.body.hidden {
            self.part::<Hare>(hare.entity).alarm(1.0, self.ctx);
        }
    }

    /// The same rules serve whether the `visitor` is the fox or a rabbit.
    fn dog_meets(&mut self, dog: &mut Party, visitor: &mut Party) {
        let mut mind = self.part::<Dog>(dog.entity);
        let (state, tuning) = (dog.body.state, self.ctx.tuning);
        let unaware = state == State::Frightened || !mind.mind.has_noticed(visitor.body.id, tuning);
        if unaware && lands_on(&visitor.body, &dog.body, tuning) {
            mind.frighten(&mut dog.body, &visitor.body, self.ctx);
            self.bounce(visitor);
            if visitor.body.kind == Kind::Fox && !replace(&mut mind.frightened_by_fox, true) {
                let points = tuning.score.dog_frightened;
                self.ctx.events.push(self.progress.scoreboard.award_pounce(points, &dog.body));
            }
            return;
        }
        if visitor.body.kind == Kind::Rabbit && !dog.body.hidden {
            self.part::<Rabbit>(visitor.entity).startle(&mut visitor.body, &dog.body, self.ctx);
        }
        match state {
            State::Frightened => {}
            State::Sleep | State::Wake => {
                mind.disturb(&mut dog.body, visitor.body.feet.x, self.ctx)
            }
            State::Wander | State::Twitch if visitor.body.hidden => {}
            _ => self.bite(&mut dog.body, visitor),
        }
    }

    fn bite(&mut self, dog: &mut Body, victim: &mut Party) {
        if victim.body.kind == Kind::Rabbit {
            let origin = self.part::<Rabbit>(victim.entity).origin;
            self.progress.lost.push_back((self.ctx.rng.tick, origin));
            self.remove(victim, EventKind::Taken);
        } else if self.part::<Fox>(victim.entity).safe == 0 {
            self.progress.end(Outcome::Bitten);
            dog.facing = dog.heading_to(victim.body.feet.x);
            self.part::<Fox>(victim.entity).reel(&mut victim.body, self.ctx.tuning);
            self.ctx.report(EventKind::Bitten, &victim.body);
        }
    }

    fn fox_meets_barrel(&mut self, fox: &mut Party, barrel: &Party) {
        let mut mind = self.part::<Fox>(fox.entity);
        let sent_by_fox = self.part::<Barrel>(barrel.entity).sent_by == Some(Kind::Fox);
        let in_the_path = barrel.body.state != State::Standing && !sent_by_fox;
        let ahead = barrel.body.previous - fox.body.previous;
        let was_clear = ahead.abs().cmpge((fox.body.size + barrel.body.size) / 2.0).any();
        let runs_into = was_clear && fox.body.velocity.x * ahead.x > 0.0;
        if in_the_path && runs_into && mind.slowed == 0 {
            let BarrelTuning { slow_shortest, slow_longest, .. } = self.ctx.tuning.barrel;
            mind.slowed =
                self.ctx.rng.duration(slow_shortest, slow_longest, fox.body.id, RngStream::Stumble);
            self.ctx.report(EventKind::Tripped, &fox.body);
        }
    }

    fn barrel_meets_dog(&mut self, barrel: &Party, dog: &mut Party) {
        let sent_by_fox = self.part::<Barrel>(barrel.entity).sent_by == Some(Kind::Fox);
        if sent_by_fox && dog.body.state != State::Frightened {
            let (mut mind, fox) = (self.part::<Dog>(dog.entity), self.ctx.broadphase.fox());
            mind.frighten(&mut dog.body, fox, self.ctx);
            if self.progress.is_running() && !replace(&mut mind.frightened_by_fox, true) {
                let points = self.ctx.tuning.score.dog_frightened;
                self.ctx.events.push(self.progress.scoreboard.award(points, &dog.body));
            }
        }
    }

    fn hare_meets_barrel(&mut self, hare: &mut Party, barrel: &mut Party) {
        let mut mind = self.part::<Barrel>(barrel.entity);
        if hare.body.state == State::Hunted && barrel.body.state == State::Standing {
            mind.knock(&mut barrel.body, Kind::Hare, -hare.body.facing, self.ctx);
        } else if mind.sent_by == Some(Kind::Fox) {
            self.part::<Hare>(hare.entity).stun(&hare.body, self.ctx);
        }
    }

    fn catch(&mut self, fox: &mut Party, quarry: &Party, points: u32) {
        self.bounce(fox);
        self.remove(quarry, EventKind::Caught);
        self.progress.scoreboard.caught += 1;
        self.ctx.events.push(self.progress.scoreboard.award_pounce(points, &quarry.body));
    }

    fn bounce(&mut self, pouncer: &mut Party) {
        let (body, tuning) = (&mut pouncer.body, self.ctx.tuning);
        match body.kind {
            Kind::Fox => self.part::<Fox>(pouncer.entity).bounce(body, tuning),
            _ => launch(body, tuning.rabbit.movement.jump_height, tuning),
        }
        self.ctx.report(EventKind::Pounced, body);
    }

    fn clear(&mut self, fox: &Body) {
        self.progress.end(Outcome::Cleared);
        self.progress.scoreboard.award_time_bonus(self.ctx.rng.tick, &self.ctx.tuning.score);
        self.ctx.report(EventKind::Cleared, fox);
    }

    fn remove(&mut self, party: &Party, why: EventKind) {
        self.leavers.push((party.body.id, party.entity));
        self.ctx.report(why, &party.body);
    }

    fn part<T: Component>(&self, entity: Entity) -> RefMut<'a, T> {
        self.entities.get::<&mut T>(entity).expect("a body has the mind of its kind")
    }
}
