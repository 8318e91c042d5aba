//! A moving body in five bytes instead of seven: only the low bits of its place, which put it near where it was.

use isles_wire::codec;

use crate::Brief;
use crate::bodies::{Body, pack, unpack};

pub(crate) const STRIDE: Brief = Brief { shorten, restore };

/// Of x, y, z, yaw and stance.
const BITS: [u32; 5] = [10, 9, 10, 8, 3];
/// After the longest stride in each, a page that has missed this many in a row still finds the place.
const MISSED: u16 = 6;

fn shorten(before: &[u8], after: &[u8]) -> Option<Vec<u8>> {
    let (before, after) = (codec::decode::<Body>(before).ok()?.parts(), codec::decode::<Body>(after).ok()?.parts());
    let is_near = (0..3).all(|axis| before[axis].abs_diff(after[axis]) <= (1 << (BITS[axis] - 1)) / (MISSED + 1));
    let low: [u16; 5] = std::array::from_fn(|at| after[at] % (1 << BITS[at]));
    is_near.then(|| pack::<5>(low, BITS).to_vec())
}

fn restore(held: &[u8], brief: &[u8]) -> Option<Vec<u8>> {
    let (held, mut parts) = (codec::decode::<Body>(held).ok()?.parts(), unpack::<5>(brief.try_into().ok()?, BITS));
    for axis in 0..3 {
        let (span, held) = (1 << BITS[axis], i32::from(held[axis]));
        let stride = (i32::from(parts[axis]) - held + span / 2).rem_euclid(span) - span / 2;
        parts[axis] = (held + stride).max(0) as u16;
    }
    Some(codec::encode(&Body::of_parts(parts).ok()?))
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::Point;
    use crate::bodies::{Stance, Yaw};

    fn at(place: Vec3) -> Vec<u8> {
        codec::encode(&Body { feet: Point::of(place), yaw: Yaw::of(place.x), stance: Stance::Lying })
    }

    #[test]
    fn a_stride_gives_the_exact_body_even_to_a_page_that_has_missed_the_six_before() {
        for way in [1.0, -1.0] {
            let after = |strides: u16| at(Vec3::splat(63.9) + Vec3::new(1.1, 0.55, -1.1) * way * f32::from(strides));
            let brief = shorten(&after(MISSED), &after(MISSED + 1)).unwrap();
            assert_eq!((brief.len(), restore(&after(0), &brief)), (5, Some(after(MISSED + 1))));
        }
    }

    #[test]
    fn a_leap_goes_whole() {
        for leap in [Vec3::X * 1.2, Vec3::Y * 0.6, Vec3::Z * 16.0, Vec3::X * 250.0] {
            assert_eq!(shorten(&at(Vec3::ONE), &at(Vec3::ONE + leap)), None);
        }
    }
}
