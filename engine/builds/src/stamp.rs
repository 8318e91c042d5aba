//! A player's own stamp, and the bytes that it is kept and sent as.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use glam::{IVec3, U8Vec3};
use isles_catalog::{Block, BlockId, Cell, Facing, Shape};
use isles_wire::codec;
use isles_wire::limits::STAMP_BYTES;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use crate::model::{places, turn, turn_cell};
use crate::{Model, Unfit};

/// As many as one edit may change.
pub const MOST_BLOCKS: usize = 8_000;
/// There is room for this height over level ground.
pub const MOST_SIZE: IVec3 = IVec3::new(64, 40, 64);

/// As many as an island holds.
pub const MOST_DRAWINGS: usize = 64;

const BLOCKS_ALONE: u8 = 1;
const WITH_DRAWINGS: u8 = 2;
const MOST_KINDS: usize = 255;
const UNPACKED_BYTES: usize = 640 * 1024;
const LEVEL: u8 = 6;

/// It holds only cells that anybody may build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnStamp {
    /// With no empty side.
    model: Model,
    /// How many of its layers go into the ground.
    sunk: u8,
}

/// A version byte, and then deflated: a `Layout`, and in version 2 the drawings after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed(#[serde(with = "serde_bytes")] pub Vec<u8>);

#[derive(Serialize, Deserialize)]
struct Layout {
    size: [u8; 3],
    sunk: u8,
    /// For each number from 1: a block's key, and the cell's facing and state.
    palette: Vec<(String, u8)>,
    /// One for each place, by x, then y, then z. Air is 0.
    #[serde(with = "serde_bytes")]
    numbers: Vec<u8>,
}

type PackedDrawings = Vec<([u8; 3], String)>;

