//! Turns what happens into dust, leaves, fur, sparks, points and a shake of the screen.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use quad_rand::RandGenerator;

use super::anim::{self, Anim};
use super::context::DrawContext;
use super::palette::{CLAY, CREAM, GOLD, LIME, ORANGE, SILVER, SKY, TAN, WHITE};
use super::particle::{Particle, ParticleKind};
use super::pose::moving;
use crate::sim::data::{Body, Event, EventKind, Kind, State, Tuning};

const MOST_PARTICLES: usize = 256;
const DUST: Color = Color::new(0.94, 0.86, 0.76, 0.75);
const RUSTLE_TICKS: u32 = 14;

pub struct Effects {
    particles: Vec<Particle>,
    /// Apart from the rules' dice, so that no effect can change play.
    random: RandGenerator,
    /// How far the view is thrown, in pixels. It swings to and fro as it dies away.
    jolt: f32,
    /// Where leaves were last disturbed, and for how many more ticks they shake.
    rustle: (Vec2, u32),
}

impl Effects {
    pub fn new() -> Self {
        let particles = Vec::with_capacity(MOST_PARTICLES);
        Self { particles, random: RandGenerator::new(), jolt: 0.0, rustle: (Vec2::ZERO, 0) }
    }

    pub fn tick(&mut self) {
        self.particles.retain_mut(Particle::tick);
        self.jolt *= 0.8;
        self.rustle.1 = self.rustle.1.saturating_sub(1);
    }

    pub fn shake(&self, ticks: u32) -> Vec2 {
        const SWING: [Vec2; 4] = [vec2(0.0, 1.0), vec2(0.5, 0.3), vec2(0.0, -1.0), vec2(-0.5, 0.3)];
        (SWING[ticks as usize % SWING.len()] * self.jolt).round()
    }

    pub fn rustle(&self) -> Option<Vec2> {
        (self.rustle.1 > 0).then_some(self.rustle.0)
    }

    pub fn draw(&self, ctx: &DrawContext) {
        self.particles.iter().for_each(|particle| particle.draw(ctx));
    }

    pub fn react(&mut self, event: &Event, tuning: &Tuning, fox: &Body) {
        let (feet, middle) = (event.at, event.at - Vec2::Y * 7.0);
        match event.kind {
            EventKind::Jumped | EventKind::Vaulted | EventKind::Climbed | EventKind::Knocked => {
                self.dust(feet, 2, 0.6)
            }
            EventKind::Landed { speed } if speed > 90.0 => self.dust(feet, 4, speed / 260.0),
            EventKind::Rustled => {
                self.rustle = (feet, RUSTLE_TICKS);
                self.scatter(anim::LEAF, WHITE, middle, 5, 1.5);
            }
            EventKind::Thudded => {
                self.add(Particle::new(ParticleKind::Ring(tuning.fox.dive_noise), CREAM, feet, 22));
                self.dust(feet, 8, 2.6);
                self.scatter(anim::TUFT, CLAY, feet, 6, 2.0);
                self.jolt = 4.0;
            }
            EventKind::Pounced => {
                self.flash(anim::IMPACT, WHITE, feet, 10);
                self.jolt = self.jolt.max(2.5);
            }
            EventKind::Caught | EventKind::Taken => {
                self.flash(anim::FUR_PUFF, CREAM, middle, 25);
                self.scatter(anim::TUFT, fur(event.body_kind), middle, 9, 2.4);
            }
            EventKind::Bitten => {
                self.flash(anim::IMPACT, WHITE, middle, 10);
                self.scatter(anim::TUFT, ORANGE, middle, 12, 2.8);
                self.jolt = 6.0;
            }
            EventKind::Tripped | EventKind::Stunned | EventKind::Frightened => {
                self.scatter(anim::TUFT, fur(event.body_kind), middle, 4, 1.8);
                self.sparkle(middle, GOLD, 5, 1.8);
            }
            EventKind::Fell if event.body_kind == Kind::Fox => {
                self.scatter(anim::TUFT, ORANGE, feet - Vec2::Y * 24.0, 12, 4.0);
                self.jolt = 5.0;
            }
            EventKind::Appeared if event.body_kind == Kind::Fox => {
                self.sparkle(middle, SKY, 10, 2.0)
            }
            EventKind::Appeared | EventKind::Burrowed | EventKind::Escaped | EventKind::Bolted => {
                self.dust(feet, 6, 1.2);
                self.scatter(anim::TUFT, CLAY, feet, 5, 1.6);
            }
            EventKind::Ate => self.scatter(anim::TUFT, ORANGE, middle, 5, 1.4),
            EventKind::Scored { points, multiplier } => {
                // Behind the fox, which would otherwise bounce up in front of them.
                let at = feet - vec2(fox.facing * 22.0, 24.0);
                let icon = (event.body_kind == Kind::Dog).then_some(anim::ICON_DOG);
                self.float(ParticleKind::Points { points, multiplier, icon }, CREAM, at);
            }
            EventKind::ExtraLife => {
                self.float(ParticleKind::Words("1UP"), LIME, feet - Vec2::Y * 48.0)
            }
            EventKind::Cleared => {
                self.sparkle(middle, GOLD, 14, 4.2);
                self.sparkle(middle, CREAM, 9, 2.4);
            }
            _ => {}
        }
    }

