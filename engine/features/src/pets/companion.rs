//! How a pet keeps its owner company. It moves as a player does, in its owner's footsteps.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3, Vec3Swizzles};
use isles_catalog::Act;
use isles_island::bodies::Stance;
use isles_island::steering::{self, apart};
use isles_profile::{Emote, PetKind};
use isles_voxels::body::{self, Body, Intent};
use isles_voxels::{Build, Bulk, Grid, HEIGHT};

/// Any further behind, and it pops over.
pub(super) const FURTHEST: f32 = 16.0;
const BUILD: Build = Build {
    bulk: Bulk { radius: 0.22, height: 0.6 },
    walk: 5.0,
    run: 9.5,
    // As quick as an owner who leaps along through the water.
    swim: 8.5,
    jump: body::JUMP_SPEED,
    draft: 0.3,
    ..Build::PERSON
};
const FLYING_SPEED: f32 = 10.0;
/// How high over its owner's footsteps a flier goes: within their height, so that it fits wherever they did.
const FLYING_HEIGHT: f32 = 0.85;
const AT_HEEL: f32 = 1.1;
/// Once settled, it stays put until its owner is this far off.
const SETTLED_WITHIN: f32 = 2.2;
const FOOTSTEP: f32 = 0.6;
const MOST_FOOTSTEPS: usize = 64;
const GIVES_UP_AFTER_S: f32 = 2.0;
const LAGS_FOR_S: f32 = 3.5;
const LOOKS_UP_AFTER_S: f32 = 3.0;
const LIES_DOWN_AFTER_S: f32 = 20.0;
const DOZES_OFF_AFTER_S: f32 = 8.0;
const REPEATS_AFTER_S: f32 = 1.0;
const EARSHOT: f32 = 6.0;
const SLICE_S: f32 = 0.05;

/// What a pet can see of its owner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Owner {
    pub feet: Vec3,
    pub yaw: f32,
    pub stance: Stance,
    pub emote: Option<Emote>,
    pub is_riding: bool,
    pub has_a_bird_on_their_head: bool,
    /// The camera has come round to their face.
    pub is_posing: bool,
    pub is_night: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    OnItsOwnFeet,
    OnTheHead,
    BehindTheRider,
}

pub struct Companion {
    pub kind: PetKind,
    pub yaw: f32,
    pub act: Act,
    pub whereabouts: Whereabouts,
    /// How often it has popped over to its owner.
    pub pops: u32,
    body: Body,
    footsteps: VecDeque<Vec3>,
    /// How long it has been at its owner's side, with whether that is in front of them.
    settled: Option<(f32, bool)>,
    /// Where it last was when it had got somewhere, and how long ago.
    progress: (Vec3, f32),
    /// How long it has been out of earshot.
    lagged_s: f32,
    has_seen_them_sit: bool,
}

impl Companion {
    pub fn beside(grid: &Grid, kind: PetKind, owner: &Owner) -> Companion {
        let feet = spot_by(grid, owner, false).unwrap_or(owner.feet);
        Companion {
            kind,
            yaw: owner.yaw,
            act: Act::Stand,
            whereabouts: Whereabouts::OnItsOwnFeet,
            pops: 0,
            body: Body { build: BUILD, ..Body::at(feet) },
            footsteps: VecDeque::new(),
            settled: None,
            progress: (feet, 0.0),
            lagged_s: 0.0,
            has_seen_them_sit: false,
        }
    }

    /// On a head or a mount, it is the page that knows exactly how high.
    pub fn feet(&self) -> Vec3 {
        self.body.position
    }

    /// Whether it is saying what its owner said this long ago.
    pub fn repeats(&self, owner: Vec3, said_ago_s: f32) -> bool {
        let has_heard = self.act != Act::Sleep && self.feet().distance(owner) < EARSHOT;
        self.kind == PetKind::Parrot && has_heard && said_ago_s >= REPEATS_AFTER_S
    }

    /// Up to a second of it: the rest is lost.
    pub fn advance(&mut self, grid: &Grid, owner: &Owner, dt_s: f32) {
        let slices = (dt_s.min(1.0) / SLICE_S).ceil();
        (0..slices as u32).for_each(|_| self.live(grid, owner, dt_s.min(1.0) / slices));
    }