impl OwnStamp {
    /// `sunk` counts from the floor of the model's box.
    pub fn new(model: &Model, sunk: u8) -> Result<OwnStamp, Unfit> {
        let cells = model.cells().map(|(at, cell)| (at, copy_of(cell))).filter(|&(_, cell)| cell != Cell::AIR);
        Unfit::TooBigForAStamp.unless(cells.clone().nth(MOST_BLOCKS).is_none())?;
        let (low, size) = Model::new(model.size(), &mut cells.clone())?.bounds();
        Unfit::TooBigForAStamp.unless(size.cmple(MOST_SIZE).all())?;
        let drawings = model.drawings().iter().map(|(at, text)| (at - low, text.clone())).collect();
        let model = Model::new(size, &mut cells.map(|(at, cell)| (at - low, cell)))?.with_drawings(drawings);
        Unfit::TooBigForAStamp.unless(model.drawings().len() <= MOST_DRAWINGS)?;
        Ok(OwnStamp { model, sunk: (i32::from(sunk) - low.y).clamp(0, size.y) as u8 })
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Counted from the cell over the tapped one, with its front row there and the lowest first. Under each roof and
    /// in the ground there is air too, which hollows out whatever is there.
    pub fn cells(&self, front: Facing) -> Vec<(IVec3, Cell)> {
        let (size, sunk) = (self.model.size(), i32::from(self.sunk));
        let column = |at: IVec3| (at.x * size.z + at.z) as usize;
        let mut columns = vec![Vec::new(); (size.x * size.z) as usize];
        for (at, cell) in self.model.cells() {
            columns[column(at)].resize(at.y as usize, Cell::AIR);
            columns[column(at)].push(cell);
        }
        let by_layers = places(IVec3::new(size.y, size.x, size.z)).map(|at| IVec3::new(at.y, at.x, at.z));
        let placed = by_layers.filter_map(|at| {
            let cells = &columns[column(at)];
            let cell = cells.get(at.y as usize).copied().or((at.y < sunk && !cells.is_empty()).then_some(Cell::AIR))?;
            Some((self.offset(at, front), turn_cell(cell, front)))
        });
        placed.collect()
    }

    /// Counted as [`cells`](OwnStamp::cells) are.
    pub fn drawings(&self, front: Facing) -> impl Iterator<Item = (IVec3, &str)> {
        self.model.drawings().iter().map(move |(at, text)| (self.offset(*at, front), text.as_str()))
    }

    fn offset(&self, at: IVec3, front: Facing) -> IVec3 {
        let size = self.model.size();
        turn(at - IVec3::new(size.x / 2, self.sunk.into(), size.z - 1), front)
    }

    /// Only a stamp that is near the limits and like noise can fail to fit.
    pub fn pack(&self) -> Result<Packed, Unfit> {
        let size = self.model.size();
        let (mut kinds, mut numbers) = (Vec::new(), vec![0; size.element_product() as usize]);
        for (at, cell) in self.model.cells() {
            let place = kinds.iter().position(|&kind| kind == cell).unwrap_or(kinds.len());
            Unfit::TooBigForAStamp.unless(place < MOST_KINDS)?;
            kinds.extend((place == kinds.len()).then_some(cell));
            numbers[((at.x * size.y + at.y) * size.z + at.z) as usize] = place as u8 + 1;
        }
        let named = |cell: Cell| (cell.def().key.to_owned(), cell.facing() as u8 | cell.state() << 2);
        let palette = kinds.into_iter().map(named).collect();
        let layout = Layout { size: size.as_u8vec3().into(), sunk: self.sunk, palette, numbers };
        let drawings: PackedDrawings =
            self.model.drawings().iter().map(|(at, text)| (at.as_u8vec3().into(), text.clone())).collect();
        let (version, plain) = match drawings.is_empty() {
            true => (BLOCKS_ALONE, codec::encode(&layout)),
            false => (WITH_DRAWINGS, codec::encode(&(layout, drawings))),
        };
        let bytes = [vec![version], compress_to_vec(&plain, LEVEL)].concat();
        Unfit::TooBigForAStamp
            .unless(bytes.len() <= STAMP_BYTES && plain.len() <= UNPACKED_BYTES)
            .map(|()| Packed(bytes))
    }
}

impl Packed {
    /// A block from a later build comes out as a gray brick.
    pub fn unpack(&self) -> Result<OwnStamp, Unfit> {
        Unfit::TooBigForAStamp.unless(self.0.len() <= STAMP_BYTES)?;
        let [version @ (BLOCKS_ALONE | WITH_DRAWINGS), deflated @ ..] = &self.0[..] else { return Err(Unfit::Damaged) };
        let bytes = decompress_to_vec_with_limit(deflated, UNPACKED_BYTES).map_err(|_| Unfit::Damaged)?;
        let read = match *version {
            BLOCKS_ALONE => codec::decode(&bytes).map(|layout| (layout, PackedDrawings::new())),
            _ => codec::decode(&bytes),
        };
        let (Layout { size, sunk, palette, numbers }, drawings) = read.map_err(|_| Unfit::Damaged)?;
        let size = U8Vec3::from(size).as_ivec3();
        let is_named = numbers.iter().all(|&number| usize::from(number) <= palette.len());
        Unfit::Damaged
            .unless(is_named && palette.len() <= MOST_KINDS && numbers.len() as i32 == size.element_product())?;
        let cell_of = |(key, bits): &(String, u8)| {
            let block = BlockId::by_key(key).unwrap_or(BlockId::BRICK_GRAY);
            Cell::of(block).with_facing(Facing::ALL[usize::from(bits & 3)]).with_state(bits >> 2 & 15)
        };
        let kinds: Vec<Cell> = [Cell::AIR].into_iter().chain(palette.iter().map(cell_of)).collect();
        let mut cells = places(size).zip(numbers).map(|(at, number)| (at, kinds[usize::from(number)]));
        let drawings = drawings.into_iter().map(|(at, text)| (U8Vec3::from(at).as_ivec3(), text)).collect();
        OwnStamp::new(&Model::new(size, &mut cells)?.with_drawings(drawings), sunk)
    }

    /// For JSON.
    pub fn to_text(&self) -> String {
        BASE64.encode(&self.0)
    }

    pub fn from_text(text: &str) -> Option<Packed> {
        BASE64.decode(text).ok().map(Packed)
    }
}

/// A copy makes nothing to put in a basket, lights no fuse, and carries nothing that belongs to an island's rules.
fn copy_of(cell: Cell) -> Cell {
    let cell = cell.plain();
    let fresh = Cell::of(cell.block());
    match (cell.block(), cell.def()) {
        (block, _) if !block.is_known() => Cell::of(BlockId::BRICK_GRAY),
        (BlockId::GLOOM, _) => Cell::of(BlockId::GRASS),
        (BlockId::WET_FARMLAND, _) => Cell::of(BlockId::FARMLAND),
        (BlockId::MINING_BOMB | BlockId::SHELL | BlockId::STAR_PIECE, _) | (_, Block { handheld: true, .. }) => {
            Cell::AIR
        }
        (_, Block { fruit: true, .. }) => fresh.with_state(1),
        (_, Block { shape: Shape::Plant, .. }) => fresh,
        (_, Block { tab: None, .. }) => Cell::AIR,
        (_, Block { turns: true, .. }) => fresh.with_facing(cell.facing()),
        _ => fresh,
    }
}
