//! The mind of whatever walks or paddles.

use glam::Vec3;
use isles_catalog::{Act, Habit, Way};
use isles_island::steering::{self, Footing};
use isles_voxels::HEIGHT;

use super::habitat;
use super::mind::{ANYWHERE, FOLLOWING_STRIDE, HURRY, Mind, Plan};

const FALLING_SPEED: f32 = 9.0;
const SLIDING_SPEED: f32 = 3.6;
const SWIMMING_HURRY: f32 = 3.2;
const LEAP_LENGTH: f32 = 3.0;

/// How it means to get along.
#[derive(Clone, Copy)]
struct Going<'a> {
    length: f32,
    speed: f32,
    /// It will stand on an edge, and jump down further, to get there.
    is_eager: bool,
    suits: &'a dyn Fn(&Footing) -> bool,
}

pub(super) fn plan(mind: &mut Mind) -> Plan {
    let kind = mind.kind;
    let below = habitat::footing(mind.grid, kind, mind.at, (0.0, HEIGHT as f32)).filter(|_| !mind.is_built_in());
    let Some(below) = below else {
        return mind.escape(Act::Stand).unwrap_or_else(|| mind.stay(Act::Stand, 10.0));
    };
    // Under water, it comes up first.
    let surfaced = (below.depth > kind.def().draft && kind.def().draft > 0.0 && !below.is_afloat)
        .then(|| habitat::footing(mind.grid, kind, below.feet, (below.depth - kind.def().draft, 0.0)))
        .flatten();
    let here = surfaced.filter(|up| up.is_afloat).unwrap_or(below);
    let idling = idling(&here);
    if (here.feet.y - mind.at.y).abs() > 0.05 {
        return mind.go(here.feet, Act::Jump, FALLING_SPEED).then(idling, 0.0);
    }
    // Not even a penguin sleeps at sea.
    let wants_land = mind.is_bedtime && mind.friend.is_none() && !mind.is_admired && kind.def().way == Way::Paddles;
    if !habitat::likes(kind, &here) || wants_land && here.depth > 0.0 {
        return go_ashore(mind, &here);
    }
    if let Some(friend) = mind.friend {
        return follow(mind, &here, friend);
    }
    match mind.company {
        Some(player) if mind.is_admired => mind.watch(player, idling, 2.0),
        _ if mind.is_bedtime => mind.sleep(),
        Some(player) if kind.def().mount.is_some() || mind.dice.percent(60) => mind.watch(player, idling, 2.5),
        _ => play(mind, &here).unwrap_or_else(|| wander(mind, &here)),
    }
}

fn idling(footing: &Footing) -> Act {
    if footing.is_afloat { Act::Swim } else { Act::Stand }
}

fn go_ashore(mind: &Mind, here: &Footing) -> Plan {
    let (grid, kind) = (mind.grid, mind.kind);
    let is_ashore = |footing: &Footing| {
        footing.is_firm && habitat::likes(kind, footing) && footing.depth <= f32::from(kind.def().depth)
    };
    let shore = steering::nearest(grid, mind.at, ANYWHERE, |column| {
        habitat::footing(grid, kind, column.with_y(habitat::top(grid, column)), (0.0, 3.0)).filter(is_ashore)
    });
    let Some(shore) = shore.map(|footing| footing.feet) else { return mind.stay(idling(here), 10.0) };
    let length = steering::apart(mind.at, shore).min(8.0);
    let going = Going { length, speed: 2.0, is_eager: true, suits: &|_| true };
    // With a cliff all round, it leaps.
    mind.towards(shore, |yaw| advance(mind, here, yaw, going)).unwrap_or_else(|| mind.spring(shore, Act::Stand))
}

fn follow(mind: &Mind, here: &Footing, friend: Vec3) -> Plan {
    let gap = mind.gap_to(friend);
    let speed = if here.is_afloat { SWIMMING_HURRY } else { (2.0 + gap).min(HURRY) };
    let suits = &|footing: &Footing| habitat::likes(mind.kind, footing);
    let going = Going { length: gap.min(FOLLOWING_STRIDE), speed, is_eager: true, suits };
    let plan = (gap > 0.6).then(|| mind.towards(friend, |yaw| advance(mind, here, yaw, going))).flatten();
    plan.unwrap_or_else(|| mind.watch(friend, idling(here), 0.4))
}

