//! Being under tent cloth at night is a camp out, and no monster comes there.

use glam::Vec3;
use isles_catalog::Count;
use isles_island::bodies::Body;
use isles_island::foes::{KEEP_OUT, MayGo};
use isles_island::{Audience, Island, Phase, Row, Rules, Slot, rewards, sky};
use isles_voxels::Grid;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct CampedOut {
    at: Millis,
}

impl Row for CampedOut {
    type Key = Slot;
    const NAME: &'static str = "camped-out";
    const AUDIENCE: Audience = Audience::Host;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<CampedOut>();
    rules.tick(Phase::Tidy, count_campers);
    // From a little lower, so that the roof counts too.
    rules.veto(|island, &MayGo(place)| KEEP_OUT.unless(!is_in_a_tent(island.grid(), place - Vec3::Y * 2.0)));
}

pub fn is_in_a_tent(grid: &Grid, feet: Vec3) -> bool {
    let feet = feet.floor().as_ivec3();
    grid.column(feet.x, feet.z).iter().skip((feet.y + 1).max(0) as usize).any(|cell| cell.def().cloth)
}

fn count_campers(island: &mut Island) {
    let now = island.clock();
    if !sky::is_night(island, now) {
        return;
    }
    for (slot, body) in island.rows::<Body>().to_vec() {
        // By the time between them, so that an island where it is always night has its nights too.
        let is_a_new_night = island.get::<CampedOut>(&slot).is_none_or(|last| now.since(last.at) >= sky::DAYLIGHT);
        if is_a_new_night && is_in_a_tent(island.grid(), body.feet.position()) {
            island.put(slot, CampedOut { at: now });
            rewards::count(island, slot, Count::CampOuts, 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn below_the_magic_floor_is_in_no_tent() {
        assert!(!is_in_a_tent(&Grid::new(16), Vec3::new(3.0, -1.0, 3.0)));
    }
}
