//! A grid as runs of equal cells, up each column in turn.
//!
//! ```text
//! grid  side:u16  run...
//! run   length:u8  number:varint
//! ```
//!
//! A run that reaches its column's top has length 0, which makes most columns end alike and deflate well.

use isles_catalog::Cell;
use isles_terrain::Size;
use isles_voxels::{Grid, HEIGHT};
use isles_wire::codec::Malformed;

const COLUMN: usize = HEIGHT as usize;
const MORE: u8 = 0x80;

pub(crate) fn encode(grid: &Grid, mut number_of: impl FnMut(Cell) -> u16) -> Vec<u8> {
    let mut bytes = (grid.side() as u16).to_le_bytes().to_vec();
    for column in grid.cells().chunks_exact(COLUMN) {
        let mut start = 0;
        while start < COLUMN {
            let cell = column[start];
            let mut end = start + 1;
            while end < COLUMN && column[end].0 == cell.0 {
                end += 1;
            }
            bytes.push(if end == COLUMN { 0 } else { (end - start) as u8 });
            let mut number = number_of(cell);
            while number >= u16::from(MORE) {
                bytes.push(number as u8 | MORE);
                number >>= 7;
            }
            bytes.push(number as u8);
            start = end;
        }
    }
    bytes
}

pub(crate) fn decode(bytes: &[u8], cell_of: impl Fn(u16) -> Option<Cell>) -> Result<Grid, Malformed> {
    let (side, mut rest) = bytes.split_first_chunk().ok_or(Malformed)?;
    let side = Size::from_side(u32::from(u16::from_le_bytes(*side))).ok_or(Malformed)?.side();
    let mut cells = vec![Cell::AIR; (side * side) as usize * COLUMN];
    for column in cells.chunks_exact_mut(COLUMN) {
        let mut start = 0;
        while start < COLUMN {
            let length = usize::from(*rest.split_off_first().ok_or(Malformed)?);
            let end = if length == 0 { COLUMN } else { start + length };
            let cell = cell_of(varint(&mut rest)?).ok_or(Malformed)?;
            if cell.0 != Cell::AIR.0 || end > COLUMN {
                column.get_mut(start..end).ok_or(Malformed)?.fill(cell);
            }
            start = end;
        }
    }
    if rest.is_empty() { Grid::from_cells(side, cells).ok_or(Malformed) } else { Err(Malformed) }
}

fn varint(rest: &mut &[u8]) -> Result<u16, Malformed> {
    let mut number: u32 = 0;
    for shift in [0, 7, 14] {
        let byte = *rest.split_off_first().ok_or(Malformed)?;
        number |= u32::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            return u16::try_from(number).map_err(|_| Malformed);
        }
    }
    Err(Malformed)
}
