//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::pad::{PadAxis, PadButton, PadChange, PadEvent};

/// Every pad that is plugged in, now or later.
pub struct Pads {
    gilrs: Option<Gilrs>,
}

impl Pads {
    /// Starts watching. If the system refuses, there are no pads.
    pub fn watch() -> Pads {
        Pads { gilrs: Gilrs::new().ok() }
    }

    /// The next change, if there is one.
    pub fn poll(&mut self) -> Option<PadEvent> {
        let gilrs = self.gilrs.as_mut()?;
        std::iter::from_fn(|| gilrs.next_event()).find_map(|event| {
            Some(PadEvent { pad: event.id.into(), change: translate(event.event)? })
        })
    }
}

fn translate(event: EventType) -> Option<PadChange> {
    Some(match event {
        EventType::ButtonPressed(code, _) => PadChange::Button(button(code)?, true),
        EventType::ButtonReleased(code, _) => PadChange::Button(button(code)?, false),
        EventType::AxisChanged(Axis::LeftStickX, right, _) => {
            PadChange::Axis(PadAxis::StickX, right)
        }
        EventType::AxisChanged(Axis::LeftStickY, up, _) => PadChange::Axis(PadAxis::StickY, -up),
        EventType::Disconnected => PadChange::Unplugged,
        _ => return None,
    })
}

fn button(code: Button) -> Option<PadButton> {
    Some(match code {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}
