//! The angles of a beast's joints in each act, in radians.

use std::f32::consts::{PI, TAU};

use bytemuck::{Pod, Zeroable};
use isles_catalog::Act;

use super::Beast;
use super::rig::{Gait, Rig, Role};

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Joints {
    /// In cells.
    pub lift: f32,
    /// 1 with its belly on the ground.
    pub sink: f32,
    /// Nose up. It turns about its middle, or as far as these two say about its shoulders or its hips.
    pub pitch: f32,
    pub on_fore: f32,
    pub on_hind: f32,
    pub roll: f32,
    pub spin: f32,
    /// Head down.
    pub nod: f32,
    pub glance: f32,
    pub tilt: f32,
    /// Forward; left, then right.
    pub fore: [f32; 2],
    pub hind: [f32; 2],
    /// How much of each leg is drawn in.
    pub tuck: f32,
    /// 1 with its wings open.
    pub spread: f32,
    pub flap: f32,
    /// From -1 to 1, for fins, flukes and arms.
    pub paddle: f32,
    /// Of fins, arms and a trunk.
    pub raise: f32,
    pub wag: f32,
}

pub(super) fn joints(rig: &Rig, beast: &Beast, time_s: f32) -> Joints {
    let wave = |pace: f32| (time_s * pace).sin();
    let still = Joints {
        glance: 0.35 * wave(0.6) * wave(0.23),
        nod: 0.03 * wave(2.0),
        wag: 0.25 * wave(3.0),
        paddle: 0.15 * wave(2.0),
        ..Joints::default()
    };
    let (glad, sitting) = (0.6 * wave(15.0), sit(rig, still));
    let lying = Joints { sink: 1.0, fore: [1.45; 2], hind: [1.3; 2], tuck: 0.15, ..still };
    let joints = match beast.act {
        Act::Stand => still,
        Act::Walk => gait(rig, beast.stride, false, still),
        Act::Run => gait(rig, beast.stride, true, still),
        Act::Jump | Act::Dive if rig.hip(Role::Fin).is_some() => swim(rig, beast, time_s, still),
        Act::Jump => Joints { fore: [0.9, 0.7], hind: [-0.8, -0.6], spread: 1.0, flap: 0.5, nod: -0.1, ..still },
        Act::Swim | Act::Dive => swim(rig, beast, time_s, still),
        Act::Fly => fly(rig, time_s, still),
        Act::Glide => {
            Joints { flap: 0.12 + 0.05 * wave(2.0), roll: 0.12 * wave(0.9), lift: 0.0, ..fly(rig, time_s, still) }
        }
        Act::Slide => Joints { raise: 0.5, roll: 0.1 * wave(4.0), ..flat(rig, still) },
        Act::Flop => Joints { roll: 1.1, lift: 0.15 * wave(5.0).abs(), wag: glad, paddle: wave(12.0), ..still },
        Act::Eat => {
            let nod = f32::from(rig.stoop).to_radians() + 0.07 * wave(8.0);
            Joints { nod, glance: 0.0, pitch: -0.1, on_hind: 1.0, fore: [0.3, 0.2], hind: [0.1; 2], ..still }
        }
        Act::Spout => Joints {
            raise: if rig.gait == Gait::Trots { 1.0 } else { 0.3 },
            nod: -0.3,
            glance: 0.0,
            wag: glad / 2.0,
            paddle: wave(5.0),
            ..still
        },
        Act::Sit => sitting,
        Act::LookUp => Joints { nod: sitting.nod - 0.5, glance: 0.0, tilt: 0.2, wag: 0.4 * wave(9.0), ..sitting },
        Act::Lie => lying,
        Act::Sleep => {
            let breath = if rig.hip(Role::Fin).is_some() { 0.03 } else { 0.01 } * wave(1.6);
            Joints {
                nod: 0.35 + 2.0 * breath,
                glance: 0.3,
                tilt: 0.25,
                wag: 0.5,
                paddle: 0.05 * wave(1.6),
                raise: if rig.gait == Gait::Trots { 0.5 } else { 0.0 },
                roll: breath,
                ..lying
            }
        }
        Act::Pose => Joints {
            tilt: -0.3,
            glance: 0.0,
            fore: [sitting.fore[0] + 1.5, sitting.fore[1]],
            spread: 1.0,
            flap: 0.5,
            wag: glad,
            ..sitting
        },
        Act::Beg => {
            let paws = [0.35 + 0.3 * wave(9.0), 0.35 - 0.3 * wave(9.0)];
            let pitch = if rig.hip(Role::Fore).is_some() { 1.15 } else { 0.3 };
            let upright =
                Joints { pitch, on_hind: 1.0, sink: 0.3, nod: pitch - 0.25, hind: [-0.75 * pitch; 2], ..still };
            Joints { fore: paws, spread: 0.7, flap: 0.4 * wave(12.0), glance: 0.0, wag: glad, ..upright }
        }
        Act::Spin => {
            Joints { spin: (time_s * 7.0).rem_euclid(TAU) - PI, spread: 1.0, ..gait(rig, time_s * 3.0, false, still) }
        }
        Act::Bounce => {
            let hop = wave(5.0).abs();
            Joints {
                lift: 0.3 * hop,
                pitch: 0.3 * hop,
                fore: [0.8 * hop; 2],
                hind: [-0.6 * hop; 2],
                spread: hop,
                flap: 0.6,
                wag: glad,
                ..still
            }
        }
        Act::RollOver => {
            let roll = (time_s * 4.0 + 1.6).rem_euclid(TAU) - PI;
            Joints {
                roll,
                sink: 0.5,
                lift: 0.1 * (1.0 - roll.cos()) / 2.0,
                tuck: 0.2,
                fore: [0.5 * wave(9.0); 2],
                hind: [-0.5 * wave(9.0); 2],
                wag: glad,
                ..still
            }
        }
    };
    let joints = beast.temper.bend(joints, time_s);
    if beast.is_delighted {
        Joints { tilt: 0.25 * wave(6.0), wag: glad, roll: joints.roll + 0.05 * wave(6.0), ..joints }
    } else {
        joints
    }
}

