//! Plays one game, and counts what happens in it.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};
use pounce::draw::{Camera, Viewport};
use pounce::sim::data::{Body, Bounds, EventKind, Field, Id, Kind, Tuning, ticks};
use pounce::sim::minds::Awareness;
use pounce::sim::players::Autopilot;
use pounce::sim::rules::{Outcome, Phase, Run, World};

use crate::bots::{Bot, Judgement};

/// A game that is not cleared in this many seconds is lost.
const TIME_LIMIT: f32 = 300.0;
const VIEWPORT: Viewport = Viewport { size: vec2(480.0, 270.0), bottom_margin: 0.0 };
/// The fox is back once it is this many pixels from where it lost a life, or scores.
const BACK_WITHIN: f32 = 100.0;

/// Totals over any number of games. Times are in ticks.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub games: u32,
    pub cleared: u32,
    pub score: u32,
    /// Of the cleared games alone.
    pub cleared_score: u32,
    pub noticed: u32,
    /// Games cleared without once being noticed.
    pub unseen: u32,
    pub ticks: u32,
    /// Of the cleared games alone.
    pub ticks_to_clear: u32,
    pub waiting: u32,
    pub quarry_in_view: u32,
    pub getting_back: u32,
    pub bites: u32,
    /// Within 0.4 s of the dog's first warning.
    pub sudden_bites: u32,
    /// By a dog that was off screen 0.5 s before.
    pub unseen_bites: u32,
    pub falls: u32,
    pub escapes: u32,
}

impl Record {
    /// Adds one game, played by a bot with three lives, or with `None` by the autopilot with one.
    pub fn play(
        &mut self,
        field: &Arc<Field>,
        tuning: &Tuning,
        player: Option<Judgement>,
        seed: u64,
    ) {
        let mut tuning = tuning.clone();
        (tuning.run.lives, tuning.run.extra_life_every) = (if player.is_some() { 3 } else { 1 }, 0);
        let mut run = Run::new([field.clone()].into(), 0, tuning, seed);
        let mut autopilot = Autopilot::new(seed);
        let mut bot = player.map(|judgement| Bot::new(judgement, &run.world));
        let mut camera = Camera::new(&run.world.fox());
        let (mut off_screen_dogs, mut lost_at) = (Vec::<Vec<Id>>::new(), None::<Vec2>);
        let (mut played, mut noticed) = (0, 0);

        while run.phase == Phase::Playing && played < ticks(TIME_LIMIT) {
            let was_running = run.world.progress.is_running();
            let buttons = match &mut bot {
                Some(bot) if was_running => bot.buttons(&run.world),
                _ => autopilot.buttons(&run.world),
            };
            run.step(buttons);
            let (world, fox) = (&run.world, run.world.fox());
            let count = |wanted: fn(EventKind) -> bool| {
                world.events.iter().filter(|event| wanted(event.kind)).count() as u32
            };
            if !was_running && world.progress.is_running() {
                bot = player.map(|judgement| Bot::new(judgement, world));
            }
            camera.follow(world);
            let view = Bounds::new(camera.corner(&world.stage, VIEWPORT, 1.0), VIEWPORT.size);
            let (shown, hidden): (Vec<Body>, Vec<Body>) =
                world.bodies().into_iter().partition(|body| view.overlaps(body.bounds()));
            off_screen_dogs.push(hidden.iter().map(|body| body.id).collect());

            if world.progress.outcome == Outcome::Cleared {
                continue;
            }
            played += 1;
            noticed += if was_running { count(|kind| kind == EventKind::Noticed) } else { 0 };
            self.waiting +=
                u32::from(bot.as_ref().is_some_and(|bot| was_running && bot.is_waiting(&fox)));
            self.quarry_in_view +=
                u32::from(shown.iter().any(|it| it.kind.species().points.is_some()));
            match world.progress.outcome {
                _ if !was_running => {}
                Outcome::Bitten => self.count_bite(world, &off_screen_dogs),
                Outcome::Fell => self.falls += 1,
                Outcome::Escaped => self.escapes += 1,
                Outcome::Running | Outcome::Cleared => {}
            }
            if was_running && matches!(world.progress.outcome, Outcome::Bitten | Outcome::Fell) {
                lost_at = Some(fox.feet);
            }
            let scored = count(|kind| matches!(kind, EventKind::Scored { .. })) > 0;
            let is_back = |at: &mut Vec2| scored || (at.x - fox.feet.x).abs() < BACK_WITHIN;
            lost_at.take_if(|at| world.progress.is_running() && is_back(at));
            self.getting_back += u32::from(lost_at.is_some() && run.lives > 0);
        }

        let cleared = run.world.progress.outcome == Outcome::Cleared;
        self.games += 1;
        self.cleared += u32::from(cleared);
        self.score += run.score();
        self.cleared_score += if cleared { run.score() } else { 0 };
        self.noticed += noticed;
        self.unseen += u32::from(cleared && noticed == 0);
        self.ticks += played;
        self.ticks_to_clear += if cleared { played } else { 0 };
    }

    fn count_bite(&mut self, world: &World, off_screen_dogs: &[Vec<Id>]) {
        let fox = world.fox();
        let mut animals = world.entities.query::<(&Body, &Awareness)>();
        let dogs = animals.iter().filter(|(body, _)| body.kind == Kind::Dog);
        let distance = |body: &Body| body.feet.distance(fox.feet);
        let nearest = dogs.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        let (dog, awareness) = nearest.expect("a bite takes a dog");
        let warned_for =
            awareness.alert.filter(|alert| alert.id == fox.id).map_or(0, |alert| alert.age);
        let before = off_screen_dogs.len().saturating_sub(1 + ticks(0.5) as usize);
        self.bites += 1;
        self.sudden_bites += u32::from(warned_for < ticks(0.4));
        self.unseen_bites += u32::from(off_screen_dogs[before].contains(&dog.id));
    }
}