    fn live(&mut self, grid: &Grid, owner: &Owner, dt_s: f32) {
        let is_still = owner.stance == Stance::Standing || owner.stance.is_resting();
        let likes_the_head = self.kind == PetKind::Parrot
            && !owner.has_a_bird_on_their_head
            && (is_still && owner.stance != Stance::Lying
                || self.whereabouts == Whereabouts::OnTheHead && owner.stance == Stance::Walking);
        if owner.is_riding {
            return self.be_carried(owner, Whereabouts::BehindTheRider, true, dt_s);
        }
        let head = owner.feet + Vec3::Y * body::HEIGHT;
        if likes_the_head && (self.whereabouts == Whereabouts::OnTheHead || self.feet().distance(head) < 0.8) {
            return self.be_carried(owner, Whereabouts::OnTheHead, is_still, dt_s);
        }
        if self.whereabouts != Whereabouts::OnItsOwnFeet {
            self.hop_down(grid, owner);
        }
        let in_front = is_still && (owner.is_posing || owner.emote == Some(Emote::Love));
        let is_near = self.feet().distance(owner.feet) < SETTLED_WITHIN;
        // Whoever sits down is moved to their seat, and it comes along.
        let has_sat_down = owner.stance.is_resting() && !std::mem::replace(&mut self.has_seen_them_sit, true);
        self.has_seen_them_sit &= owner.stance.is_resting();
        let is_down = self.body.on_ground || self.body.swimming;
        self.settled =
            self.settled.filter(|&(_, was)| was == in_front && is_near && is_down && !likes_the_head && !has_sat_down);
        if let Some((settled_s, _)) = &mut self.settled {
            *settled_s = if is_still && owner.emote.is_none() { *settled_s + dt_s } else { 0.0 };
            body::step(grid, &mut self.body, &Intent::default(), dt_s);
            self.footsteps.clear();
            self.progress = (self.feet(), 0.0);
            self.yaw = if in_front { owner.yaw } else { steering::bearing(self.feet(), owner.feet) };
            self.act = if self.body.swimming { Act::Swim } else { self.pastime(owner) };
            return;
        }
        let spot = if likes_the_head {
            Some(head - Vec3::Y * 0.6)
        } else {
            spot_by(grid, owner, in_front)
                .filter(|_| is_still || owner.stance == Stance::Swimming && !self.kind.flies())
        };
        let goal = self.next_goal(grid, owner, spot);
        let has_arrived = match self.kind.flies() {
            true => self.fly(grid, owner, goal, spot, dt_s),
            false => self.walk(grid, owner, goal, spot, dt_s),
        };
        if has_arrived && likes_the_head {
            self.be_carried(owner, Whereabouts::OnTheHead, true, dt_s);
        } else if has_arrived && is_still {
            self.settled = Some((0.0, in_front));
        }
        self.pop_over_if_left_behind(grid, owner, has_arrived, in_front, dt_s);
    }

    fn be_carried(&mut self, owner: &Owner, whereabouts: Whereabouts, is_still: bool, dt_s: f32) {
        let is_dozy = is_still && owner.stance != Stance::Walking && owner.emote.is_none() && !owner.is_riding;
        let settled_s = self.settled.filter(|_| is_dozy).map_or(0.0, |(settled_s, _)| settled_s + dt_s);
        (self.whereabouts, self.yaw, self.settled) = (whereabouts, owner.yaw, Some((settled_s, false)));
        self.body = Body { build: BUILD, ..Body::at(owner.feet + Vec3::Y * FLYING_HEIGHT) };
        self.act = match self.pastime(owner) {
            Act::LookUp | Act::Lie | Act::Pose => Act::Sit,
            _ if owner.is_riding => Act::Sit,
            act => act,
        };
    }

    fn hop_down(&mut self, grid: &Grid, owner: &Owner) {
        (self.whereabouts, self.settled) = (Whereabouts::OnItsOwnFeet, None);
        let towards = spot_by(grid, owner, false).map_or(Vec3::ZERO, |spot| (spot - self.feet()).with_y(0.0));
        self.body.velocity = towards.clamp_length_max(1.5) * 2.0 + Vec3::Y * 4.0;
        self.footsteps.clear();
        self.progress = (self.feet(), 0.0);
    }

