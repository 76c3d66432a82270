//! The path of one jump, traced by the routine that moves the bodies in play.

use macroquad::math::{Vec2, vec2};

use crate::sim::data::{Body, Bounds, Buttons, Kind, TICK, Tuning, ticks};
use crate::sim::minds::Fox;
use crate::sim::space::{MoveIntent, Terrain, advance};

/// No jump on level ground lasts longer under any legal tuning, in seconds.
const MAX_AIR_TIME: f32 = 12.0;
/// The height of the level ground, which leaves room above for the highest jump.
const LEVEL: f32 = 448.0;

/// How a jump is begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takeoff {
    /// At top speed, or else straight up.
    pub running: bool,
    /// With jump held throughout, or else for one tick. Only the fox can tap.
    pub full: bool,
}

impl Takeoff {
    /// The running jumps that a creature can make, the longest first.
    pub fn all_for(kind: Kind) -> &'static [Self] {
        const ALL: [Takeoff; 2] =
            [Takeoff { running: true, full: true }, Takeoff { running: true, full: false }];
        match kind {
            Kind::Fox => &ALL,
            _ if kind.species().movement.is_some() => &ALL[..1],
            _ => &[],
        }
    }

    pub fn name(self) -> &'static str {
        if self.full { "full" } else { "tap" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct JumpArc {
    pub takeoff: Takeoff,
    /// The feet at take-off, and after each tick until they land or are in the pit.
    pub points: Vec<Vec2>,
    pub landed: bool,
}

impl JumpArc {
    /// The jump that the creature `body` would make from where it is, the way that it faces.
    pub fn trace(body: &Body, takeoff: Takeoff, terrain: &Terrain, tuning: &Tuning) -> Self {
        let movement = tuning.movement(body.kind).expect("only creatures jump");
        let heading = if takeoff.running { body.facing } else { 0.0 };
        let speed = heading * movement.run_speed;
        let mut body = Body { velocity: vec2(speed, 0.0), grounded: true, mantle: None, ..*body };
        let (mut fox, mut points) = (Fox::default(), vec![body.feet]);
        for tick in 0..ticks(MAX_AIR_TIME) {
            let intent = if body.kind == Kind::Fox {
                let jump = takeoff.full || tick == 0;
                fox.steer(&mut body, Buttons { jump, ..Buttons::toward(heading) }, tuning)
            } else {
                MoveIntent {
                    jump: (tick == 0).then_some(movement.jump_height),
                    ..MoveIntent::run(speed)
                }
            };
            advance(&mut body, intent, terrain, tuning);
            points.push(body.feet);
            if body.grounded || body.feet.y > terrain.size.y {
                break;
            }
        }
        Self { takeoff, points, landed: body.grounded }
    }

    /// Each of a creature's jumps, to the right over level ground.
    pub fn on_level_ground(kind: Kind, tuning: &Tuning) -> Vec<Self> {
        let Some(movement) = tuning.movement(kind) else { return Vec::new() };
        let start = vec2(128.0, LEVEL);
        let size = start + vec2(start.x + movement.run_speed * MAX_AIR_TIME, 64.0);
        let bounds = Bounds { min: vec2(0.0, LEVEL), max: size };
        let terrain = Terrain::level(bounds, &tuning.terrain);
        let body = Body::new(0, kind, tuning.size(kind), start);
        let trace = |&takeoff: &Takeoff| Self::trace(&body, takeoff, &terrain, tuning);
        Takeoff::all_for(kind).iter().map(trace).collect()
    }

    pub fn start(&self) -> Vec2 {
        self.points[0]
    }

    pub fn top(&self) -> Vec2 {
        self.points.iter().fold(self.start(), |top, &at| if at.y < top.y { at } else { top })
    }

    pub fn end(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }

    pub fn height(&self) -> f32 {
        self.start().y - self.top().y
    }

    pub fn distance(&self) -> f32 {
        (self.end().x - self.start().x).abs()
    }

    /// In seconds.
    pub fn air_time(&self) -> f32 {
        (self.points.len() - 1) as f32 * TICK
    }
}
