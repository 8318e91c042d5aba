//! What has been built, apart from any island: players' own stamps, and `.vox` and `.glb` files.

mod colour;
pub mod glb;
pub mod land;
mod model;
pub mod stamp;
pub mod vox;

pub use colour::nearest_brick;
pub use model::{MOST_CELLS, MOST_SIDE, Model};

/// Why a model cannot be read, written or used. The page has words of its own for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it is not a MagicaVoxel file")]
    Foreign,
    #[error("it is cut off before its end")]
    CutOff,
    #[error("it is damaged")]
    Damaged,
    #[error("it is empty: there is nothing in it to build")]
    Empty,
    #[error("it is too big: the most is 4,000,000 cells in 100,000 parts, 2,048 on a side, in a file of 16 MiB")]
    TooBig,
    #[error("it is too big: each model in a MagicaVoxel file is at most 256 on a side")]
    ModelTooBig,
    #[error("it is too big for an island, which has room for 256 by 256 cells, 63 high")]
    TooBigForAnIsland,
    #[error("it is too big for a stamp, which has at most 8,000 blocks, 64 by 64, 40 high")]
    TooBigForAStamp,
    #[error("it is too big for a .glb file, which has at most 500,000 faces and 100,000 parts of furniture and plants")]
    TooManyFaces,
}

impl Unfit {
    fn unless(self, is_fit: bool) -> Result<(), Unfit> {
        if is_fit { Ok(()) } else { Err(self) }
    }
}
