//! The autopilot plays, and captions say what it is doing.

use macroquad::math::{Rect, vec2};

use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{AMBER, INK};
use crate::draw::{Art, TextStyle};
use crate::sim::data::{Event, EventKind, Kind};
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
        app.start_demo();
        let opening = if app.playthrough().run.world.stage.field.has_hare() {
            "Pounce on the hare until it is caught"
        } else {
            "Stay out of sight, and pounce from above"
        };
        Demo { captions: vec![opening], caption_age: 0 }
    }
}

fn caption(event: &Event) -> Option<&'static str> {
    Some(match (event.kind, event.body_kind) {
        (EventKind::Rustled, Kind::Fox) => "No one sees you in a bush",
        (EventKind::Scored { multiplier: 2.., .. }, _) => "Each unnoticed pounce pays more",
        (EventKind::StreakLost, _) => "Being noticed ends the streak",
        (EventKind::Thumped, _) => "A rabbit's thump calls the dogs",
        (EventKind::Hit, _) => "Each pounce makes the hare warier",
        (EventKind::Dodged, _) => "It dodges a fox that it has noticed",
        (EventKind::Stunned, _) => "A barrel stuns the hare",
        (EventKind::Frightened, _) => "Land on a dog unseen to scare it",
        (EventKind::Barked, _) => "A dog that has seen you bites",
        (EventKind::Thudded, _) => "A dive is quick, but turns heads",
        (EventKind::Knocked, _) => "Barrels roll. Mind your feet",
        (EventKind::Climbed, Kind::Fox) => "Reach a ledge and you climb it",
        _ => return None,
    })
}

impl Screen for Demo {
    fn ui(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Transition> {
        ui.is_any_press().then_some(Transition::Fade(ScreenId::Title))
    }

    fn tick(&mut self, frame: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        app.playthrough_mut().step(frame.buttons);
        self.caption_age += 1;
        let mut matching = app.playthrough().run.world.events.iter().filter_map(caption);
        if self.caption_age >= SHORTEST_CAPTION
            && let Some(new) = matching.find(|caption| !self.captions.contains(caption))
        {
            self.captions.push(new);
            self.caption_age = 0;
        }
        let is_over = frame.age >= LENGTH || app.playthrough().run.phase != Phase::Playing;
        is_over.then_some(Transition::Fade(ScreenId::Scores))
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        app.draw_field_and_hud(art, frame);
        let view = frame.view;
        art.rect(Rect::new(0.0, view.y - 21.0, view.x, 21.0), INK.with_alpha(0.85));
        art.text("DEMO", vec2(8.0, view.y - 14.0), TextStyle::bold(AMBER));
        let menu = [Prompt::confirm(frame.device), Prompt::Word("Menu")];
        ui::prompt_line(art, &menu, vec2(frame.safe().right() - 38.0, view.y - 11.0));
        if let Some(caption) = self.captions.last().filter(|_| self.caption_age < LONGEST_CAPTION) {
            ui::caption(art, view, &[Prompt::Word(caption)]);
        }
    }
}
