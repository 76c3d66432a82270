//! The component of an animal that the fox can catch.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quarry {
    /// It is worth more until it has noticed the fox.
    pub unsuspecting: bool,
}
