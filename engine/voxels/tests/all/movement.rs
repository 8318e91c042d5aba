use glam::{Vec2, Vec3, ivec3, vec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;
use isles_voxels::body::{Body, CEILING, Intent, Stepped, fits, step};
use proptest::prelude::*;

use crate::scenery::{GROUND, SIDE, edited_meadow, edits, fill, meadow};

const FLOOR: f32 = GROUND as f32;
const START: Vec3 = vec3(3.5, FLOOR, 20.5);
const STILL: Intent = Intent { heading: Vec2::ZERO, run: false, jump: false, down: false, stops_at_steps: false };
const EAST: Intent = Intent { heading: Vec2::X, ..STILL };
const JUMP: Intent = Intent { jump: true, ..STILL };
const DOWN: Intent = Intent { down: true, ..STILL };

struct Kid {
    grid: Grid,
    body: Body,
}

impl Kid {
    fn on(grid: Grid) -> Kid {
        let mut kid = Kid { grid, body: Body::at(START) };
        kid.go(STILL, 0.1);
        kid
    }

    /// Everything from x = 8 on is `rise` cells higher.
    fn before_a_step(rise: i32) -> Kid {
        let mut grid = meadow();
        fill(&mut grid, ivec3(8, GROUND, 0), ivec3(SIDE, GROUND + rise - 1, SIDE), BlockId::STONE);
        Kid::on(grid)
    }

    /// Afloat in a pool that ends at x = 20.
    fn in_a_pool() -> Kid {
        let mut grid = meadow();
        fill(&mut grid, ivec3(0, GROUND - 8, 0), ivec3(19, GROUND - 1, SIDE), BlockId::WATER);
        let mut kid = Kid::on(grid);
        kid.go(STILL, 3.0);
        kid
    }

    fn go(&mut self, intent: Intent, seconds: f32) -> Vec<Stepped> {
        (0..(seconds * 60.0) as u32).map(|_| step(&self.grid, &mut self.body, &intent, 1.0 / 60.0)).collect()
    }

    /// The way made in one second, once up to speed.
    fn pace(&mut self, intent: Intent) -> Vec3 {
        self.go(intent, 0.5);
        let from = self.body.position;
        self.go(intent, 1.0);
        self.body.position - from
    }
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.03, "{found} is not {wanted}");
}

#[test]
fn walking_running_and_swimming_each_have_their_pace() {
    assert_near(Kid::on(meadow()).pace(EAST).x, 4.6);
    assert_near(Kid::on(meadow()).pace(Intent { run: true, ..EAST }).x, 7.0);
    assert_near(Kid::in_a_pool().pace(Intent { run: true, ..EAST }).x, 3.0);
}

#[test]
fn going_diagonally_is_no_faster() {
    assert_near(Kid::on(meadow()).pace(Intent { heading: Vec2::ONE, ..STILL }).length(), 4.6);
}

#[test]
fn a_jump_is_as_high_at_any_frame_rate() {
    for frames_per_s in [30.0, 60.0, 240.0] {
        let Kid { grid, mut body } = Kid::on(meadow());
        assert!(step(&grid, &mut body, &JUMP, 1.0 / frames_per_s).jumped);
        let heights = (0..240).map(|_| {
            step(&grid, &mut body, &STILL, 1.0 / frames_per_s);
            body.position.y - FLOOR
        });
        assert_near(heights.fold(0.0, f32::max), 1.45);
        assert!(body.on_ground);
    }
}

#[test]
fn a_step_of_one_cell_is_hopped_and_a_wall_of_two_is_not() {
    let [mut low, mut high] = [1, 2].map(Kid::before_a_step);
    low.go(EAST, 3.0);
    high.go(EAST, 3.0);
    assert!(low.body.position.x > 12.0 && low.body.position.y == FLOOR + 1.0);
    assert_near(high.body.position.distance(START.with_x(7.7)), 0.0);
}

