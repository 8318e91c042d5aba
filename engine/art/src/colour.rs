//! Mixing colours.

use glam::Vec3;
use isles_catalog::Rgb;

pub(crate) const WHITE: Rgb = [255; 3];

pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    from_vector(to_vector(from).lerp(to_vector(to), share))
}

pub(crate) fn lighter(colour: Rgb, share: f32) -> Rgb {
    mix(colour, WHITE, share)
}

/// Deepens towards the colour's own square, which keeps it rich where black would make it muddy.
pub(crate) fn darker(colour: Rgb, share: f32) -> Rgb {
    let colour = to_vector(colour);
    from_vector(colour.lerp(colour * colour * 0.6, share))
}

pub(crate) fn to_vector(colour: Rgb) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0
}

pub(crate) fn from_vector(colour: Vec3) -> Rgb {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
