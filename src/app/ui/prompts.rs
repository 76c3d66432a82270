//! Hints that show the device in use.

use macroquad::math::{Rect, Vec2, vec2};

use super::kit::Ui;
use super::layout::inset;
use super::shapes::rounded_rect;
use crate::app::input::Device;
use crate::app::sound::SoundId;
use crate::draw::palette::{CREAM, GREY, INK, SHADOW, SLATE};
use crate::draw::{Anim, Art, TextStyle, anim};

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

impl Ui<'_> {
    /// The way out of a screen, in its corner. Returns whether any device took it.
    pub fn back_button(&mut self) -> bool {
        let target = Rect { w: 72.0, h: 30.0, ..self.frame.safe() };
        let press = match self.frame.device {
            Device::Keyboard => Key("Esc"),
            Device::Pad => Icon(anim::PAD_B),
            Device::Mouse | Device::Touch => Icon(anim::ARROW_LEFT),
        };
        self.paint(|art| line(art, &[press, Word("Back")], target.center()));
        let pressed = self.is_back() || self.tapped(target);
        if pressed {
            self.play(SoundId::BACK);
        }
        pressed
    }
}

fn line(art: &Art, parts: &[Part], centre: Vec2) {
    /// The room after a word, which parts it from the next hint.
    const AFTER_WORD: f32 = 14.0;
    let width = |part: Part| match part {
        Key(label) => key_cap_width(art, label) + 2.0,
        Icon(_) => 15.0,
        Word(word) => art.text_width(word, TextStyle::small(CREAM)) + 2.0 + AFTER_WORD,
    };
    let whole = parts.iter().copied().map(width).sum::<f32>() - AFTER_WORD;
    let mut at = (centre - vec2(whole / 2.0, 0.0)).floor();
    for &part in parts {
        match part {
            Key(label) => key_cap(art, label, at - vec2(0.0, 6.0)),
            Icon(icon) => art.icon(icon, at + vec2(7.0, 0.0)),
            Word(word) => _ = art.text(word, at + vec2(2.0, -3.0), TextStyle::small(CREAM)),
        }
        at.x += width(part);
    }
}

/// A keyboard key, 13 px tall.
fn key_cap(art: &Art, label: &str, top_left: Vec2) {
    let cap = Rect::new(top_left.x, top_left.y, key_cap_width(art, label), 13.0);
    rounded_rect(art, cap, INK);
    rounded_rect(art, inset(cap, 1.0), SHADOW);
    rounded_rect(art, Rect { h: 10.0, ..inset(cap, 1.0) }, SLATE);
    art.rect(Rect::new(cap.x + 2.0, cap.y + 1.0, cap.w - 4.0, 1.0), GREY);
    art.text(label, top_left + vec2((cap.w / 2.0).floor(), 3.0), TextStyle::small(CREAM).centred());
}

fn key_cap_width(art: &Art, label: &str) -> f32 {
    (art.text_width(label, TextStyle::small(CREAM)) + 8.0).max(13.0)
}
