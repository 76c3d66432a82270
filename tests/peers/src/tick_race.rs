//! The game's whole tick, against rapier's character controller only walking as many bodies.

use std::sync::Arc;

use cpu_time::ThreadTime;
use pounce::formats::Settings;
use pounce::sim::data::{Buttons, TICK, TerrainPiece};
use pounce::sim::rules::World;
use pounce::sim::space::{Slab, Stage, slabs_of};
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

use crate::platforms::{ANIMALS_A_PLATFORM, PLATFORM, platform_field};

const TICKS: usize = 300;
const ROUNDS: usize = 3;
/// Rapier's tolerances are chosen for metres.
const METRES_A_PIXEL: f32 = 1.0 / 16.0;

/// Prints a row for each size, and returns the least lead.
pub fn table(sizes: &[usize]) -> f64 {
    println!("{:<18}{:>8}{:>12}{:>8}", "ns a body a tick", "pounce", "rapier2d", "ratio");
    let race = |&size: &usize| {
        let field = platform_field(size / ANIMALS_A_PLATFORM, size);
        let stage = Stage::new(field, Settings::default().tuning());
        stage.prepare();
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..ROUNDS {
            ours = ours.min(play(&stage));
            theirs = theirs.min(walk_with_rapier(&stage));
        }
        println!("{size:>18}{ours:>8.0}{theirs:>12.0}{:>8.2}", theirs / ours);
        theirs / ours
    };
    sizes.iter().map(race).fold(f64::INFINITY, f64::min)
}

/// Dogs take rabbits, so only those who are there in each tick count.
fn play(stage: &Arc<Stage>) -> f64 {
    let mut world = World::new(stage.clone(), 0);
    let (start, mut moved) = (ThreadTime::now(), 0);
    for _ in 0..TICKS {
        moved += world.entities.len();
        world.step(Buttons::default());
    }
    start.elapsed().as_nanos() as f64 / f64::from(moved)
}

/// The bodies are no colliders, so they cost rapier no upkeep and never meet each other.
fn walk_with_rapier(stage: &Arc<Stage>) -> f64 {
    let mut physics = PhysicsWorld::new();
    for piece in &stage.field.pieces {
        physics.insert_collider(collider(piece, stage), None);
    }
    physics.step();
    let (queries, controller) = (physics.query_pipeline(), KinematicCharacterController::default());
    let mut walkers: Vec<(Cuboid, Vector, Vector, f32)> = Vec::new();
    World::new(stage.clone(), 0).for_each_body(|body| {
        let start = point(body.centre().x, body.centre().y - 2.0);
        walkers.push((
            Cuboid::new(point(body.size.x, -body.size.y) / 2.0),
            start,
            start,
            body.facing,
        ));
    });
    let stride = point(stage.tuning.rabbit.walk_speed * TICK, 0.5);
    let (start, mut grounded) = (ThreadTime::now(), 0);
    for _ in 0..TICKS {
        for (shape, home, at, facing) in &mut walkers {
            // Everyone starts at least a tenth of a platform from its ends.
            if (at.x - home.x) * *facing > PLATFORM.x / 20.0 * METRES_A_PIXEL {
                *facing = -*facing;
            }
            let (pose, wanted) = (Pose::from_translation(*at), stride * Vector::new(*facing, 1.0));
            let moved = controller.move_shape(TICK, &queries, shape, &pose, wanted, |_| {});
            *at += moved.translation;
            grounded += usize::from(moved.grounded);
        }
    }
    let (spent, moves) = (start.elapsed(), TICKS * walkers.len());
    assert!(grounded > moves * 9 / 10, "rapier's bodies left the ground");
    spent.as_nanos() as f64 / moves as f64
}

/// One convex shape for the whole piece, which suits rapier better than its slabs would.
fn collider(piece: &TerrainPiece, stage: &Stage) -> ColliderBuilder {
    let centre = point(piece.bounds.centre().x, piece.bounds.centre().y);
    let corners = |slab: Slab| {
        [slab.left, slab.right].map(|x| [point(x, slab.top_at(x)), point(x, slab.bottom_at(x))])
    };
    let outline = slabs_of(piece, &stage.tuning.terrain).into_iter().flat_map(corners).flatten();
    let outline: Vec<Vector> = outline.map(|corner| corner - centre).collect();
    ColliderBuilder::convex_hull(&outline).expect("a piece has an area").translation(centre)
}

/// Rapier's y grows upward.
fn point(x: f32, y: f32) -> Vector {
    Vector::new(x, -y) * METRES_A_PIXEL
}
