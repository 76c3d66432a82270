//! The fox: turns buttons into motion, with coyote time, a jump buffer and variable jump height.

use crate::sim::data::{Body, Buttons, Event, EventKind, State, Tuning, ticks};
use crate::sim::space::{MoveIntent, launch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fox {
    /// Last tick's buttons, to tell a press from a hold.
    pub held: Buttons,
    /// Ticks left in which no dog can bite.
    pub safe: u32,
    /// Ticks left of stumbling over a barrel.
    pub slowed: u32,
    diving: bool,
    /// Coyote time: ticks left in which a jump works, though it may have run off a ledge.
    ledge_grace: u32,
    /// Ticks left in which an early press of jump still counts.
    jump_buffer: u32,
    /// In a jump that letting go would cut short.
    can_cut_jump: bool,
}

impl Fox {
    pub fn steer(&mut self, body: &mut Body, buttons: Buttons, tuning: &Tuning) -> MoveIntent {
        let fox = &tuning.fox;
        let held = std::mem::replace(&mut self.held, buttons);
        for timer in [&mut self.safe, &mut self.ledge_grace, &mut self.jump_buffer] {
            *timer = timer.saturating_sub(1);
        }
        if body.grounded {
            self.ledge_grace = ticks(fox.ledge_grace) + 1;
        }
        if buttons.jump && !held.jump {
            self.jump_buffer = ticks(fox.jump_buffer) + 1;
        }
        if body.is_climbing() {
            return MoveIntent::default();
        }
        if buttons.heading() != 0.0 {
            body.facing = buttons.heading();
        }

        if self.can_cut_jump && !buttons.jump && body.velocity.y < 0.0 {
            body.velocity.y *= fox.jump_cut;
        }
        self.can_cut_jump &= buttons.jump && !body.grounded;
        if buttons.dive && !held.dive && !body.grounded && !self.diving {
            self.diving = true;
            self.ledge_grace = 0;
            body.velocity.x *= fox.dive_steering;
            body.velocity.y = body.velocity.y.max(fox.dive_speed);
        }

        let mut intent = MoveIntent::run(buttons.heading() * self.top_speed(tuning));
        if self.jump_buffer > 0 && self.ledge_grace > 0 {
            self.jump_buffer = 0;
            self.ledge_grace = 0;
            self.can_cut_jump = true;
            intent.jump = Some(fox.movement.jump_height);
        }
        MoveIntent { holds_jump: self.can_cut_jump, ..intent }
    }

    /// Updates its state after the body has moved. Returns whether a dive has just hit the ground.
    pub fn settle(&mut self, body: &mut Body, events: &mut Vec<Event>) -> bool {
        if self.diving && body.state != State::Diving {
            events.push(Event::new(EventKind::Dived, body));
        }
        // Leaves muffle a dive, since nothing may give away a fox in a bush.
        let thudded = self.diving && body.grounded && !body.hidden;
        if thudded {
            events.push(Event::new(EventKind::Thudded, body));
        }
        self.diving &= !body.grounded && !body.is_climbing();
        body.state = match body.state {
            State::Bitten => State::Bitten,
            _ if body.is_climbing() => State::Climbing,
            _ if self.diving => State::Diving,
            _ if body.hidden => State::Hidden,
            _ if self.slowed > 0 => State::Slowed,
            _ => State::Free,
        };
        self.slowed = self.slowed.saturating_sub(1);
        thudded
    }

    /// Springs off whatever it has pounced on.
    pub fn bounce(&mut self, body: &mut Body, tuning: &Tuning) {
        let held = if self.held.jump { tuning.fox.held_bounce_height } else { 0.0 };
        launch(body, tuning.fox.bounce_height.max(held), tuning);
        self.diving = false;
        self.can_cut_jump = false;
        self.ledge_grace = 0;
        body.state = State::Free;
        body.hidden = false;
    }

    /// Tosses the fox into the air after a bite.
    pub fn knock_back(&mut self, body: &mut Body, tuning: &Tuning) {
        self.held = Buttons::default();
        self.bounce(body, tuning);
        body.state = State::Bitten;
    }

    fn top_speed(&self, tuning: &Tuning) -> f32 {
        let diving = if self.diving { tuning.fox.dive_steering } else { 1.0 };
        let slowed = if self.slowed > 0 { tuning.barrel.slow_speed } else { 1.0 };
        tuning.fox.movement.run_speed * diving * slowed
    }
}
