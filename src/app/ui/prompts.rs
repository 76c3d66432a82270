//! Hints that show the device in use.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::input::Device;
use crate::draw::palette::{CREAM, SILVER};
use crate::draw::{Anim, Art, TextStyle, anim};

/// Where a click or a touch means Back, in the corner of the `safe` part of the view.
pub fn back_target(safe: Rect) -> Rect {
    Rect { w: 72.0, h: 30.0, ..safe }
}

#[derive(Clone, Copy)]
enum Part {
    Key(&'static str),
    Icon(Anim),
    Word(&'static str),
}
use Part::{Icon, Key, Word};

/// How to play, in one line centred on `centre`.
pub fn legend(art: &Art, device: Device, centre: Vec2) {
    let parts: &[Part] = match device {
        Device::Keyboard | Device::Mouse => &[
            Key("←"),
            Key("→"),
            Key("A"),
            Key("D"),
            Word("Run"),
            Key("Space"),
            Key("↑"),
            Key("W"),
            Word("Jump"),
            Key("↓"),
            Key("S"),
            Word("Dive"),
            Key("Esc"),
            Word("Pause"),
        ],
        Device::Pad => &[
            Icon(anim::PAD_CROSS),
            Word("Run"),
            Icon(anim::PAD_A),
            Word("Jump"),
            Icon(anim::PAD_B),
            Word("Dive"),
            Icon(anim::PAD_START),
            Word("Pause"),
        ],
        Device::Touch => &[
            Icon(anim::ARROW_LEFT),
            Icon(anim::ARROW_RIGHT),
            Word("Run"),
            Icon(anim::ARROW_UP),
            Word("Jump"),
            Icon(anim::ARROW_DOWN),
            Word("Dive"),
        ],
    };
    line(art, parts, centre);
}

/// The confirming key, button or tap, and what it does.
pub fn press_to(art: &Art, device: Device, action: &'static str, centre: Vec2) {
    let press = match device {
        Device::Keyboard => Key("Space"),
        Device::Pad => Icon(anim::PAD_A),
        Device::Mouse | Device::Touch => Icon(anim::ICON_TOUCH),
    };
    line(art, &[press, Word(action)], centre);
}

pub fn back_button(art: &Art, device: Device, safe: Rect) {
    let press = match device {
        Device::Keyboard => Key("Esc"),
        Device::Pad => Icon(anim::PAD_B),
        Device::Mouse | Device::Touch => Icon(anim::ARROW_LEFT),
    };
    line(art, &[press, Word("Back")], back_target(safe).center());
}

fn line(art: &Art, parts: &[Part], centre: Vec2) {
    /// The room after a word, which parts it from the next hint.
    const AFTER_WORD: f32 = 14.0;
    let width = |part: Part| match part {
        Key(label) => art.key_cap_width(label) + 2.0,
        Icon(_) => 15.0,
        Word(word) => art.text_width(word, TextStyle::small(SILVER)) + 2.0 + AFTER_WORD,
    };
    let whole = parts.iter().copied().map(width).sum::<f32>() - AFTER_WORD;
    let mut at = (centre - vec2(whole / 2.0, 0.0)).floor();
    for &part in parts {
        match part {
            Key(label) => _ = art.key_cap(label, at - vec2(0.0, 6.0)),
            Icon(icon) => art.icon(icon, at + vec2(7.0, 0.0)),
            Word(word) => _ = art.text(word, at + vec2(2.0, -3.0), TextStyle::small(CREAM)),
        }
        at.x += width(part);
    }
}
