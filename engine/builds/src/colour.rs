//! Which toy brick looks most like a colour.

use glam::{Mat3, Vec3};
use isles_catalog::{BlockId, Rgb, Tab};

/// Oklab's two matrices, by columns.
const TO_CONES: Mat3 = Mat3::from_cols_array(&[0.4122, 0.2119, 0.0883, 0.5363, 0.6807, 0.2817, 0.0515, 0.1074, 0.63]);
const TO_LAB: Mat3 = Mat3::from_cols_array(&[0.2105, 1.978, 0.0259, 0.7936, -2.4286, 0.7828, -0.0041, 0.4506, -0.8087]);
/// The bricks have many hues and few shades, and a dark green tree should still be green.
const WEIGHTS: Vec3 = Vec3::new(0.45, 1.0, 1.0);
/// With less chroma than this a colour is a grey, and only a grey brick will do.
const GREY: f32 = 0.03;

pub fn nearest_brick(colour: Rgb) -> BlockId {
    let is_grey = |lab: Vec3| lab.y.hypot(lab.z) < GREY;
    let wanted = oklab(colour);
    let distance = |brick: &BlockId| {
        let lab = oklab(brick.def().colour);
        // Positive floats are in the order of their bits.
        (is_grey(wanted) && !is_grey(lab), ((lab - wanted) * WEIGHTS).length_squared().to_bits())
    };
    Tab::Bricks.blocks().min_by_key(distance).expect("the toy box has bricks")
}

/// From sRGB to amounts of light.
pub(crate) fn linear(colour: Rgb) -> Vec3 {
    Vec3::from(colour.map(|part| match f32::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4).min(1.0),
    }))
}

fn oklab(colour: Rgb) -> Vec3 {
    TO_LAB * (TO_CONES * linear(colour)).powf(1.0 / 3.0)
}
