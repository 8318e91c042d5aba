//! Turns a chunk into quads. Visible faces come from shifting and masking whole columns at once.

mod sheet;
mod studs;
mod surroundings;
mod vertex;

use glam::IVec3;
use isles_catalog::{Cell, Shape};

use crate::column::{ColumnBits, ones};
use crate::grid::COLUMN;
use crate::{CHUNK, ChunkPos, Grid, Light};
use sheet::{Paint, ROWS, Rectangle, Sheet};
pub use studs::studs_near;
use surroundings::Surroundings;
pub use vertex::{Face, Vertex};

/// The quads that are drawn in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Solid,
    Plants,
    Liquid,
    Clear,
    /// A liquid that nothing shows through.
    Lava,
}

impl Layer {
    pub const ALL: [Layer; 5] = [Layer::Solid, Layer::Plants, Layer::Liquid, Layer::Clear, Layer::Lava];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChunkMesh {
    layers: [Vec<Vertex>; Layer::ALL.len()],
    /// The cells that are drawn with models: doors, furniture and leaves with fruit.
    pub props: Vec<IVec3>,
}

impl ChunkMesh {
    pub fn layer(&self, layer: Layer) -> &[Vertex] {
        &self.layers[layer as usize]
    }
}

/// Scratch space, kept from one chunk to the next.
pub struct Mesher {
    around: Box<Surroundings>,
    sheet: Box<Sheet>,
    mesh: ChunkMesh,
}

impl Default for Mesher {
    fn default() -> Mesher {
        Mesher { around: Box::new(Surroundings::new()), sheet: Box::new(Sheet::new()), mesh: ChunkMesh::default() }
    }
}

impl Mesher {
    /// `light` must be up to date with `grid`, which is at most 511 cells a side.
    pub fn mesh(&mut self, grid: &Grid, light: &Light, chunk: ChunkPos) -> ChunkMesh {
        let origin = chunk.origin();
        self.around.gather(light, origin);
        self.mesh.layers.iter_mut().for_each(Vec::clear);
        self.mesh.props.clear();
        let size = (IVec3::splat(grid.side() as i32) - origin).clamp(IVec3::ZERO, IVec3::splat(CHUNK));
        let mut job = Job { grid, origin, size, around: &self.around, sheet: &mut self.sheet, mesh: &mut self.mesh };
        let layers: &[Layer] = if self.around.has_liquid() { &[Layer::Solid, Layer::Liquid] } else { &[Layer::Solid] };
        for &layer in layers {
            // Spelt out, so that each face's axes are constants in its own copy of the loops.
            job.faces(layer, Face::East);
            job.faces(layer, Face::West);
            job.faces(layer, Face::Up);
            job.faces(layer, Face::Down);
            job.faces(layer, Face::South);
            job.faces(layer, Face::North);
        }
        job.others();
        isles_wire::sort_by_key(&mut self.mesh.props, IVec3::to_array);
        self.mesh.props.dedup();
        self.mesh.clone()
    }
}

/// The faces of one layer that look the same way from the same depth in a chunk.
#[derive(Clone, Copy)]
struct Slice {
    layer: Layer,
    face: Face,
    depth: usize,
}

impl Slice {
    #[inline(always)]
    fn place(self, row: usize, bit: usize) -> IVec3 {
        let (row_axis, bit_axis) = axes(self.face);
        self.face.normal().abs() * self.depth as i32 + row_axis * row as i32 + bit_axis * bit as i32
    }
}

/// Its hot paths use no closures, which a page that is built for size would leave out of line.
struct Job<'a> {
    grid: &'a Grid,
    origin: IVec3,
    /// In x and z; less than a chunk where the grid ends part of the way through one.
    size: IVec3,
    around: &'a Surroundings,
    sheet: &'a mut Sheet,
    mesh: &'a mut ChunkMesh,
}

