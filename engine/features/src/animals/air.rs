//! The mind of whatever flies.

use glam::Vec3;
use isles_catalog::{Act, Habit};
use isles_island::steering;
use isles_voxels::{HEIGHT, SEA_LEVEL, body};

use super::habitat;
use super::mind::{FOLLOWING_STRIDE, Mind, Plan};

/// Faster than a friend runs.
const HURRY: f32 = 8.5;
const TRIES: usize = 6;

pub(super) fn plan(mind: &mut Mind) -> Plan {
    if mind.is_built_in() || !habitat::is_in_the_air(mind.grid, mind.at) {
        return mind.escape(Act::Fly).unwrap_or_else(|| mind.stay(Act::Fly, 10.0));
    }
    let idling = if is_perched(mind, mind.at) { Act::Stand } else { Act::Fly };
    if let Some(friend) = mind.friend {
        return follow(mind, friend, idling);
    }
    match mind.company {
        Some(player) if mind.is_admired => mind.watch(player, idling, 2.0),
        _ if mind.is_bedtime && idling == Act::Stand => mind.sleep(),
        _ if mind.is_bedtime => come_down(mind).unwrap_or_else(|| wander(mind, idling)),
        Some(player) if mind.dice.percent(50) => mind.watch(player, idling, 2.5),
        _ => visit_a_flower(mind).or_else(|| perch(mind, idling)).unwrap_or_else(|| wander(mind, idling)),
    }
}

fn is_perched(mind: &Mind, feet: Vec3) -> bool {
    habitat::footing(mind.grid, mind.kind, feet, (0.0, 0.0)).is_some()
}

fn is_a_lodger(mind: &Mind) -> bool {
    habitat::is_indoors(mind.grid, mind.home) && habitat::is_indoors(mind.grid, mind.at)
}

/// How far it gets on the straight way to `goal`. One that lives in a house stays in.
fn furthest(mind: &Mind, goal: Vec3) -> Option<Vec3> {
    let stays_in = mind.friend.is_none() && is_a_lodger(mind);
    let is_allowed = |place: &Vec3| {
        habitat::is_in_the_air(mind.grid, *place) && (!stays_in || habitat::is_indoors(mind.grid, *place))
    };
    steering::line(mind.grid, mind.bulk(), mind.at, goal).take_while(is_allowed).last()
}

fn fly_all_the_way(mind: &Mind, goal: Vec3) -> Option<Plan> {
    let end = furthest(mind, goal).filter(|end| end.distance(goal) < 0.02)?;
    Some(mind.go(end, Act::Fly, mind.kind.def().speed))
}

fn follow(mind: &Mind, friend: Vec3, idling: Act) -> Plan {
    let head = friend + Vec3::Y * body::HEIGHT;
    let gap = mind.at.distance(head);
    if gap < 1.0 {
        // If the head is taken, it waits in the air beside it.
        return Plan { perches: true, ..mind.watch(friend, Act::Fly, 0.4) };
    }
    let straight = mind.at.move_towards(head, (gap - 0.8).min(2.0 * FOLLOWING_STRIDE));
    let round = steering::fan(steering::bearing(mind.at, head), 2)
        .map(|yaw| (mind.at + steering::heading(yaw) * gap.min(FOLLOWING_STRIDE)).with_y(straight.y));
    let ends = [straight].into_iter().chain(round).filter_map(|goal| furthest(mind, goal));
    let nearer = ends.filter(|end| end.distance(head) < gap - 0.1);
    let best = nearer.min_by(|a, b| a.distance(head).total_cmp(&b.distance(head)));
    // What it cannot get round, it goes over.
    match best.or_else(|| furthest(mind, mind.at + Vec3::Y * 1.5)) {
        Some(end) => mind.go(end, Act::Fly, HURRY),
        None => mind.watch(friend, idling, 0.5),
    }
}

