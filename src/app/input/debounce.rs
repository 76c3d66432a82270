//! Keeps a press that was meant for one screen from acting on the next.

use macroquad::math::Vec2;

/// Seconds within which a press that changed the screen, made again, is a double click.
const DOUBLE_PRESS: f64 = 0.4;
/// Seconds after play ends in which no one has yet seen that it has.
const REACTION_TIME: f64 = 0.5;
/// A button that was being drummed as play ended must rest for this many seconds.
const REST: f64 = 0.75;
/// Drumming that goes on for this many seconds is impatience, and is heeded.
const PATIENCE: f64 = 1.6;
/// Two taps this near each other are on the same spot.
const SAME_SPOT: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A key's code, which for a letter is its capital, so that typing it is the same press.
    Key(u32),
    Pad(u32),
    Tap(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Status {
    Fresh,
    /// It changed the screen.
    Spent,
    /// It was in use as play ended.
    Drummed,
}

#[derive(Clone, Copy, Debug)]
struct Recent {
    press: Press,
    status: Status,
    seconds_left: f64,
}

#[derive(Debug, Default)]
pub struct Debounce {
    /// The latest is last.
    recent: Vec<Recent>,
    deaf_for: f64,
    /// Seconds until drumming is heeded.
    patience: f64,
}

impl Debounce {
    pub fn advance(&mut self, seconds: f64) {
        self.deaf_for -= seconds;
        self.patience -= seconds;
        self.recent.iter_mut().for_each(|recent| recent.seconds_left -= seconds);
        self.recent.retain(|recent| recent.seconds_left > 0.0);
    }

    /// Notes a press, and returns whether it should act.
    pub fn admit(&mut self, press: Press) -> bool {
        let earlier = self.recent.iter().position(|recent| recent.press.is_same_as(press));
        let status = match earlier.map(|index| self.recent[index].status) {
            Some(Status::Spent) => return false,
            status => status.unwrap_or(Status::Fresh),
        };
        if let Some(index) = earlier {
            self.recent.remove(index);
        }
        // A double press has no other key between its two.
        if !matches!(press, Press::Tap(_)) {
            self.recent.retain(|recent| recent.status != Status::Spent);
        }
        self.recent.push(Recent { press, status, seconds_left: REST });
        (status == Status::Fresh || self.patience <= 0.0) && self.deaf_for <= 0.0
    }

    /// The latest press changed the screen.
    pub fn spend_last(&mut self) {
        let last = self.recent.pop();
        let spent = |last| Recent { status: Status::Spent, seconds_left: DOUBLE_PRESS, ..last };
        self.recent = last.map(spent).into_iter().collect();
    }

    /// Play ended by itself, with the player's fingers still going. If the next screen
    /// `wants_answer`, no amount of drumming gets past it.
    pub fn end_play(&mut self, wants_answer: bool) {
        self.deaf_for = REACTION_TIME;
        self.patience = if wants_answer { f64::INFINITY } else { PATIENCE };
        self.recent.iter_mut().for_each(|recent| recent.status = Status::Drummed);
    }
}

impl Press {
    fn is_same_as(self, other: Press) -> bool {
        match (self, other) {
            (Press::Tap(a), Press::Tap(b)) => a.distance(b) < SAME_SPOT,
            _ => self == other,
        }
    }
}
