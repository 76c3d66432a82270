//! The rows of a trace.

use macroquad::math::vec2;
use pounce::formats::{Settings, Trace};
use pounce::sim::data::Body;
use pounce::sim::rules::World;
use pounce::sim::space::Stage;

use crate::support::{PLAIN, read};

fn world() -> World {
    World::new(Stage::new(read(PLAIN).unwrap(), Settings::default().tuning()), 0)
}

fn traced(world: &World) -> String {
    let mut bytes = Vec::new();
    Trace::new(&mut bytes).unwrap().push(world).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn each_body_has_a_row_in_id_order_and_only_the_hare_has_paranoia() {
    let expected = "\
tick,id,kind,x,y,vx,vy,facing,grounded,state,paranoia
0,6,fox,40.000,200.000,0.000,0.000,1,1,hidden,
0,7,rabbit,150.250,200.000,0.000,0.000,1,1,wander,
0,8,rabbit,340.000,140.000,0.000,0.000,-1,1,wander,
0,9,rabbit,260.000,200.000,0.000,0.000,1,1,wander,
0,10,dog,440.000,200.000,0.000,0.000,1,1,sleep,
0,11,hare,740.000,200.000,0.000,0.000,1,1,travel,0.250
0,16,barrel,410.000,200.000,0.000,0.000,1,1,standing,
";
    assert_eq!(traced(&world()), expected);
}

#[test]
fn numbers_are_rounded_to_three_places_with_no_negative_zero() {
    let mut world = world();
    for body in world.entities.query_mut::<&mut Body>() {
        (body.feet, body.velocity) = (vec2(32_767.5 + 1.0 / 16.0, 9.9996), vec2(-0.0004, -0.0126));
    }
    assert!(traced(&world).contains("fox,32767.563,10.000,0.000,-0.013,"));
}
