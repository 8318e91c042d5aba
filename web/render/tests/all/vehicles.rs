//! Vehicles and their riders turn together.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3;
use isles_catalog::Vehicle;
use isles_render::{Craft, Figure, Machine, Pose};

#[test]
fn a_craft_going_uphill_has_its_nose_up_and_its_rider_leans_back_with_it() {
    let craft = Craft { floor: Vec3::ZERO, yaw: FRAC_PI_2, pitch: 0.5, machine: Machine::new(Vehicle::MineCart) };
    assert!((craft.turn() * Vec3::Z).distance(Vec3::new(0.5f32.cos(), 0.5f32.sin(), 0.0)) < 1e-5);
    let level = Figure::new(Vec3::ZERO, 0.0, Default::default(), Pose::Drive.into());
    let rider = Figure { yaw: craft.yaw, pitch: craft.pitch, ..level };
    assert!(rider.perch(0.0).distance(craft.turn() * level.perch(0.0)) < 1e-5);
}
