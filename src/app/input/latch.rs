//! Keeps a button's presses until ticks have taken them.

/// Frames and ticks do not line up, so each press is counted and handed over exactly once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    waiting: u32,
    was_down: bool,
}

impl Latch {
    pub fn press(&mut self) {
        self.waiting += 1;
    }

    /// Whether the button is down for this tick. Two presses have a tick of release between them.
    pub fn take(&mut self, held: bool) -> bool {
        if self.waiting == 0 {
            self.was_down = held;
        } else if self.was_down {
            self.was_down = false;
        } else {
            self.was_down = true;
            self.waiting -= 1;
        }
        self.was_down
    }
}
