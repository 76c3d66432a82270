//! Pounce: a fox has one night to hunt.
