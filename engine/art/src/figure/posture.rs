//! A pose and an emote, and whatever is left of those that came before them.

use std::f32::consts::FRAC_PI_2;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use glam::Vec3;
use isles_profile::Emote;

use super::face::{Expression, Eye, Mouth};
use super::pose::{Joints, Pose, Touch};
use super::{emotes, joint};
use crate::Placed;

const EASE_S: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posture {
    pose: Pose,
    emote: Option<Emote>,
    /// How much of each shows, from 0 to 1.
    poses: [f32; Pose::ALL.len()],
    emotes: [f32; Emote::ALL.len()],
    /// How far through a swing it is, and 0 when there is none.
    pub(super) swing: f32,
    /// Left, then right, in [`Pose::Play`].
    hands: [Touch; 2],
    /// How much of the music shows round a pianist, from 0 to 1.
    music: f32,
}

impl From<Pose> for Posture {
    fn from(pose: Pose) -> Posture {
        Posture::of(pose, None)
    }
}

impl Posture {
    pub fn of(pose: Pose, emote: Option<Emote>) -> Posture {
        let poses = Pose::ALL.map(|other| f32::from(other == pose));
        let emotes = Emote::ALL.map(|other| f32::from(Some(other) == emote));
        Posture { pose, emote, poses, emotes, swing: 0.0, hands: Default::default(), music: 0.0 }
    }

    /// The one that it is in, or on its way to.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// `share` of the way through a punch, or a swing of the weapon in the look. At 0 and 1 it is just as it was.
    pub fn swinging(self, share: f32) -> Posture {
        Posture { swing: if share > 0.0 && share < 1.0 { share } else { 0.0 }, ..self }
    }

    /// With the left and right hands so on the keys, and notes rising if it `is_sounding`.
    pub fn playing(self, hands: [Touch; 2], is_sounding: bool) -> Posture {
        Posture { hands, music: f32::from(is_sounding), ..self }
    }

    /// Whether a hand is down on a piano's key.
    pub fn is_striking(&self) -> bool {
        self.hands.iter().any(|hand| hand.press > 0.0)
    }

    /// How much of a pose shows, from 0 to 1.
    pub(super) fn share_of(&self, pose: Pose) -> f32 {
        self.poses[pose as usize]
    }

    /// Part of the way to `goal`, or all of it.
    pub fn eased(self, mut goal: Posture, dt_s: f32) -> Posture {
        let most = dt_s.max(0.0) / EASE_S;
        for (share, was) in goal.poses.iter_mut().chain(&mut goal.emotes).zip(self.poses.iter().chain(&self.emotes)) {
            *share = share.clamp(was - most, was + most);
        }
        goal.music = goal.music.clamp(self.music - most, self.music + most);
        for (hand, was) in goal.hands.iter_mut().zip(self.hands) {
            hand.along = hand.along.clamp(was.along - 3.0 * most, was.along + 3.0 * most);
        }
        goal
    }

    /// An emote takes over the head and arms, and the legs too of someone who is only standing.
    pub(super) fn joints(&self, stride: f32, time_s: f32, has_skates: bool) -> Joints {
        let (mut joints, mut total) = (Joints::default(), 0.0);
        for (pose, share) in Pose::ALL.into_iter().zip(self.poses).filter(|&(_, share)| share > 0.0) {
            total += share;
            joints = mix(joints, pose.joints(stride, time_s, has_skates, self.hands), share / total);
        }
        for (emote, share) in Emote::ALL.into_iter().zip(self.emotes).filter(|&(_, share)| share > 0.0) {
            let whole = emotes::joints(emote, time_s);
            let Joints { arms, tilt, glance, .. } = whole;
            let acted = mix(Joints { arms, tilt, glance, ..joints }, whole, self.poses[Pose::Stand as usize]);
            joints = mix(joints, acted, share);
        }
        joints
    }

    pub(super) fn expression(&self, time_s: f32) -> Expression {
        let (eye, mouth) = match (self.emote, self.pose) {
            (Some(emote), _) => emotes::expression(emote),
            (None, Pose::Lie) => (Eye::Shut, Mouth::Smile),
            (None, Pose::Jump | Pose::Fly) => (Eye::Open, Mouth::Grin),
            (None, Pose::Play) if self.music > 0.0 => (Eye::Happy, Mouth::Grin),
            (None, _) => (Eye::Open, Mouth::Smile),
        };
        let blinks = eye == Eye::Open && time_s.rem_euclid(3.7) > 3.58;
        (if blinks { Eye::Shut } else { eye }, mouth)
    }

    /// Someone lying down snores.
    pub(super) fn charms(&self, head: Vec3, time_s: f32) -> Vec<Placed> {
        let shown = self.emote.map(|emote| (emote, self.emotes[emote as usize]));
        let shown = shown.or((self.pose == Pose::Lie).then_some((Emote::Sleepy, self.poses[Pose::Lie as usize])));
        if shown.is_none() && self.music > 0.0 {
            // A pianist is mostly seen from the side.
            let over_the_piano = joint(head + Vec3::new(0.0, 0.2, 0.15), 0.0, FRAC_PI_2, 0.0);
            let notes = emotes::charms(Emote::Dance, Vec3::ZERO, self.music, time_s);
            return notes.map(|note| note.within(over_the_piano)).collect();
        }
        let head = head + Vec3::new(-0.4, 0.6, 0.2) * self.poses[Pose::Lie as usize];
        shown.map_or(Vec::new(), |(emote, size)| emotes::charms(emote, head, size, time_s).collect())
    }
}

/// For any joints that are all `f32`s.
pub(crate) fn mix<J: Pod>(from: J, to: J, share: f32) -> J {
    let mut mixed = [from];
    for (angle, to) in cast_slice_mut::<_, f32>(&mut mixed).iter_mut().zip(cast_slice::<_, f32>(&[to])) {
        *angle += (to - *angle) * share;
    }
    mixed[0]
}
