//! One slice of faces that look the same way, merged greedily into rectangles.

use isles_catalog::BlockId;

use super::vertex::Shade;
use crate::CHUNK;

pub(super) const ROWS: usize = CHUNK as usize;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Paint {
    /// At the row's start and the bit's start; the next row; the next of both; the next bit.
    pub corners: [Shade; 4],
    pub block: BlockId,
}

pub(super) struct Rectangle {
    pub row: usize,
    pub bit: usize,
    pub rows: usize,
    pub bits: usize,
    pub paint: Paint,
}

pub(super) struct Sheet {
    /// Stale wherever the slice in hand has no face.
    pub paints: [[Paint; 64]; ROWS],
}

impl Sheet {
    pub fn new() -> Sheet {
        Sheet { paints: [[Paint::default(); 64]; ROWS] }
    }

    /// Takes the first rectangle that starts in `row` out of `faces`. Faces merge only along a direction in
    /// which their shade does not change, so a rectangle looks exactly as its faces would one by one.
    #[inline(always)]
    pub fn take_rectangle(&self, faces: &mut [u64; ROWS], row: usize) -> Option<Rectangle> {
        let bit = faces[row].trailing_zeros() as usize;
        let paint = *self.paints[row].get(bit)?;
        let [first, next_row, next_both, next_bit] = paint.corners;
        let mut bits = 1;
        if first == next_bit && next_row == next_both {
            let run = (faces[row] >> bit).trailing_ones() as usize;
            bits += alike(&self.paints[row][bit + 1..bit + run], paint);
        }
        let span = (u64::MAX >> (64 - bits)) << bit;
        faces[row] &= !span;
        let mut rows = 1;
        if first == next_row && next_bit == next_both {
            while faces.get(row + rows).is_some_and(|&next| next & span == span)
                && alike(&self.paints[row + rows][bit..bit + bits], paint) == bits
            {
                faces[row + rows] &= !span;
                rows += 1;
            }
        }
        Some(Rectangle { row, bit, rows, bits, paint })
    }
}

/// How many of `paints`, from the first on, are `paint`.
#[inline(always)]
fn alike(paints: &[Paint], paint: Paint) -> usize {
    paints.iter().take_while(|&&other| other == paint).count()
}
