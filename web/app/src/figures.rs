//! The players, as the renderer takes them.

use std::f32::consts::{PI, TAU};

use glam::Vec3Swizzles;
use isles_island::Slot;
use isles_render::Figure;
use isles_screens::Person;
use isles_session::browser;
use isles_wire::Millis;

/// A little quicker than a walker turns, so that only a sudden turn is slowed.
const RADIANS_PER_S: f32 = 16.0;

/// Each player as last drawn, from which their legs, pose and heading carry on.
#[derive(Default)]
pub struct Strides {
    figures: Vec<(Slot, Figure)>,
    drawn_at: Millis,
}

impl Strides {
    pub fn figures(&mut self, people: &[Person]) -> Vec<Figure> {
        let now = browser::now();
        let dt_s = now.since(std::mem::replace(&mut self.drawn_at, now)).seconds();
        let figure = |person: &Person| {
            let Person { seen, carries, .. } = *person;
            let goal = Figure { carries, ..Figure::new(seen.feet, seen.yaw, person.player.look, person.posture()) };
            let last = self.figures.iter().find(|(slot, _)| *slot == person.slot);
            (person.slot, last.map_or(goal, |(_, last)| eased(last, goal, dt_s)))
        };
        self.figures = people.iter().map(figure).collect();
        self.figures.iter().map(|&(_, figure)| figure).collect()
    }
}

fn eased(last: &Figure, goal: Figure, dt_s: f32) -> Figure {
    let (turn, most) = ((goal.yaw - last.yaw + PI).rem_euclid(TAU) - PI, RADIANS_PER_S * dt_s);
    Figure {
        yaw: if turn.abs() <= most { goal.yaw } else { last.yaw + most.copysign(turn) },
        posture: last.posture.eased(goal.posture, dt_s),
        stride: last.stride + last.position.xz().distance(goal.position.xz()),
        ..goal
    }
}
