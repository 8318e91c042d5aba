//! The box round what is being copied. From two corners on the ground it works out its own top and bottom.

use glam::{Affine3A, IVec2, IVec3, Vec3, Vec3Swizzles};
use isles_art::{Piece, Placed};
use isles_builds::stamp::{MOST_SIZE, OwnStamp};
use isles_builds::{Model, Unfit};
use isles_catalog::{Cell, Facing, Rgb, Shape, rgb};
use isles_island::{Island, drawings};
use isles_render::Ornament;
use isles_voxels::{Grid, HEIGHT};

/// How far into the ground it follows a floor, or a wall down a slope.
const FOOTING: i32 = 3;
const FITS: Rgb = rgb(0xffd93f);
const DOES_NOT_FIT: Rgb = rgb(0xff6f7d);
const KNOB: Rgb = rgb(0xffffff);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    /// The cells that were tapped.
    pub corners: [IVec3; 2],
    /// The layers that the player has added on top, and underneath. They may be fewer than none.
    pub higher: i32,
    pub deeper: i32,
}

/// Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    pub low: IVec3,
    pub high: IVec3,
    /// The first layer above the ground.
    ground: i32,
}

impl Frame {
    pub fn between(one: IVec3, other: IVec3) -> Frame {
        Frame { corners: [one, other], higher: 0, deeper: 0 }
    }

    /// Moves whichever of its four corners is nearest.
    pub fn pulled_to(self, tapped: IVec3) -> Frame {
        let [one, other] = self.corners;
        let far = |axis: usize| {
            let is_further = (one[axis] - tapped[axis]).abs() >= (other[axis] - tapped[axis]).abs();
            if is_further { one[axis] } else { other[axis] }
        };
        Frame { corners: [IVec3::new(far(0), one.y.max(other.y), far(2)), tapped], ..self }
    }

    /// On every side. It never turns inside out, or leaves the island.
    pub fn widened(self, by: i32, side: i32) -> Frame {
        let [one, other] = self.corners;
        let (low, high) = (one.min(other), one.max(other));
        let step = IVec3::new(by, 0, by).max((low - high) / 2).with_y(0);
        let last = IVec3::new(side, HEIGHT, side) - 1;
        Frame { corners: [(low - step).max(IVec3::ZERO), (high + step).min(last)], ..self }
    }

    pub fn extent(self, grid: &Grid) -> Extent {
        let [one, other] = self.corners;
        let (near, far) = (one.min(other).xz(), one.max(other).xz());
        let ground = ground_round(grid, near, far, one.y.max(other.y));
        let (mut bottom, mut top) = (ground, ground - 1);
        for column in columns(near, far) {
            let cells = grid.column(column.x, column.y);
            top = top.max(cells.iter().rposition(|&cell| cell != Cell::AIR).map_or(0, |y| y as i32));
            let is_built = |&y: &i32| {
                let cell = grid.get(IVec3::new(column.x, y, column.y));
                cell.is_solid() && !cell.def().natural
            };
            bottom = ((ground - FOOTING).max(1)..bottom).find(is_built).unwrap_or(bottom);
        }
        let bottom = (bottom.min(top) - self.deeper).clamp(1, HEIGHT - 1);
        let top = (top + self.higher).clamp(bottom, HEIGHT - 1);
        Extent { low: IVec3::new(near.x, bottom, near.y), high: IVec3::new(far.x, top, far.y), ground }
    }
}

fn columns(near: IVec2, far: IVec2) -> impl Iterator<Item = IVec2> {
    (near.x..=far.x).flat_map(move |x| (near.y..=far.y).map(move |z| IVec2::new(x, z)))
}

/// The commonest height just outside, so that a castle of stone is not taken for a hill.
fn ground_round(grid: &Grid, near: IVec2, far: IVec2, tapped_y: i32) -> i32 {
    let mut votes = [0; HEIGHT as usize];
    for column in columns(near - 1, far + 1).filter(|column| column.cmplt(near).any() || column.cmpgt(far).any()) {
        let under = grid.column(column.x, column.y).iter().take(tapped_y as usize + 2);
        let is_ground = |(_, cell): &(usize, &Cell)| cell.def().natural || cell.def().shape == Shape::Liquid;
        under.enumerate().rfind(is_ground).into_iter().for_each(|(y, _)| votes[y] += 1);
    }
    (0..HEIGHT).rev().max_by_key(|&y| votes[y as usize]).unwrap_or(0) + 1
}

impl Extent {
    pub fn middle(self) -> Vec3 {
        (self.low + self.high + 1).as_vec3() / 2.0
    }

