//! The colours of a file that brings none.

use isles_catalog::Rgb;

/// Colour number 1 is first. Number 0 is no voxel.
pub(super) type Palette = [Rgb; 255];

/// A cube of six levels, white first and without black, and then ramps of red, green, blue and grey.
pub(super) fn default() -> Palette {
    const CUBE: usize = 215;
    const RAMP: [u8; 10] = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
    const RAMPS: [Rgb; 4] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]];
    std::array::from_fn(|place| match place.checked_sub(CUBE) {
        None => [place / 36, place / 6 % 6, place % 6].map(|step| 0xff - 0x33 * step as u8),
        Some(rest) => RAMPS[rest / RAMP.len()].map(|part| part * RAMP[rest % RAMP.len()]),
    })
}
