//! Steering: works the fox's four buttons by reflex, from what is on screen, with no look-ahead.
//! It follows paths, pounces on what comes in range and jumps over dogs, as a `Tactic` asks.

use macroquad::math::{Vec2, vec2};

use super::path_follower::{PathFollower, stop_at};
use super::tactic::Tactic;
use crate::sim::data::{Body, Bounds, Buttons, Id, Kind, State, TICK};
use crate::sim::space::Stage;

/// It hangs back when this many pixels short of being seen.
const CAUTION: f32 = 40.0;
/// It goes at most this far out of its way to a bush.
const BUSH_RANGE: f32 = 90.0;

#[derive(Clone)]
pub struct Steering {
    tactic: Tactic,
    follower: PathFollower,
    /// Whom it is in the air to land on.
    victim: Option<Id>,
    /// The way that it is jumping over a dog.
    dodge: Option<f32>,
    held: Buttons,
    /// The animals of this tick.
    others: Vec<Body>,
}

impl Steering {
    pub fn new(tactic: Tactic, held: Buttons) -> Self {
        Self {
            follower: PathFollower::new(&tactic),
            tactic,
            victim: None,
            dodge: None,
            held,
            others: Vec::new(),
        }
    }

    pub fn change_tactic(&mut self, tactic: Tactic) {
        self.follower.change_tactic(&tactic);
        self.tactic = tactic;
    }

    /// Starts with a hop and a dive, whose thud turns heads and rolls barrels.
    pub fn dive_here(&mut self) {
        let none = Buttons::default();
        let (dive, jump) = (Buttons { dive: true, ..none }, Buttons { jump: true, ..none });
        self.tactic.opening = [[dive; 3], [jump; 3], [none; 3]].concat();
    }

    /// Whether it is in the middle of something that a change of tactic would spoil.
    pub fn is_busy(&self) -> bool {
        !self.tactic.opening.is_empty() || self.follower.is_flying()
    }

    /// The buttons for the next tick, given the `bodies` that the player sees.
    pub fn buttons(
        &mut self,
        fox: &Body,
        bodies: impl Iterator<Item = Body>,
        stage: &Stage,
    ) -> Buttons {
        let quarry = self.tactic.quarry;
        self.others.clear();
        self.others.extend(bodies.filter(|body| body.kind == Kind::Dog || Some(body.id) == quarry));
        self.held = self.tactic.opening.pop().unwrap_or_else(|| self.react(fox, stage));
        self.held
    }

    fn react(&mut self, fox: &Body, stage: &Stage) -> Buttons {
        self.others.sort_by_key(|body| body.kind);
        if fox.grounded {
            self.victim = None;
            self.dodge = None;
        }
        if let Some(victim) = self.others.iter().find(|other| Some(other.id) == self.victim) {
            // Once it has bounced it lets a dog go, rather than follow it into a pit.
            if victim.state == State::Frightened {
                return Buttons { jump: self.held.jump, ..Buttons::default() };
            }
            return self.home_in(fox, victim, stage);
        }
        if let Some(heading) = self.dodge {
            return Buttons { jump: fox.velocity.y < 0.0, ..Buttons::toward(heading) };
        }
        let travel = self.travel(fox, stage);
        // Jump has to be let go before it can be pressed.
        if fox.grounded && self.held.jump {
            self.follower.abandon_leap();
            return Buttons { jump: false, ..travel };
        }
        if let Some(victim) =
            self.others.iter().find(|other| self.can_strike(fox, other, travel, stage))
        {
            self.victim = Some(victim.id);
            self.follower.abandon_leap();
            return self.home_in(fox, victim, stage);
        }
        if let Some(dog) = self.others.iter().find(|other| self.must_dodge(fox, other, stage)) {
            self.dodge = Some(fox.heading_to(dog.feet.x));
            self.follower.abandon_leap();
            return Buttons { jump: true, ..Buttons::toward(fox.heading_to(dog.feet.x)) };
        }
        travel
    }

    fn travel(&mut self, fox: &Body, stage: &Stage) -> Buttons {
        if let Tactic { ambush: Some(spot), ambush_for: Some(left), .. } = &mut self.tactic
            && spot.distance(fox.feet) < fox.size.x
        {
            *left = left.saturating_sub(1);
            self.tactic.ambush = (*left > 0).then_some(*spot);
        }
        let quarry = self.others.iter().find(|other| Some(other.id) == self.tactic.quarry);
        let Some(destination) = self.tactic.ambush.or(quarry.map(|quarry| quarry.feet)) else {
            // Its quarry has gone to ground, but a leap under way must still be landed.
            return self.follower.continue_leap(fox, stage).unwrap_or_else(|| {
                self.follower.abandon_leap();
                Buttons::default()
            });
        };
        let watched = || self.others.iter().any(|other| is_about_to_see(other, fox, stage));
        if self.tactic.patient && fox.grounded && watched() {
            self.follower.abandon_leap();
            return nearest_bush(fox, stage).map_or(Buttons::default(), |x| stop_at(fox, x, stage));
        }
        self.follower.follow(fox, destination, stage)
    }

