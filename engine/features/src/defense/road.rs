//! Where the road, its pads and the Star Stone are.

use std::ops::RangeInclusive;

use glam::{IVec3, Vec3Swizzles};
use isles_catalog::BlockId;
use isles_island::{Audience, Island, Row, Spot};
use isles_voxels::Grid;
use serde::{Deserialize, Serialize};

pub(super) const PADS: RangeInclusive<usize> = 8..=16;
const STEPS: RangeInclusive<usize> = 2..=255;
/// The cells kept over the road, which are enough for a mosquito or the King.
pub(super) const HEADROOM: i32 = 4;
/// From the middle to the last cell: of the road and of a pad, and of the squares at its two ends.
pub(super) const NARROW: i32 = 1;
pub(super) const WIDE: i32 = 2;

/// A place in [`Road::pads`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pad(pub u8);

/// Each spot is a cell that rests on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road {
    /// Down its middle, from the gate to the Star Stone's foot.
    pub steps: Vec<Spot>,
    pub stone: Spot,
    pub pads: Vec<Spot>,
}

impl Row for Road {
    type Key = ();
    const NAME: &'static str = "defense-road";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
    const EXPENDABLE: bool = true;

    fn is_sound(&self) -> bool {
        let is_a_step = |(from, to): (&Spot, &Spot)| {
            let step = (to.cell() - from.cell()).abs();
            step.x + step.z == 1 && step.y <= 1
        };
        STEPS.contains(&self.steps.len())
            && PADS.contains(&self.pads.len())
            && self.steps.iter().zip(self.steps[1..].iter().chain([&self.stone])).all(is_a_step)
    }
}

impl Road {
    pub fn of(island: &Island) -> Option<&Road> {
        island.get(&())
    }

    pub fn gate(&self) -> Spot {
        self.steps[0]
    }

    /// One step, the way that monsters leave the gate.
    pub fn way_out(&self) -> IVec3 {
        (self.steps[1].cell() - self.gate().cell()).with_y(0)
    }

    pub fn pad(&self, pad: Pad) -> Option<Spot> {
        self.pads.get(usize::from(pad.0)).copied()
    }

    pub fn all_pads(&self) -> impl Iterator<Item = (Pad, Spot)> {
        (0..=u8::MAX).map(Pad).zip(self.pads.iter().copied())
    }

    /// The squares that it is made of, each as its middle and how far it goes from there.
    pub(super) fn plots(&self) -> impl Iterator<Item = (IVec3, i32)> {
        let narrow = self.steps.iter().chain(&self.pads).map(|at| (at.cell(), NARROW));
        narrow.chain([self.gate(), self.stone].map(|at| (at.cell(), WIDE)))
    }

    pub(super) fn is_near(&self, at: IVec3, margin: i32) -> bool {
        self.plots().any(|(middle, half)| squares_apart(middle, at) <= half + margin)
    }

    pub(super) fn keeps(&self, at: IVec3) -> bool {
        let holds = |(middle, half): (IVec3, i32)| {
            (-1..HEADROOM).contains(&(at.y - middle.y)) && squares_apart(middle, at) <= half
        };
        self.plots().any(holds)
    }

    pub(super) fn lies_on(&self, grid: &Grid) -> bool {
        let under = |at: &Spot| grid.get(at.cell() - IVec3::Y);
        self.steps.iter().all(|at| under(at).block() == BlockId::PEBBLES && grid.contains(at.cell()))
            && self.pads.iter().all(|at| under(at).block() == super::paving::PAD_MIDDLE)
    }
}

/// As a king moves in chess, and whatever their heights.
pub(super) fn squares_apart(one: IVec3, other: IVec3) -> i32 {
    (one - other).xz().abs().max_element()
}

pub(super) fn square(middle: IVec3, half: i32) -> impl Iterator<Item = IVec3> {
    (-half..=half).flat_map(move |x| (-half..=half).map(move |z| middle + IVec3::new(x, 0, z)))
}
