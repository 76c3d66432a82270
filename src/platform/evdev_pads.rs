//! Gamepads on Linux, read straight from the kernel so that building needs no udev package.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdev::{
    AbsInfo, AbsoluteAxisCode, AttributeSetRef, Device, EventSummary, InputEvent, KeyCode,
};

use super::pad::{PadAxis, PadButton, PadChange, PadEvent};

const SCAN_EVERY: Duration = Duration::from_secs(1);
const MICROSOFT: u16 = 0x045e;

/// What each of a pad's codes is.
type ButtonMap = fn(KeyCode) -> Option<PadButton>;

/// Every pad that is plugged in, now or later.
pub struct Pads {
    events: Receiver<PadEvent>,
}

impl Pads {
    /// Starts watching. Opening a device can be slow, so that has a thread of its own.
    pub fn watch() -> Pads {
        let (sender, events) = channel();
        thread::spawn(move || scan(&sender));
        Pads { events }
    }

    /// The next change, if there is one.
    pub fn poll(&mut self) -> Option<PadEvent> {
        self.events.try_recv().ok()
    }
}

fn scan(sender: &Sender<PadEvent>) {
    // A device that is no pad has no reader.
    let mut readers: HashMap<PathBuf, Option<JoinHandle<()>>> = HashMap::new();
    let mut pads = 0;
    loop {
        readers
            .retain(|path, reader| reader.as_ref().map_or(path.exists(), |it| !it.is_finished()));
        for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let path = entry.path();
            // A refusal is tried again, since permission comes a moment after the device.
            if entry.file_name().as_encoded_bytes().starts_with(b"event")
                && !readers.contains_key(&path)
                && let Ok(device) = Device::open(&path)
            {
                let is_pad = device.supported_keys().is_some_and(|keys| {
                    keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER)
                });
                pads += 1;
                let (pad, sender) = (pads, sender.clone());
                readers.insert(
                    path,
                    is_pad.then(|| thread::spawn(move || read(device, pad, &sender))),
                );
            }
        }
        thread::sleep(SCAN_EVERY);
    }
}

fn read(mut device: Device, pad: usize, sender: &Sender<PadEvent>) {
    let ranges = device.get_absinfo().map(Iterator::collect).unwrap_or_default();
    let buttons =
        button_map(device.supported_keys().unwrap_or_default(), device.input_id().vendor());
    // Sending fails only once the game is over.
    let send = |change| _ = sender.send(PadEvent { pad, change });
    loop {
        match device.fetch_events() {
            Ok(events) => {
                events.filter_map(|event| translate(event, buttons, &ranges)).for_each(send)
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => return send(PadChange::Unplugged),
        }
    }
}

fn translate(
    event: InputEvent,
    button: ButtonMap,
    ranges: &HashMap<AbsoluteAxisCode, AbsInfo>,
) -> Option<PadChange> {
    match event.destructure() {
        EventSummary::Key(_, code, value) => Some(PadChange::Button(button(code)?, value != 0)),
        EventSummary::AbsoluteAxis(_, code, value) => {
            let range = ranges.get(&code).filter(|range| range.maximum() > range.minimum())?;
            let (low, high) = (range.minimum() as f32, range.maximum() as f32);
            Some(PadChange::Axis(axis(code)?, 2.0 * (value as f32 - low) / (high - low) - 1.0))
        }
        _ => None,
    }
}

/// A pad with no driver of its own gets the kernel's codes in order, whatever they are called, and
/// so has C and Z. With 15 buttons or more, or if it is an Xbox pad, they still mean what they say.
fn button_map(codes: &AttributeSetRef<KeyCode>, vendor: u16) -> ButtonMap {
    let in_order = codes.contains(KeyCode::BTN_C) && codes.contains(KeyCode::BTN_Z);
    if in_order && !codes.contains(KeyCode::BTN_THUMBR) && vendor != MICROSOFT {
        numbered_button
    } else {
        named_button
    }
}

/// In the order that most such pads have, which is that of a PlayStation's.
fn numbered_button(code: KeyCode) -> Option<PadButton> {
    Some(match code.0.checked_sub(KeyCode::BTN_SOUTH.0)? {
        0 => PadButton::West,
        1 => PadButton::South,
        2 => PadButton::East,
        3 => PadButton::North,
        8 => PadButton::Select,
        9 => PadButton::Start,
        _ => return None,
    })
}

/// The second code of a pair is that of a plain USB joystick.
fn named_button(code: KeyCode) -> Option<PadButton> {
    Some(match code {
        KeyCode::BTN_DPAD_LEFT => PadButton::Left,
        KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
        KeyCode::BTN_DPAD_UP => PadButton::Up,
        KeyCode::BTN_DPAD_DOWN => PadButton::Down,
        KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => PadButton::South,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
        KeyCode::BTN_WEST | KeyCode::BTN_TOP => PadButton::West,
        KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => PadButton::North,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
        KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
        _ => return None,
    })
}

fn axis(code: AbsoluteAxisCode) -> Option<PadAxis> {
    Some(match code {
        AbsoluteAxisCode::ABS_X => PadAxis::StickX,
        AbsoluteAxisCode::ABS_Y => PadAxis::StickY,
        AbsoluteAxisCode::ABS_HAT0X => PadAxis::HatX,
        AbsoluteAxisCode::ABS_HAT0Y => PadAxis::HatY,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use evdev::{AbsInfo, AbsoluteAxisCode, AttributeSet, EventType, InputEvent, KeyCode};

    use super::{MICROSOFT, PadAxis, PadButton, PadChange, button_map, named_button, translate};

    #[test]
    fn the_bottom_button_and_start_are_found_on_pads_with_no_driver() {
        let nth = |index| KeyCode(KeyCode::BTN_SOUTH.0 + index);
        // The maker and the count of buttons, then the places of those two.
        for (vendor, count, south, start) in [(1, 13, 1, 9), (1, 15, 0, 11), (MICROSOFT, 12, 0, 11)]
        {
            let button = button_map(&(0..count).map(nth).collect::<AttributeSet<_>>(), vendor);
            assert_eq!(button(nth(south)), Some(PadButton::South), "{count} buttons");
            assert_eq!(button(nth(start)), Some(PadButton::Start), "{count} buttons");
        }
    }

    #[test]
    fn a_stick_is_scaled_by_its_own_range() {
        let ranges = [(AbsoluteAxisCode::ABS_X, AbsInfo::new(0, 0, 200, 0, 0, 0))].into();
        for (raw, scaled) in [(0, -1.0), (100, 0.0), (200, 1.0)] {
            let event = InputEvent::new(EventType::ABSOLUTE.0, AbsoluteAxisCode::ABS_X.0, raw);
            assert_eq!(
                translate(event, named_button, &ranges),
                Some(PadChange::Axis(PadAxis::StickX, scaled))
            );
        }
    }
}
