//! Chooses the part of the field that is in view.

use macroquad::math::{FloatExt, Vec2, vec2};

use crate::sim::data::{Body, Kind};
use crate::sim::rules::World;
use crate::sim::space::Stage;

/// How far ahead of the fox the middle of the view gets, and how fast, as a share of its pace.
const LEAD: f32 = 56.0;
const LEAD_PACE: f32 = 0.5;
/// It leans toward a hare by up to this much, to keep the fight in view.
const HARE_LEAD: f32 = 108.0;
/// Room for the whole of an animal that is just out of sight.
const ANIMAL_ROOM: f32 = 32.0;
/// The share of the view that is above the ground that the fox stands on.
const GROUND_LINE: f32 = 0.64;
/// The fox can jump this far above its ground before the view follows.
const FREE_RISE: f32 = 56.0;
/// The view never trails a fall by more.
const FREE_FALL: f32 = 28.0;
/// Room between the fox's feet and the bottom margin.
const FOOT_ROOM: f32 = 14.0;
/// It looks this far to either side of the fox for ground that it could drop onto.
const DROP_AHEAD: f32 = 64.0;
/// Showing that ground leaves at least this much room above the fox, for a jump and the score.
const HEADROOM: f32 = 104.0;
/// And this much at the top of a high bounce.
const LEAST_HEADROOM: f32 = 56.0;
/// A landing must rise by this much to count, or each bevel that passes would joggle the view.
const LANDING_SLACK: f32 = 16.0;
/// The share of the way to its mark that the view goes in one tick.
const EASE: f32 = 0.08;
const LONGEST_GLIDE: f32 = 320.0;

/// The space that the field is shown in.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub size: Vec2,
    /// The height along the bottom that thumbs may cover.
    pub bottom_margin: f32,
}

/// Follows the fox. It keeps no view size, so a resized window is right at once.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    now: Focus,
    before: Focus,
    /// The height of the ground that the fox was last on, or has fallen to.
    ground: f32,
    /// About the height at which it would land if it stepped off that.
    landing: f32,
}

#[derive(Clone, Copy, Debug)]
struct Focus {
    /// The fox's x, and a height that eases toward its ground.
    at: Vec2,
    fox_height: f32,
    lead: f32,
    /// Eases toward the camera's `landing`.
    landing: f32,
    /// What is left of a glide to where the fox has reappeared.
    glide: f32,
}

impl Camera {
    pub fn new(fox: &Body) -> Self {
        let focus = Focus {
            at: fox.feet,
            fox_height: fox.feet.y,
            lead: fox.facing * LEAD / 2.0,
            landing: fox.feet.y,
            glide: 0.0,
        };
        Self { now: focus, before: focus, ground: fox.feet.y, landing: fox.feet.y }
    }

    pub fn follow(&mut self, world: &World) {
        let fox = world.fox();
        self.before = self.now;
        let Focus { at, fox_height, lead, landing, glide } = &mut self.now;
        *glide = (*glide + at.x - fox.previous.x).clamp(-LONGEST_GLIDE, LONGEST_GLIDE);
        *glide *= 1.0 - 2.0 * EASE;
        *lead = match nearest_hare(world) {
            Some(x) => lead.lerp(((x - fox.feet.x) * 0.4).clamp(-HARE_LEAD, HARE_LEAD), EASE / 2.0),
            None => lead.lerp(lead.clamp(-LEAD, LEAD), 2.0 * EASE) + lead_gain(*lead, &fox),
        };
        let feet = fox.feet.y;
        self.ground = if fox.grounded { feet } else { self.ground.clamp(feet, feet + FREE_RISE) };
        let height = at.y.lerp(self.ground, EASE).clamp(feet - FREE_FALL, feet + FREE_RISE * 1.4);
        let lowest = lowest_landing(&fox, &world.stage);
        if !(-LANDING_SLACK..LANDING_SLACK / 4.0).contains(&(lowest - self.landing)) {
            self.landing = lowest;
        }
        *landing = landing.lerp(self.landing, EASE / 2.0);
        *fox_height = feet;
        *at = vec2(fox.feet.x, height);
    }

