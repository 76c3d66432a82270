//! Three players with the same hands and different judgement. They compare strategies, and do not
//! predict a person. None knows the future.

use std::collections::VecDeque;

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Body, Bounds, Buttons, EventKind, Id, Kind, TICK, TerrainPiece, mix};
use pounce::sim::minds::Hare;
use pounce::sim::players::{Steering, Tactic, quarries};
use pounce::sim::rules::{Outcome, World};

use crate::random::Random;

// Times are in ticks.
/// It sees the animals this late, and guesses where they have got to since.
const REACTION: usize = 12;
/// So often, on average, its hands keep doing what they did, for up to so long.
const LAPSE_EVERY: f32 = 12.0;
const LONGEST_LAPSE: u32 = 4;
const DECIDE_EVERY: u32 = 12;
/// How far ahead the sneaker imagines.
const HORIZON: u32 = 100;
/// After holding back for this long, the sneaker goes on whoever sees.
const PATIENCE: u32 = 600;
/// The sneaker goes at most this many pixels to a bush or a barrel.
const NEARBY: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Follows the nearest quarry and jumps whenever it can, with no aim.
    Hopper,
    /// Goes for the nearest quarry, jumping over dogs and ignoring sight.
    Rusher,
    /// Imagines going on, and holds back if it would be noticed.
    Sneaker { stalks: bool, cuts_off: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Hunt {
        quarry: Id,
        pounce_on_dogs: bool,
    },
    /// Lies in wait at a spot, and pounces if the quarry comes.
    Ambush(Id, Vec2),
    /// Dives at a spot, to turn heads or roll a barrel, and then hunts.
    Dive(Id, Vec2),
    Wait(Vec2),
    BackOff(Vec2),
}

/// How an imagined goal turned out. The lesser is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Forecast {
    dies: bool,
    /// How many ticks before the end of what it can imagine it is noticed, or 0 if it is not.
    noticed: u32,
}

/// Carries out a goal.
#[derive(Clone)]
struct Hands {
    steering: Steering,
    goal: Goal,
    /// How it will go about its next goal.
    style: Tactic,
    held: Buttons,
}

pub struct Bot {
    judgement: Judgement,
    hands: Hands,
    random: Random,
    seen: VecDeque<Vec<Body>>,
    lapse: u32,
    since_decision: u32,
    held_back: u32,
}

impl Bot {
    pub fn new(judgement: Judgement, world: &World) -> Self {
        let steering = Steering::new(Tactic::default(), Buttons::default());
        let goal = Goal::Wait(world.fox().feet);
        Self {
            judgement,
            hands: Hands { steering, goal, style: Tactic::default(), held: Buttons::default() },
            random: Random::new(mix(world.seed) ^ u64::from(world.tick)),
            seen: VecDeque::new(),
            lapse: 0,
            since_decision: 0,
            held_back: 0,
        }
    }

    pub fn buttons(&mut self, world: &World) -> Buttons {
        let fox = world.fox();
        self.seen.push_back(world.bodies());
        if self.seen.len() > REACTION + 1 {
            self.seen.pop_front();
        }
        self.since_decision += 1;
        self.held_back = if self.is_waiting(&fox) { self.held_back + 1 } else { self.held_back };
        if world.events.iter().any(|event| event.kind == EventKind::Pounced) {
            self.held_back = 0;
        }
        if self.since_decision >= DECIDE_EVERY && fox.grounded && !self.hands.steering.is_busy() {
            self.since_decision = 0;
            // It never takes a jump quite the same way twice.
            self.hands.style = Tactic {
                lateness: self.random.between(-3.0, 3.0),
                detour: self.random.below(24),
                strike_range: 0.7,
                dodge_range: 0.5,
                ..Tactic::default()
            };
            let goal = self.decide(world);
            self.hands.aim_at(goal, self.judgement);
        }

        if self.lapse == 0 && self.random.chance(1.0 / LAPSE_EVERY) {
            self.lapse = 1 + self.random.below(LONGEST_LAPSE);
        }
        if self.lapse > 0 {
            self.lapse -= 1;
            return self.hands.held;
        }
        let age = (self.seen.len() - 1) as f32 * TICK;
        let guess =
            |body: &Body| Body { feet: body.feet + Vec2::X * body.velocity.x * age, ..*body };
        if self.judgement == Judgement::Hopper {
            // It sees no dogs, and takes no aim.
            let hop = if fox.grounded { !self.hands.held.jump } else { fox.velocity.y < 0.0 };
            let toward = quarries(world).first().map_or(0.0, |(_, it)| fox.heading_to(it.feet.x));
            let onward = self.hands.buttons(world, std::iter::empty()).heading();
            let heading = if fox.grounded { onward } else { self.hands.held.heading() };
            let heading = if heading == 0.0 { toward } else { heading };
            self.hands.held = Buttons { jump: hop, ..Buttons::toward(heading) };
            return self.hands.held;
        }
        self.hands.buttons(world, self.seen[0].iter().map(guess))
    }

