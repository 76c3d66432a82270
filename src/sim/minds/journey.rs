//! The hare's way from waypoint to waypoint.

use super::lots::{Choice, Fear, draw_lots, weigh};
use crate::sim::data::HareTuning;
use crate::sim::space::{DistanceMap, Node, Waypoints};

#[derive(Clone, Debug, Default)]
pub struct Journey {
    /// The waypoint that it is making for, or `None` until it has found its bearings.
    pub waypoint: Option<Node>,
    /// Where it goes from there, once it has decided.
    pub next: Option<Choice>,
    /// What it had to choose from when it last decided.
    pub choices: Vec<Choice>,
    /// By waypoint. These are banned.
    visited: Vec<bool>,
    to_goal: DistanceMap,
}

impl Journey {
    /// Draws lots among the waypoints in range of `from`. Leaves `next` empty if none has a route.
    pub fn choose(
        &mut self,
        [from, goal]: [Node; 2],
        all: &Waypoints,
        fear: Fear,
        roll: f32,
        tuning: &HareTuning,
    ) {
        self.list_choices(from, goal, all);
        if self.choices.is_empty() {
            self.lift_ban();
            self.list_choices(from, goal, all);
        }
        weigh(&mut self.choices, fear, tuning);
        self.next = draw_lots(&self.choices, roll);
    }

    /// Leaves it to find its bearings again.
    pub fn forget(&mut self) {
        self.waypoint = None;
        self.next = None;
        self.choices.clear();
        self.lift_ban();
    }

    pub fn lift_ban(&mut self) {
        self.visited.fill(false);
    }

    /// A route on to the goal may not pass a banned waypoint either, so a dead end is no choice.
    fn list_choices(&mut self, from: Node, goal: Node, all: &Waypoints) {
        self.visited.resize(all.map.node_count(), false);
        self.visited[from.index()] = true;
        self.to_goal.measure_to(&all.map, goal, |waypoint| !self.visited[waypoint.index()]);
        self.choices.clear();
        for (waypoint, way, cost) in self.to_goal.ways_on(&all.map, from) {
            let choice = Choice { waypoint, at: all.map[waypoint], way, cost, chance: 0.0 };
            match self.choices.iter_mut().find(|known| known.waypoint == waypoint) {
                Some(known) if cost < known.cost => *known = choice,
                Some(_) => {}
                None => self.choices.push(choice),
            }
        }
    }
}
