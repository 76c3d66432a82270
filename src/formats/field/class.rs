//! The classes that an object can have, and the properties of each.

use crate::sim::data::Kind;

#[derive(Clone, Copy, PartialEq)]
pub enum ObjectClass {
    Box,
    Slope,
    Hill,
    Bush,
    Body(Kind),
    Warren,
    Burrow,
    Lantern,
    Landmark,
    Carrots,
}

impl ObjectClass {
    /// Each by its name in Tiled. Every `Kind` of body is a class.
    pub fn all() -> Vec<(&'static str, Self)> {
        let mut all = vec![
            ("box", Self::Box),
            ("slope", Self::Slope),
            ("hill", Self::Hill),
            ("bush", Self::Bush),
        ];
        all.extend(Kind::ALL.map(|kind| (kind.name(), Self::Body(kind))));
        all.extend([
            ("warren", Self::Warren),
            ("burrow", Self::Burrow),
            ("lantern", Self::Lantern),
            ("carrots", Self::Carrots),
            ("landmark", Self::Landmark),
        ]);
        all
    }

    pub fn properties(self) -> &'static [&'static str] {
        match self {
            Self::Box => &["bevel"],
            Self::Slope => &["bevel", "rises"],
            Self::Body(Kind::Dog) => &["facing", "asleep"],
            Self::Body(Kind::Hare) => &["facing", "paranoia", "pounces"],
            Self::Body(_) => &["facing"],
            Self::Carrots => &["order"],
            Self::Landmark => &["kind"],
            Self::Hill | Self::Bush | Self::Warren | Self::Burrow | Self::Lantern => &[],
        }
    }

    /// The kind of body that must have room to stand at an object of this class.
    pub fn occupant(self) -> Option<Kind> {
        match self {
            Self::Body(kind) => Some(kind),
            Self::Burrow | Self::Carrots => Some(Kind::Hare),
            Self::Warren => Some(Kind::Rabbit),
            Self::Box | Self::Slope | Self::Hill | Self::Bush | Self::Lantern | Self::Landmark => {
                None
            }
        }
    }
}
