//! Small pictures for the interface, as data URLs. They need no GPU.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::IVec3;
use isles_art::{Image, block_image, cells_image, island_image};
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;

pub fn block_picture(block: BlockId) -> String {
    data_url(&block_image(block))
}

/// Something built, such as a stamp, from its front right corner. The front is +z.
pub fn cells_picture(cells: &[(IVec3, Cell)]) -> String {
    data_url(&cells_image(cells))
}

pub fn island_picture(grid: &Grid) -> String {
    data_url(&island_image(grid))
}

fn data_url(image: &Image) -> String {
    format!("data:image/png;base64,{}", STANDARD.encode(image.to_png()))
}
