//! What a body is doing. Each state has its own pose on screen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    // The fox.
    Free,
    Hidden,
    Diving,
    Slowed,
    Climbing,
    Bitten,
    // A calm rabbit or dog.
    Wander,
    /// Twitching an ear, about to turn round.
    Twitch,
    // A rabbit.
    Graze,
    Flee,
    Cower,
    // A dog.
    Sleep,
    Wake,
    /// Barking, about to chase.
    Crouch,
    Chase,
    /// Going to look at a thump, or coming back.
    Investigate,
    /// Looking both ways where it last saw its quarry.
    Search,
    Frightened,
    // The hare.
    Travel,
    /// Hesitating at a fork, or looking over its shoulder.
    Dither,
    Hunted,
    /// Dashing away from a pounce.
    Bolt,
    Eat,
    Stunned,
    // A barrel.
    Standing,
    Rolling,
    Toppled,
}

impl State {
    /// The name in a trace, where a brief pose counts as the state that it is part of.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free | Self::Bitten => "free",
            Self::Hidden => "hidden",
            Self::Diving => "diving",
            Self::Slowed => "slowed",
            Self::Climbing => "climbing",
            Self::Wander | Self::Twitch => "wander",
            Self::Graze => "graze",
            Self::Flee | Self::Cower => "flee",
            Self::Sleep | Self::Wake => "sleep",
            Self::Crouch | Self::Chase | Self::Investigate | Self::Search => "chase",
            Self::Frightened => "frightened",
            Self::Travel | Self::Dither | Self::Hunted | Self::Bolt => "travel",
            Self::Eat => "eat",
            Self::Stunned => "stunned",
            Self::Standing => "standing",
            Self::Rolling => "rolling",
            Self::Toppled => "toppled",
        }
    }
}
