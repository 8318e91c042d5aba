//! The renderer's maths, which needs no browser.

mod quality;
mod sky;
mod vehicles;

use std::f32::consts::FRAC_PI_2;

use glam::{UVec2, Vec2, Vec3, ivec3, vec2, vec3};
use isles_art::Map;
use isles_catalog::{BlockId, Cell};
use isles_render::{Camera, Orbit, View, block_picture, drawing_size};
use isles_voxels::Grid;

const DESKTOP: Vec2 = vec2(1280.0, 720.0);
const PHONE: Vec2 = vec2(390.0, 844.0);
const EYES: Vec3 = vec3(16.5, 30.5, 16.5);
const SOUTHWARD: Camera = Camera::new(Vec3::ZERO, Vec3::Z);

#[test]
fn the_target_is_in_the_middle_and_what_is_behind_shows_nowhere() {
    assert!(SOUTHWARD.project(Vec3::Z * 9.0, DESKTOP).unwrap().distance(DESKTOP / 2.0) < 0.01);
    assert!(SOUTHWARD.project(vec3(-1.0, -1.0, 9.0), DESKTOP).unwrap().cmpgt(DESKTOP / 2.0).all());
    assert_eq!(SOUTHWARD.project(Vec3::NEG_Z, DESKTOP), None);
}

#[test]
fn a_point_on_a_pixels_ray_projects_back_to_that_pixel() {
    let camera = Camera::new(vec3(40.0, 33.0, 70.0), vec3(45.0, 25.0, 61.0));
    for viewport in [DESKTOP, PHONE] {
        for pixel in [Vec2::ZERO, viewport, viewport * vec2(0.2, 0.7)] {
            let point = camera.eye + camera.ray(pixel, viewport) * 12.0;
            assert!(camera.project(point, viewport).unwrap().distance(pixel) < 0.05);
        }
    }
}

#[test]
fn the_view_is_58_degrees_tall_and_opens_up_on_an_upright_phone() {
    let degrees = |viewport: Vec2| {
        let [top, bottom] = [0.0, 1.0].map(|down| SOUTHWARD.ray(viewport * vec2(0.5, down), viewport));
        top.angle_between(bottom).to_degrees().round()
    };
    assert_eq!((degrees(DESKTOP), degrees(PHONE)), (58.0, 80.0));
}

#[test]
fn the_camera_starts_eight_behind_and_above_and_turns_with_its_yaw() {
    let (grid, mut orbit) = (Grid::new(32), Orbit::default());
    let behind = orbit.camera(&grid, EYES, 0.0).eye - EYES;
    assert!((behind.length() - 8.0).abs() < 1e-3 && behind.z < 0.0 && behind.y > 0.0);
    orbit.turn(FRAC_PI_2, 0.0);
    assert!(orbit.camera(&grid, EYES, 0.0).eye.x < EYES.x - 7.0);
}

#[test]
fn a_wall_pulls_the_camera_in_at_once_and_it_drifts_back_when_the_wall_is_gone() {
    let (mut grid, mut orbit) = (Grid::new(32), Orbit { pitch: 0.0, ..Orbit::default() });
    grid.set(ivec3(16, 30, 12), Cell::of(BlockId::STONE));
    assert!((orbit.camera(&grid, EYES, 0.016).eye.z - 13.3).abs() < 0.01);
    grid.set(ivec3(16, 30, 12), Cell::AIR);
    assert!(orbit.camera(&grid, EYES, 0.016).eye.distance(EYES) < 4.0);
    assert!(orbit.camera(&grid, EYES, 2.0).eye.distance(EYES) > 7.9);
}

#[test]
fn the_camera_stands_further_off_for_a_big_vehicle_but_not_in_first_person() {
    let (grid, mut orbit) = (Grid::new(32), Orbit { stand_off: 3.0, ..Orbit::default() });
    assert!((orbit.camera(&grid, EYES, 5.0).eye.distance(EYES) - 11.0).abs() < 0.01);
    orbit.take_view(View::FirstPerson);
    assert_eq!(orbit.camera(&grid, EYES, 5.0).eye, EYES);
}

#[test]
fn the_camera_comes_round_to_show_someone_resting_against_a_wall_and_stays_put_in_the_open() {
    let (mut grid, resting) = (Grid::new(32), Orbit { is_resting: true, ..Orbit::default() });
    let settled = |grid: &Grid, mut orbit: Orbit| {
        (0..120).for_each(|_| _ = orbit.camera(grid, EYES, 0.016));
        orbit
    };
    assert_eq!(settled(&grid, resting), resting);
    // The corner of a low room.
    for (along, up) in (10..24).flat_map(|along| (10..24).map(move |up| (along, up))) {
        for at in [ivec3(along, up + 12, 15), ivec3(15, up + 12, along), ivec3(along, 32, up)] {
            grid.set(at, Cell::of(BlockId::STONE));
        }
    }
    assert!(!settled(&grid, Orbit::default()).shows_player());
    let found = settled(&grid, resting);
    assert!(found.shows_player() && found.shown_distance > 2.5, "{found:?}");
    assert!((settled(&grid, found).yaw - found.yaw).abs() < 0.01);
}

