//! How the hare chooses among the waypoints in range.

use macroquad::math::Vec2;

use crate::sim::data::HareTuning;
use crate::sim::space::{Edge, Node};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub waypoint: Node,
    pub at: Vec2,
    pub way: Edge,
    /// The length of the path to the waypoint and on from it to the goal.
    pub cost: u32,
    pub chance: f32,
}

/// What the hare knows of its danger.
#[derive(Clone, Copy, Debug)]
pub struct Fear {
    pub paranoia: f32,
    pub hare: Vec2,
    /// `None` if it has no idea where the fox is.
    pub fox: Option<Vec2>,
}

/// Sets each `chance`, so that they add up to 1.
pub fn weigh(choices: &mut [Choice], fear: Fear, tuning: &HareTuning) {
    let hunted = fear.paranoia >= 1.0;
    let felt_cost = |choice: &Choice| match fear.fox {
        Some(fox) if hunted => {
            let threat = (1.0 - fox.distance(fear.hare) / tuning.threat_range).max(0.0);
            let distance = fox.distance(choice.at).max(tuning.distance_floor);
            choice.cost as f32 / libm::powf(distance, tuning.threat_power * threat)
        }
        _ => choice.cost as f32,
    };
    let ranked = choices.iter().map(felt_cost).enumerate();
    let Some((cheapest, least)) = ranked.min_by(|a, b| a.1.total_cmp(&b.1)) else { return };
    for (index, choice) in choices.iter_mut().enumerate() {
        let odds = libm::powf(least / felt_cost(choice), tuning.choosiness);
        choice.chance = match fear.paranoia {
            0.0 => f32::from(index == cheapest),
            _ if hunted => odds.max(tuning.charge_odds),
            _ => odds,
        };
    }
    let total: f32 = choices.iter().map(|choice| choice.chance).sum();
    let mean = 1.0 / choices.len() as f32;
    let certainty = if hunted { 1.0 } else { 1.0 - fear.paranoia };
    for choice in choices {
        choice.chance = mean * (1.0 - certainty) + choice.chance / total * certainty;
    }
}

/// The choice on which `roll`, from 0 to 1, falls.
pub fn draw_lots(choices: &[Choice], mut roll: f32) -> Option<Choice> {
    let drawn = choices.iter().find(|choice| {
        roll -= choice.chance;
        roll < 0.0
    });
    // Rounding can leave the chances a hair short of 1.
    drawn.or(choices.last()).copied()
}
