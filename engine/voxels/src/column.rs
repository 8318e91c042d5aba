//! A column of cells as bit masks, with bit `y` standing for the cell at that height.

use isles_catalog::{Cell, Shape};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ColumnBits {
    pub opaque: u64,
    pub liquid: u64,
    /// Whatever else is not air: clear cubes, plants, doors and furniture.
    pub other: u64,
}

impl ColumnBits {
    /// Also returns the cells that give light.
    pub fn scan(cells: &[Cell]) -> (ColumnBits, u64) {
        let (mut bits, mut shining) = (ColumnBits::default(), 0);
        let mut y = 0;
        // Columns are a few long runs, so each block is looked up once for its whole run.
        for run in cells.chunk_by(|a, b| a == b) {
            let span = (u64::MAX >> (64 - run.len())) << y;
            y += run.len();
            let block = run[0].def();
            match block.shape {
                Shape::Empty => {}
                Shape::Liquid => bits.liquid |= span,
                Shape::Cube if !block.clear => bits.opaque |= span,
                Shape::Cube | Shape::Plant | Shape::Door | Shape::Furniture => bits.other |= span,
            }
            if block.light > 0 {
                shining |= span;
            }
        }
        (bits, shining)
    }

    /// The cells with nothing opaque at or above them.
    #[inline]
    pub fn sky(self) -> u64 {
        !u64::MAX.checked_shr(self.opaque.leading_zeros()).unwrap_or(0)
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
