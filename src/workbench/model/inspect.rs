//! What there is to know of one body, in words.

use crate::sim::data::{Body, Id, TICK};
use crate::sim::minds::{Awareness, Hare, Sense, Stimulus};
use crate::sim::rules::World;

/// The body with this id, and a line each for its state and for what last alerted it.
pub fn inspect(world: &World, id: Id) -> Option<(Body, Vec<String>)> {
    let mut bodies = world.entities.query::<(&Body, Option<&Awareness>, Option<&Hare>)>();
    let (body, awareness, hare) = bodies.iter().find(|(body, ..)| body.id == id)?;
    let mut state = format!("{} {id}: {:?}", body.kind.name(), body.state).to_lowercase();
    if let Some(alert) = awareness.and_then(|awareness| awareness.alert) {
        state += &format!(", alert to {} {}", alert.kind.name(), alert.id);
    }
    if let Some(hare) = hare {
        state += &format!(", paranoia {:.2}", hare.paranoia);
    }
    let stimulus = awareness.map(|awareness| awareness.stimulus).or(hare.map(|hare| hare.stimulus));
    let cause = stimulus.map(|stimulus| {
        let Some(Stimulus { sense, tick }) = stimulus else { return "never alerted".into() };
        let sense = match sense {
            Sense::Sight => "sight",
            Sense::Touch => "touch",
            Sense::Noise => "noise",
        };
        format!("last alerted by {sense}, {:.1} s ago", (world.tick - tick) as f32 * TICK)
    });
    Some((*body, [state].into_iter().chain(cause).collect()))
}
