//! How the hare picks its next waypoint: a weighted random choice, which favours short routes
//! less as its paranoia grows, and routes away from the fox once it is hunted.

use macroquad::math::Vec2;

use crate::sim::data::HareTuning;
use crate::sim::space::{DistanceMap, Edge, Node, Waypoints};

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The waypoint that it is making for, or `None` until it has found the nearest.
    pub waypoint: Option<Node>,
    /// Where it goes from there, once it has decided.
    pub next: Option<Choice>,
    /// What it had to choose from when it last decided.
    pub choices: Vec<Choice>,
    /// By waypoint. A visited one is banned, so that the hare does not go round in circles.
    visited: Vec<bool>,
}

impl Route {
    /// Chooses among the waypoints in range of `from`. Leaves `next` empty if none has a route.
    pub fn choose(
        &mut self,
        [from, goal]: [Node; 2],
        waypoints: &Waypoints,
        threat: Threat,
        roll: f32,
        tuning: &HareTuning,
    ) {
        self.list_choices(from, goal, waypoints);
        if self.choices.is_empty() {
            self.lift_ban();
            self.list_choices(from, goal, waypoints);
        }
        weigh(&mut self.choices, threat, tuning);
        self.next = weighted_choice(&self.choices, roll);
    }

    /// Allows the visited waypoints again.
    pub fn lift_ban(&mut self) {
        self.visited.fill(false);
    }

    /// A route on to the goal may not pass a banned waypoint either, so a dead end is no choice.
    fn list_choices(&mut self, from: Node, goal: Node, waypoints: &Waypoints) {
        self.visited.resize(waypoints.graph.node_count(), false);
        self.visited[from.index()] = true;
        let to_goal = DistanceMap::to_goal(&waypoints.graph, goal, |waypoint| {
            !self.visited[waypoint.index()]
        });
        self.choices.clear();
        for (waypoint, edge, cost) in to_goal.steps(&waypoints.graph, from) {
            let choice =
                Choice { waypoint, at: waypoints.graph[waypoint], edge, cost, chance: 0.0 };
            match self.choices.iter_mut().find(|known| known.waypoint == waypoint) {
                Some(known) if cost < known.cost => *known = choice,
                Some(_) => {}
                None => self.choices.push(choice),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub waypoint: Node,
    pub at: Vec2,
    pub edge: Edge,
    /// The length of the path to the waypoint and on from it to the goal.
    pub cost: u32,
    pub chance: f32,
}

/// What the hare knows of its danger.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub paranoia: f32,
    pub hare: Vec2,
    /// `None` if it has no idea where the fox is.
    pub fox: Option<Vec2>,
}

/// Sets each `chance`, so that they add up to 1.
fn weigh(choices: &mut [Choice], threat: Threat, tuning: &HareTuning) {
    let hunted = threat.paranoia >= 1.0;
    let perceived_cost = |choice: &Choice| match threat.fox {
        Some(fox) if hunted => {
            let closeness = (1.0 - fox.distance(threat.hare) / tuning.threat_range).max(0.0);
            let distance = fox.distance(choice.at).max(tuning.distance_floor);
            choice.cost as f32 / libm::powf(distance, tuning.threat_power * closeness)
        }
        _ => choice.cost as f32,
    };
    let ranked = choices.iter().map(perceived_cost).enumerate();
    let Some((cheapest, least)) = ranked.min_by(|a, b| a.1.total_cmp(&b.1)) else { return };
    for (index, choice) in choices.iter_mut().enumerate() {
        let odds = libm::powf(least / perceived_cost(choice), tuning.choosiness);
        choice.chance = match threat.paranoia {
            0.0 => f32::from(index == cheapest),
            _ if hunted => odds.max(tuning.charge_odds),
            _ => odds,
        };
    }
    let total: f32 = choices.iter().map(|choice| choice.chance).sum();
    let mean = 1.0 / choices.len() as f32;
    let certainty = if hunted { 1.0 } else { 1.0 - threat.paranoia };
    for choice in choices {
        choice.chance = mean * (1.0 - certainty) + choice.chance / total * certainty;
    }
}

/// The choice on which `roll`, from 0 to 1, falls.
fn weighted_choice(choices: &[Choice], mut roll: f32) -> Option<Choice> {
    let drawn = choices.iter().find(|choice| {
        roll -= choice.chance;
        roll < 0.0
    });
    // Rounding can leave the chances just short of 1.
    drawn.or(choices.last()).copied()
}
