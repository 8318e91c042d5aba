//! Where the scene graph puts each model, in the file's own axes.

use glam::IVec3;

use super::chunks::{Contents, MOST_PARTS, Node, NodeId, Shape};
use crate::{MOST_CELLS, Unfit};

const ROOT: NodeId = NodeId(0);
/// It also ends a group that holds itself.
const MOST_DEPTH: usize = 256;
/// With the depth, this keeps every sum of translations inside an `i32`.
const FURTHEST: u32 = 1 << 20;

/// A turn or a flip, and then a move.
#[derive(Clone, Copy)]
pub(super) struct Place {
    rows: [IVec3; 3],
    shift: IVec3,
}

impl Place {
    const UNMOVED: Place = Place { rows: IVec3::AXES, shift: IVec3::ZERO };

    pub fn read(rotation: Option<&[u8]>, translation: Option<&[u8]>) -> Result<Place, Unfit> {
        let mut place = Place::UNMOVED;
        if let Some(text) = rotation {
            // Two bits say which axis the first row takes, two the second, and three give the rows' signs.
            let [bits] = numbers(text)?;
            let (first, second) = ((bits & 3) as usize, (bits >> 2 & 3) as usize);
            Unfit::Damaged.unless(first != second && first.max(second) < 3)?;
            let axes = [first, second, 3 - first - second];
            place.rows = std::array::from_fn(|row| IVec3::AXES[axes[row]] * (1 - 2 * (bits >> (4 + row) & 1)));
        }
        if let Some(text) = translation {
            let shift: [i32; 3] = numbers(text)?;
            Unfit::TooBig.unless(shift.iter().all(|along| along.unsigned_abs() <= FURTHEST))?;
            place.shift = shift.into();
        }
        Ok(place)
    }

    /// A model turns about the corner at half its size, rounded down. Doubling puts each voxel's middle on whole numbers.
    pub fn of(self, shape: &Shape, voxel: IVec3) -> IVec3 {
        (self.turn((voxel - shape.size / 2) * 2 + 1) >> 1) + self.shift
    }

    fn turn(self, way: IVec3) -> IVec3 {
        self.rows.map(|row| row.dot(way)).into()
    }

    fn after(self, inner: Place) -> Place {
        let rows = self.rows.map(|row| inner.rows[0] * row.x + inner.rows[1] * row.y + inner.rows[2] * row.z);
        Place { rows, shift: self.turn(inner.shift) + self.shift }
    }
}

fn numbers<const N: usize>(text: &[u8]) -> Result<[i32; N], Unfit> {
    let mut words = str::from_utf8(text).map_err(|_| Unfit::Damaged)?.split_ascii_whitespace();
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = words.next().and_then(|word| word.parse().ok()).ok_or(Unfit::Damaged)?;
    }
    Ok(numbers)
}

/// Each model with anything in it, each time that it is shown. They are counted before any voxel is placed.
pub(super) fn shown<'a>(contents: &'a Contents) -> Result<Vec<(&'a Shape<'a>, Place)>, Unfit> {
    let mut walk = Walk { contents, shown: Vec::new(), steps: 0, voxels: 0 };
    match contents.shapes.first() {
        // With no scene, further models are the frames of an animation.
        Some(first) if contents.nodes.is_empty() => walk.show(first, Place::UNMOVED)?,
        Some(_) => walk.visit(ROOT, Place::UNMOVED, 0)?,
        None => {}
    }
    Ok(walk.shown)
}

struct Walk<'a> {
    contents: &'a Contents<'a>,
    shown: Vec<(&'a Shape<'a>, Place)>,
    steps: usize,
    voxels: usize,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, id: NodeId, outer: Place, depth: usize) -> Result<(), Unfit> {
        self.steps += 1;
        Unfit::Damaged.unless(depth <= MOST_DEPTH)?;
        Unfit::TooBig.unless(self.steps <= MOST_PARTS)?;
        let contents = self.contents;
        match contents.nodes.get(&id).ok_or(Unfit::Damaged)? {
            Node::Hidden => Ok(()),
            Node::Transform { layer, .. } if contents.hidden_layers.contains(layer) => Ok(()),
            &Node::Transform { place, child, .. } => self.visit(child, outer.after(place), depth + 1),
            Node::Group(children) => children.iter().try_for_each(|&child| self.visit(child, outer, depth + 1)),
            &Node::Shape(number) => self.show(contents.shapes.get(number).ok_or(Unfit::Damaged)?, outer),
        }
    }

    fn show(&mut self, shape: &'a Shape<'a>, place: Place) -> Result<(), Unfit> {
        self.voxels += shape.voxels.len();
        self.shown.extend((!shape.voxels.is_empty()).then_some((shape, place)));
        Unfit::TooBig.unless(self.voxels <= MOST_CELLS)
    }
}
