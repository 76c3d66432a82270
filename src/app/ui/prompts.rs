//! Lines of words, keys and buttons, which follow the device in use and the player's bindings.

use macroquad::math::{Rect, Vec2, vec2};

use super::kit::Ui;
use super::layout::{has_footer, inset, strip};
use super::shapes::{panel, rounded_rect};
use crate::app::frame::FrameInfo;
use crate::app::input::{Button, Device};
use crate::app::sound::SoundId;
use crate::draw::palette::{CREAM, GREY, INK, SHADOW, SLATE};
use crate::draw::{Anim, Art, TextStyle, anim};
use crate::formats::bindings::Bindings;

/// One part of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt<'a> {
    Key(&'a str),
    Icon(Anim),
    Word(&'a str),
}
use Prompt::{Icon, Key, Word};

/// The room after a word, which parts it from the next hint.
const AFTER_WORD: f32 = 12.0;
const SMALL: TextStyle = TextStyle::small(CREAM);

impl<'a> Prompt<'a> {
    /// What chooses in a menu.
    pub fn confirm(device: Device) -> Self {
        match device {
            Device::Keyboard => Key("Space"),
            Device::Pad => Icon(anim::PAD_A),
            Device::Mouse | Device::Touch => Icon(anim::ICON_TOUCH),
        }
    }

    /// Each thing that presses one of the fox's buttons, the main one first.
    pub fn bound_to(button: Button, device: Device, bindings: &'a Bindings) -> Vec<Self> {
        let arrows = [anim::ARROW_LEFT, anim::ARROW_RIGHT, anim::ARROW_UP, anim::ARROW_DOWN];
        let map = match device {
            Device::Touch => return vec![Icon(arrows[button as usize])],
            Device::Pad => &bindings.pad,
            Device::Keyboard | Device::Mouse => &bindings.keys,
        };
        map.names(button).iter().map(|name| Self::named(name)).collect()
    }

    fn named(name: &'a str) -> Self {
        match name {
            "South" => Icon(anim::PAD_A),
            "East" => Icon(anim::PAD_B),
            "West" => Icon(anim::PAD_X),
            "North" => Icon(anim::PAD_Y),
            "Left" => Key("←"),
            "Right" => Key("→"),
            "Up" => Key("↑"),
            "Down" => Key("↓"),
            _ => Key(name.strip_prefix("Key").unwrap_or(name)),
        }
    }

    fn width(self, art: &Art, style: TextStyle) -> f32 {
        match self {
            Key(label) => key_cap_width(art, label) + 2.0,
            Icon(_) => 15.0,
            Word(word) => art.text_width(word, style) + 2.0 + AFTER_WORD,
        }
    }
}

/// How to play, along the bottom. It shows second keys too if they fit.
pub fn legend(art: &Art, frame: &FrameInfo, bindings: &Bindings) {
    let with_keys = |count: usize| {
        let [left, right, jump, dive] =
            Button::ALL.map(|button| Prompt::bound_to(button, frame.device, bindings));
        let run = (0..count).flat_map(|index| [left.get(index), right.get(index)]).flatten();
        let mut parts: Vec<Prompt> = run.copied().chain([Word("Run")]).collect();
        parts.extend(jump.into_iter().take(count).chain([Word("Jump")]));
        parts.extend(dive.into_iter().take(count).chain([Word("Dive")]));
        match frame.device {
            Device::Keyboard | Device::Mouse => parts.extend([Key("Esc"), Word("Pause")]),
            Device::Pad => parts.extend([Icon(anim::PAD_START), Word("Pause")]),
            Device::Touch => {}
        }
        parts
    };
    let long = with_keys(2);
    let fits = width(art, &long, SMALL) < frame.view.x - 16.0;
    footnote(art, frame, &if fits { long } else { with_keys(1) });
}

/// A line along the bottom, unless the view is too short to spare one.
pub fn footnote(art: &Art, frame: &FrameInfo, parts: &[Prompt]) {
    if has_footer(frame.view) {
        prompt_line(art, parts, vec2(frame.view.x / 2.0, frame.view.y - 11.0));
    }
}

/// A line on a panel under the score, in bold if that fits.
pub fn caption(art: &Art, view: Vec2, parts: &[Prompt]) {
    let bold = TextStyle::bold(CREAM);
    let style = if width(art, parts, bold) + 28.0 < view.x { bold } else { SMALL };
    let area = strip(view, 46.0, vec2(width(art, parts, style) + 18.0, 23.0));
    panel(art, area);
    line(art, parts, area.center(), style);
}

pub fn prompt_line(art: &Art, parts: &[Prompt], centre: Vec2) {
    line(art, parts, centre, SMALL);
}

impl Ui<'_> {
    /// The way out of a screen, in its corner. Returns whether any device took it.
    pub fn back_button(&mut self) -> bool {
        let target = Rect { w: 64.0, h: 25.0, ..self.frame.safe() };
        let press = match self.frame.device {
            Device::Keyboard => Key("Esc"),
            Device::Pad => Icon(anim::PAD_B),
            Device::Mouse | Device::Touch => Icon(anim::ARROW_LEFT),
        };
        self.register_button("Back", target);
        self.paint(|art| prompt_line(art, &[press, Word("Back")], target.center() + Vec2::Y * 2.0));
        let pressed = self.is_back() || self.tapped(target);
        if pressed {
            self.play(SoundId::BACK);
        }
        pressed
    }
}

fn width(art: &Art, parts: &[Prompt], style: TextStyle) -> f32 {
    let trailing = if let Some(Word(_)) = parts.last() { AFTER_WORD } else { 0.0 };
    parts.iter().map(|part| part.width(art, style)).sum::<f32>() - trailing
}

fn line(art: &Art, parts: &[Prompt], centre: Vec2, style: TextStyle) {
    let mut at = (centre - vec2(width(art, parts, style) / 2.0, 0.0)).floor();
    for &part in parts {
        match part {
            Key(label) => key_cap(art, label, at - vec2(0.0, 6.0)),
            Icon(icon) => art.icon(icon, at + vec2(7.0, 0.0)),
            Word(word) => _ = art.text(word, at + vec2(2.0, -3.0), style),
        }
        at.x += part.width(art, style);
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
