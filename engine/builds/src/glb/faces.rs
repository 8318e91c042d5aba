//! The faces that show, with those of one block that lie side by side joined into rectangles.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Shape};

use crate::{Model, Unfit};

const MOST_FACES: usize = 500_000;

pub(super) struct Face {
    pub block: BlockId,
    pub normal: Vec3,
    /// Anticlockwise from outside.
    pub corners: [Vec3; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rectangle {
    block: BlockId,
    layer: u16,
    /// From and to, on the two other axes.
    spans: [[u16; 2]; 2],
}

pub(super) fn of(model: &Model) -> Result<Vec<Face>, Unfit> {
    let mut faces = Vec::new();
    let mut add = |face| Unfit::TooManyFaces.unless(faces.len() < MOST_FACES).map(|()| faces.push(face));
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1), (axis, -1)]) {
        let mut rectangles = open_sides(model, axis, sign);
        (0..2).for_each(|_| join_and_swap_spans(&mut rectangles));
        for Rectangle { block, layer, spans } in rectangles {
            let corner = |end: usize| {
                let mut corner = Vec3::splat(f32::from(layer) + end as f32);
                (corner[(axis + 1) % 3], corner[(axis + 2) % 3]) = (spans[0][end].into(), spans[1][end].into());
                corner
            };
            add(side(block, [corner(0), corner(1)], axis, sign))?;
        }
    }
    Ok(faces)
}

fn fills(cell: Cell) -> bool {
    matches!(cell.def().shape, Shape::Cube | Shape::Liquid)
}

fn open_sides(model: &Model, axis: usize, sign: i32) -> Vec<Rectangle> {
    // The cells are in order, and so their neighbours on one side are too.
    let mut others = model.cells().peekable();
    let mut open = Vec::new();
    for (at, cell) in model.cells().filter(|&(_, cell)| fills(cell)) {
        let beside = at + IVec3::AXES[axis] * sign;
        while others.next_if(|(other, _)| other.to_array() < beside.to_array()).is_some() {}
        let neighbour = others.peek().filter(|(other, _)| *other == beside).map_or(Cell::AIR, |&(_, cell)| cell);
        if !neighbour.def().is_opaque() && neighbour.block() != cell.block() {
            let spans = [1, 2].map(|next| at[(axis + next) % 3] as u16).map(|from| [from, from + 1]);
            open.push(Rectangle { block: cell.block(), layer: at[axis] as u16, spans });
        }
    }
    open
}

/// Joins along the second span, so twice over it has joined along both.
fn join_and_swap_spans(rectangles: &mut Vec<Rectangle>) {
    rectangles.sort_unstable();
    rectangles.dedup_by(|next, last| {
        let joins = (last.block, last.layer, last.spans[0], last.spans[1][1])
            == (next.block, next.layer, next.spans[0], next.spans[1][0]);
        if joins {
            last.spans[1][1] = next.spans[1][1];
        }
        joins
    });
    rectangles.iter_mut().for_each(|rectangle| rectangle.spans.reverse());
}

fn side(block: BlockId, ends: [Vec3; 2], axis: usize, sign: i32) -> Face {
    let (across, along) = ((axis + 1) % 3, (axis + 2) % 3);
    let mut corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[across_end, along_end]| {
        let mut corner = ends[usize::from(sign > 0)];
        (corner[across], corner[along]) = (ends[across_end][across], ends[along_end][along]);
        corner
    });
    if sign < 0 {
        corners.reverse();
    }
    Face { block, normal: (IVec3::AXES[axis] * sign).as_vec3(), corners }
}
