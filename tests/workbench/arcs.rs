//! A drawn arc is exactly the jump that then happens.

use pounce::sim::data::{Body, Buttons, EventKind, Kind};
use pounce::sim::rules::{JumpArc, Takeoff};

use crate::support::{Fixture, HEIGHT, NONE, RIGHT, meadow, pinned, setting};

#[test]
fn the_fox_follows_each_of_its_arcs_exactly_over_flat_ground_and_onto_a_ledge() {
    for (height, start) in [(4.0, 100.0), (44.0, 100.0), (36.0, 650.0), (130.0, 640.0)] {
        for &takeoff in Takeoff::all_for(Kind::Fox) {
            let mut fixture = Fixture::new();
            fixture.write("meadow.tmx", &meadow(40).replace("dog", "lantern"));
            fixture.frame();
            fixture.set(HEIGHT, height);
            if height > 100.0 {
                fixture.set("fox.apex_hang", 0.2);
                fixture.set("fox.fall_gravity", 0.6);
            }
            while fixture.session.world().fox().feet.x < start {
                fixture.session.step(RIGHT);
            }
            let (world, grounded_fox) =
                (fixture.session.world(), fixture.session.timeline().now().grounded_fox);
            let arc =
                JumpArc::trace(&grounded_fox, takeoff, &world.stage.terrain, &world.stage.tuning);
            for (tick, &point) in arc.points[1..].iter().enumerate() {
                let jump = takeoff.full || tick == 0;
                fixture.session.step(Buttons { jump, ..RIGHT });
                assert_eq!(fixture.session.world().fox().feet, point, "{takeoff:?} of {height}");
            }
            assert!(arc.landed && fixture.session.world().fox().grounded);
        }
    }
}

#[test]
fn a_fleeing_rabbit_follows_its_arc_exactly() {
    let mut fixture = Fixture::new();
    // It has the fox above it in sight, and reaches its top speed at once.
    let field =
        meadow(8).replace("dog", "lantern").replace(r#"x="800" y="256""#, r#"x="660" y="264""#);
    fixture.write("meadow.tmx", &field.replace(r#"x="56" y="264""#, r#"x="720" y="256""#));
    fixture.frame();
    fixture.set("rabbit.acceleration", 20_000.0);
    fixture.session.open_field(fixture.session.field_index());
    let rabbit = |fixture: &Fixture| -> Body { fixture.session.world().bodies()[1] };
    let before = (0..60).find_map(|_| {
        let before = rabbit(&fixture);
        fixture.session.step(NONE);
        let jumped =
            fixture.session.world().events.iter().any(|event| event.kind == EventKind::Jumped);
        jumped.then_some(before)
    });
    let stage = fixture.session.world().stage.clone();
    let takeoff = Takeoff::all_for(Kind::Rabbit)[0];
    let arc = JumpArc::trace(&before.unwrap(), takeoff, &stage.terrain, &stage.tuning);
    for &point in &arc.points[1..] {
        assert_eq!(rabbit(&fixture).feet, point);
        fixture.session.step(NONE);
    }
}

#[test]
fn level_arcs_land_and_give_the_height_asked_for_at_the_ends_of_every_range() {
    for kind in [Kind::Fox, Kind::Rabbit, Kind::Dog, Kind::Hare] {
        let key = |name: &str| format!("{}.{name}", kind.name());
        let keys =
            [key("jump_height"), key("jump_time"), key("run_speed"), "motion.fall_speed".into()];
        for corner in 0..1 << keys.len() {
            let mut settings = pinned();
            for (bit, it) in keys.iter().map(|key| setting(key)).enumerate() {
                settings.set(it, if corner >> bit & 1 == 0 { it.min } else { it.max });
            }
            let [height, _, speed, _] = keys.each_ref().map(|key| settings.get(setting(key)));
            let arc = &JumpArc::on_level_ground(kind, &settings.tuning())[0];
            assert!(arc.landed && (arc.height() - height).abs() < 0.5, "{kind:?} {corner}");
            assert!((arc.distance() / (speed * arc.air_time()) - 1.0).abs() < 0.01);
        }
    }
}