fn visit_a_flower(mind: &mut Mind) -> Option<Plan> {
    let keenness = if mind.kind.has(Habit::Perches) { 35 } else { 90 };
    if !mind.kind.has(Habit::VisitsFlowers) || !mind.dice.percent(keenness) {
        return None;
    }
    let near = habitat::flowers_near(mind.grid, mind.home, mind.kind.def().range as i32);
    let flowers: Vec<Vec3> = near.filter(|flower| mind.is_near_home(*flower)).collect();
    let rest_s = mind.dice.between(3.0, 6.0);
    let plan = (0..TRIES).find_map(|_| {
        let flower = *flowers.get(mind.dice.roll() as usize % flowers.len().max(1))?;
        fly_all_the_way(mind, flower)
    });
    Some(plan?.then(Act::Fly, rest_s))
}

fn perch(mind: &mut Mind, idling: Act) -> Option<Plan> {
    if !mind.kind.has(Habit::Perches) || idling == Act::Stand || !mind.dice.percent(40) {
        return None;
    }
    let rest_s = mind.dice.between(3.0, 8.0);
    Some(come_down(mind)?.then(Act::Stand, rest_s))
}

/// Onto something dry, a little way ahead or right below.
fn come_down(mind: &mut Mind) -> Option<Plan> {
    let yaw = mind.fancy();
    let homeward = mind.at.move_towards(mind.home.with_y(mind.at.y), 8.0);
    [mind.at + steering::heading(yaw) * 2.0, mind.at, homeward].into_iter().find_map(|column| {
        let footing = habitat::footing(mind.grid, mind.kind, steering::rounded(column), (0.0, HEIGHT as f32))?;
        let suits = footing.is_firm && footing.depth == 0.0 && mind.is_near_home(footing.feet);
        suits.then(|| fly_all_the_way(mind, footing.feet)).flatten().map(|plan| plan.then(Act::Stand, 0.3))
    })
}

fn wander(mind: &mut Mind, idling: Act) -> Plan {
    let (row, soars) = (mind.kind.def(), mind.kind.has(Habit::Soars));
    let (lowest, highest) = match () {
        () if soars => (9.0, 14.0),
        () if mind.kind.has(Habit::VisitsFlowers) => (0.6, 2.2),
        () => (1.5, 5.0),
    };
    let (yaw, is_a_lodger) = (mind.fancy(), is_a_lodger(mind));
    // A sleepy one heads for home, where there is somewhere to land.
    let yaw = if mind.is_bedtime { steering::bearing(mind.at, mind.home) } else { yaw };
    for yaw in steering::fan(yaw + mind.dice.between(-0.9, 0.9), 6) {
        let column = mind.at + steering::heading(yaw) * row.speed * mind.dice.between(2.0, 4.0);
        let height = match is_a_lodger {
            true if idling == Act::Stand => mind.at.y + mind.dice.between(2.0, 4.0),
            true => mind.at.y + mind.dice.between(-1.0, 1.5),
            false => habitat::top(mind.grid, column).max(SEA_LEVEL as f32 + 1.0) + mind.dice.between(lowest, highest),
        };
        let goal = mind.at.move_towards(column.with_y(height), 5.0 * row.speed);
        let suits = |end: &Vec3| mind.is_near_home(*end) && end.distance(mind.at) > 0.9;
        if let Some(end) = furthest(mind, goal).filter(suits) {
            let act = if soars && end.y <= mind.at.y + 1.0 { Act::Glide } else { Act::Fly };
            // A short flight ends in a hover, so that it does not dart about.
            let plan = mind.go(end, act, row.speed);
            return plan.then(Act::Fly, (2.0 - plan.travel_s).max(0.0));
        }
    }
    // Hemmed in, it looks for a way out higher up, or else lower down.
    let mut ends = [2.0, -2.0].into_iter().filter_map(|up| furthest(mind, mind.at + Vec3::Y * up));
    ends.next().map_or(mind.stay(idling, 2.0), |end| mind.go(end, Act::Fly, row.speed).then(Act::Fly, 1.0))
}
