//! The component of an animal that the fox can catch.

#[derive(Clone, Debug, PartialEq)]
pub struct Quarry {
    /// The last of these catches it.
    pub pounces_left: u32,
    /// It has noticed the fox, so a pounce on it does not raise the streak.
    pub aware: bool,
    /// A pounce would miss.
    pub evading: bool,
}

impl Quarry {
    pub fn new(pounces: u32) -> Self {
        Self { pounces_left: pounces, aware: false, evading: false }
    }
}
