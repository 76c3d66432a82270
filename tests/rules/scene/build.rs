//! Lays out a field, piece by piece and body by body.

use macroquad::math::vec2;
use pounce::sim::data::{Bounds, Field, Id, Kind, Shape, Spawn, TerrainPiece, Tuning};
use pounce::sim::rules::World;
use pounce::sim::space::Stage;

use super::play::Play;
use super::tunings::pinned;

pub const WIDTH: f32 = 2000.0;
pub const HEIGHT: f32 = 800.0;
/// The height of the ground in `Scene::flat`.
pub const GROUND: f32 = 600.0;

pub const FOX: Id = 1;
/// The other bodies, in the order that they were added.
pub const FIRST: Id = 2;
pub const SECOND: Id = 3;
pub const THIRD: Id = 4;

#[derive(Clone, Debug)]
pub struct Scene {
    pub field: Field,
    pub tuning: Tuning,
    pub seed: u64,
}

impl Scene {
    /// Nothing but the fox, on a perch far out of sight. No one grazes or naps.
    pub fn empty() -> Self {
        let spawns = vec![Spawn::new(FOX, Kind::Fox, vec2(30.0, 20.0))];
        let field = Field { size: vec2(WIDTH, HEIGHT), spawns, ..Field::default() };
        Self { field, tuning: pinned(), seed: 0 }
            .block(10.0, 20.0, 40.0, 10.0)
            .tuned(|tuning| (tuning.rabbit.graze_every, tuning.dog.sleep_every) = (0.0, 0.0))
    }

    /// Level ground from side to side.
    pub fn flat() -> Self {
        Self::empty().ground(-100.0, WIDTH + 100.0)
    }

    pub fn ground(self, left: f32, right: f32) -> Self {
        self.block(left, GROUND, right - left, 100.0)
    }

    /// A box that rises `height` out of the ground, with the least bevel.
    pub fn wall(self, left: f32, width: f32, height: f32) -> Self {
        self.block(left, GROUND - height, width, height + 50.0).bevel(1.0)
    }

    pub fn block(self, left: f32, top: f32, width: f32, height: f32) -> Self {
        self.piece(Shape::Box, left, top, width, height)
    }

    pub fn piece(mut self, shape: Shape, left: f32, top: f32, width: f32, height: f32) -> Self {
        let bounds = Bounds::new(vec2(left, top), vec2(width, height));
        self.field.pieces.push(TerrainPiece { shape, bounds, bevel: None });
        self
    }

    /// Of the last piece.
    pub fn bevel(mut self, bevel: f32) -> Self {
        self.field.pieces.last_mut().unwrap().bevel = Some(bevel);
        self
    }

    /// On the ground, 40 px wide with its middle at `x`.
    pub fn bush(mut self, x: f32) -> Self {
        self.field.bushes.push(Bounds::new(vec2(x - 20.0, GROUND - 20.0), vec2(40.0, 20.0)));
        self
    }

    pub fn fox(mut self, x: f32, y: f32) -> Self {
        self.field.spawns[0].feet = vec2(x, y);
        self
    }

    pub fn rabbit(self, x: f32, y: f32) -> Self {
        self.with(Kind::Rabbit, x, y)
    }

    pub fn dog(self, x: f32, y: f32) -> Self {
        self.with(Kind::Dog, x, y)
    }

    /// Each rabbit adds one to the quota.
    pub fn with(mut self, kind: Kind, x: f32, y: f32) -> Self {
        let id = self.field.spawns.len() as Id + 1;
        self.field.spawns.push(Spawn::new(id, kind, vec2(x, y)));
        self.field.quota += u32::from(kind == Kind::Rabbit);
        self
    }

    /// Of the last body.
    pub fn facing(mut self, facing: f32) -> Self {
        self.field.spawns.last_mut().unwrap().facing = facing;
        self
    }

    /// Of the last body.
    pub fn asleep(mut self) -> Self {
        self.field.spawns.last_mut().unwrap().asleep = true;
        self
    }

    /// Calm rabbits and dogs stay where they are put.
    pub fn still(self) -> Self {
        self.tuned(|tuning| (tuning.rabbit.walk_speed, tuning.dog.walk_speed) = (0.0, 0.0))
    }

    pub fn tuned(mut self, change: impl FnOnce(&mut Tuning)) -> Self {
        change(&mut self.tuning);
        self
    }

    pub fn edited(mut self, change: impl FnOnce(&mut Field)) -> Self {
        change(&mut self.field);
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn world(self) -> World {
        World::new(Stage::new(self.field, self.tuning), self.seed)
    }

    pub fn play(self) -> Play {
        Play { world: self.world(), events: Vec::new() }
    }
}
