//! A game in play: the run, its picture, and who presses the buttons.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::frame::FrameInfo;
use super::input::Device;
use super::pilot::Pilot;
use crate::draw::{Art, Lighting, SceneView};
use crate::formats::Settings;
use crate::sim::data::{Buttons, Field, Tuning};
use crate::sim::rules::{Phase, Run, World};

/// Is told of all that bears on play on the first field.
pub trait PlayObserver {
    /// The buttons of a tick, and the world that they led to.
    fn tick(&mut self, buttons: Buttons, world: &World);

    /// The values that play goes on under.
    fn retune(&mut self, settings: &Settings);
}

pub type TickObserver = Rc<RefCell<dyn PlayObserver>>;

pub struct Playthrough {
    pub run: Run,
    pub scene: SceneView,
    pub pilot: Pilot,
    pub fields: Arc<[Arc<Field>]>,
    /// Identifies its row in the high scores. Without one it counts for no score or progress.
    pub score_id: Option<u32>,
    /// Whether any of it was played below full speed.
    pub slowed: bool,
    pub observer: Option<TickObserver>,
    ticks_played: u32,
}

impl Playthrough {
    /// It starts with the player as pilot, and counts for nothing.
    pub fn new(fields: Arc<[Arc<Field>]>, field_index: usize, tuning: Tuning, seed: u64) -> Self {
        let run = Run::new(fields.clone(), field_index, tuning, seed);
        Self {
            scene: SceneView::with_lighting(&run.world, Lighting::of_field(&fields, field_index)),
            run,
            pilot: Pilot::Player,
            fields,
            score_id: None,
            slowed: false,
            observer: None,
            ticks_played: 0,
        }
    }

    pub fn lighting(&self) -> Lighting {
        Lighting::of_field(&self.fields, self.run.field_index)
    }

    pub fn shows_touch_buttons(&self, frame: &FrameInfo) -> bool {
        frame.device == Device::Touch && self.pilot.is_player()
    }

    /// One tick. Once the field has ended, the animals go on moving and no button counts.
    pub fn step(&mut self, player: Buttons) {
        if self.run.phase == Phase::Playing {
            let buttons = self.pilot.buttons(&self.run.world, self.ticks_played, player);
            self.ticks_played += 1;
            self.run.step(buttons);
            if let Some(observer) = &self.observer {
                observer.borrow_mut().tick(buttons, &self.run.world);
            }
        } else {
            self.run.step(Buttons::default());
        }
        self.scene.tick(&self.run.world, &self.run.world.events);
    }

    /// Carries on from the same place under other values.
    pub fn retune(&mut self, settings: &Settings) {
        self.run.retune(settings.tuning());
        if let Some(observer) = &self.observer {
            observer.borrow_mut().retune(settings);
        }
    }

    /// Makes any change to `settings` that a script has for the coming tick.
    pub fn follow_script(&mut self, settings: &mut Settings) {
        if let Pilot::Script(script) = &self.pilot
            && self.run.phase == Phase::Playing
            && script.retune(self.ticks_played, settings)
        {
            self.retune(settings);
        }
    }

    /// A script and an observer last for one field.
    pub fn next_field(&mut self) {
        self.run.next_field();
        self.scene = SceneView::with_lighting(&self.run.world, self.lighting());
        self.observer = None;
        if let Pilot::Script(_) = self.pilot {
            self.pilot = Pilot::Player;
        }
    }

    pub fn draw(&mut self, art: &Art, frame: &FrameInfo, shake: bool) {
        self.scene.bottom_margin =
            if self.shows_touch_buttons(frame) { frame.touch_layout.height() } else { 0.0 };
        self.scene.side_margins = [frame.insets[0], frame.insets[2]];
        self.scene.shake = shake;
        self.scene.draw(art, &self.run.world, frame.view, frame.blend);
    }
}
