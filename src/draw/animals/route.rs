//! Dots the way ahead of the hare: boldly where it is sure to go, and faintly where it may.

use macroquad::math::Vec2;

use crate::draw::context::DrawContext;
use crate::draw::palette::{SKY, WHITE, mix};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, Kind, State};
use crate::sim::minds::{Choice, Hare};
use crate::sim::rules::World;
use crate::sim::space::{Flight, MoveIntent, Node, Stage};

/// How much of the way shows: about a screen's width, and no more legs than this.
const LOOK_AHEAD: u32 = 480;
const MAX_LEGS: usize = 12;
/// The other choices show at this many forks, if they are at least this likely.
const FORKS_SHOWN: usize = 2;
const LEAST_CHANCE: f32 = 0.1;
const SURE: f32 = 0.99;
/// No leg is traced for more ticks.
const LONGEST_LEG: usize = 240;
const DOT_SPACING: f32 = 11.0;
/// The hare weighs the fox's place. The forecast follows it in steps of this many pixels.
const FOX_STEP: f32 = 48.0;

/// The route of the hare nearest the fox.
#[derive(Default)]
pub struct RouteTrail {
    /// The patch or the burrow that it is making for, as an index of the field's goals.
    pub goal: Option<usize>,
    /// From the hare to its waypoint.
    current: Vec<Vec2>,
    /// On from there. They are costly, so they are kept until what they were made from changes.
    ahead: Vec<Leg>,
    cache_key: Option<CacheKey>,
}

/// The way from one waypoint to the next.
struct Leg {
    points: Vec<Vec2>,
    odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Odds {
    Sure,
    Likeliest,
    Possible,
}

#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    waypoints: [Option<Node>; 2],
    goal: usize,
    /// In tenths.
    paranoia: f32,
    fox: Option<Vec2>,
}

impl RouteTrail {
    pub fn follow(&mut self, world: &World) {
        self.current.clear();
        self.goal = None;
        let (stage, fox) = (&*world.stage, world.fox().feet);
        let mut hares = world.entities.query::<(&Body, &Hare)>();
        let nearest = hares.iter().min_by_key(|(body, _)| body.feet.distance(fox) as u32);
        let Some((body, hare)) = nearest.filter(|_| world.progress.is_running()) else { return };
        let Some(waypoint) = hare.route.waypoint else { return };
        let all = stage.waypoints();
        // While it eats, the way to the next patch is what matters.
        let is_eating =
            body.state == State::Eat && all.goals.get(hare.goal) == Some(&Some(waypoint));
        let goal = hare.goal + usize::from(is_eating);
        let Some(&Some(end)) = all.goals.get(goal) else { return };
        self.goal = Some(goal);
        trace(*body, hare.flight, all.graph[waypoint], stage, &mut self.current);

        let key = Some(CacheKey {
            waypoints: [Some(waypoint), hare.route.next.map(|next| next.waypoint)],
            goal,
            paranoia: (hare.paranoia * 10.0).ceil(),
            fox: hare.threat(body).fox.map(|fox| (fox / FOX_STEP).round()),
        });
        if key != self.cache_key {
            (self.ahead, self.cache_key) = (forecast(body, hare, [waypoint, end], stage), key);
        }
    }

    pub fn draw(&self, ctx: &DrawContext) {
        if self.goal.is_some() {
            self.ahead.iter().for_each(|leg| draw_dots(ctx, &leg.points, leg.odds));
            draw_dots(ctx, &self.current, Odds::Sure);
        }
    }
}

/// Follows the likeliest choice at each fork, with the hare's own weights but no random choice.
fn forecast(body: &Body, hare: &Hare, [mut from, goal]: [Node; 2], stage: &Stage) -> Vec<Leg> {
    let (all, mut route, mut legs) = (stage.waypoints(), hare.route.clone(), Vec::new());
    let (mut chosen, mut length, mut forks) = (route.next, 0, 0);
    while from != goal && length < LOOK_AHEAD && legs.len() < MAX_LEGS {
        let start = all.graph[from];
        let next = match chosen.take() {
            Some(next) => next,
            None => {
                route.choose([from, goal], all, hare.threat(body), 0.0, &stage.tuning.hare);
                let likeliest = route.choices.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
                let Some(&next) = likeliest else { break };
                forks += usize::from(next.chance < SURE);
                let is_shown = |other: &&Choice| {
                    **other != next && other.chance >= LEAST_CHANCE && forks <= FORKS_SHOWN
                };
                let others = route.choices.iter().filter(is_shown);
                legs.extend(others.map(|other| leg(start, other, Odds::Possible, stage)));
                next
            }
        };
        legs.push(leg(start, &next, if forks == 0 { Odds::Sure } else { Odds::Likeliest }, stage));
        (from, length) = (next.waypoint, length + next.edge.length);
    }
    legs
}

