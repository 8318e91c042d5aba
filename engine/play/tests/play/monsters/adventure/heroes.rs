//! Scripted players, who only walk, jump, swing and help each other up, as children do.

use std::collections::VecDeque;

use glam::Vec3Swizzles;
use isles_island::dizziness::{Dizzy, HelpUp};
use isles_island::steering::footing;
use isles_voxels::Build;

use super::*;

/// From each column, the next place on the way to a goal, over dry ground and a step at a time.
pub struct Ways {
    side: usize,
    onward: Vec<Option<Vec3>>,
}

impl Ways {
    pub fn to(island: &Island, goal: Vec3) -> Ways {
        let side = island.grid().side() as usize;
        let (mut onward, mut waiting) = (vec![None; side * side], VecDeque::from([goal]));
        onward[goal.z as usize * side + goal.x as usize] = Some(goal);
        while let Some(place) = waiting.pop_front() {
            for near in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|step| place + step) {
                if let Some(way @ None) = onward.get_mut(near.z as usize * side + near.x as usize)
                    && let Some(found) = footing(island.grid(), Build::PERSON.bulk, 0.01, near, (1.0, 1.0))
                    && found.depth == 0.0
                    && !found.is_on_furniture
                    && Build::PERSON.bulk.fits(island.grid(), near.with_y(found.feet.y.max(place.y)))
                    && Build::PERSON.bulk.fits(island.grid(), place.with_y(found.feet.y.max(place.y)))
                {
                    *way = Some(place);
                    waiting.push_back(found.feet);
                }
            }
        }
        Ways { side, onward }
    }

    pub fn next(&self, from: Vec3) -> Option<Vec3> {
        *self.onward.get(from.z as usize * self.side + from.x as usize)?
    }
}

/// Frees every camp, the nearest first, and pops the King. Gives the seconds that it took.
pub fn conquer(party: &mut Party) -> u64 {
    const A_CAMP_S: u64 = 240;
    let began = party.island().clock();
    loop {
        let left = camps(party.island()).into_iter().filter(|(_, camp)| !camp.is_free());
        let Some((id, camp)) = left.min_by_key(|(_, it)| (it.is_castle, it.beyond(party.feet(OWNER)) as u32)) else {
            return party.island().clock().since(began).0 / 1_000;
        };
        let ways = Ways::to(party.island(), camp.flag.floor());
        let is_freed = (0..A_CAMP_S * 20).any(|tick| {
            (0..party.pages.len()).for_each(|who| play(party, who, (id, &ways), tick));
            party.ticks(1);
            party.camp(id).is_free()
        });
        assert!(
            is_freed,
            "{camp:?} held out, with the first player at {} and {:?}",
            party.feet(OWNER),
            party.kinds(id)
        );
    }
}

fn play(party: &mut Party, who: usize, (id, ways): (CampId, &Ways), tick: u64) {
    let (camp, now, view) = (party.camp(id), party.island().clock(), party.view(who));
    let feet = party.pages[who].replica.walker().unwrap().feet();
    let guards = view.rows::<Foe>().iter().map(|(_, foe)| (foe, foe.leg.feet(now)));
    let guards: Vec<_> = guards.filter(|(foe, at)| foe.is_there() && camp.takes_in(*at)).collect();
    let nearest = guards.iter().min_by_key(|(_, at)| (at.distance(feet) * 64.0) as u32);
    let gap = nearest.map_or(f32::MAX, |(foe, at)| apart(*at, feet) - foe.kind.def().radius);
    let is_stomping = |(foe, _): &(&Foe, Vec3)| foe.antic == Antic::Stomping && now.since(foe.since).0 >= 650;
    let is_beside = |slot: &isles_island::Slot| apart(view.get::<Body>(slot).unwrap().feet.position(), feet) < 4.0;
    let fallen = view.rows::<Dizzy>().iter().map(|&(slot, _)| slot).find(is_beside);

    let is_inside = camp.beyond(feet) < -1.0;
    let goal = match nearest {
        Some((_, at)) if is_inside && camp.beyond(*at) < -0.5 => *at,
        _ => ways.next(feet).unwrap_or(camp.flag.floor()),
    };
    let way = (goal - feet).xz();
    let is_held_up = way.length() > 0.3 && goal.y > feet.y + 0.5 && !is_inside || ways.next(feet).is_none();
    let heading = if way.length() < 0.3 { Vec2::ZERO } else { way.normalize() * if gap < 0.8 { 0.1 } else { 1.0 } };
    let intent = Intent { heading, run: true, jump: is_held_up || guards.iter().any(is_stomping), ..Intent::default() };
    let page = &mut party.pages[who];
    page.intent = intent;
    match fallen {
        Some(friend) if tick.is_multiple_of(20) => page.replica.send(&HelpUp(friend)),
        _ if gap < 1.6 && tick.is_multiple_of(9) => page.replica.send(&Swing),
        _ => {}
    }
}