    /// What a body leaves behind it as it goes.
    pub fn trail(&mut self, body: &Body, ticks: u32) {
        let beat = |period: u32| ticks.wrapping_add(body.id).is_multiple_of(period);
        let skidding = body.velocity.x * body.facing < -30.0;
        if body.hidden && moving(body) {
            self.rustle = (body.feet, RUSTLE_TICKS / 2);
            if beat(12) {
                self.scatter(anim::LEAF, WHITE, body.feet - Vec2::Y * 14.0, 1, 1.0);
            }
        } else if body.state == State::Diving && beat(2) {
            self.flash(anim::SPARKLE, CREAM, body.feet - Vec2::Y * 28.0, 14);
        } else if body.grounded && (skidding && beat(2) || body.velocity.x.abs() > 90.0 && beat(13))
        {
            self.dust(body.feet - Vec2::X * body.facing * 5.0, 1, 0.2);
        }
    }

    fn add(&mut self, particle: Particle) {
        if self.particles.len() == MOST_PARTICLES {
            self.particles.remove(0);
        }
        self.particles.push(particle);
    }

    fn flash(&mut self, anim: Anim, color: Color, at: Vec2, life: u32) {
        self.add(Particle::new(ParticleKind::Sprite(anim), color, at, life));
    }

    fn float(&mut self, kind: ParticleKind, color: Color, at: Vec2) {
        self.add(Particle { velocity: vec2(0.0, -1.6), ..Particle::new(kind, color, at, 64) });
    }

    /// Puffs that roll out along the ground to both sides.
    fn dust(&mut self, feet: Vec2, count: u32, speed: f32) {
        for puff in 0..count {
            let side = if puff % 2 == 0 { 1.0 } else { -1.0 };
            let velocity = vec2(side * speed * self.between(0.4, 1.0), self.between(-0.35, -0.05));
            let puff = Particle::new(ParticleKind::Sprite(anim::DUST), DUST, feet - Vec2::Y, 22);
            self.add(Particle { velocity, ..puff });
        }
    }

    /// Light bits that are thrown up and flutter down.
    fn scatter(&mut self, anim: Anim, color: Color, at: Vec2, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = Vec2::from_angle(self.between(-3.0, -0.14)) * self.between(0.5, 1.0);
            let age = self.between(0.0, 16.0) as u32;
            let bit = Particle::new(ParticleKind::Sprite(anim), color, at, 52);
            self.add(Particle { velocity: velocity * speed, weight: 0.035, age, ..bit });
        }
    }

    /// An even ring of sparks.
    fn sparkle(&mut self, at: Vec2, color: Color, count: u32, speed: f32) {
        for spark in 0..count {
            let velocity = Vec2::from_angle(spark as f32 / count as f32 * TAU) * speed;
            self.add(Particle {
                velocity,
                ..Particle::new(ParticleKind::Sprite(anim::SPARKLE), color, at, 22)
            });
        }
    }

    fn between(&self, low: f32, high: f32) -> f32 {
        self.random.gen_range(low, high)
    }
}

fn fur(kind: Kind) -> Color {
    match kind {
        Kind::Fox => ORANGE,
        Kind::Rabbit => CREAM,
        Kind::Dog => SILVER,
        Kind::Hare | Kind::Barrel => TAN,
    }
}
