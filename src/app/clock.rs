//! A fixed timestep: turns the time between frames into whole ticks, so that play has one speed
//! on any display.

use crate::sim::data::TICKS_PER_SECOND;

const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// A longer frame is a stall: play loses that time instead of leaping ahead.
const LONGEST_FRAME: f64 = 8.0 * TICK;

/// The time that has passed and that no tick has used yet.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    accumulated: f64,
    frozen: f64,
}

impl Clock {
    /// Lets a frame's `seconds` pass at `speed`, where 1 is full speed.
    pub fn advance(&mut self, seconds: f64, speed: f64) {
        // The system clock can be set back.
        self.accumulated += seconds.clamp(0.0, LONGEST_FRAME) * speed;
    }

    /// Takes one tick, if one is due. Call it until it says no.
    pub fn tick(&mut self) -> bool {
        // Without the margin, rounding would now and then put a tick off to the next frame.
        let due = self.accumulated >= TICK + self.frozen - 1e-9;
        if due {
            self.accumulated -= TICK + std::mem::take(&mut self.frozen);
        }
        due
    }

    /// Puts the next tick off by the length of `ticks`, holding the picture of the last.
    pub fn freeze(&mut self, ticks: u32) {
        self.frozen = f64::from(ticks) * TICK;
    }

    /// How far to draw from the tick before last (0) to the last one (1).
    pub fn blend(&self) -> f32 {
        (self.accumulated / TICK).clamp(0.0, 1.0) as f32
    }
}

/// How often the window needs a new picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameRate {
    /// As often as the display allows. The cap only matters without vsync.
    Full,
    /// Once a tick, which is as often as a menu changes.
    Menu,
    /// Paused or unfocused, and left alone. Keys are read only between frames, so it cannot stop.
    Resting,
}

impl FrameRate {
    /// The least time from one frame to the next, in seconds.
    pub fn period(self) -> f64 {
        match self {
            FrameRate::Full => 1.0 / 250.0,
            FrameRate::Menu => TICK,
            // Any longer, and a script that plays on unfocused would lose time.
            FrameRate::Resting => LONGEST_FRAME - TICK / 2.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Clock, TICK};

    fn ticks_in(clock: &mut Clock, frames: u32, seconds: f64, speed: f64) -> usize {
        let frame = |_| {
            clock.advance(seconds, speed);
            std::iter::from_fn(|| clock.tick().then_some(())).count()
        };
        (0..frames).map(frame).sum()
    }

    #[test]
    fn a_minute_is_3600_ticks_at_any_frame_rate() {
        for rate in [10, 30, 60, 90, 144, 240] {
            let ticks = ticks_in(&mut Clock::default(), 60 * rate, 1.0 / f64::from(rate), 1.0);
            assert_eq!(ticks, 3600, "at {rate} frames a second");
        }
    }

    #[test]
    fn half_speed_gives_half_the_ticks() {
        assert_eq!(ticks_in(&mut Clock::default(), 144, 1.0 / 144.0, 0.5), 30);
    }

    #[test]
    fn a_stall_does_not_leap_ahead() {
        assert_eq!(ticks_in(&mut Clock::default(), 1, 3600.0, 1.0), 8);
    }

    #[test]
    fn a_clock_set_back_does_not_hold_play_up() {
        let mut clock = Clock::default();
        assert_eq!(ticks_in(&mut clock, 1, -3600.0, 1.0), 0);
        assert_eq!(ticks_in(&mut clock, 1, TICK, 1.0), 1);
    }

    #[test]
    fn a_freeze_costs_the_same_ticks_at_any_frame_rate() {
        for rate in [30, 60, 144, 240] {
            let mut clock = Clock::default();
            clock.freeze(4);
            assert_eq!(ticks_in(&mut clock, rate, 1.0 / f64::from(rate), 1.0), 56);
        }
    }

    #[test]
    fn the_blend_is_the_part_of_a_tick_left_over() {
        let mut clock = Clock::default();
        assert_eq!(ticks_in(&mut clock, 1, 1.25 * TICK, 1.0), 1);
        assert!((clock.blend() - 0.25).abs() < 1e-6);
    }
}
