//! The places that suit each kind.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Creature, Pattern, Shape, Way};
use isles_island::steering::{self, Footing};
use isles_voxels::{Bulk, Grid, HEIGHT, Water};

/// Further off than this, only what is under the open sky is looked at.
const CLOSE_BY: f32 = 6.0;

pub(super) fn footing(grid: &Grid, kind: Creature, near: Vec3, rise_and_drop: (f32, f32)) -> Option<Footing> {
    steering::footing(grid, Bulk::of(kind), kind.def().draft, near, rise_and_drop)
}

/// Whether a walker or a paddler would stay here of its own accord.
pub(super) fn likes(kind: Creature, footing: &Footing) -> bool {
    !footing.is_lava && (kind.def().way == Way::Paddles || footing.depth <= f32::from(kind.def().depth))
}

/// The lowest and the highest that a swimmer's feet can be in this column, if it can live there.
pub(super) fn depths(grid: &Grid, kind: Creature, near: Vec3) -> Option<(f32, f32)> {
    let water = Water::under(grid, near + Vec3::Y * 0.1).filter(|water| water.holds(kind.def().depth))?;
    Some((water.bed, water.surface - kind.def().draft))
}

/// The height of whatever is under the open sky in this column, be it ground, a tree or water.
pub(super) fn top(grid: &Grid, column: Vec3) -> f32 {
    let cells = grid.column(column.x.floor() as i32, column.z.floor() as i32);
    let holds = |&cell: &Cell| cell != Cell::AIR && (cell.is_solid() || cell.def().shape == Shape::Liquid);
    cells.iter().rposition(holds).map_or(0.0, |y| y as f32 + 1.0)
}

pub(super) fn is_in_the_air(grid: &Grid, feet: Vec3) -> bool {
    grid.get((feet + Vec3::Y * 0.02).floor().as_ivec3()).def().shape != Shape::Liquid
}

/// Under a roof, which a tree is not.
pub(super) fn is_indoors(grid: &Grid, feet: Vec3) -> bool {
    let at = feet.floor().as_ivec3();
    let overhead = (at.y + 1..HEIGHT).map(|y| grid.get(at.with_y(y))).find(|cell| cell.is_solid());
    overhead.is_some_and(|cell| !is_foliage(cell))
}

fn is_foliage(cell: Cell) -> bool {
    matches!(cell.def().pattern, Pattern::Leaves | Pattern::Needles | Pattern::SnowyNeedles)
}

/// Each flower within `reach` cells across and four up or down, by the middle of its top.
pub(super) fn flowers_near(grid: &Grid, near: Vec3, reach: i32) -> impl Iterator<Item = Vec3> {
    let is_a_flower = |cell: Cell| {
        use Pattern::{Bells, Daisy, Posy, Sunflower, Tulip};
        matches!(cell.def().pattern, Tulip | Daisy | Bells | Posy | Sunflower) || cell.block() == BlockId::LOLLIPOP
    };
    let columns = (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |z| (x, z)));
    let cells = columns.flat_map(move |(x, z)| (-4..=4).map(move |y| near.floor().as_ivec3() + IVec3::new(x, y, z)));
    cells.filter(move |&at| is_a_flower(grid.get(at))).map(|at| at.as_vec3() + Vec3::new(0.5, 0.8, 0.5))
}

/// Where one of this kind could be in the column of `near`, at about that height.
pub(super) fn place(grid: &Grid, kind: Creature, near: Vec3) -> Option<Vec3> {
    let fits = |feet: &Vec3| Bulk::of(kind).fits(grid, *feet);
    match kind.def().way {
        Way::Walks | Way::Paddles => {
            let suits = |footing: &Footing| footing.is_firm && likes(kind, footing);
            // The floor of a room is tried before its roof.
            let tried = [(0.0, 3.0), (2.0, 0.0)].into_iter().filter_map(|span| footing(grid, kind, near, span));
            tried.into_iter().find(suits).map(|footing| footing.feet)
        }
        Way::Flies => {
            let over_water = Water::under(grid, near).map_or(0.0, |water| water.surface + 1.0);
            [0.0, 1.0].into_iter().map(|up| near.with_y(near.y.max(over_water) + up)).find(fits)
        }
        Way::Swims => depths(grid, kind, near).map(|(_, highest)| near.with_y(highest)).filter(fits),
    }
}

/// The nearest place for one of this kind, indoors or out.
pub(super) fn nearest(grid: &Grid, kind: Creature, near: Vec3, reach: f32) -> Option<Vec3> {
    steering::nearest(grid, near, reach.min(CLOSE_BY), |column| place(grid, kind, column))
        .or_else(|| steering::nearest(grid, near, reach, |column| place(grid, kind, column.with_y(top(grid, column)))))
}