/// Now and then, one of its kind's own habits.
fn play(mind: &mut Mind, here: &Footing) -> Option<Plan> {
    let (kind, yaw) = (mind.kind, mind.fancy());
    if here.is_afloat {
        let (arc, act) = match mind.dice.roll() % 3 {
            0 if kind.has(Habit::Leaps) => (1.25, Act::Jump),
            1 if kind.has(Habit::Dives) => (-(here.depth - 0.5).min(2.0), Act::Dive),
            _ => return None,
        };
        let mut ends =
            steering::fan(yaw, 6).map(|yaw| steering::rounded(mind.at + steering::heading(yaw) * LEAP_LENGTH));
        let to = ends.find(|&to| {
            habitat::footing(mind.grid, kind, to, (0.0, 0.0)).is_some_and(|there| there.is_afloat && !there.is_lava)
                && mind.is_near_home(to)
                && steering::is_clear_arc(mind.grid, mind.bulk(), mind.at, to, arc)
        })?;
        let plan = Plan { going: act, travel_s: if arc > 0.0 { 0.8 } else { 2.0 }, ..mind.leap(to, arc) };
        return Some(plan.then(Act::Swim, 1.0));
    }
    if kind.has(Habit::Spouts) && mind.dice.percent(12) {
        return Some(mind.stay(Act::Spout, 2.5));
    }
    if kind.has(Habit::Slides) && mind.dice.percent(35) {
        let suits = &|footing: &Footing| footing.depth == 0.0 && mind.is_near_home(footing.feet);
        let going = Going { length: 5.0, speed: SLIDING_SPEED, is_eager: false, suits };
        let plan = advance(mind, here, yaw, going).filter(|plan| plan.arc == 0.0 && plan.travel_s > 0.4)?;
        return Some(Plan { going: Act::Slide, ..plan }.then(Act::Stand, 1.5));
    }
    None
}

fn wander(mind: &mut Mind, here: &Footing) -> Plan {
    let (kind, yaw, length) = (mind.kind, mind.fancy(), mind.dice.between(2.0, 6.0));
    let (rest_s, goes_on, pastime) = (mind.dice.between(2.0, 7.0), mind.dice.percent(60), mind.dice.roll() % 4);
    let suits = &|footing: &Footing| habitat::likes(kind, footing) && mind.is_near_home(footing.feet);
    let going = Going { length, speed: kind.def().speed, is_eager: !here.is_firm, suits };
    let Some(plan) = steering::fan(yaw, 6).find_map(|yaw| advance(mind, here, yaw, going)) else {
        return mind.stay(idling(here), rest_s);
    };
    let was_held_up = steering::apart(plan.to, mind.at) < length - 0.1;
    match (plan.then, pastime) {
        _ if was_held_up && goes_on => plan,
        (Act::Stand, 0 | 1) if kind.has(Habit::Grazes) => plan.then(Act::Eat, rest_s),
        (Act::Stand, 2) if kind.has(Habit::Sits) => plan.then(Act::Sit, rest_s),
        (idling, _) => plan.then(idling, rest_s),
    }
}

/// As far as it can on the level, or else one hop up or down.
fn advance(mind: &Mind, here: &Footing, yaw: f32, going: Going) -> Option<Plan> {
    let (grid, kind, way) = (mind.grid, mind.kind, steering::heading(yaw));
    let will_stop = |footing: &Footing| footing.is_firm || going.is_eager;
    let level = steering::line(grid, mind.bulk(), here.feet, here.feet + way * going.length)
        .map_while(|place| habitat::footing(grid, kind, place, (0.0, 0.0)).filter(going.suits));
    if let Some(end) = level.filter(will_stop).last() {
        let act = match going.speed {
            _ if here.is_afloat => Act::Swim,
            3.0.. => Act::Run,
            _ => Act::Walk,
        };
        return Some(mind.go(end.feet, act, going.speed).then(idling(&end), 0.0));
    }
    // From the water, a bank one block over it.
    let rise = 1.0 + here.depth.min(kind.def().draft);
    let drop = kind.def().draft + if going.is_eager { 3.0 } else { 1.0 };
    let radius = kind.def().radius;
    [radius + 0.5, radius + 1.0, 2.0 * radius + 1.0].into_iter().find_map(|length| {
        let there = habitat::footing(grid, kind, steering::rounded(here.feet + way * length), (rise, drop))?;
        let step = there.feet.y - here.feet.y;
        let arc = ((0.25 + step.abs() / 2.0) * 8.0).round() / 8.0;
        let is_a_step = step.abs() > 0.05 && !there.is_on_furniture && will_stop(&there) && (going.suits)(&there);
        let can_hop = is_a_step && steering::is_clear_arc(grid, mind.bulk(), here.feet, there.feet, arc);
        can_hop.then(|| mind.leap(there.feet, arc).then(idling(&there), 0.0))
    })
}