    /// The view's top left corner in the field, in whole pixels, `blend` of the way through a tick.
    pub fn corner(&self, stage: &Stage, viewport: Viewport, blend: f32) -> Vec2 {
        let (field, view, tuning) = (stage.field.size, viewport.size, &stage.tuning);
        let at = self.before.at.lerp(self.now.at, blend);
        let sight = tuning.rabbit.sight.max(tuning.dog.sight);
        // Leading must not hide an animal behind the fox that could see it.
        let spare = (view.x / 2.0 - sight - ANIMAL_ROOM).max(0.0);
        let lead = self.before.lead.lerp(self.now.lead, blend).clamp(-spare, spare);
        let glide = self.before.glide.lerp(self.now.glide, blend);
        // Rounded apart, so that a running fox holds still on screen rather than shimmering.
        let left = at.x.round() + (lead + glide - view.x / 2.0).round();
        let slack = field.x - view.x;
        let left = if slack > 0.0 { left.clamp(0.0, slack) } else { slack / 2.0 };

        let height = at.y.min(field.y);
        let usual = (height + view.y * (1.0 - GROUND_LINE)).min(field.y);
        let room = viewport.bottom_margin + FOOT_ROOM;
        let landing = self.before.landing.lerp(self.now.landing, blend);
        let fox_height = self.before.fox_height.lerp(self.now.fox_height, blend);
        let top = (height - HEADROOM).min(fox_height - LEAST_HEADROOM);
        let lowest = landing.min(top + view.y - room).max(height) + room;
        // Only thumbs push the view past the bottom of the field.
        let bottom = usual.max(lowest.min(field.y + viewport.bottom_margin));
        vec2(left, bottom - view.y).round()
    }
}

/// The lead grows as the fox runs, up to its limit.
fn lead_gain(lead: f32, fox: &Body) -> f32 {
    let held = lead.clamp(-LEAD, LEAD);
    (held + (fox.feet.x - fox.previous.x) * LEAD_PACE).clamp(-LEAD, LEAD) - held
}

