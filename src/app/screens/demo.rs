//! The autopilot plays, and captions say what it is doing.

use macroquad::math::{Rect, vec2};

use super::screen::{Screen, ScreenId};
use crate::app::context::AppContext;
use crate::app::input::Command;
use crate::app::playthrough::Pilot;
use crate::app::ui;
use crate::draw::palette::{AMBER, CREAM, INK};
use crate::draw::{Art, TextStyle};
use crate::sim::data::{Buttons, Event, EventKind, Kind};
use crate::sim::rules::Phase;

const LENGTH: u32 = 1800;
/// Ticks that a caption stays at least, and at most.
const SHORTEST_CAPTION: u32 = 150;
const LONGEST_CAPTION: u32 = 270;

pub struct Demo {
    /// The last is on screen. None comes twice.
    captions: Vec<&'static str>,
    caption_age: u32,
}

impl Demo {
    pub fn open(app: &mut AppContext) -> Demo {
        app.playthrough = app.next_hunt(app.demos_shown % app.fields.len());
        app.playthrough.pilot = Pilot::autopilot(app.seed);
        app.demos_shown += 1;
        let opening = if app.playthrough.run.world.stage.field.has_hare() {
            "Catch the hare before it gets home"
        } else {
            "Stay out of sight, and pounce from above"
        };
        Demo { captions: vec![opening], caption_age: 0 }
    }
}

fn caption(event: &Event) -> Option<&'static str> {
    Some(match (event.kind, event.body_kind) {
        (EventKind::Rustled, Kind::Fox) => "No one sees you in a bush",
        (EventKind::Scored { multiplier: 2.., .. }, _) => "Keep off the ground to multiply",
        (EventKind::Caught, Kind::Rabbit) => "Catch them unawares for more points",
        (EventKind::Alerted, Kind::Rabbit) => "A rabbit that sees you outruns you",
        (EventKind::Alerted, Kind::Hare) => "Once hunted, it is faster: cut it off",
        (EventKind::Frightened, _) => "Land on a dog unseen to scare it",
        (EventKind::Barked, _) => "A dog that has seen you bites",
        (EventKind::Thudded, _) => "A dive is quick, but turns heads",
        (EventKind::Knocked, _) => "Barrels roll. Mind your feet",
        (EventKind::Climbed, Kind::Fox) => "Reach a ledge and you climb it",
        _ => return None,
    })
}

impl Screen for Demo {
    fn command(&mut self, command: Command, _: &mut AppContext) -> Option<ScreenId> {
        command.is_press().then_some(ScreenId::Title)
    }

    fn tick(&mut self, buttons: Buttons, app: &mut AppContext) -> Option<ScreenId> {
        app.playthrough.step(buttons);
        self.caption_age += 1;
        let mut apt = app.playthrough.run.world.events.iter().filter_map(caption);
        if self.caption_age >= SHORTEST_CAPTION
            && let Some(new) = apt.find(|caption| !self.captions.contains(caption))
        {
            self.captions.push(new);
            self.caption_age = 0;
        }
        (app.age >= LENGTH || app.playthrough.run.phase != Phase::Playing)
            .then_some(ScreenId::Scores)
    }

    fn draw(&self, art: &Art, app: &AppContext) {
        let view = app.view;
        art.rect(Rect::new(0.0, view.y - 21.0, view.x, 21.0), INK.with_alpha(0.85));
        art.text("DEMO", vec2(8.0, view.y - 14.0), TextStyle::bold(AMBER));
        ui::press_to(art, app.device, "Menu", vec2(app.safe().right() - 38.0, view.y - 11.0));
        if let Some(caption) = self.captions.last().filter(|_| self.caption_age < LONGEST_CAPTION) {
            let style = TextStyle::bold(CREAM).centred();
            let width = art.text_width(caption, style) + 20.0;
            art.panel(Rect::new(((view.x - width) / 2.0).floor(), 36.0, width, 21.0));
            art.text(caption, vec2(view.x / 2.0, 43.0), style);
        }
    }
}