/// On its haunches with its forelegs straight, or else just lower.
fn sit(rig: &Rig, still: Joints) -> Joints {
    let Some((fore, hind)) = rig.hip(Role::Fore).zip(rig.hip(Role::Hind)) else {
        return Joints { sink: 0.5, tuck: 0.3, ..still };
    };
    let pitch = (0.55 * hind.y / (fore.z - hind.z)).min(0.55).asin();
    Joints { pitch, on_fore: 1.0, nod: pitch + still.nod, fore: [-pitch; 2], hind: [1.2 - pitch; 2], ..still }
}

fn gait(rig: &Rig, stride: f32, is_running: bool, still: Joints) -> Joints {
    let leg = rig.hip(Role::Hind).map_or(0.2, |hip| hip.y);
    let cycle = (0.45 + 2.6 * leg) * if is_running { 1.9 } else { 1.0 };
    let (swing, rising) = (stride / cycle * TAU).sin_cos();
    let moving = Joints { glance: 0.0, wag: 0.35 * swing, paddle: swing, ..still };
    match (rig.gait, is_running) {
        (Gait::Hops, _) | (Gait::Trots, true) => {
            let height = if rig.gait == Gait::Hops { 0.2 } else { 0.1 };
            let (fore, hind) = ([0.8 * swing, 0.8 * swing + 0.25], [-0.8 * swing, -0.8 * swing - 0.25]);
            Joints {
                lift: height * (0.5 + 0.5 * swing),
                pitch: 0.06 * rising,
                nod: 0.12 * rising,
                fore,
                hind,
                ..moving
            }
        }
        (Gait::Trots, false) => {
            let (left, right) = (0.5 * swing, -0.5 * swing);
            Joints {
                lift: 0.025 * rising.abs(),
                nod: 0.06 * rising,
                fore: [left, right],
                hind: [right, left],
                ..moving
            }
        }
        (Gait::Glides, _) => Joints { lift: 0.05 * swing.abs(), pitch: 0.12 * rising, ..moving },
        _ => {
            let (hind, spread) = ([0.8 * swing, -0.8 * swing], if is_running { 0.8 } else { 0.0 });
            Joints {
                lift: 0.03 * rising.abs(),
                roll: 0.16 * swing,
                hind,
                spread,
                flap: 0.5 * rising * spread,
                ..moving
            }
        }
    }
}

/// On its belly, for one that stands upright.
fn flat(rig: &Rig, still: Joints) -> Joints {
    if rig.gait == Gait::Toddles { Joints { pitch: -1.4, nod: -1.0, lift: -0.12, glance: 0.0, ..still } } else { still }
}

fn swim(rig: &Rig, beast: &Beast, time_s: f32, still: Joints) -> Joints {
    let (stroke, lying) = ((time_s * 4.0 + beast.stride * 1.5).sin(), flat(rig, still));
    let steers = matches!(rig.gait, Gait::Glides | Gait::Toddles);
    let climb = match beast.act {
        Act::Jump if beast.climb == 0.0 => 0.5,
        Act::Dive if beast.climb == 0.0 => -0.5,
        _ => beast.climb,
    };
    Joints {
        pitch: lying.pitch + if steers { climb } else { 0.0 },
        nod: lying.nod - 0.15,
        fore: [0.5 + 0.6 * stroke, 0.5 - 0.6 * stroke],
        hind: [-0.3 - 0.5 * stroke, -0.3 + 0.5 * stroke],
        paddle: stroke,
        raise: if beast.act == Act::Jump { 0.3 } else { 0.0 },
        wag: 0.5 * stroke,
        ..lying
    }
}

fn fly(rig: &Rig, time_s: f32, still: Joints) -> Joints {
    let pace = match rig.gait {
        Gait::Buzzes => 47.0,
        _ if rig.middle > 100 => 7.0,
        _ if rig.hip(Role::Flutter).is_some() => 14.0,
        _ => 17.0 - f32::from(rig.middle) / 5.0,
    };
    let (beat, is_a_bird) = ((time_s * pace).sin(), rig.hip(Role::Wing).is_some());
    let pitch = if is_a_bird { -0.35 } else { 0.1 };
    let lift = 0.05 + 0.04 * (time_s * 3.0).sin();
    Joints {
        lift,
        pitch,
        nod: pitch,
        spread: 1.0,
        flap: 0.3 + 0.6 * beat,
        fore: [-0.5; 2],
        hind: [-0.9; 2],
        glance: 0.0,
        ..still
    }
}