    /// Whether it is standing still on purpose, or backing off.
    pub fn is_waiting(&self, fox: &Body) -> bool {
        match self.hands.goal {
            Goal::Hunt { .. } | Goal::Dive(..) => false,
            Goal::Ambush(..) | Goal::Wait(_) => fox.velocity == Vec2::ZERO,
            Goal::BackOff(_) => true,
        }
    }

    fn decide(&mut self, world: &World) -> Goal {
        let all = quarries(world).into_iter().map(|(_, body)| body);
        let nearest: Vec<Body> = all.filter(|body| body.kind != Kind::Dog).take(2).collect();
        match (self.judgement, nearest.first()) {
            (Judgement::Sneaker { stalks, cuts_off }, _) => {
                self.sneak(world, &nearest, stalks, cuts_off)
            }
            (Judgement::Hopper, Some(quarry)) => Goal::Ambush(quarry.id, quarry.feet),
            (_, Some(quarry)) => Goal::Hunt { quarry: quarry.id, pounce_on_dogs: false },
            (_, None) => Goal::Wait(world.fox().feet),
        }
    }

    /// Takes the first goal that it imagines to be safe, or else the least bad.
    fn sneak(&mut self, world: &World, nearest: &[Body], stalks: bool, cuts_off: bool) -> Goal {
        let fox = world.fox();
        let seed = u64::from(self.random.below(u32::MAX));
        let hunt =
            |quarry: &Body, pounce_on_dogs: bool| Goal::Hunt { quarry: quarry.id, pounce_on_dogs };
        // Each goal comes with whether it is worth taking only if it scores.
        let mut goals: Vec<(Goal, bool)> = Vec::new();
        if let Goal::Dive(..) = self.hands.goal {
            goals.push((self.hands.goal, true));
        }
        if let Some(quarry) = nearest.first() {
            let ambush = ambush_ahead(world, quarry).filter(|_| cuts_off);
            if stalks || quarry.kind != Kind::Hare {
                goals.push((hunt(quarry, false), ambush.is_some()));
                goals.push((hunt(quarry, true), true));
            }
            goals.extend(nearest.get(1).map(|other| (hunt(other, false), true)));
            goals.extend(dive_spots(world).map(|spot| (Goal::Dive(quarry.id, spot), true)));
            goals.extend(ambush.map(|spot| (Goal::Ambush(quarry.id, spot), false)));
        }
        let toward = nearest.first().map_or(fox.feet, |quarry| quarry.feet);
        let mut cover = bushes_near(world, fox.feet);
        cover.extend(perches_near(world, fox.feet, toward));
        cover.sort_by(|a, b| a.distance(toward).total_cmp(&b.distance(toward)));
        goals.extend(cover.into_iter().map(|bush| (Goal::Wait(bush), false)));
        goals.push((Goal::Wait(fox.feet), false));
        let back = fox.feet - vec2(fox.heading_to(toward.x) * NEARBY / 2.0, 0.0);
        goals.extend(
            world.stage.probe(Kind::Fox).rest(back).map(|spot| (Goal::BackOff(spot), false)),
        );

        let mut best: Option<(Forecast, Goal)> = None;
        for (goal, must_score) in goals {
            let (mut forecast, scores) = self.imagine(world, goal, seed);
            forecast.noticed *= u32::from(self.held_back < PATIENCE);
            if (scores || !must_score) && best.is_none_or(|(known, _)| forecast < known) {
                best = Some((forecast, goal));
                if forecast == Forecast::default() {
                    break;
                }
            }
        }
        best.map_or(self.hands.goal, |(_, goal)| goal)
    }

