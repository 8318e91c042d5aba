//! A chunk's masks and light with a border of one cell, so that meshing never asks where the edge is.

use glam::IVec3;

use super::vertex::{Shade, shade};
use crate::column::ColumnBits;
use crate::grid::COLUMN;
use crate::light::Glow;
use crate::{CHUNK, Light, SEA_LEVEL};

const PADDED: usize = CHUNK as usize + 2;
const PADDED_COLUMN: usize = COLUMN + 2;
/// Beyond the walls lies open sea, which nothing is drawn against.
const BEYOND: ColumnBits = ColumnBits { opaque: (2 << SEA_LEVEL) - 1, liquid: 0, other: 0 };

/// A cell's light and openness, spaced so that the sum of four does not spill: `open << 12 | sun << 6 | lamp`.
/// An opaque cell is all zero.
type Sample = u16;
const OPEN: Sample = 1 << 12;

pub(super) struct Surroundings {
    columns: [ColumnBits; PADDED * PADDED],
    samples: Vec<Sample>,
}

impl Surroundings {
    pub fn new() -> Surroundings {
        let mut samples = vec![0; PADDED * PADDED * PADDED_COLUMN];
        for column in samples.chunks_exact_mut(PADDED_COLUMN) {
            column[PADDED_COLUMN - 1] = sample(Glow::DAYLIGHT);
        }
        Surroundings { columns: [BEYOND; PADDED * PADDED], samples }
    }

    pub fn gather(&mut self, light: &Light, origin: IVec3) {
        let column = |index: usize| {
            let (x, z) = ((index % PADDED) as i32 - 1, (index / PADDED) as i32 - 1);
            light.column(origin.x + x, origin.z + z).unwrap_or((BEYOND, &[Glow::DAYLIGHT; COLUMN]))
        };
        let (mut buried, mut filled) = (u64::MAX, 0);
        for (index, bits) in self.columns.iter_mut().enumerate() {
            *bits = column(index).0;
            buried &= bits.opaque;
            filled |= bits.opaque | bits.liquid | bits.other;
        }
        // No face looks into the rock below these heights or the sky above them, so their samples are left stale.
        let lowest = buried.trailing_ones().saturating_sub(1) as usize / 4;
        let highest = (COLUMN - filled.leading_zeros() as usize).min(COLUMN - 1) / 4;
        for (index, samples) in self.samples.chunks_exact_mut(PADDED_COLUMN).enumerate() {
            let (bits, glows) = column(index);
            let (samples, glows) = (samples[1..=COLUMN].as_chunks_mut::<4>().0, glows.as_chunks::<4>().0);
            for four in lowest..highest + 1 {
                samples[four] = four_samples(glows[four], bits.opaque >> (four * 4));
            }
        }
    }

    pub fn has_liquid(&self) -> bool {
        self.columns.iter().any(|bits| bits.liquid != 0)
    }

    /// `x` and `z` are within the chunk, or one outside it.
    #[inline]
    pub fn bits(&self, x: i32, z: i32) -> ColumnBits {
        self.columns[(z + 1) as usize * PADDED + (x + 1) as usize]
    }

    /// The flat light of one cell that is not opaque.
    #[inline]
    pub fn shade_within(&self, at: IVec3) -> Shade {
        let sample = self.samples[offset(at + 1) as usize];
        shade(3, 0, 0) | ((sample & !OPEN) * 4)
    }

    /// The corners of a face, from the cell in `front` of it and the eight around that one.
    /// They come in the order: neither `u` nor `v`, `u`, both, `v`.
    #[inline(always)]
    pub fn shade_corners(&self, front: IVec3, u: IVec3, v: IVec3) -> [Shade; 4] {
        let (u, v) = (offset(u), offset(v));
        let around = &self.samples[(offset(front + 1) - u - v) as usize..][..=2 * (u + v) as usize];
        let at = |du: i32, dv: i32| around[(du * u + dv * v) as usize];
        let corner = |du, dv| blend(at(1, 1), at(du, 1), at(1, dv), at(du, dv));
        [corner(0, 0), corner(2, 0), corner(2, 2), corner(0, 2)]
    }
}

#[inline(always)]
fn offset(step: IVec3) -> i32 {
    (step.z * PADDED as i32 + step.x) * PADDED_COLUMN as i32 + step.y
}

#[inline(always)]
fn sample(glow: Glow) -> Sample {
    OPEN | Sample::from(glow.sun()) << 6 | Sample::from(glow.lamp())
}

/// Opaque cells count as the front cell's light, so that walls shade a corner without dimming its light.
#[inline(always)]
fn blend(front: Sample, side: Sample, other_side: Sample, diagonal: Sample) -> Shade {
    // Light does not squeeze between two cells that meet at an edge.
    let diagonal = if side | other_side == 0 { 0 } else { diagonal };
    let others = side + other_side + diagonal;
    others + (front & !OPEN) * (4 - others / OPEN)
}

/// [`sample`] on four cells at once, in one word, since the page has no vector instructions.
/// The low four bits of `opaque` are theirs.
#[inline(always)]
fn four_samples(glows: [Glow; 4], opaque: u64) -> [Sample; 4] {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let packed = u64::from(u32::from_le_bytes([glows[0].0, glows[1].0, glows[2].0, glows[3].0]));
    let pairs = (packed | packed << 16) & 0x0000_ffff_0000_ffff;
    let spread = pairs | pairs << 8;
    let samples = (EACH * u64::from(OPEN)) | (spread & (EACH * 0xf0)) << 2 | spread & (EACH * 0x0f);
    let kept = samples & KEEP_OPEN[opaque as usize % 16];
    [kept as Sample, (kept >> 16) as Sample, (kept >> 32) as Sample, (kept >> 48) as Sample]
}

/// For four opaque bits, a mask that keeps the samples of the open cells.
static KEEP_OPEN: [u64; 16] = {
    let mut table = [0; 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (opaque, cell) = (index / 4, index % 4);
        table[opaque] |= if opaque >> cell & 1 == 0 { 0xffff << (16 * cell) } else { 0 };
        index += 1;
    }
    table
};
