//! MagicaVoxel's files.
//!
//! ```text
//! file   "VOX "  version:i32  chunk "MAIN", whose children are all the others
//! chunk  id:[u8; 4]  content_length:u32  children_length:u32  content  children
//! ```
//!
//! There z is up and the front is -y, so its `(x, y, z)` is our `(x, z, -y)`: a quarter turn, which mirrors nothing.

mod chunks;
mod palette;
mod scene;
mod write;

use glam::IVec3;
use isles_catalog::Cell;

pub use write::write;

use crate::{MOST_SIDE, Model, Unfit, nearest_brick};

pub const FILE_BYTES: usize = 16 * 1024 * 1024;
const MAGIC: &[u8] = b"VOX ";
/// A voxel's place in its model is three bytes.
const MODEL_SIDE: i32 = 256;

pub fn is_vox(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

/// All that the scene shows, in bricks, in the box round the models that it is made of. Of an animation, the first frame.
pub fn read(file: &[u8]) -> Result<Model, Unfit> {
    let contents = chunks::read(file)?;
    let shown = scene::shown(&contents)?;
    let corners = shown.iter().flat_map(|(shape, place)| [IVec3::ZERO, shape.size - 1].map(|at| place.of(shape, at)));
    let corners = corners.map(upright).map(|at| (at, at));
    let (low, high) = corners.reduce(|(low, high), (at, _)| (low.min(at), high.max(at))).ok_or(Unfit::Empty)?;
    Unfit::TooBig.unless((high - low).max_element() < MOST_SIDE)?;
    let bricks = contents.palette.map(|colour| Cell::of(nearest_brick(colour)));
    let mut cells = shown.iter().flat_map(|&(shape, place)| {
        shape.voxels.iter().filter_map(move |&[x, y, z, number]| {
            let at = place.of(shape, IVec3::new(x.into(), y.into(), z.into()));
            Some((upright(at) - low, bricks[usize::from(number.checked_sub(1)?)]))
        })
    });
    Model::new(high - low + 1, &mut cells)
}

fn upright(at: IVec3) -> IVec3 {
    IVec3::new(at.x, at.z, -at.y)
}