impl Job<'_> {
    #[inline(always)]
    fn faces(&mut self, layer: Layer, face: Face) {
        let depth_axis = face.normal().abs();
        let mut slices = [[0; ROWS]; COLUMN];
        let mut used = 0_u64;
        for z in 0..self.size.z {
            for x in 0..self.size.x {
                let visible = visible(self.around, layer, face, x, z);
                match face {
                    Face::East | Face::West => slices[x as usize][z as usize] = visible,
                    Face::South | Face::North => slices[z as usize][x as usize] = visible,
                    Face::Up | Face::Down => ones(visible).for_each(|y| slices[y][z as usize] |= 1 << x),
                }
                used |= if depth_axis.y == 1 {
                    visible
                } else {
                    u64::from(visible != 0) << (x * depth_axis.x + z * depth_axis.z)
                };
            }
        }
        for depth in ones(used) {
            let slice = Slice { layer, face, depth };
            for (row, &faces) in slices[depth].iter().enumerate() {
                for bit in ones(faces) {
                    self.sheet.paints[row][bit] = self.paint(slice, row, bit);
                }
            }
            for row in 0..ROWS {
                while let Some(rectangle) = self.sheet.take_rectangle(&mut slices[depth], row) {
                    self.emit(slice, rectangle);
                }
            }
        }
    }

    #[inline(always)]
    fn paint(&self, slice: Slice, row: usize, bit: usize) -> Paint {
        let ((row_axis, bit_axis), at) = (axes(slice.face), slice.place(row, bit));
        let corners = if slice.layer == Layer::Solid {
            self.around.shade_corners(at + slice.face.normal(), row_axis, bit_axis)
        } else {
            [self.around.shade_within(at); 4]
        };
        Paint { corners, block: self.grid.get(self.origin + at).block() }
    }

    #[inline(always)]
    fn emit(&mut self, slice: Slice, Rectangle { row, bit, rows, bits, paint }: Rectangle) {
        if paint.block.def().fruit {
            self.mesh.props.extend((0..rows * bits).map(|n| self.origin + slice.place(row + n / bits, bit + n % bits)));
        }
        let (row_axis, bit_axis) = axes(slice.face);
        let spans = (row_axis * rows as i32, bit_axis * bits as i32);
        let corners = quad(slice.face, self.origin + slice.place(row, bit), spans, paint);
        let layer = if slice.layer == Layer::Liquid && paint.block.def().thick { Layer::Lava } else { slice.layer };
        self.mesh.layers[layer as usize].extend_from_slice(&corners);
    }

    /// The few cells that are neither opaque nor liquid, one at a time.
    fn others(&mut self) {
        for z in 0..self.size.z {
            for x in 0..self.size.x {
                for y in ones(self.around.bits(x, z).other) {
                    let local = IVec3::new(x, y as i32, z);
                    let at = self.origin + local;
                    let cell = self.grid.get(at);
                    match cell.def().shape {
                        Shape::Cube => self.clear_cube(local, cell),
                        Shape::Plant if cell.def().modelled => self.mesh.props.push(at),
                        Shape::Plant => {
                            let shade = self.around.shade_within(local);
                            let corners = (0..8).map(|corner| Vertex::new(at, corner, cell.block(), shade));
                            self.mesh.layers[Layer::Plants as usize].extend(corners);
                        }
                        Shape::Door | Shape::Furniture => self.mesh.props.push(at),
                        Shape::Empty | Shape::Liquid => {}
                    }
                }
            }
        }
    }

    fn clear_cube(&mut self, local: IVec3, cell: Cell) {
        let at = self.origin + local;
        let paint = Paint { corners: [self.around.shade_within(local); 4], block: cell.block() };
        for face in Face::ALL {
            let open = !covering(self.around, face, local.x, local.z, |bits| bits.opaque) >> local.y & 1 != 0;
            if open && self.grid.get(at + face.normal()).block() != cell.block() {
                self.mesh.layers[Layer::Clear as usize].extend(quad(face, at, axes(face), paint));
            }
        }
    }
}

/// The directions of a sheet's rows and bits. Upright faces keep a column's own bits.
#[inline(always)]
const fn axes(face: Face) -> (IVec3, IVec3) {
    match face {
        Face::East | Face::West => (IVec3::Z, IVec3::Y),
        Face::South | Face::North => (IVec3::X, IVec3::Y),
        Face::Up | Face::Down => (IVec3::Z, IVec3::X),
    }
}

/// The cells of a column whose `face` shows.
#[inline(always)]
fn visible(around: &Surroundings, layer: Layer, face: Face, x: i32, z: i32) -> u64 {
    let own = around.bits(x, z);
    if layer == Layer::Solid {
        own.opaque & !covering(around, face, x, z, |bits| bits.opaque)
    } else {
        own.liquid & !covering(around, face, x, z, |bits| bits.opaque | bits.liquid)
    }
}

/// For each cell of a column, the `mask` bit of the cell across its `face`. Nothing shows from below the floor.
#[inline(always)]
fn covering(around: &Surroundings, face: Face, x: i32, z: i32, mask: impl Fn(ColumnBits) -> u64) -> u64 {
    let beside = mask(around.bits(x + face.normal().x, z + face.normal().z));
    match face {
        Face::Up => beside >> 1,
        Face::Down => beside << 1 | 1,
        Face::East | Face::West | Face::South | Face::North => beside,
    }
}

#[inline(always)]
fn quad(face: Face, cell: IVec3, (rows, bits): (IVec3, IVec3), paint: Paint) -> [Vertex; 4] {
    let start = cell + face.normal().max(IVec3::ZERO);
    let vertex = |at, corner: usize| Vertex::new(at, face as u32, paint.block, paint.corners[corner]);
    let [a, b, c, d] =
        [vertex(start, 0), vertex(start + rows, 1), vertex(start + rows + bits, 2), vertex(start + bits, 3)];
    let (row_axis, bit_axis) = axes(face);
    let (b, d) = if row_axis.cross(bit_axis) == face.normal() { (b, d) } else { (d, b) };
    // Cutting between the brighter pair keeps a dark corner from smearing across the quad.
    let [first, second, third, fourth] = paint.corners;
    if first + third >= second + fourth { [a, b, c, d] } else { [b, c, d, a] }
}