    fn pastime(&self, owner: &Owner) -> Act {
        let (settled_s, in_front) = self.settled.unwrap_or_default();
        match owner.emote {
            Some(Emote::Wave) => Act::Beg,
            Some(Emote::Dance) => Act::Spin,
            Some(Emote::Cheer | Emote::Clap) => Act::Bounce,
            Some(Emote::Giggle) => Act::RollOver,
            Some(Emote::Sleepy) => Act::Lie,
            _ if in_front => Act::Pose,
            _ if owner.is_night && settled_s >= DOZES_OFF_AFTER_S => Act::Sleep,
            _ if settled_s >= LIES_DOWN_AFTER_S => Act::Lie,
            Some(Emote::Surprise) => Act::LookUp,
            _ if settled_s % (2.0 * LOOKS_UP_AFTER_S) >= LOOKS_UP_AFTER_S => Act::LookUp,
            _ => Act::Sit,
        }
    }

    /// Its spot if it can see the way there, and else the oldest footstep that it has yet to reach.
    fn next_goal(&mut self, grid: &Grid, owner: &Owner, spot: Option<Vec3>) -> Vec3 {
        let feet = self.feet();
        if owner.stance == Stance::Flying && !self.kind.flies() {
            self.footsteps.clear();
            return owner.feet.with_y(feet.y);
        }
        if self.footsteps.back().is_none_or(|last| last.distance(owner.feet) >= FOOTSTEP) {
            self.footsteps.push_back(owner.feet);
        }
        let is_reached = |step: &Vec3| apart(*step, feet) < FOOTSTEP && (-1.6..2.0).contains(&(step.y - feet.y));
        let passed = self.footsteps.iter().rposition(is_reached).map_or(0, |last| last + 1);
        self.footsteps.drain(..passed.max(self.footsteps.len().saturating_sub(MOST_FOOTSTEPS)));
        // It cuts corners where it can see how.
        let is_a_short_cut = |&index: &usize| {
            let (step, height) = (self.footsteps[index], feet.y.max(self.footsteps[index].y) + 0.05);
            (-2.0..1.3).contains(&(step.y - feet.y))
                && steering::reaches(grid, BUILD.bulk, feet.with_y(height), step.with_y(height))
        };
        let tried = [1, 2, 4].into_iter().filter_map(|share| (self.footsteps.len() / share).checked_sub(1));
        let skipped = tried.into_iter().find(is_a_short_cut).unwrap_or(0);
        self.footsteps.drain(..skipped);
        let is_in_sight = |spot: &Vec3| {
            let above = spot.with_y(spot.y.max(feet.y));
            let is_close = feet.distance(*spot) < 4.0 && spot.y - feet.y < 1.6;
            is_close && steering::reaches(grid, BUILD.bulk, feet.with_y(above.y), above)
        };
        spot.filter(is_in_sight).or(self.footsteps.front().copied()).unwrap_or(owner.feet)
    }

    /// Says whether it is where it wants to be.
    fn walk(&mut self, grid: &Grid, owner: &Owner, goal: Vec3, spot: Option<Vec3>, dt_s: f32) -> bool {
        let feet = self.feet();
        let is_level = (owner.feet.y - feet.y).abs() < 1.6 || owner.stance == Stance::Flying;
        let left = match spot {
            Some(spot) if spot == goal => apart(feet, spot) - 0.15,
            None if is_level => apart(feet, owner.feet) - 1.4,
            _ => feet.distance(owner.feet).max(1.0),
        };
        let heading = (goal - feet).xz().normalize_or_zero() * (0.35 + left * 0.6).min(1.0);
        let is_held_up = self.progress.1 > 0.4 && left > 0.0;
        let intent = Intent {
            heading: if left > 0.0 { heading } else { Vec2::ZERO },
            run: left > 2.0,
            jump: is_held_up,
            ..Intent::default()
        };
        body::step(grid, &mut self.body, &intent, dt_s);
        let speed = self.body.velocity.xz().length();
        if left > 0.0 {
            self.yaw = heading.x.atan2(heading.y);
        }
        self.act = match self.body {
            Body { swimming: true, .. } => Act::Swim,
            Body { on_ground: false, .. } => Act::Jump,
            _ if speed > BUILD.walk + 0.2 => Act::Run,
            _ if speed > 0.3 => Act::Walk,
            _ if owner.stance == Stance::Flying => Act::LookUp,
            _ => Act::Stand,
        };
        left <= 0.0 && (self.body.on_ground || self.body.swimming)
    }

