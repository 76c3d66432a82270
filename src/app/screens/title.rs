//! The logo, the main menu and the controls, over a chase that never ends.

use macroquad::math::{Rect, Vec2, vec2};

use super::fireworks::draw_fireworks;
use super::labels::field_label;
use super::meadow;
use crate::app::context::AppContext;
use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::screen::{Screen, ScreenId, Transition};
use crate::app::ui::{self, Prompt, Ui};
use crate::draw::palette::{AMBER, GOLD};
use crate::draw::{Art, SpriteStyle, TextStyle, anim};
use crate::sim::rules::RunState;

/// Ticks without input before the attract cycle starts.
const IDLE_TICKS: u32 = 600;
const MENU_WIDTH: f32 = 324.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    NewGame,
    Open(ScreenId),
}

pub struct Title {
    items: Vec<(&'static str, Item)>,
    /// How many of them start play, and so go in the first row.
    primary: usize,
    cursor: usize,
    idle: u32,
}

impl Title {
    pub fn open(app: &mut AppContext, from: Option<ScreenId>) -> Title {
        app.leave_game();
        let mut items = match app.saved_game() {
            Some(_) => vec![("CONTINUE", Item::Continue), ("NEW GAME", Item::NewGame)],
            None => vec![("PLAY", Item::NewGame)],
        };
        items.extend([
            ("FIELDS", Item::Open(ScreenId::Fields)),
            ("PRACTICE", Item::Open(ScreenId::Practice)),
        ]);
        let primary = items.len();
        items.extend([
            ("SCORES", Item::Open(ScreenId::Scores)),
            ("OPTIONS", Item::Open(ScreenId::Options)),
        ]);
        // A web page has nowhere to quit to.
        if !cfg!(target_family = "wasm") {
            items.push(("QUIT", Item::Open(ScreenId::Quit)));
        }
        let mut title = Title { items, primary, cursor: 0, idle: 0 };
        // Scores also follows a game or a demo, after which the cursor belongs on playing.
        title.point_at(from.filter(|&from| from != ScreenId::Scores));
        title
    }

    fn point_at(&mut self, screen: Option<ScreenId>) {
        let index = self.items.iter().position(|&(_, item)| Some(item) == screen.map(Item::Open));
        self.cursor = index.unwrap_or(self.cursor);
    }

    fn cells(&self, view: Vec2) -> Vec<Rect> {
        let (top, rest) = (logo_centre(view).y + 46.0, self.items.len() - self.primary);
        let first = ui::strip(view, top, vec2(MENU_WIDTH, 28.0));
        let second = ui::strip(view, top + 32.0, vec2(78.0 * rest as f32, 24.0));
        [ui::grid(first, self.primary, self.primary), ui::grid(second, rest, rest)].concat()
    }
}

fn logo_centre(view: Vec2) -> Vec2 {
    vec2(view.x / 2.0, (view.y * 0.42 - 44.0).max(38.0)).floor()
}

impl Screen for Title {
    fn ui(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Transition> {
        if ui.command.is_some_and(|command| command != Command::FocusLost) {
            self.idle = 0;
        }
        let item = match ui.command {
            Some(Command::Pause) => self.items[0].1,
            Some(Command::Leave) => Item::Open(ScreenId::Quit),
            // Back only points at the way out, so that one press too many closes nothing.
            Some(Command::Back) => {
                self.point_at(Some(ScreenId::Quit));
                return None;
            }
            _ => {
                let labels: Vec<&str> = self.items.iter().map(|&(label, _)| label).collect();
                let cells = self.cells(ui.frame.view);
                self.items[ui.menu(&mut self.cursor, &cells, &labels)?].1
            }
        };
        match item {
            Item::Continue => app.continue_game(app.saved_game()?),
            Item::NewGame => app.start_game(0),
            Item::Open(screen) => return Some(Transition::Cut(screen)),
        }
        Some(Transition::Fade(ScreenId::Play))
    }

    fn tick(&mut self, _: &FrameInfo, app: &mut AppContext) -> Option<Transition> {
        self.idle += 1;
        (self.idle >= IDLE_TICKS).then(|| match app.has_every_medal() {
            true => Transition::Fade(ScreenId::Trophy),
            false => Transition::Cut(ScreenId::Cast),
        })
    }

    fn draw(&mut self, art: &Art, frame: &FrameInfo, app: &mut AppContext) {
        let view = frame.view;
        meadow::draw_scrolling(art, view, frame.ticks);
        if app.has_every_medal() {
            draw_fireworks(art, view, frame.ticks);
        }
        chase(art, view, frame.ticks);
        let bob = (frame.ticks as f32 / 40.0).sin() * 2.0;
        art.icon(anim::LOGO, logo_centre(view) + vec2(0.0, bob));
        ui::legend(art, frame, &app.store.save().bindings);
        let note = match (self.items[self.cursor].1, app.saved_game().map(|saved| saved.resume)) {
            (Item::Continue, Some(RunState { field_index, sunrises, score, lives, .. })) => {
                let field = field_label(sunrises.saturating_add(1), field_index.saturating_add(1));
                let noun = if lives == 1 { "life" } else { "lives" };
                format!("{field}, with {score} points and {lives} {noun}")
            }
            (Item::NewGame, Some(_)) => "Ends the saved game, and enters its score".into(),
            _ => String::new(),
        };
        ui::prompt_line(art, &[Prompt::Word(&note)], logo_centre(view) + vec2(0.0, 110.0));
        let corner = vec2(frame.safe().right() - 8.0, frame.safe().top() + 8.0);
        let best = app.store.save().best();
        if app.is_retuned() {
            art.text("Retuned: no high scores", corner, TextStyle::small(AMBER).right());
        } else if best > 0 {
            art.text(format_args!("HI {best:06}"), corner, TextStyle::bold(GOLD).right());
        }
    }
}

/// A dog after the fox after a rabbit, which gets clear each time that the fox leaps.
fn chase(art: &Art, view: Vec2, ticks: u32) {
    const ROUND: u32 = 260;
    const LEAP: f32 = 40.0;
    let time = (ticks % ROUND) as f32;
    let swing = |lag: f32| -((time - lag) / ROUND as f32 * std::f32::consts::TAU).cos();
    let at = |x: f32, height: f32| vec2(view.x / 2.0 + x, meadow::ground_level(view) - height);
    let (pose, height) = meadow::fox_leaping((time - 100.0) / LEAP, 26.0);
    art.play(anim::DOG_CHASE, ticks, at(-100.0 + 22.0 * swing(60.0), 0.0), SpriteStyle::PLAIN);
    art.play(anim::RABBIT_FLEE, ticks, at(96.0 + 30.0 * swing(50.0), 0.0), SpriteStyle::PLAIN);
    art.play(pose, ticks, at(-6.0 + 42.0 * swing(0.0), height), SpriteStyle::PLAIN);
}
