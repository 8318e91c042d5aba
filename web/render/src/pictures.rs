//! Small pictures for the interface, as data URLs or on a canvas. They need no GPU.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::IVec3;
use isles_art::{Image, Moulds, Placed, Portrait, block_image, cells_image, crop_image, island_image, model_image};
use isles_catalog::{BlockId, Cell};
use isles_profile::Look;
use isles_profile::drawing::Drawing;
use isles_voxels::Grid;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub fn block_picture(block: BlockId) -> String {
    data_url(&block_image(block))
}

pub fn crop_picture(plant: BlockId) -> String {
    data_url(&crop_image(plant))
}

pub fn model_picture(pieces: &[Placed]) -> String {
    data_url(&model_image(pieces))
}

/// Something built, such as a stamp, from its front right corner. The front is +z.
pub fn cells_picture(cells: &[(IVec3, Cell)]) -> String {
    data_url(&cells_image(cells))
}

pub fn drawing_picture(drawing: &Drawing, scale: usize) -> String {
    data_url(&isles_art::drawings::image(drawing, scale))
}

pub fn island_picture(grid: &Grid) -> String {
    data_url(&island_image(grid))
}

pub fn portrait_picture(portrait: &Portrait, pixels: usize) -> String {
    data_url(&portrait.image(pixels, &mut Moulds::default()))
}

fn data_url(image: &Image) -> String {
    format!("data:image/png;base64,{}", STANDARD.encode(image.to_png()))
}

/// A canvas that shows one portrait after another.
pub struct Mirror {
    context: CanvasRenderingContext2d,
    pixels: usize,
    /// Kept for as long as the look stays the same.
    moulds: (Look, Moulds),
}

impl Mirror {
    pub fn new(canvas: &HtmlCanvasElement, pixels: usize) -> Option<Mirror> {
        canvas.set_width(pixels as u32);
        canvas.set_height(pixels as u32);
        Some(Mirror { context: canvas.get_context("2d").ok()??.unchecked_into(), pixels, moulds: Default::default() })
    }

    pub fn show(&mut self, portrait: &Portrait) {
        if self.moulds.0 != portrait.look {
            self.moulds = (portrait.look, Moulds::default());
        }
        let image = portrait.image(self.pixels, &mut self.moulds.1);
        if let Ok(data) = ImageData::new_with_u8_clamped_array(Clamped(image.pixels.as_flattened()), image.width as u32)
        {
            _ = self.context.put_image_data(&data, 0.0, 0.0);
        }
    }
}