    fn can_strike(&self, fox: &Body, other: &Body, travel: Buttons, stage: &Stage) -> bool {
        let toward = fox.heading_to(other.feet.x);
        let unwary = matches!(other.state, State::Wander | State::Twitch | State::Sleep);
        let wanted = match other.kind {
            Kind::Dog => self.tactic.bold && unwary && travel.heading() == toward,
            // In wait, it lets the quarry go by and takes it from behind.
            _ => !(self.tactic.patient && fox.hidden && is_about_to_see(other, fox, stage)),
        };
        let Some(time) = time_to_land_on(fox, other, stage).filter(|_| wanted) else {
            return false;
        };
        let gap = (other.feet.x + other.velocity.x * time - fox.feet.x).abs();
        let share = if fox.grounded { self.tactic.strike_range } else { 1.0 };
        gap <= share * stage.tuning.fox.movement.run_speed * time
            && stage.terrain.first_hit(fox.feet - vec2(0.0, fox.size.y), other.centre()).is_none()
    }

    fn must_dodge(&self, fox: &Body, other: &Body, stage: &Stage) -> bool {
        let (offset, movement) = (other.feet - fox.feet, &stage.tuning.fox.movement);
        let closing = (fox.velocity.x - other.velocity.x) * offset.x.signum();
        let harmless =
            other.state == State::Frightened || fox.hidden && other.state == State::Wander;
        other.kind == Kind::Dog
            && fox.grounded
            && !harmless
            && offset.y.abs() < 2.0 * other.size.y
            && offset.x.abs() - other.size.x / 2.0
                < closing * 2.0 * movement.jump_time * self.tactic.dodge_range
    }

    /// Steers to where `victim` will be when the fox comes down.
    fn home_in(&self, fox: &Body, victim: &Body, stage: &Stage) -> Buttons {
        let time = time_to_land_on(fox, victim, stage).unwrap_or(0.0);
        let x = victim.feet.x + victim.velocity.x * time;
        let mut buttons = stop_at(fox, x, stage);
        // Near enough is not worth a flick of the thumb.
        if buttons.heading() != self.held.heading()
            && (x - fox.feet.x).abs() < victim.size.x / 2.0 + 2.0
        {
            buttons = Buttons::default();
        }
        let above = (victim.feet.x - fox.feet.x).abs() < victim.size.x / 2.0;
        buttons.dive = self.tactic.dives && above && !fox.grounded && fox.velocity.y >= 0.0;
        buttons.jump = fox.grounded || self.held.jump;
        buttons
    }
}

/// Seconds until the fox, jumping now if it is on the ground, falls to the height of `other`'s back.
fn time_to_land_on(fox: &Body, other: &Body, stage: &Stage) -> Option<f32> {
    let (tuning, gravity) = (&stage.tuning, stage.tuning.gravity(Kind::Fox));
    let rise_time =
        if fox.grounded { tuning.fox.movement.jump_time } else { -fox.velocity.y / gravity };
    let top = fox.feet.y - gravity * rise_time * rise_time / 2.0;
    let drop = other.feet.y - other.size.y - top;
    let hang = if rise_time > 0.0 { tuning.fox.apex_hang } else { fox.hang as f32 * TICK };
    let fall_time = (2.0 * drop / (gravity * tuning.fall_gravity(Kind::Fox))).sqrt();
    (drop >= 0.0).then_some(rise_time + hang + fall_time)
}

/// Whether a calm `watcher` looks toward the fox from not much beyond its sight.
fn is_about_to_see(watcher: &Body, fox: &Body, stage: &Stage) -> bool {
    let calm = matches!(watcher.state, State::Wander | State::Twitch | State::Graze);
    // Springing from a bush at one that has only just gone by would overshoot into its sight.
    let passing = fox.hidden && fox.feet.distance(watcher.feet) < 2.0 * watcher.size.x;
    calm && stage.sight(watcher).is_some_and(|mut sight| {
        sight.reach += CAUTION;
        passing || sight.covers(fox.centre())
    })
}

/// The x of the nearest bush at about the fox's own height.
fn nearest_bush(fox: &Body, stage: &Stage) -> Option<f32> {
    let area = Bounds::around(fox.centre(), Vec2::new(BUSH_RANGE, fox.size.y));
    let bushes = stage.bushes.within(area).filter(|bush| bush.overlaps(area));
    let distance = |x: &f32| (x - fox.feet.x).abs();
    bushes.map(|bush| bush.centre().x).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
