//! Keeps the loop from running flat out.

use std::thread;
use std::time::{Duration, Instant};

/// Spaces frames out in time.
#[derive(Default)]
pub struct FrameLimiter {
    last: Option<Instant>,
}

impl FrameLimiter {
    /// Sleeps until `period` seconds have passed since the last call.
    pub fn wait(&mut self, period: f64) {
        // A browser spaces frames out by itself, and its thread cannot sleep.
        if cfg!(target_family = "wasm") {
            return;
        }
        if let Some(last) = self.last {
            thread::sleep(Duration::from_secs_f64(period).saturating_sub(last.elapsed()));
        }
        self.last = Some(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, FrameLimiter, Instant};

    #[test]
    fn frames_are_at_least_a_period_apart() {
        let (mut limiter, start) = (FrameLimiter::default(), Instant::now());
        (0..4).for_each(|_| limiter.wait(0.01));
        assert!(start.elapsed() >= Duration::from_millis(30));
    }
}