fn nearest_hare(world: &World) -> Option<f32> {
    let (x, mut bodies) = (world.fox().feet.x, world.entities.query::<&Body>());
    let hares = bodies.iter().filter(|body| body.kind == Kind::Hare).map(|hare| hare.feet.x);
    hares.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

/// The height of the lowest ground under the fox or just to either side. A pit does not count.
fn lowest_landing(fox: &Body, stage: &Stage) -> f32 {
    let ground_at = |aside: f32| {
        let from = fox.centre() + vec2(aside * DROP_AHEAD, 0.0);
        let to = vec2(from.x, stage.field.size.y);
        Some(from.y.lerp(to.y, stage.terrain.first_hit(from, to)?))
    };
    [-1.0, -0.5, 0.5, 1.0].into_iter().filter_map(ground_at).fold(fox.feet.y, f32::max)
}

#[cfg(test)]
mod tests {

    use macroquad::math::{Vec2, vec2};

    use super::{Camera, Viewport};
    use crate::draw::MIN_VIEW;
    use crate::draw::fixture::{hare_field, stage};
    use crate::sim::data::Buttons;
    use crate::sim::data::{Body, Kind};
    use crate::sim::rules::World;

    const SMALL: Viewport = Viewport { size: MIN_VIEW, bottom_margin: 0.0 };

    /// Where on screen a fox is that has moved by `step` for 200 ticks, up to `end`.
    fn fox_on_screen(end: Vec2, step: Vec2, viewport: Viewport) -> Vec2 {
        let mut fox = Body::new(1, Kind::Fox, vec2(14.0, 12.0), end - step * 200.0);
        fox.grounded = step.y == 0.0;
        let mut camera = Camera::new(&fox);
        let mut world = World::new(stage(&[[0.0, 1944.0, 2000.0, 80.0]]), 0);
        for _ in 0..200 {
            (fox.previous, fox.feet) = (fox.feet, fox.feet + step);
            world.entities.query_mut::<&mut Body>().into_iter().for_each(|body| *body = fox);
            camera.follow(&world);
        }
        fox.feet - camera.corner(&world.stage, viewport, 1.0)
    }

    #[test]
    fn it_leads_the_fox_yet_shows_any_animal_that_could_see_it() {
        let sight = stage(&[]).tuning.hare.sight;
        let going_right = fox_on_screen(vec2(1000.0, 900.0), vec2(2.0, 0.0), SMALL).x;
        let going_left = fox_on_screen(vec2(1000.0, 900.0), vec2(-2.0, 0.0), SMALL).x;
        assert!((sight + 20.0..MIN_VIEW.x / 2.0 - 40.0).contains(&going_right), "{going_right}");
        assert_eq!(going_left, MIN_VIEW.x - going_right);
    }

    #[test]
    fn it_leans_toward_the_hare_whichever_way_the_fox_faces() {
        for side in [-1.0, 1.0] {
            let mut world = hare_field(0.0);
            let hare = world.bodies()[1].feet;
            let fox = Body {
                facing: side,
                ..Body::new(1, Kind::Fox, Vec2::ONE, hare + Vec2::X * side * 250.0)
            };
            let bodies = world.entities.query_mut::<&mut Body>().into_iter();
            bodies.filter(|body| body.kind == Kind::Fox).for_each(|body| *body = fox);
            let mut camera = Camera::new(&fox);
            (0..120).for_each(|_| camera.follow(&world));
            let left = camera.corner(&world.stage, SMALL, 1.0).x;
            let sight = world.stage.tuning.dog.sight;
            assert!((10.0..MIN_VIEW.x - 10.0).contains(&(hare.x - left)), "{left}");
            assert!((sight..MIN_VIEW.x - sight).contains(&(fox.feet.x - left)), "{left}");
        }
    }

    #[test]
    fn from_a_ledge_it_shows_the_landing_and_follows_the_drop_without_a_bounce() {
        for (bottom_margin, drop) in [(0.0, 100.0), (60.0, 44.0)] {
            let viewport = Viewport { bottom_margin, ..SMALL };
            let ledge = stage(&[[0.0, 100.0, 120.0, 20.0], [0.0, 100.0 + drop, 2000.0, 50.0]]);
            let mut world = World::new(ledge, 0);
            let mut camera = Camera::new(&world.fox());
            let mut top_after = |right: bool| {
                world.step(Buttons { right, ..Buttons::default() });
                camera.follow(&world);
                camera.corner(&world.stage, viewport, 1.0).y
            };
            let tops: Vec<f32> = (0..300).map(|tick| top_after(tick >= 120)).collect();
            assert!(100.0 + drop < tops[119] + MIN_VIEW.y - bottom_margin, "{}", tops[119]);
            assert!(tops.is_sorted() && tops[299] > tops[119], "{tops:?}");
        }
    }

    #[test]
    fn it_keeps_up_with_a_long_fall_or_rise() {
        for pace in [-7.0, 7.0] {
            let y = fox_on_screen(vec2(1000.0, 900.0), vec2(0.0, pace), SMALL).y;
            assert!((50.0..MIN_VIEW.y - 50.0).contains(&y), "{y}");
        }
    }

    #[test]
    fn it_stops_at_the_sides_and_bottom_of_the_field() {
        let near_corner = fox_on_screen(vec2(10.0, 1970.0), vec2(-2.0, 0.0), SMALL);
        assert_eq!(near_corner, vec2(10.0, MIN_VIEW.y - 30.0));
    }

    #[test]
    fn it_keeps_the_fox_above_the_thumbs_even_at_the_bottom_of_the_field() {
        let phone = Viewport { bottom_margin: 70.0, ..SMALL };
        assert!(fox_on_screen(vec2(500.0, 1990.0), Vec2::X, phone).y < MIN_VIEW.y - 70.0);
    }

    #[test]
    fn it_keeps_the_ground_a_step_under_the_fox_above_the_thumbs_too() {
        let phone = Viewport { bottom_margin: 70.0, ..SMALL };
        let fox = fox_on_screen(vec2(500.0, 1896.0), Vec2::X, phone).y;
        assert!((80.0..MIN_VIEW.y - 70.0 - 48.0).contains(&fox), "{fox}");
    }
}
