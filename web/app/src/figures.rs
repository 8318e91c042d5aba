//! The players, animals, pets and monsters, as the renderer takes them.

use glam::{Vec3, Vec3Swizzles};
use isles_island::Slot;
use isles_island::foes::FoeId;
use isles_render::{Critter, Figure, Prowler};
use isles_screens::{Along, Page, Sighted, Whose};
use isles_session::browser;
use isles_voxels::drive::turn_between;
use isles_wire::Millis;

/// A little quicker than a walker turns, so that only a sudden turn is slowed.
const RADIANS_PER_S: f32 = 16.0;
const ANIMAL_RADIANS_PER_S: f32 = 7.0;
/// Faster than this, in cells a second, and a few cells at that, an animal has popped from one place to another.
const POPPING_SPEED: f32 = 40.0;
const POPPING_DISTANCE: f32 = 1.5;

/// Each as last drawn, from which its legs, pose and heading carry on.
#[derive(Default)]
pub struct Strides {
    figures: Vec<(Slot, Figure)>,
    critters: Vec<(Whose, Critter)>,
    monsters: Vec<(FoeId, Prowler)>,
    drawn_at: Millis,
}

pub struct Troupe {
    pub figures: Vec<Figure>,
    pub critters: Vec<Critter>,
    pub monsters: Vec<Prowler>,
    /// Where an animal has just come or gone.
    pub twinkles: Vec<Vec3>,
}

impl Strides {
    pub fn troupe(&mut self, page: &Page) -> Troupe {
        let (now, people, beasts) = (browser::now(), page.people(), page.beasts());
        let dt_s = now.since(std::mem::replace(&mut self.drawn_at, now)).seconds();
        let figure = |person: &isles_screens::Person| {
            let last = self.figures.iter().find(|(slot, _)| *slot == person.slot);
            (person.slot, last.map_or(person.figure(), |(_, last)| eased(last, person.figure(), dt_s)))
        };
        self.figures = people.iter().map(figure).collect();
        let twinkles = self.carry_critters_on(&beasts, dt_s);

        let (mut figures, mut critters) = (self.figures.clone(), self.critters.clone());
        for (slot, figure) in &mut figures {
            let place_of = |along| beasts.iter().position(|beast| beast.with == Some((*slot, along)));
            let bob = Vec3::Y
                * place_of(Along::Under)
                    .filter(|_| !page.ui.calm.get())
                    .map_or(0.0, |mount| critters[mount].1.beast.bob());
            figure.position += bob;
            place_of(Along::Behind).into_iter().for_each(|pet| critters[pet].1.feet += bob);
            place_of(Along::OnTheHead).into_iter().for_each(|bird| critters[bird].1.feet = figure.perch(now.seconds()));
        }
        let shown = people.iter().zip(figures).filter(|(person, _)| !person.is_me || page.view.shows_me());
        let figures = shown.map(|(_, (_, figure))| figure).collect();
        let (critters, monsters) =
            (critters.into_iter().map(|(_, it)| it).collect(), self.carry_monsters_on(page, dt_s));
        Troupe { figures, critters, monsters, twinkles }
    }

    /// A leg is heard of a little late, so each catches up with where it should be instead of jumping there.
    fn carry_monsters_on(&mut self, page: &Page, dt_s: f32) -> Vec<Prowler> {
        const CATCHING_UP: f32 = 18.0;
        let mut all = page.monsters();
        for (id, goal) in &mut all {
            let is_the_same = |(other, last): &&(FoeId, Prowler)| other == id && last.feet.distance(goal.feet) < 4.0;
            if let Some((_, last)) = self.monsters.iter().find(is_the_same) {
                goal.feet = last.feet.lerp(goal.feet, (CATCHING_UP * dt_s).min(1.0));
                goal.yaw = turned(last.yaw, goal.yaw, RADIANS_PER_S * dt_s);
            }
        }
        self.monsters = all;
        self.monsters.iter().map(|&(_, monster)| monster).collect()
    }

    fn carry_critters_on(&mut self, beasts: &[Sighted], dt_s: f32) -> Vec<Vec3> {
        let (mut before, mut twinkles) = (std::mem::take(&mut self.critters), Vec::new());
        for &Sighted { whose, critter: goal, with, .. } in beasts {
            let last = before.iter().position(|(other, _)| *other == whose).map(|at| before.remove(at).1);
            let has_walked = |last: &Critter| last.feet.distance(goal.feet) < POPPING_DISTANCE + POPPING_SPEED * dt_s;
            let Some(last) = last.filter(|last| with.is_some() || has_walked(last)) else {
                twinkles.extend(with.is_none().then_some(goal.feet));
                self.critters.push((whose, goal));
                continue;
            };
            let (moved, mut beast) = (goal.feet - last.feet, last.beast.eased(goal.beast, dt_s));
            beast.stride = last.beast.stride + moved.xz().length();
            let climb = moved.y.atan2(moved.xz().length().max(dt_s)).clamp(-0.9, 0.9);
            beast.climb = last.beast.climb + (climb - last.beast.climb) * (dt_s * 10.0).min(1.0);
            let pace = if with.is_some() { RADIANS_PER_S } else { ANIMAL_RADIANS_PER_S };
            self.critters.push((whose, Critter { yaw: turned(last.yaw, goal.yaw, pace * dt_s), beast, ..goal }));
        }
        let gone = before.into_iter().filter(|(whose, _)| matches!(whose, Whose::Island(_)));
        twinkles.extend(gone.map(|(_, critter)| critter.feet));
        twinkles
    }
}

fn turned(from: f32, to: f32, most: f32) -> f32 {
    let turn = turn_between(from, to);
    if turn.abs() <= most { to } else { from + most.copysign(turn) }
}

fn eased(last: &Figure, goal: Figure, dt_s: f32) -> Figure {
    Figure {
        yaw: turned(last.yaw, goal.yaw, RADIANS_PER_S * dt_s),
        posture: last.posture.eased(goal.posture, dt_s),
        stride: last.stride + last.position.xz().distance(goal.position.xz()),
        ..goal
    }
}