fn leg(start: Vec2, choice: &Choice, odds: Odds, stage: &Stage) -> Leg {
    let (tuning, leap, mut points) = (&stage.tuning, choice.edge.leap, Vec::new());
    let mut body = Body::new(0, Kind::Hare, tuning.size(Kind::Hare), start);
    (body.grounded, body.velocity) = (true, leap.map_or(Vec2::ZERO, |leap| leap.velocity));
    let flight = leap.map(|leap| Flight::new(leap, &tuning.hare.movement, &tuning.leaps));
    trace(body, flight, choice.at, stage, &mut points);
    Leg { points, odds }
}

/// Adds where `body` passes as it finishes its `flight` and walks on to `end`.
fn trace(
    mut body: Body,
    mut flight: Option<Flight>,
    end: Vec2,
    stage: &Stage,
    points: &mut Vec<Vec2>,
) {
    let speed = stage.tuning.hare.movement.run_speed;
    while points.len() < LONGEST_LEG {
        points.push(body.feet);
        let leaping = flight.as_mut().and_then(|flight| flight.steer(body.grounded));
        flight = flight.filter(|_| leaping.is_some());
        if leaping.is_none() && body.grounded && (end.x - body.feet.x).abs() < DOT_SPACING / 2.0 {
            return points.push(end);
        }
        let walking = MoveIntent::walk(body.heading_to(end.x) * speed);
        stage.advance(&mut body, leaping.unwrap_or(walking));
    }
}

/// The dots flow toward the end. They are counted from there, since it stays put as the hare moves.
fn draw_dots(ctx: &DrawContext, points: &[Vec2], odds: Odds) {
    let (frame, tint) = match odds {
        Odds::Sure => (0, WHITE),
        Odds::Likeliest => (1, mix(SKY, WHITE, 0.5)),
        Odds::Possible => (2, SKY.with_alpha(0.55)),
    };
    let mut due = DOT_SPACING - (ctx.ticks as f32 / 4.0) % DOT_SPACING;
    for pair in points.windows(2).rev() {
        let length = pair[0].distance(pair[1]);
        while due < length {
            let at = ctx.to_view(pair[1].lerp(pair[0], due / length)) - Vec2::Y * 7.0;
            ctx.art.frame(anim::ROUTE_DOT, frame, at, SpriteStyle::tinted(tint));
            due += DOT_SPACING;
        }
        due -= length;
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::Vec2;

    use super::{Odds, RouteTrail};
    use crate::draw::fixture::hare_field;
    use crate::sim::data::{Buttons, State};

    #[test]
    fn a_hare_that_is_sure_goes_by_the_dots_even_through_a_leap() {
        let (mut world, mut trail) = (hare_field(0.0), RouteTrail::default());
        world.step(Buttons::default());
        trail.follow(&world);
        assert!(trail.ahead.iter().all(|leg| leg.odds == Odds::Sure));
        let ahead = trail.ahead.iter().flat_map(|leg| &leg.points);
        let shown: Vec<Vec2> = trail.current.iter().chain(ahead).copied().collect();
        let mut leapt = false;
        while trail.goal == Some(0) {
            world.step(Buttons::default());
            trail.follow(&world);
            let hare = world.bodies()[1];
            leapt |= !hare.grounded;
            assert!(shown.iter().any(|at| at.distance(hare.feet) < 4.0), "{}", hare.feet);
        }
        assert!(leapt);
        assert_eq!((trail.goal, world.bodies()[1].state), (Some(1), State::Eat));
    }

    #[test]
    fn an_unsure_hare_shows_the_other_ways_that_it_may_take() {
        let (mut world, mut trail) = (hare_field(0.8), RouteTrail::default());
        world.step(Buttons::default());
        trail.follow(&world);
        for odds in [Odds::Likeliest, Odds::Possible] {
            assert!(trail.ahead.iter().any(|leg| leg.odds == odds), "{odds:?}");
        }
    }
}
