//! Advice in play: each piece comes once, the first time that it matters.

use macroquad::math::{Vec2, vec2};

use super::frame::FrameInfo;
use super::input::Button;
use super::store::{SaveChange, SaveStore};
use super::ui::{self, Prompt};
use crate::draw::Art;
use crate::formats::bindings::Bindings;
use crate::formats::save::Hint;
use crate::sim::data::{Bounds, Kind};
use crate::sim::rules::World;

/// When several are due, the first goes first.
const BY_URGENCY: [Hint; 5] = [Hint::Dog, Hint::Sight, Hint::Streak, Hint::Bush, Hint::Dive];
/// These are no use late, so they cut short the field's name and any hint less urgent.
const PRESSING: [Hint; 2] = [Hint::Dog, Hint::Sight];
/// Ticks that a hint stays.
const LENGTH: u32 = 240;
/// Ticks that the field's name stays up, and that it does even if a hint is pressing.
pub const BANNER: u32 = 170;
const EARLIEST: u32 = 80;
/// An animal this near the fox is in the picture, and its sight does not yet reach.
const IN_VIEW: Vec2 = vec2(190.0, 90.0);
const CLOSE: Vec2 = vec2(60.0, 24.0);

#[derive(Default)]
pub struct Hints {
    /// The one on screen, and its ticks left.
    showing: Option<(Hint, u32)>,
}

impl Hints {
    pub fn showing(&self) -> Option<Hint> {
        self.showing.map(|(hint, _)| hint)
    }

    /// A hint is remembered only once it has been up for long enough to read.
    pub fn tick(&mut self, world: &World, store: &mut SaveStore) {
        self.showing = match self.showing {
            Some((hint, 0)) => {
                store.change(SaveChange::Hint(hint));
                None
            }
            Some((hint, left)) => Some((hint, left - 1)),
            None => None,
        };
        if world.tick < EARLIEST || !world.progress.is_running() {
            return;
        }
        let (given, showing) = (&store.save().hints, self.showing());
        let is_free = showing.is_none() && world.tick >= BANNER;
        let due = BY_URGENCY
            .into_iter()
            .take_while(|&hint| Some(hint) != showing)
            .filter(|hint| !given.contains(hint) && (is_free || PRESSING.contains(hint)))
            // Hiding means nothing to one who has yet to hear of sight.
            .filter(|&hint| hint != Hint::Bush || given.contains(&Hint::Sight))
            .find(|&hint| matters(hint, world));
        if let Some(hint) = due {
            self.showing = Some((hint, LENGTH));
        }
    }

    pub fn draw(&self, art: &Art, frame: &FrameInfo, bindings: &Bindings) {
        let (button, words) = match self.showing() {
            None => return,
            Some(Hint::Sight) => (Some(Button::Jump), "Land on a rabbit before it sees you"),
            Some(Hint::Bush) => (None, "Stand in a bush, and no one sees you"),
            Some(Hint::Dive) => (Some(Button::Dive), "In the air, dive: quick, but it turns heads"),
            Some(Hint::Dog) => (None, "Dogs bite, unless you land on them unseen"),
            Some(Hint::Streak) => (None, "Stay unnoticed, and each pounce pays more"),
        };
        let press =
            button.and_then(|it| Prompt::bound_to(it, frame.device, bindings).first().copied());
        let parts: Vec<Prompt> = press.into_iter().chain([Prompt::Word(words)]).collect();
        ui::caption(art, frame.view, &parts);
    }
}

fn matters(hint: Hint, world: &World) -> bool {
    let (fox, scoreboard) = (world.fox(), &world.progress.scoreboard);
    let is_near = |kind: Kind, reach: Vec2| {
        let (area, mut found) = (Bounds::around(fox.centre(), reach), false);
        world.for_each_body(|body| found |= body.kind == kind && area.overlaps(body.bounds()));
        found
    };
    match hint {
        Hint::Sight => is_near(Kind::Rabbit, IN_VIEW),
        Hint::Dog => is_near(Kind::Dog, IN_VIEW),
        Hint::Streak => scoreboard.streak > 0,
        Hint::Bush => {
            let area = Bounds::around(fox.centre(), CLOSE);
            world.stage.field.bushes.iter().any(|bush| bush.overlaps(area))
        }
        // Once a plain pounce has been learnt, or where only a dive will do.
        Hint::Dive => {
            let is_hunting = scoreboard.caught > 0 && is_near(Kind::Rabbit, IN_VIEW);
            is_hunting && !fox.grounded || is_near(Kind::Barrel, CLOSE)
        }
    }
}
