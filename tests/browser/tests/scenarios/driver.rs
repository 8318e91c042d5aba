//! Someone at a keyboard, who looks where they want to go and presses the keys that point that way.

use std::cell::Cell;

use glam::{Vec2, Vec3, Vec3Swizzles};
use isles_browser_tests::{Page, Player};

const KEYS: [(&str, Vec2); 4] = [("KeyW", Vec2::X), ("KeyD", Vec2::Y), ("KeyS", Vec2::NEG_X), ("KeyA", Vec2::NEG_Y)];

pub struct Driver<'a> {
    pub page: &'a Page,
    held: [Cell<bool>; 4],
}

impl Driver<'_> {
    pub fn at(page: &Page) -> Driver<'_> {
        Driver { page, held: Default::default() }
    }

    /// `goal` is given the player's feet. With none, the keys are let go.
    pub fn steer(&self, goal: impl FnOnce(Vec3) -> Option<Vec3>) {
        let seen = self.page.inspect();
        let feet = Vec3::from(seen.position.unwrap());
        let forward = (Vec3::from(seen.camera_target) - Vec3::from(seen.camera)).xz().normalize();
        let way = goal(feet).map_or(Vec2::ZERO, |goal| (goal - feet).xz().normalize());
        let on_screen = Vec2::new(way.dot(forward), forward.perp_dot(way));
        for ((key, pushes), held) in KEYS.into_iter().zip(&self.held) {
            let is_wanted = on_screen.dot(pushes) > 0.38;
            match (held.replace(is_wanted), is_wanted) {
                (false, true) => self.page.key_down(key),
                (true, false) => self.page.key_up(key),
                _ => {}
            }
        }
    }
}
