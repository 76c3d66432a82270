//! Plays a scene and keeps what happened.

use macroquad::math::vec2;
use pounce::sim::data::{Body, Buttons, Event, EventKind, Id, State};
use pounce::sim::rules::{Outcome, World};

use super::build::FOX;

pub const NONE: Buttons = Buttons { left: false, right: false, jump: false, dive: false };
pub const LEFT: Buttons = Buttons { left: true, ..NONE };
pub const RIGHT: Buttons = Buttons { right: true, ..NONE };
pub const JUMP: Buttons = Buttons { jump: true, ..NONE };
pub const DIVE: Buttons = Buttons { dive: true, ..NONE };
pub const LEAP_RIGHT: Buttons = Buttons { jump: true, ..RIGHT };

/// `until` gives up after this many ticks.
const PATIENCE: u32 = 6000;

#[derive(Clone)]
pub struct Play {
    pub world: World,
    /// Every event so far.
    pub events: Vec<Event>,
}

impl Play {
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.events.extend(self.world.step(buttons));
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(NONE, ticks)
    }

    /// Holds `buttons` for at least one tick, and returns how many it took to be `done`.
    #[track_caller]
    pub fn until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (1..=PATIENCE).find(|_| done(self.hold(buttons, 1)));
        ticks.expect("it never happened")
    }

    #[track_caller]
    pub fn until_state(&mut self, id: Id, state: State) -> u32 {
        self.until(NONE, |play| play.body(id).state == state)
    }

    /// One body after each of the next `ticks`, for as long as it is there.
    pub fn trace(&mut self, id: Id, buttons: Buttons, ticks: u32) -> Vec<Body> {
        (0..ticks).map_while(|_| self.hold(buttons, 1).find(id)).collect()
    }

    /// Moves a body by hand, to rest there.
    pub fn put(&mut self, id: Id, x: f32, y: f32) -> &mut Self {
        let World { entities, stage, .. } = &mut self.world;
        let body = entities.query_mut::<&mut Body>().into_iter().find(|body| body.id == id);
        let body = body.expect("it is gone");
        (body.feet, body.velocity) = (vec2(x, y), vec2(0.0, 0.0));
        pounce::sim::space::place(body, &stage.terrain);
        body.hidden = stage.hides(body);
        self
    }

    /// Takes the fox out of everyone's sight, to its perch.
    pub fn remove_fox(&mut self) -> &mut Self {
        self.put(FOX, 30.0, 20.0)
    }

    /// Lets the fox fall onto a body from just above it, until the two have met.
    pub fn drop_fox_on(&mut self, id: Id) -> &mut Self {
        let (below, pounces) = (self.body(id), self.count(EventKind::Pounced));
        self.put(FOX, below.feet.x, below.feet.y - below.size.y - 0.01).wait(1);
        assert!(self.count(EventKind::Pounced) > pounces || self.outcome() == Outcome::Bitten);
        self
    }

    pub fn find(&self, id: Id) -> Option<Body> {
        self.world.bodies().into_iter().find(|body| body.id == id)
    }

    #[track_caller]
    pub fn body(&self, id: Id) -> Body {
        self.find(id).expect("it is gone")
    }

    pub fn fox(&self) -> Body {
        self.world.fox()
    }

    pub fn count(&self, what: EventKind) -> usize {
        self.events.iter().filter(|event| event.kind == what).count()
    }

    pub fn score(&self) -> u32 {
        self.world.progress.scoreboard.score
    }

    pub fn outcome(&self) -> Outcome {
        self.world.progress.outcome
    }
}

/// How far the feet rose above `level` at their highest.
pub fn rise(trace: &[Body], level: f32) -> f32 {
    trace.iter().map(|body| level - body.feet.y).fold(f32::MIN, f32::max)
}

/// The body just after each change of facing.
pub fn turns(trace: &[Body]) -> Vec<Body> {
    trace.windows(2).filter(|pair| pair[0].facing != pair[1].facing).map(|pair| pair[1]).collect()
}

/// The body just before each jump.
pub fn take_offs(trace: &[Body]) -> Vec<Body> {
    let jumps = |pair: &&[Body]| pair[0].grounded && !pair[1].grounded && pair[1].velocity.y < 0.0;
    trace.windows(2).filter(jumps).map(|pair| pair[0]).collect()
}

/// Each whole stretch of ticks that a trace file would list as `state`.
pub fn spells<'a>(trace: &'a [Body], state: &str) -> Vec<&'a [Body]> {
    let mut spells: Vec<&[Body]> =
        trace.chunk_by(|a, b| a.state.name() == b.state.name()).collect();
    spells.pop();
    spells.retain(|spell| spell[0].state.name() == state);
    spells
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32, within: f32) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
