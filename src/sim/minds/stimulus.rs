//! What last alerted an animal. Only the workbench reads it, to explain what it did.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Sight,
    Touch,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stimulus {
    pub sense: Sense,
    pub tick: u32,
}