#[test]
fn a_brick_is_hopped_but_furniture_a_fence_and_a_low_door_take_a_jump() {
    for block in [BlockId::BRICK_RED, BlockId::CHAIR, BlockId::TABLE, BlockId::BED, BlockId::FENCE, BlockId::OAK_DOOR] {
        let mut kid = Kid::on(meadow());
        kid.grid.set(ivec3(6, GROUND, 20), Cell::of(block));
        kid.go(EAST, 2.0);
        assert_eq!(kid.body.position.x > 6.0, block == BlockId::BRICK_RED, "{}", block.def().key);
        kid.go(Intent { jump: true, ..EAST }, 2.0);
        assert!(kid.body.position.x > 7.0);
    }
}

#[test]
fn a_shut_door_stops_a_walker_and_an_open_one_does_not() {
    for open in [false, true] {
        let mut kid = Kid::on(meadow());
        for up in 0..2 {
            kid.grid.set(ivec3(6, GROUND + up, 20), Cell::of(BlockId::OAK_DOOR).with_open(open));
        }
        kid.go(EAST, 2.0);
        assert_eq!(kid.body.position.x > 7.0, open);
    }
}

#[test]
fn the_fastest_fall_lands_on_a_floor_one_cell_thick() {
    let mut grid = Grid::new(SIDE as u32);
    grid.set(ivec3(3, 5, 20), Cell::of(BlockId::GLASS));
    let mut kid = Kid { grid, body: Body::at(START.with_y(63.0)) };
    let landings: Vec<_> = kid.go(STILL, 4.0).into_iter().filter_map(|stepped| stepped.landed_speed).collect();
    assert_eq!((landings, kid.body.position.y), (vec![30.0], 6.0));
}

#[test]
fn a_swimmer_floats_with_their_eyes_dry_and_can_dive_and_come_up() {
    let mut kid = Kid::in_a_pool();
    assert!(kid.body.swimming && kid.body.position.y + 1.3 > FLOOR);
    assert_near(kid.pace(DOWN).y, -3.0);
    kid.go(STILL, 5.0);
    assert!(kid.body.swimming && kid.body.position.y + 1.3 > FLOOR);
}

#[test]
fn a_swimmer_climbs_out_onto_a_bank_even_one_above_the_water() {
    for rise in [0, 1] {
        let mut kid = Kid::in_a_pool();
        fill(&mut kid.grid, ivec3(20, GROUND - 1, 0), ivec3(SIDE, GROUND - 1 + rise, SIDE), BlockId::STONE);
        kid.go(EAST, 8.0);
        assert!(kid.body.on_ground && kid.body.position.x > 21.0, "{:?}", kid.body);
    }
}

#[test]
fn falling_into_water_splashes() {
    let mut kid = Kid::in_a_pool();
    kid.body = Body::at(START + Vec3::Y * 4.0);
    assert!(kid.go(STILL, 1.0).iter().any(|stepped| stepped.splashed));
}

#[test]
fn a_flyer_climbs_hovers_speeds_along_and_stops_flying_on_the_ground() {
    let mut kid = Kid::on(meadow());
    kid.body.flying = true;
    assert_near(kid.pace(JUMP).y, 7.0);
    assert_near(kid.pace(STILL).length(), 0.0);
    assert_near(kid.pace(EAST).x, 9.0);
    kid.go(DOWN, 3.0);
    assert!(kid.body.on_ground && !kid.body.flying);
}

#[test]
fn invisible_walls_and_a_roof_keep_a_flyer_in() {
    for (heading, wall) in [(Vec2::ONE, SIDE as f32 - 0.3), (Vec2::NEG_ONE, 0.3)] {
        let mut kid = Kid::on(meadow());
        kid.body.flying = true;
        kid.go(Intent { heading, ..JUMP }, 12.0);
        let Vec3 { x, y, z } = kid.body.position;
        assert_near(Vec2::new(x, z).distance(Vec2::splat(wall)), 0.0);
        assert!(y <= CEILING && y > CEILING - 0.2);
    }
}

