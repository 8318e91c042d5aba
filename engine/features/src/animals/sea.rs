//! The mind of whatever lives in the water.

use glam::Vec3;
use isles_catalog::{Act, Habit};
use isles_island::steering;
use isles_voxels::HEIGHT;

use super::habitat;
use super::mind::{FOLLOWING_STRIDE, Mind, Plan};

const HURRY: f32 = 4.0;
/// Any further under the surface, and nobody would see it.
const USUAL_DEPTH: f32 = 1.5;

pub(super) fn plan(mind: &mut Mind) -> Plan {
    let Some((_, top)) = habitat::depths(mind.grid, mind.kind, mind.at).filter(|_| !mind.is_built_in()) else {
        return mind.escape(Act::Swim).unwrap_or_else(|| flop(mind));
    };
    let surfaced = mind.at.with_y(top);
    if mind.at.y > top + 0.05 {
        // Its rider got off in the middle of a leap, or its water has sunk.
        let falls = steering::reaches(mind.grid, mind.bulk(), mind.at, surfaced);
        let fall = falls.then(|| mind.go(surfaced, Act::Jump, 9.0).then(Act::Swim, 0.0));
        return fall.or_else(|| mind.escape(Act::Swim)).unwrap_or_else(|| flop(mind));
    }
    if let Some(friend) = mind.friend {
        let gap = mind.gap_to(friend);
        let try_way =
            |yaw| swim(mind, (mind.at + steering::heading(yaw) * gap.min(FOLLOWING_STRIDE)).with_y(top), HURRY);
        let plan = (gap > 0.6).then(|| mind.towards(friend, try_way)).flatten();
        return plan.unwrap_or_else(|| mind.watch(friend, Act::Swim, 0.4));
    }
    let is_a_mount = mind.kind.def().mount.is_some();
    let coming_up = swim(mind, surfaced, mind.kind.def().speed);
    match mind.company {
        Some(player) if mind.is_admired => mind.watch(player, Act::Swim, 2.0),
        _ if mind.is_bedtime => mind.sleep(),
        Some(player) if is_a_mount => coming_up.unwrap_or_else(|| mind.watch(player, Act::Swim, 2.5)),
        _ if mind.dice.percent(30) => play(mind, coming_up).unwrap_or_else(|| wander(mind, top)),
        _ => wander(mind, top),
    }
}

/// There is no water for it anywhere, so it waits for some.
fn flop(mind: &Mind) -> Plan {
    let ground = steering::footing(
        mind.grid,
        mind.bulk(),
        0.0,
        mind.at,
        (HEIGHT as f32 * f32::from(mind.is_built_in()), HEIGHT as f32),
    );
    Plan { to: ground.map_or(mind.at, |ground| ground.feet), ..mind.stay(Act::Flop, 8.0) }
}

/// As far towards `goal` as its water goes.
fn swim(mind: &Mind, goal: Vec3, speed: f32) -> Option<Plan> {
    let is_in_its_water = |place: Vec3| {
        habitat::depths(mind.grid, mind.kind, place).is_some_and(|(_, highest)| place.y <= highest + 0.02)
    };
    // To each side of the last stride too, or it could cut a corner of the shallows.
    let stride = (goal - mind.at) / (mind.at.distance(goal) / steering::STRIDE).ceil();
    let is_deep_enough = |place: &Vec3| {
        let corners = [Vec3::ZERO, Vec3::X * stride, Vec3::Z * stride];
        corners.into_iter().all(|corner| is_in_its_water(*place - corner))
    };
    let end = steering::line(mind.grid, mind.bulk(), mind.at, goal).take_while(is_deep_enough).last()?;
    (end.distance(mind.at) > 0.1).then(|| mind.go(end, Act::Swim, speed))
}

fn play(mind: &mut Mind, coming_up: Option<Plan>) -> Option<Plan> {
    let kind = mind.kind;
    if kind.has(Habit::Spouts) {
        return Some(coming_up.unwrap_or(mind.stay(Act::Spout, 0.0)).then(Act::Spout, 3.0));
    }
    let (yaw, arc) = (mind.fancy(), (kind.def().height * 2.0 + 0.5).round());
    if !kind.has(Habit::Leaps) {
        return None;
    }
    coming_up.or_else(|| {
        let to = steering::rounded(mind.at + steering::heading(yaw) * (1.0 + 1.5 * arc).min(4.0));
        // Only over water that it could have swum through.
        swim(mind, to, 1.0).filter(|plan| plan.to.distance(to) < 0.01 && mind.is_near_home(to))?;
        steering::is_clear_arc(mind.grid, mind.bulk(), mind.at, to, arc)
            .then(|| mind.leap(to, arc).then(Act::Swim, 1.0))
    })
}

fn wander(mind: &mut Mind, top: f32) -> Plan {
    let (row, rest_s) = (mind.kind.def(), mind.dice.between(1.0, 4.0));
    for yaw in steering::fan(mind.fancy(), 6) {
        let column = mind.at + steering::heading(yaw) * row.speed * mind.dice.between(3.0, 6.0);
        let bed = habitat::depths(mind.grid, mind.kind, column.with_y(top)).map_or(mind.at.y, |(bed, _)| bed);
        let height = match mind.kind.has(Habit::Lurks) {
            true => bed,
            false => (top - mind.dice.between(-USUAL_DEPTH, USUAL_DEPTH).max(0.0)).max(bed),
        };
        let suits = |plan: &Plan| mind.is_near_home(plan.to) && plan.to.distance(mind.at) > 0.4;
        let mut tried =
            [height.min(top), mind.at.y].into_iter().filter_map(|y| swim(mind, column.with_y(y), row.speed));
        if let Some(plan) = tried.find(suits) {
            return plan.then(Act::Swim, rest_s);
        }
    }
    // In a hollow of the bed, the only way is up.
    swim(mind, mind.at.with_y(top), row.speed).unwrap_or(mind.stay(Act::Swim, 0.0)).then(Act::Swim, rest_s)
}
