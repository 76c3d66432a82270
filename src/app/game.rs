//! The whole game with no window: takes the controls and the time, and moves between screens.

use macroquad::math::{Rect, vec2};

use super::clock::{Clock, Pace};
use super::hunt::Hunt;
use super::input::{Command, Controls, ThumbLayout};
use super::launch::Launch;
use super::screens::{self, Page, Screen};
use super::shell::Shell;
use super::sound::Cue;
use super::store::{Change, Store};
use super::ui;
use crate::draw::palette::{AMBER, INK};
use crate::draw::{Art, MIN_VIEW, TextStyle};
use crate::formats::save::Options;

/// Ticks that a new scene takes to fade in, and that a notice stays up.
const FADE: u32 = 14;
const NOTICE: u32 = 480;

pub struct Game {
    pub shell: Shell,
    page: Page,
    screen: Box<dyn Screen>,
    clock: Clock,
    ticks_left: Option<u32>,
    closed: bool,
    fade: u32,
    /// What it says, and its ticks left.
    notice: Option<(String, u32)>,
}

impl Game {
    pub fn new(launch: Launch) -> Game {
        let Launch { fields, settings, seed, storage, solo } = launch;
        let tuning = settings.tuning();
        let ticks_left = solo.as_ref().and_then(|solo| solo.ticks);
        let (page, hunt) = match solo {
            None => (Page::Title, Hunt::new(fields.clone(), 0, tuning, seed)),
            Some(solo) => {
                let hunt = Hunt::new(solo.fields, solo.field_index, tuning, seed);
                (Page::Play, Hunt { pilot: solo.pilot, witness: solo.witness, ..hunt })
            }
        };
        let mut shell = Shell {
            fields,
            first_settings: settings.clone(),
            settings,
            store: Store::open(storage),
            hunt,
            view: MIN_VIEW,
            insets: [0.0; 4],
            device: Default::default(),
            held: [false; 4],
            ticks: 0,
            age: 0,
            cues: Vec::new(),
            freeze: 0,
            demos_shown: 0,
            seed,
        };
        let screen = screens::open(page, &mut shell);
        Game {
            shell,
            page,
            screen,
            clock: Clock::default(),
            ticks_left,
            closed: false,
            fade: 0,
            notice: None,
        }
    }

    pub fn page(&self) -> Page {
        if self.closed { Page::Quit } else { self.page }
    }

    pub fn is_over(&self) -> bool {
        self.closed || self.ticks_left == Some(0)
    }

    /// Lets one frame's `seconds` pass.
    pub fn update(&mut self, seconds: f64, controls: &mut Controls) {
        self.shell.device = controls.device;
        controls.advance(seconds);
        while let Some(command) = controls.take_command() {
            self.command(command);
        }
        if controls.take_interruption() && self.is_players_turn() {
            self.go(Page::Pause);
        }
        let percent = if self.page == Page::Play { self.shell.options().speed } else { 100 };
        self.clock.advance(seconds, f64::from(percent) / 100.0);
        while !self.is_over() && self.clock.tick() {
            self.tick(controls);
        }
        controls.playing = self.page == Page::Play;
        controls.thumbs = self.shell.thumbs();
        self.shell.held = ThumbLayout::BUTTONS.map(|button| controls.is_down(button));
        controls.typing = self.page == Page::Initials;
        if let Some(notice) = self.shell.store.take_notice() {
            self.notice = Some((notice, NOTICE));
        }
    }

    pub fn draw(&mut self, art: &Art) {
        let view = self.shell.view;
        if self.page.shows_hunt() || self.page == Page::Demo {
            let still = self.page.is_paused() || self.is_over();
            self.shell.draw_field(art, if still { 1.0 } else { self.clock.blend() });
            if !self.page.has_back_button() {
                self.shell.draw_hud(art);
            }
        }
        self.screen.draw(art, &self.shell);
        if self.page.has_back_button() {
            ui::back_button(art, self.shell.device, self.shell.safe());
        }
        art.dim(view, self.fade as f32 / FADE as f32);
        if let Some((notice, _)) = &self.notice {
            art.rect(Rect::new(0.0, view.y - 22.0, view.x, 22.0), INK);
            art.text(notice, vec2(view.x / 2.0, view.y - 14.0), TextStyle::small(AMBER).centred());
        }
    }

    /// Saves the game in play, if there is one.
    pub fn close(&mut self) {
        self.go(Page::Quit);
    }

    /// The tune that should be playing.
    pub fn tune(&self) -> Option<Cue> {
        self.screen.tune(&self.shell)
    }

    pub fn pace(&self, controls: &Controls) -> Pace {
        match (controls.unfocused, self.page.is_paused()) {
            (true, _) => Pace::Unfocused,
            (false, true) => Pace::Paused,
            (false, false) => Pace::Full,
        }
    }

    fn is_players_turn(&self) -> bool {
        self.page == Page::Play && self.shell.hunt.is_players()
    }

    fn command(&mut self, command: Command) {
        let shell = &mut self.shell;
        let next = match (command, self.page) {
            (Command::FullScreen, _) => {
                let options =
                    Options { full_screen: !shell.options().full_screen, ..shell.options() };
                shell.store.change(Change::Options(options));
                None
            }
            (Command::Leave, Page::Title) => Some(Page::Quit),
            (Command::Leave, Page::Pause) => Some(Page::Title),
            (Command::Leave, _) => self.screen.command(Command::Back, shell),
            (Command::Tap(at), page)
                if page.has_back_button() && ui::back_target(shell.safe()).contains(at) =>
            {
                self.screen.command(Command::Back, shell)
            }
            _ => self.screen.command(command, shell),
        };
        if let Some(page) = next {
            self.go(page);
        }
    }

    fn tick(&mut self, controls: &mut Controls) {
        self.shell.ticks = self.shell.ticks.wrapping_add(1);
        self.shell.age = self.shell.age.saturating_add(1);
        self.fade = self.fade.saturating_sub(1);
        self.notice =
            self.notice.take().and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
        if !self.page.is_paused() {
            self.ticks_left = self.ticks_left.map(|left| left - 1);
        }
        if self.page != Page::Play {
            controls.drop_presses();
        }
        let next = self.screen.tick(controls.take_buttons(), &mut self.shell);
        self.clock.freeze(std::mem::take(&mut self.shell.freeze));
        if let Some(page) = next {
            self.go(page);
        }
    }

    fn go(&mut self, page: Page) {
        if page.shows_hunt() || self.page.shows_hunt() {
            self.shell.bank();
        }
        if page == Page::Quit {
            // The last frame shows the screen that was left.
            self.closed = true;
            return;
        }
        let new_field = page == Page::Play && !self.page.is_paused();
        let same_scene = page.shows_hunt() == self.page.shows_hunt();
        if new_field || !same_scene || [page, self.page].iter().any(|page| page.has_own_scene()) {
            self.fade = FADE;
        }
        self.page = page;
        self.shell.age = 0;
        self.screen = screens::open(page, &mut self.shell);
    }
}
