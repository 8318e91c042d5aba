//! The colours that players draw in, and where a drawing lies on its board or in its frame.

use glam::{Affine3A, Vec3, vec3};
use isles_catalog::{BlockId, Rgb, rgb};
use isles_profile::drawing::{Colour, Dot, Drawing, HEIGHT, WIDTH};

use crate::Image;

/// Stored drawings hold places in this list.
pub const CRAYONS: [(Rgb, &str); Colour::COUNT as usize] = [
    (rgb(0xffffff), "White"),
    (rgb(0x35303f), "Black"),
    (rgb(0xe8453c), "Red"),
    (rgb(0xf59331), "Orange"),
    (rgb(0xfcd535), "Yellow"),
    (rgb(0x9bd44a), "Lime"),
    (rgb(0x2a9d4b), "Green"),
    (rgb(0x62c4f5), "Sky blue"),
    (rgb(0x3a73d8), "Blue"),
    (rgb(0x8c5bd6), "Purple"),
    (rgb(0xf7a1c4), "Pink"),
    (rgb(0x8b5a3c), "Brown"),
];

/// Each dot is `scale` pixels square.
pub fn image(drawing: &Drawing, scale: usize) -> Image {
    let (width, height) = (WIDTH * scale, HEIGHT * scale);
    let pixel = |index: usize| {
        let colour = drawing.get(Dot((index % width / scale) as u8, (index / width / scale) as u8));
        let ([red, green, blue], _) = CRAYONS[usize::from(colour.0)];
        [red, green, blue, u8::MAX]
    };
    Image { width, height, pixels: (0..width * height).map(pixel).collect() }
}

/// Takes a unit cube around the origin to the sheet of paper, on a prop whose front is +z.
pub fn sheet_on(block: BlockId) -> Affine3A {
    const THICKNESS: f32 = 0.008;
    let (width, middle) = match block {
        BlockId::PICTURE_FRAME => (0.72, vec3(0.0, 0.52, -0.425)),
        _ => (0.8, vec3(0.0, 0.64, 0.045)),
    };
    Affine3A::from_translation(middle)
        * Affine3A::from_scale(Vec3::new(width, width * HEIGHT as f32 / WIDTH as f32, THICKNESS))
}
