//! Getting on, a mount's trick, and what becomes of an animal that goes where a player does.

use isles_catalog::{Count, Habit, Way};
use isles_island::allowance::{self, Rate};
use isles_island::beside::{Action, Approachable, GONE};
use isles_island::bodies::{Body, Stance, Yaw};
use isles_island::creatures::{self, Course, CreatureId, MayBe, Treated};
use isles_island::seats::{self, Seated};
use isles_island::{Command, Island, Outcome, Point, Refusal, Rules, Slot, about, rewards, steering};
use isles_voxels::Build;
use serde::{Deserialize, Serialize};

use super::Haunts;
use super::care::{self, Fond, Occasion};

pub const RIDE: Action = Action("ride");
pub const LOW_ROOF: Refusal = Refusal::new("low-roof");

const MOUNTING: Rate = Rate::new("mounting", 1, 4);
const TRICKS: Rate = Rate::new("tricks", 1, 1);

/// Has an elephant spray, or a whale spout.
#[derive(Serialize, Deserialize)]
pub struct Trick;

impl Command for Trick {
    const NAME: &'static str = "mount-trick";
}

pub(super) fn register(rules: &mut Rules) {
    rules.approachable(Approachable { action: |course| course.kind.def().mount.map(|_| RIDE), run: get_on });
    rules.command(trick);
}

fn get_on(island: &mut Island, by: Slot, id: CreatureId) -> Outcome {
    let (now, course) = (island.clock(), *island.get::<Course>(&id).ok_or(GONE)?);
    island.ask(&MayBe(id, Treated::Ridden))?;
    let build = Build::ridden(course.kind).ok_or(Refusal::NOTHING_TO_DO)?;
    // One that is in the middle of a hop is got on where it lands.
    let feet = if course.arc == 0 { course.at(now).feet } else { course.to.position() };
    LOW_ROOF.unless(steering::slimmed(build.bulk).fits(island.grid(), feet))?;
    allowance::spend(island, by, MOUNTING, 1)?;
    let stance = if course.kind.def().way == Way::Swims { Stance::Swimming } else { Stance::Standing };
    let body = Body { feet: Point::of(feet), yaw: course.yaw, stance };
    seats::sit(island, by, Seated::On(id, course.kind), body)?;
    island.put(id, Course { with: Some(by), ..Course::idle(course.kind, body.feet, course.yaw, now) });
    island.remove::<Fond>(id);
    care::make_a_fuss(island, id, by, Occasion::Mounted);
    rewards::count(island, by, Count::Rides, 1);
    Ok(())
}

fn trick(island: &mut Island, by: Slot, Trick: Trick) -> Outcome {
    let Some(&Seated::On(id, kind)) = island.get(&by) else { return Err(Refusal::NOTHING_TO_DO) };
    // Too soon is no mistake of the rider's: the last one is still going.
    Refusal::NOTHING_TO_DO.unless(kind.has(Habit::Spouts) && allowance::spend(island, by, TRICKS, 1).is_ok())?;
    care::make_a_fuss(island, id, by, Occasion::Trick);
    Ok(())
}

/// Notes where a ridden or perched animal has got to. Once it is on its own again, gives its course from there.
pub(super) fn carry(island: &mut Island, id: CreatureId, course: Course) -> Option<Course> {
    let is_a_mount = course.kind.def().mount.is_some();
    let keeper =
        if is_a_mount { seats::rider_of(island, id) } else { care::friend_of(island, id).map(|(slot, _)| slot) };
    if keeper == course.with {
        let seen = creatures::sight(island, id, island.clock())?;
        let at = Point::of(seen.feet);
        island.put(id, Haunts { home: at, last: at, yaw: Yaw::of(seen.yaw) });
        return None;
    }
    if is_a_mount {
        // Where a child has left their pony is worth a save.
        _ = about::count_change(island);
    }
    let (at, yaw) = island.get::<Haunts>(&id).map_or((course.to, course.yaw), |haunts| (haunts.last, haunts.yaw));
    Some(Course::idle(course.kind, at, yaw, island.clock()))
}