#[test]
fn someone_who_is_built_in_is_moved_to_where_there_is_room() {
    let mut kid = Kid::on(meadow());
    fill(&mut kid.grid, ivec3(0, GROUND, 15), ivec3(8, GROUND + 4, 25), BlockId::STONE);
    kid.go(STILL, 0.1);
    assert_eq!(kid.body.position, START + Vec3::Y * 5.0);
}

#[test]
fn numbers_that_are_not_numbers_leave_a_body_somewhere_sensible() {
    let mut kid = Kid::on(meadow());
    kid.body = Body { position: Vec3::NAN, velocity: Vec3::INFINITY, ..kid.body };
    kid.go(Intent { heading: Vec2::NAN, ..STILL }, 0.1);
    assert!(fits(&kid.grid, kid.body.position) && kid.body.velocity.is_finite());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn no_moves_put_a_body_inside_a_block(
        edits in edits(),
        moves in prop::collection::vec(([-1.0_f32..1.0, -1.0_f32..1.0], any::<[bool; 4]>(), 0.001_f32..0.4), 1..120),
    ) {
        let grid = edited_meadow(&edits);
        let mut body = Body::at(vec3(16.0, FLOOR, 16.0));
        for (heading, [run, jump, down, flying], dt_s) in moves {
            body.flying = flying;
            step(&grid, &mut body, &Intent { heading: heading.into(), run, jump, down, ..STILL }, dt_s);
            prop_assert!(fits(&grid, body.position), "{:?}", body);
        }
    }
}

impl Kid {
    fn on_a_trampoline() -> Kid {
        let mut grid = meadow();
        grid.set(START.as_ivec3() - glam::IVec3::Y, Cell::of(BlockId::TRAMPOLINE));
        Kid::on(grid)
    }

    /// The speed of each bounce, to the nearest half.
    fn bounces(&mut self, intent: Intent, seconds: f32) -> Vec<f32> {
        let bounce = |_| {
            let stepped = step(&self.grid, &mut self.body, &intent, 1.0 / 240.0);
            stepped.bounced.then_some((self.body.velocity.y * 2.0).round() / 2.0)
        };
        (0..(seconds * 240.0) as u32).filter_map(bounce).collect()
    }
}

#[test]
fn a_trampoline_throws_higher_and_higher_while_jump_is_held_and_dies_away_when_it_is_not() {
    let mut kid = Kid::on_a_trampoline();
    assert_eq!(kid.bounces(JUMP, 7.0), [12.5, 15.0, 17.5, 20.0, 21.0, 21.0]);
    let dying = kid.bounces(STILL, 9.0);
    assert_eq!(dying.len(), 5);
    assert!(dying.iter().zip(1..).all(|(speed, nth)| (speed - 21.0 * 0.75f32.powi(nth)).abs() < 0.5), "{dying:?}");
    assert!(kid.body.on_ground && !kid.body.bouncing);
}

#[test]
fn one_press_of_down_in_the_air_stops_the_bouncing() {
    let mut kid = Kid::on_a_trampoline();
    kid.go(JUMP, 1.5);
    kid.go(DOWN, 0.02);
    assert!(kid.bounces(STILL, 2.0).is_empty() && kid.body.on_ground);
}

#[test]
fn with_auto_hop_off_a_step_stops_a_walk_until_there_is_a_jump() {
    let (mut kid, plodding) = (Kid::before_a_step(1), Intent { stops_at_steps: true, ..EAST });
    kid.go(plodding, 2.0);
    assert!(kid.body.position.x < 8.0);
    kid.go(Intent { jump: true, ..plodding }, 0.6);
    assert!(kid.body.position.x > 8.0);
}

#[test]
fn lava_is_swum_at_half_the_speed_of_water() {
    let mut kid = Kid::in_a_pool();
    fill(&mut kid.grid, ivec3(0, GROUND - 8, 0), ivec3(19, GROUND - 1, SIDE), BlockId::LAVA);
    kid.go(EAST, 1.0);
    assert_eq!(kid.body.velocity.x, 1.5);
}
