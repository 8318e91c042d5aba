//! Which of its neighbours a piece of furniture is one with.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Facing, Rest, Shape};

use super::Cells;

/// Sides as the model has them, in the order of [`Facing`]: the front is +z and the right +x.
pub(super) const FRONT: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const BACK: u8 = 4;
pub(super) const LEFT: u8 = 8;
pub(super) const SIDES: u8 = LEFT | RIGHT;
pub(super) const ALL_ROUND: u8 = FRONT | BACK | SIDES;

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Joins(pub(crate) u8);

impl Joins {
    pub fn at(cells: Cells, at: IVec3) -> Joins {
        let cell = cells(at);
        if !cell.def().joins {
            return Joins(0);
        }
        let lengthways = head_to_foot(cells, at);
        let is_joined = |side: &u8| {
            let beside = at + step(cell, *side);
            let other = cells(beside);
            match cell.block() {
                BlockId::FENCE if other.def().shape == Shape::Cube => true,
                _ if joins_all_round(cell.block()) => other.block() == cell.block(),
                _ => side % 2 == 1 && other == cell && head_to_foot(cells, beside) == lengthways,
            }
        };
        Joins((0..4).filter(is_joined).fold(lengthways, |sides, side| sides | 1 << side))
    }

    /// From the middle of a bed's cell to the middle of the whole bed, towards its foot.
    pub fn to_middle(self) -> f32 {
        f32::from(self.0 & FRONT != 0) / 2.0 - f32::from(self.0 & BACK != 0) / 2.0
    }

    /// As something has them that has been turned by so many quarters.
    pub(crate) fn turned(self, quarters: u8) -> Joins {
        Joins((self.0 << 4 | self.0) >> (quarters % 4) & ALL_ROUND)
    }

    pub(crate) fn mirrored(self) -> Joins {
        Joins(self.0 & !SIDES | self.turned(2).0 & SIDES)
    }

    /// The corners of a box that ends with the cell on these sides, and far off on the others.
    pub(crate) fn limits(self) -> (Vec3, Vec3) {
        self.stretch(Vec3::MIN, Vec3::MAX, 0.0)
    }

    /// Moves these sides of a box to `beyond` the cell's edge.
    pub(crate) fn stretch(self, low: Vec3, high: Vec3, beyond: f32) -> (Vec3, Vec3) {
        let edge = |side: u8, sign: f32, own: f32| if self.0 & side == 0 { own } else { sign * (0.5 + beyond) };
        (
            Vec3::new(edge(LEFT, -1.0, low.x), low.y, edge(BACK, -1.0, low.z)),
            Vec3::new(edge(RIGHT, 1.0, high.x), high.y, edge(FRONT, 1.0, high.z)),
        )
    }
}

/// Tables, carpets and fences, which are the same on every side.
pub(super) fn joins_all_round(block: BlockId) -> bool {
    block == BlockId::TABLE || block.def().joins && !block.def().turns
}

fn step(cell: Cell, side: u8) -> IVec3 {
    let (x, z) = Facing::ALL[(cell.facing() as usize + usize::from(side)) % 4].step();
    IVec3::new(x, 0, z)
}

/// Beds in a line pair off from the back.
fn head_to_foot(cells: Cells, at: IVec3) -> u8 {
    let cell = cells(at);
    if cell.def().seat.is_none_or(|seat| seat.rest != Rest::Lie) {
        return 0;
    }
    let is_like = |ahead: i32| cells(at + step(cell, 0) * ahead) == cell;
    let behind = (1..).take_while(|&back| is_like(-back)).count();
    if behind % 2 == 1 { BACK } else { FRONT * u8::from(is_like(1)) }
}