    pub fn copy(self, island: &Island, front: Facing) -> Result<OwnStamp, Unfit> {
        if (self.high - self.low).xz().cmpge(MOST_SIZE.xz()).any() {
            return Err(Unfit::TooBigForAStamp);
        }
        let model = Model::cut(island.grid(), self.low, self.high, front, drawings::texts(island))?;
        OwnStamp::new(&model, (self.ground - self.low.y).max(0) as u8)
    }

    /// Twelve rods with a knob at each corner, and a pane of colour where it meets the ground.
    pub fn ornaments(self, fits: bool, time_s: f32) -> Vec<Ornament> {
        let (half, tint) = ((self.high - self.low + 1).as_vec3() / 2.0, if fits { FITS } else { DOES_NOT_FIT });
        let cube = |at, size, tint| Placed {
            piece: Piece::Cube,
            place: Affine3A::from_translation(at) * Affine3A::from_scale(size),
            tint,
        };
        let mut pieces = Vec::new();
        for bits in 0..8 {
            let corner = half * Vec3::from([0, 1, 2].map(|axis| if bits >> axis & 1 == 1 { 1.0 } else { -1.0 }));
            pieces.push(cube(corner, Vec3::splat(0.42 + 0.05 * (time_s * 5.0).sin()), KNOB));
            for along in Vec3::AXES.into_iter().filter(|along| along.dot(corner) > 0.0) {
                pieces.push(cube(corner * (1.0 - along), half * along * 2.0 + 0.16, tint));
            }
        }
        let floor = (self.ground as f32 - self.middle().y).clamp(-half.y, half.y);
        let pane = cube(Vec3::Y * floor, (half * 2.0).with_y(0.5), tint);
        let glowing = |pieces, opacity| Ornament { at: self.middle(), pieces, extent: half.length() + 1.0, opacity };
        vec![glowing(pieces, 0.95), glowing(vec![pane], 0.4)]
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec3;
    use isles_catalog::BlockId;
    use isles_terrain::{Kind, Size, generate};

    use super::*;

    fn lawn_with(cells: &[([i32; 3], BlockId)]) -> Grid {
        let mut grid = generate(Kind::Flat, Size::Cozy, 1).grid;
        for column in columns(IVec2::splat(56), IVec2::splat(72)) {
            (23..HEIGHT).for_each(|y| _ = grid.set(ivec3(column.x, y, column.y), Cell::AIR));
        }
        cells.iter().for_each(|&(at, block)| _ = grid.set(at.into(), Cell::of(block)));
        grid
    }

    fn layers(frame: Frame, grid: &Grid) -> (i32, i32) {
        (frame.extent(grid).low.y, frame.extent(grid).high.y)
    }

    #[test]
    fn it_reaches_from_the_lawn_to_the_top_whether_the_lawn_or_a_stone_tower_is_tapped() {
        let grid = lawn_with(&[23, 24, 25].map(|y| ([64, y, 64], BlockId::STONE)));
        let round_it = Frame::between(ivec3(62, 22, 66), ivec3(66, 22, 62));
        assert_eq!(layers(round_it, &grid), (23, 25));
        assert_eq!(layers(Frame::between(ivec3(64, 25, 64), ivec3(64, 25, 64)), &grid), (23, 25));
        assert_eq!(layers(Frame { higher: -1, deeper: 2, ..round_it }, &grid), (21, 24));
    }

    #[test]
    fn it_takes_in_a_floor_that_is_let_into_the_ground_and_bare_ground_is_one_layer() {
        let frame = Frame::between(ivec3(62, 22, 62), ivec3(66, 22, 66));
        let house = lawn_with(&[([64, 22, 64], BlockId::PLANKS), ([64, 23, 64], BlockId::CHAIR)]);
        assert_eq!((layers(frame, &house), layers(frame, &lawn_with(&[]))), ((22, 23), (22, 22)));
    }

    #[test]
    fn a_tap_moves_the_nearest_corner_and_narrowing_stops_in_the_middle() {
        let frame = Frame::between(ivec3(0, 22, 10), ivec3(8, 22, 12));
        assert_eq!(frame.pulled_to(ivec3(9, 22, 8)).corners, [ivec3(0, 22, 12), ivec3(9, 22, 8)]);
        assert_eq!(frame.widened(1, 128).corners, [ivec3(0, 22, 9), ivec3(9, 22, 13)]);
        assert_eq!(frame.widened(-3, 128).corners, [ivec3(3, 22, 11), ivec3(5, 22, 11)]);
    }
}