#[test]
fn the_camera_keeps_its_bearing_while_a_chair_is_steered_by_a_wall_and_comes_round_after_a_pause() {
    let (mut grid, mut orbit) = (Grid::new(32), Orbit { is_resting: true, ..Orbit::default() });
    for (x, y) in (10..24).flat_map(|x| (22..36).map(move |y| (x, y))) {
        grid.set(ivec3(x, y, 15), Cell::of(BlockId::STONE));
    }
    // Pushes a second apart, and then one on a very slow frame.
    for frames in [&[0.1; 10][..], &[0.1; 10], &[0.1; 10], &[3.0]] {
        orbit.hold_bearing();
        frames.iter().for_each(|&dt_s| _ = orbit.camera(&grid, EYES, dt_s));
        assert_eq!(orbit.yaw, 0.0);
    }
    (0..30).for_each(|_| _ = orbit.camera(&grid, EYES, 0.1));
    assert!(orbit.yaw.abs() > 1.0 && orbit.shows_player(), "{orbit:?}");
}

#[test]
fn zooming_runs_from_first_person_to_a_sky_view_and_back() {
    let (grid, mut orbit) = (Grid::new(32), Orbit::default());
    orbit.zoom(0.1);
    assert!(orbit.is_first_person() && orbit.camera(&grid, EYES, 0.016).eye == EYES);
    orbit.zoom(1.1);
    assert!(!orbit.is_first_person());
    orbit.zoom(100.0);
    assert_eq!(orbit.distance, 18.0);
}

#[test]
fn the_camera_never_tips_over_and_ignores_nonsense() {
    let mut orbit = Orbit::default();
    orbit.turn(f32::NAN, 0.1);
    orbit.zoom(f32::NAN);
    assert_eq!(orbit, Orbit::default());
    orbit.turn(0.0, 100.0);
    assert!(orbit.pitch < FRAC_PI_2);
}

#[test]
fn blocks_dissolve_near_an_orbiting_camera_but_never_in_first_person() {
    let (grid, mut orbit) = (Grid::new(32), Orbit::default());
    assert_eq!(orbit.camera(&grid, EYES, 0.0).dissolve_reach(), 2.6);
    orbit.zoom(0.1);
    assert_eq!(orbit.camera(&grid, EYES, 0.0).dissolve_reach(), 0.0);
}

#[test]
fn a_gpu_draws_at_most_two_pixels_for_one_and_software_draws_fewer() {
    assert_eq!(drawing_size(PHONE, 3.0, false), UVec2::new(780, 1688));
    assert_eq!(drawing_size(PHONE, 3.0, true), UVec2::new(390, 844));
    assert_eq!(drawing_size(DESKTOP, 1.0, false), UVec2::new(1280, 720));
    assert!(drawing_size(DESKTOP, 1.0, true).element_product() < 500_000);
    assert!(drawing_size(vec2(3840.0, 2160.0), 2.0, false).element_product() < 3_010_000);
}

#[test]
fn a_blocks_picture_is_a_png_data_url() {
    assert!(block_picture(BlockId::CHAIR).starts_with("data:image/png;base64,iVBORw0KGgo"));
}

#[test]
fn the_three_views_are_eight_behind_your_own_eyes_and_eighteen_up_in_the_sky() {
    let (grid, mut orbit) = (Grid::new(32), Orbit::default());
    for (view, away, above) in [(View::FirstPerson, 0.0, 0.0), (View::Sky, 18.0, 15.0), (View::Behind, 8.0, 3.0)] {
        orbit.take_view(view);
        let offset = orbit.camera(&grid, EYES, 10.0).eye - EYES;
        assert_eq!((orbit.view(), offset.length().round(), offset.y.round()), (view, away, above));
    }
}

#[test]
fn what_is_ahead_and_to_the_right_in_the_picture_is_up_and_to_the_right_on_the_map() {
    for yaw in [0.0, 1.0, 4.0] {
        let camera = Orbit { yaw, ..Orbit::default() }.camera(&Grid::new(32), EYES, 0.0);
        let on_map = |pixel| Map::place(128, camera.eye + camera.ray(pixel, DESKTOP)) - Map::place(128, camera.eye);
        let (ahead, right) = (on_map(DESKTOP / 2.0).normalize(), on_map(DESKTOP * vec2(0.9, 0.5)));
        // The map's y runs down, so a positive angle is clockwise.
        assert!(ahead.distance(Vec2::from_angle(Map::heading(yaw)).rotate(Vec2::NEG_Y)) < 0.01);
        assert!(ahead.angle_to(right) > 0.3);
    }
}
