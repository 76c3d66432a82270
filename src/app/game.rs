//! The whole game with no window: takes the controls and the time, and moves between screens.

use macroquad::math::{Rect, vec2};

use super::clock::{Clock, FrameRate};
use super::context::AppContext;
use super::input::{Command, Controls, TouchLayout};
use super::launch::Launch;
use super::playthrough::Playthrough;
use super::screens::{self, Screen, ScreenId};
use super::sound::SoundId;
use super::store::{SaveChange, SaveStore};
use super::ui;
use crate::draw::palette::{AMBER, INK};
use crate::draw::{Art, MIN_VIEW, TextStyle};
use crate::formats::save::Options;

/// Ticks that a new scene takes to fade in, and that a notice stays up.
const FADE: u32 = 14;
const NOTICE: u32 = 480;

pub struct Game {
    pub app: AppContext,
    page: ScreenId,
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
        let Launch { fields, settings, seed, storage, single_field } = launch;
        let tuning = settings.tuning();
        let ticks_left = single_field.as_ref().and_then(|single_field| single_field.ticks);
        let (page, playthrough) = match single_field {
            None => (ScreenId::Title, Playthrough::new(fields.clone(), 0, tuning, seed)),
            Some(single_field) => {
                let playthrough =
                    Playthrough::new(single_field.fields, single_field.field_index, tuning, seed);
                (
                    ScreenId::Play,
                    Playthrough {
                        pilot: single_field.pilot,
                        observer: single_field.observer,
                        ..playthrough
                    },
                )
            }
        };
        let mut app = AppContext {
            fields,
            first_settings: settings.clone(),
            settings,
            store: SaveStore::open(storage),
            playthrough,
            view: MIN_VIEW,
            insets: [0.0; 4],
            device: Default::default(),
            held: [false; 4],
            ticks: 0,
            age: 0,
            sounds: Vec::new(),
            freeze: 0,
            demos_shown: 0,
            seed,
        };
        let screen = screens::open(page, &mut app);
        Game {
            app,
            page,
            screen,
            clock: Clock::default(),
            ticks_left,
            closed: false,
            fade: 0,
            notice: None,
        }
    }

    pub fn page(&self) -> ScreenId {
        if self.closed { ScreenId::Quit } else { self.page }
    }

    pub fn is_over(&self) -> bool {
        self.closed || self.ticks_left == Some(0)
    }

    /// Lets one frame's `seconds` pass.
    pub fn update(&mut self, seconds: f64, controls: &mut Controls) {
        self.app.device = controls.device;
        controls.advance(seconds);
        while let Some(command) = controls.take_command() {
            self.command(command);
        }
        if controls.take_interruption() && self.is_players_turn() {
            self.go(ScreenId::Pause);
        }
        let percent = if self.page == ScreenId::Play { self.app.options().speed } else { 100 };
        self.clock.advance(seconds, f64::from(percent) / 100.0);
        while !self.is_over() && self.clock.tick() {
            self.tick(controls);
        }
        controls.playing = self.page == ScreenId::Play;
        controls.touch_layout = self.app.touch_layout();
        self.app.held = TouchLayout::BUTTONS.map(|button| controls.is_down(button));
        controls.typing = self.page == ScreenId::Initials;
        if let Some(notice) = self.app.store.take_notice() {
            self.notice = Some((notice, NOTICE));
        }
    }

    pub fn draw(&mut self, art: &Art) {
        let view = self.app.view;
        if self.page.shows_hunt() || self.page == ScreenId::Demo {
            let still = self.page.is_paused() || self.is_over();
            self.app.draw_field(art, if still { 1.0 } else { self.clock.blend() });
            if !self.page.has_back_button() {
                self.app.draw_hud(art);
            }
        }
        self.screen.draw(art, &self.app);
        if self.page.has_back_button() {
            ui::back_button(art, self.app.device, self.app.safe());
        }
        art.dim(view, self.fade as f32 / FADE as f32);
        if let Some((notice, _)) = &self.notice {
            art.rect(Rect::new(0.0, view.y - 22.0, view.x, 22.0), INK);
            art.text(notice, vec2(view.x / 2.0, view.y - 14.0), TextStyle::small(AMBER).centred());
        }
    }

    /// Saves the game in play, if there is one.
    pub fn close(&mut self) {
        self.go(ScreenId::Quit);
    }

    /// The tune that should be playing.
    pub fn tune(&self) -> Option<SoundId> {
        self.screen.tune(&self.app)
    }

    pub fn pace(&self, controls: &Controls) -> FrameRate {
        match (controls.unfocused, self.page.is_paused()) {
            (true, _) => FrameRate::Unfocused,
            (false, true) => FrameRate::Paused,
            (false, false) => FrameRate::Full,
        }
    }

    fn is_players_turn(&self) -> bool {
        self.page == ScreenId::Play && self.app.playthrough.is_players()
    }

    fn command(&mut self, command: Command) {
        let app = &mut self.app;
        let next = match (command, self.page) {
            (Command::FullScreen, _) => {
                let options = Options { full_screen: !app.options().full_screen, ..app.options() };
                app.store.change(SaveChange::Options(options));
                None
            }
            (Command::Leave, ScreenId::Title) => Some(ScreenId::Quit),
            (Command::Leave, ScreenId::Pause) => Some(ScreenId::Title),
            (Command::Leave, _) => self.screen.command(Command::Back, app),
            (Command::Tap(at), page)
                if page.has_back_button() && ui::back_target(app.safe()).contains(at) =>
            {
                self.screen.command(Command::Back, app)
            }
            _ => self.screen.command(command, app),
        };
        if let Some(page) = next {
            self.go(page);
        }
    }

    fn tick(&mut self, controls: &mut Controls) {
        self.app.ticks = self.app.ticks.wrapping_add(1);
        self.app.age = self.app.age.saturating_add(1);
        self.fade = self.fade.saturating_sub(1);
        self.notice =
            self.notice.take().and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
        if !self.page.is_paused() {
            self.ticks_left = self.ticks_left.map(|left| left - 1);
        }
        if self.page != ScreenId::Play {
            controls.drop_presses();
        }
        let next = self.screen.tick(controls.take_buttons(), &mut self.app);
        self.clock.freeze(std::mem::take(&mut self.app.freeze));
        if let Some(page) = next {
            self.go(page);
        }
    }

    fn go(&mut self, page: ScreenId) {
        if page.shows_hunt() || self.page.shows_hunt() {
            self.app.bank();
        }
        if page == ScreenId::Quit {
            // The last frame shows the screen that was left.
            self.closed = true;
            return;
        }
        let new_field = page == ScreenId::Play && !self.page.is_paused();
        let same_scene = page.shows_hunt() == self.page.shows_hunt();
        if new_field || !same_scene || [page, self.page].iter().any(|page| page.has_own_scene()) {
            self.fade = FADE;
        }
        self.page = page;
        self.app.age = 0;
        self.screen = screens::open(page, &mut self.app);
    }
}
