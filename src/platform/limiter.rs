//! Keeps the loop from running flat out.

use std::thread;
use std::time::{Duration, Instant};

/// The longest sleep before the period is asked for again.
const LONGEST_SLEEP: Duration = Duration::from_millis(17);

/// Spaces frames out in time.
#[derive(Default)]
pub struct FrameLimiter {
    /// When the last frame was due. Counting from that, a sleep that overruns slows no others.
    last: Option<Instant>,
}

impl FrameLimiter {
    /// Sleeps until the next frame is due. `period` gives the seconds between frames, and is
    /// called first, last and all through the wait.
    pub fn wait(&mut self, mut period: impl FnMut() -> f64) {
        loop {
            let period = Duration::from_secs_f64(period());
            // A browser spaces frames out by itself, and its thread cannot sleep.
            if cfg!(target_family = "wasm") {
                return;
            }
            let now = Instant::now();
            let due = self.last.map_or(now, |last| last + period);
            if due <= now {
                // Frames that were missed altogether are not made up.
                self.last = Some(if now - due < period { due } else { now });
                return;
            }
            thread::sleep((due - now).min(LONGEST_SLEEP));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, FrameLimiter, Instant};

    #[test]
    fn frames_come_no_faster_than_the_period() {
        let (mut limiter, start) = (FrameLimiter::default(), Instant::now());
        (0..4).for_each(|_| limiter.wait(|| 0.01));
        assert!(start.elapsed() >= Duration::from_millis(30));
    }

    #[test]
    fn a_shorter_period_ends_a_long_wait() {
        let (mut limiter, mut periods) = (FrameLimiter::default(), vec![0.0, 3600.0, 3600.0]);
        limiter.wait(|| 0.0);
        limiter.wait(|| periods.pop().unwrap());
        assert!(periods.is_empty());
    }
}