    /// Plays `goal` on a copy of the world with another seed, and says too whether it scored.
    fn imagine(&self, world: &World, goal: Goal, seed: u64) -> (Forecast, bool) {
        let (mut world, mut hands) = (world.clone(), self.hands.clone());
        world.seed = seed;
        hands.aim_at(goal, self.judgement);
        let (start, score) = (world.tick, world.progress.scoreboard.score);
        let mut forecast = Forecast::default();
        while world.progress.is_running() {
            // It does not stop imagining in the air, or just as it is glimpsed.
            let unsettled = !world.fox().grounded || world.is_fox_glimpsed();
            if world.tick - start >= if unsettled { 2 * HORIZON } else { HORIZON } {
                break;
            }
            let buttons = hands.buttons(&world, world.entities.query::<&Body>().iter().copied());
            if world.step(buttons).iter().any(|event| event.kind == EventKind::Noticed) {
                forecast.noticed = forecast.noticed.max(start + 2 * HORIZON + 1 - world.tick);
            }
        }
        forecast.dies = matches!(world.progress.outcome, Outcome::Bitten | Outcome::Fell);
        (forecast, world.progress.scoreboard.score > score)
    }
}

impl Hands {
    fn aim_at(&mut self, goal: Goal, judgement: Judgement) {
        if goal == self.goal {
            return;
        }
        self.goal = goal;
        let (quarry, ambush, bold) = match goal {
            Goal::Hunt { quarry, pounce_on_dogs } => (Some(quarry), None, pounce_on_dogs),
            Goal::Ambush(quarry, spot) => (Some(quarry), Some(spot), false),
            Goal::Dive(_, spot) | Goal::Wait(spot) | Goal::BackOff(spot) => {
                (None, Some(spot), false)
            }
        };
        let quarry = quarry.filter(|_| judgement != Judgement::Hopper);

        self.steering.change_tactic(Tactic { quarry, ambush, bold, ..self.style.clone() });
    }

    fn buttons(&mut self, world: &World, animals: impl Iterator<Item = Body>) -> Buttons {
        let fox = world.fox();
        if let Goal::Dive(quarry, spot) = self.goal
            && fox.grounded
            && fox.feet.distance(spot) < 8.0
        {
            let hunt = Goal::Hunt { quarry, pounce_on_dogs: false };
            self.aim_at(hunt, Judgement::Rusher);
            self.steering.dive_here();
        }
        self.held = self.steering.buttons(&fox, animals, &world.stage);
        self.held
    }
}

/// Where the fox would stand in each bush near `point`.
fn bushes_near(world: &World, point: Vec2) -> Vec<Vec2> {
    let probe = world.stage.probe(Kind::Fox);
    let middles = world.stage.field.bushes.iter().copied().map(Bounds::centre);
    middles.filter(|at| at.distance(point) < NEARBY).filter_map(|at| probe.rest(at)).collect()
}

/// The ends of the platforms near `point` that are well above `quarry`.
fn perches_near(world: &World, point: Vec2, quarry: Vec2) -> impl Iterator<Item = Vec2> {
    let ends = |piece: &TerrainPiece| {
        let Bounds { min, max } = piece.bounds;
        [vec2(min.x + 12.0, min.y), vec2(max.x - 12.0, min.y)]
    };
    let is_perch = move |end: &Vec2| end.distance(point) < NEARBY && end.y < quarry.y - 32.0;
    world.stage.field.pieces.iter().flat_map(ends).filter(is_perch)
}

/// On this side of each barrel nearby, and where the fox is, unless a bush would muffle the dive.
fn dive_spots(world: &World) -> impl Iterator<Item = Vec2> {
    let fox = world.fox();
    let is_near =
        move |it: &Body| it.kind == Kind::Barrel && it.feet.distance(fox.feet) < NEARBY / 2.0;
    let beside = move |it: Body| it.feet - Vec2::X * fox.heading_to(it.feet.x) * it.size.x * 1.5;
    world.bodies().into_iter().filter(is_near).map(beside).chain((!fox.hidden).then_some(fox.feet))
}

/// Cover by the first of a hare's goals that the fox can be at before it, as the crow flies.
fn ambush_ahead(world: &World, quarry: &Body) -> Option<Vec2> {
    let eaten = world.entities.query::<&Hare>().iter().map(|hare| hare.goal).min()?;
    let (tuning, fox) = (&world.stage.tuning, world.fox());
    let (mut from, mut seconds) = (quarry.feet, 0.0);
    for goal in world.stage.field.goals().skip(eaten) {
        seconds += from.distance(goal) / tuning.hare.movement.run_speed;
        let cover = bushes_near(world, goal).into_iter();
        let spot =
            cover.min_by(|a, b| a.distance(goal).total_cmp(&b.distance(goal))).unwrap_or(goal);
        let run = fox.feet.distance(spot);
        if run < 8.0 || run / tuning.fox.movement.run_speed * 1.5 < seconds {
            return Some(spot);
        }
        (from, seconds) = (goal, seconds + tuning.hare.hunted_eat_time);
    }
    None
}
