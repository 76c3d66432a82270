//! The spatial hash and the static grid find just what brute force finds.

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Bounds, EventKind};
use pounce::sim::space::{FINE_CELL, MOST_NOTICED, SpatialHash, StaticGrid};
use proptest::prelude::*;

use crate::scene::*;

/// From points to giants, in and around a square of this `side`. Half have whole corners, so that
/// some just touch.
fn boxes(random: &Random, side: f32, count: usize) -> Vec<Bounds> {
    let area = Bounds::new(Vec2::splat(-0.2 * side), Vec2::splat(1.4 * side));
    let next = |_| {
        let longest = random.pick(&[0.0, 16.0, 16.0, 16.0, 100.0, side]);
        let size = random.point(Bounds::new(Vec2::ZERO, Vec2::splat(longest)));
        let corner = random.point(area);
        if random.chance(0.5) {
            Bounds::new(corner.round(), size.round())
        } else {
            Bounds::new(corner, size)
        }
    };
    (0..count).map(next).collect()
}

fn brute_force(items: &[Bounds], area: Bounds) -> Vec<usize> {
    let apart = |item: Bounds| item.min.cmpgt(area.max).any() || item.max.cmplt(area.min).any();
    (0..items.len()).filter(|&index| !apart(items[index])).collect()
}

fn all_overlaps(items: &[Bounds], areas: &[Bounds]) -> Vec<[usize; 2]> {
    let hits =
        |area: usize| brute_force(items, areas[area]).into_iter().map(move |item| [area, item]);
    (0..areas.len()).flat_map(hits).collect()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_spatial_hash_agrees_with_brute_force_each_time_it_is_rebuilt(seed: u64) {
        let (random, mut hash) = (Random::new(seed), SpatialHash::default());
        for _ in 0..4 {
            let (side, count) = (random.pick(&[20.0, 500.0, 32_768.0]), random.pick(&[0, 1, 7, 200]));
            let items = boxes(&random, side, count);
            hash.rebuild(&items);
            // Each item's far corner touches it and no more.
            let corners = items.iter().map(|item| Bounds::between(item.max, item.max));
            for area in boxes(&random, side, 30).into_iter().chain(corners) {
                let mut found = Vec::new();
                hash.query(area, usize::MAX, |index| found.push(index));
                let mut first_few = Vec::new();
                hash.query(area, 3, |index| first_few.push(index));
                prop_assert_eq!(&first_few, &found[..found.len().min(3)]);
                found.sort_unstable();
                prop_assert_eq!(found, brute_force(&items, area));
            }
        }
    }

    #[test]
    fn queries_in_bulk_and_the_list_of_pairs_agree_with_brute_force(seed: u64) {
        let (random, mut hash) = (Random::new(seed), SpatialHash::default());
        for _ in 0..4 {
            let (side, count) = (random.pick(&[20.0, 500.0, 32_768.0]), random.pick(&[0, 1, 7, 200]));
            let (items, areas) = (boxes(&random, side, count), boxes(&random, side, 100));
            hash.rebuild(&items);
            let (mut found, mut pairs) = (Vec::new(), Vec::new());
            hash.query_all(&areas, usize::MAX, |area, item| found.push([area, item]));
            hash.pairs(|one, other| pairs.push([one.min(other), one.max(other)]));
            prop_assert!(found.is_sorted_by_key(|[area, _]| area));
            found.sort_unstable();
            pairs.sort_unstable();
            prop_assert_eq!(found, all_overlaps(&items, &areas));
            let mut expected = all_overlaps(&items, &items);
            expected.retain(|[one, other]| one < other);
            prop_assert_eq!(pairs, expected);
        }
    }

    #[test]
    fn the_static_grid_misses_nothing_that_brute_force_finds(seed: u64) {
        let random = Random::new(seed);
        let (side, count) = (random.pick(&[20.0, 500.0, 32_768.0]), random.pick(&[0, 1, 7, 200]));
        let items = boxes(&random, side, count);
        let entries: Vec<(Bounds, usize)> = items.iter().copied().zip(0..).collect();
        let grid = StaticGrid::new(Vec2::splat(side), FINE_CELL, &entries);
        for area in boxes(&random, side, 30) {
            let mut found: Vec<usize> = grid.within(area).copied().collect();
            found.sort_unstable();
            prop_assert!(brute_force(&items, area).iter().all(|it| found.binary_search(it).is_ok()));
            let at_corner = brute_force(&items, Bounds::between(area.min, area.min));
            prop_assert!(at_corner.iter().all(|index| grid.at(area.min).contains(index)));
        }
    }
}

#[test]
fn the_static_grid_leaves_out_what_is_far_away() {
    let speck = |index: usize| (Bounds::new(vec2(index as f32 * 100.0, 50.0), Vec2::ONE), index);
    let grid =
        StaticGrid::new(vec2(10_000.0, 300.0), FINE_CELL, &(0..100).map(speck).collect::<Vec<_>>());
    assert_eq!(grid.at(vec2(4200.0, 50.0)), [42]);
}

#[test]
fn a_dog_in_a_pile_of_rabbits_meets_only_so_many_in_one_tick() {
    let taken = |rabbits: usize| {
        let scene = Scene::flat().dog(500.0, GROUND);
        let pile = (0..rabbits).fold(scene, |scene, _| scene.rabbit(500.0, GROUND));
        pile.play().wait(1).count(EventKind::Taken)
    };
    assert_eq!([taken(MOST_NOTICED), taken(MOST_NOTICED + 9)], [MOST_NOTICED; 2]);
}

#[test]
fn the_nearest_warren_is_the_one_that_brute_force_finds() {
    let random = Random::new(1);
    let ground = Bounds::between(vec2(20.0, GROUND), vec2(WIDTH - 20.0, GROUND));
    let warrens: Vec<Vec2> = (0..9).map(|_| random.point(ground)).collect();
    let stage = Scene::flat()
        .fox(100.0, GROUND)
        .edited(|field| field.warrens = warrens.clone())
        .world()
        .stage;
    for _ in 0..200 {
        let point = random.point(Bounds::new(Vec2::ZERO, vec2(WIDTH, HEIGHT)));
        let nearest = warrens.iter().min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        assert_eq!(stage.reach().nearest_warren(point), nearest.copied());
    }
}

#[test]
fn a_limited_query_gives_up_in_a_pile_of_near_misses_and_an_unlimited_one_does_not() {
    let (pile, area) = (Bounds::new(Vec2::ZERO, Vec2::ONE), Bounds::new(vec2(5.0, 0.0), Vec2::ONE));
    let finds = |misses: usize, most: usize| {
        let (mut hash, mut found) = (SpatialHash::default(), [0, 0]);
        // Slots fill from the back, so the first item is the last to be tested.
        hash.rebuild(&[vec![area], vec![pile; misses]].concat());
        hash.query(area, most, |_| found[0] += 1);
        hash.query_all(&[area], most, |_, _| found[1] += 1);
        found
    };
    assert_eq!([finds(500, 1), finds(600, 1), finds(600, usize::MAX)], [[1, 1], [0, 0], [1, 1]]);
}
