//! The players, as the renderer takes them.

use glam::{Vec3, Vec3Swizzles};
use isles_island::Slot;
use isles_island::bodies::Stance;
use isles_render::{Figure, Pose};
use isles_screens::Person;

/// How far each player has walked, which moves their legs.
#[derive(Default)]
pub struct Strides(Vec<(Slot, Vec3, f32)>);

impl Strides {
    pub fn figures(&mut self, people: &[Person]) -> Vec<Figure> {
        let stride = |person: &Person| {
            let last = self.0.iter().find(|(slot, ..)| *slot == person.slot);
            last.map_or(0.0, |(_, feet, stride)| stride + feet.xz().distance(person.seen.feet.xz()))
        };
        self.0 = people.iter().map(|person| (person.slot, person.seen.feet, stride(person))).collect();
        let figure = |(person, &(_, position, stride)): (&Person, &(Slot, Vec3, f32))| Figure {
            position,
            yaw: person.seen.yaw,
            look: person.player.look,
            pose: pose(person.seen.stance),
            stride,
        };
        people.iter().zip(&self.0).map(figure).collect()
    }
}

fn pose(stance: Stance) -> Pose {
    match stance {
        Stance::Standing => Pose::Stand,
        Stance::Walking => Pose::Walk,
        Stance::Running => Pose::Run,
        Stance::Airborne => Pose::Jump,
        Stance::Swimming => Pose::Swim,
        Stance::Flying => Pose::Fly,
        Stance::Sitting | Stance::Lying => Pose::Sit,
    }
}
