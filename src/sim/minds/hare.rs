//! The hare makes for its carrots and its burrow, by routes that grow wilder with its paranoia.

use crate::sim::data::Spawn;

#[derive(Clone, Debug, PartialEq)]
pub struct Hare {
    pub paranoia: f32,
    /// How many of the field's goals it is done with: the carrots that it has eaten.
    pub goal: usize,
}

impl Hare {
    pub fn new(spawn: &Spawn) -> Self {
        Self { paranoia: spawn.paranoia, goal: 0 }
    }
}