    /// Says whether it has landed on its spot.
    fn fly(&mut self, grid: &Grid, owner: &Owner, goal: Vec3, spot: Option<Vec3>, dt_s: f32) -> bool {
        let (feet, is_landing) = (self.feet(), spot == Some(goal));
        let goal = if is_landing { goal } else { goal + Vec3::Y * FLYING_HEIGHT };
        let left = if is_landing {
            feet.distance(goal)
        } else {
            feet.distance(owner.feet + Vec3::Y * FLYING_HEIGHT) - AT_HEEL
        };
        let left = if spot.is_some() && !is_landing { left.max(1.0) } else { left };
        let step = (goal - feet).clamp_length_max((1.5 + 3.0 * left).min(FLYING_SPEED) * dt_s * f32::from(left > 0.0));
        // Along whatever is in the way. Built in, it flies straight out.
        let is_built_in = !BUILD.bulk.fits(grid, feet);
        for axis in Vec3::AXES {
            let moved = self.feet() + axis * step;
            if is_built_in || BUILD.bulk.fits(grid, moved) {
                self.body.position = moved;
            }
        }
        if step.xz().length() > 0.2 * dt_s {
            self.yaw = step.x.atan2(step.z);
        }
        let has_landed = is_landing && self.feet().distance(goal) < 0.02;
        (self.act, self.body.velocity, self.body.on_ground, self.body.swimming) =
            (Act::Fly, Vec3::ZERO, has_landed, false);
        if left <= 0.0 {
            self.progress = (self.feet(), 0.0);
        }
        has_landed
    }

    fn pop_over_if_left_behind(&mut self, grid: &Grid, owner: &Owner, has_arrived: bool, in_front: bool, dt_s: f32) {
        let (feet, waits_below) = (self.feet(), owner.stance == Stance::Flying && !self.kind.flies());
        let is_getting_on = has_arrived || apart(feet, self.progress.0) > FOOTSTEP;
        self.progress = if is_getting_on { (feet, 0.0) } else { (self.progress.0, self.progress.1 + dt_s) };
        let behind = if waits_below { apart(feet, owner.feet) } else { feet.distance(owner.feet) };
        self.lagged_s = if behind > EARSHOT { self.lagged_s + dt_s } else { 0.0 };
        let (is_stuck, is_lost) = (self.progress.1 > GIVES_UP_AFTER_S, behind > FURTHEST || self.lagged_s > LAGS_FOR_S);
        if is_stuck && behind < SETTLED_WITHIN && !waits_below && (self.body.on_ground || self.body.swimming) {
            self.settled = Some((0.0, in_front));
        } else if is_lost || is_stuck && behind >= SETTLED_WITHIN && owner.stance != Stance::Airborne {
            let below = steering::footing(grid, BUILD.bulk, BUILD.draft, owner.feet, (0.0, 2.0 * HEIGHT as f32));
            let to = if waits_below { below.map(|footing| footing.feet) } else { spot_by(grid, owner, false) };
            let body = Body { build: BUILD, ..Body::at(to.unwrap_or(owner.feet)) };
            *self = Companion { pops: self.pops + 1, body, ..Companion::beside(grid, self.kind, owner) };
        }
    }
}

/// Somewhere dry to sit, or to float by one who swims, on this side of any wall.
fn spot_by(grid: &Grid, owner: &Owner, in_front: bool) -> Option<Vec3> {
    let turns = if in_front { [0.5, -0.5, 0.0, FRAC_PI_2] } else { [FRAC_PI_2, -FRAC_PI_2, PI, 0.0] };
    turns.into_iter().find_map(|turn| {
        let from = owner.feet + Vec3::Y * 0.05;
        let to = from + steering::heading(owner.yaw + turn) * AT_HEEL;
        // Someone sitting is inside their seat, which is no wall.
        let from = if owner.stance.is_resting() { from.lerp(to, 0.8) } else { from };
        let end = steering::reaches(grid, BUILD.bulk, from, to).then(|| steering::rounded(to))?;
        let swims = owner.stance == Stance::Swimming;
        let footing = steering::footing(grid, BUILD.bulk, BUILD.draft, end, (f32::from(swims), 1.1))?;
        (footing.is_firm && footing.is_afloat == swims && (swims || footing.depth == 0.0)).then_some(footing.feet)
    })
}
