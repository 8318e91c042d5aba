//! Making an island, and taking it to and from its file: one section for the cells, and one for each saved table.

use std::rc::Rc;

use isles_catalog::{BlockId, Cell};
use isles_save::Section;
pub use isles_save::{FILE_BYTES, FileError};
use isles_terrain::{Kind, Land, Size};
use isles_voxels::Grid;
use isles_wire::codec::{self, Malformed};
use isles_wire::{IslandId, Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::about::{self, About, ReadOnly};
use crate::store::runs;
use crate::{Audience, Island, Row, Rules, Spot, chance};

const CELLS: &str = "cells";
const CELLS_VERSION: u16 = 1;
/// A cell's facing and state lie above its block id.
const BLOCK_BITS: u32 = BlockId::LIMIT.ilog2();

/// What a player chooses for a new island.
pub struct Plan {
    pub id: IslandId,
    pub owner: PlayerId,
    /// As typed.
    pub name: String,
    pub kind: Kind,
    pub size: Size,
    pub seed: u64,
}

/// A fact: the island has been made, or read from its file. Saved rows can now be checked against each other.
pub struct Opened;

#[derive(Serialize, Deserialize)]
struct CellsSection {
    clock: Millis,
    /// For each number in the runs: a block's key, and the cell's bits above the block id.
    palette: Vec<(String, u8)>,
    #[serde(with = "serde_bytes")]
    runs: Vec<u8>,
}

/// A section that this build does not know, by name. It is written back as it came.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StrangeSection {
    version: u16,
    bytes: Vec<u8>,
}

impl Row for StrangeSection {
    type Key = String;
    const NAME: &'static str = "strange-sections";
    const AUDIENCE: Audience = Audience::Host;
}

/// The key of a block that this build does not know, by the spare id that stands in for it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StrangeBlock(String);

impl Row for StrangeBlock {
    type Key = u16;
    const NAME: &'static str = "strange-blocks";
    const AUDIENCE: Audience = Audience::Host;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<StrangeSection>();
    rules.table::<StrangeBlock>();
}

pub fn make(rules: Rc<Rules>, plan: &Plan) -> Island {
    make_on(rules, plan, isles_terrain::generate(plan.kind, plan.size, plan.seed))
}

/// On land that is ready, and is of the plan's kind and size.
pub fn make_on(rules: Rc<Rules>, plan: &Plan, land: Land) -> Island {
    let mut island = Island::empty(rules, land.grid);
    chance::seed(&mut island, plan.seed);
    let name = about::name_or_rolled(&mut island, &plan.name);
    let start = Spot::of(land.start.floor().as_ivec3());
    island.put((), About { id: plan.id, owner: plan.owner, name, kind: plan.kind.key().to_owned(), start });
    settle(&mut island, &[]);
    island
}

/// Nothing but air, with no feature settled in: a store for rows alone.
pub fn blank(rules: Rc<Rules>) -> Island {
    Island::empty(rules, Grid::new(Size::Cozy.side()))
}

pub fn save(island: &Island) -> Vec<u8> {
    let mut sections = vec![Section { name: CELLS.to_owned(), version: CELLS_VERSION, bytes: save_cells(island) }];
    for table in island.tables.iter().filter(|table| table.kind.saved) {
        let kind = table.kind;
        if island.get::<StrangeSection>(&kind.name.to_owned()).is_none() {
            sections.push(Section { name: kind.name.to_owned(), version: kind.version, bytes: table.save() });
        }
    }
    for (name, strange) in island.rows::<StrangeSection>() {
        sections.push(Section { name: name.clone(), version: strange.version, bytes: strange.bytes.clone() });
    }
    isles_save::write(&sections)
}

/// A newer version of a known section makes the island [`ReadOnly`].
pub fn open(rules: Rc<Rules>, file: &[u8]) -> Result<Island, FileError> {
    let mut sections = isles_save::read(file)?;
    let cells = sections.remove(sections.iter().position(|section| section.name == CELLS).ok_or(FileError::Damaged)?);
    if cells.version > CELLS_VERSION {
        return Err(FileError::Newer);
    }
    let mut island = open_cells(rules, &cells.bytes).map_err(|_| FileError::Damaged)?;
    let mut loaded = Vec::new();
    for Section { name, version, bytes } in sections {
        match island.tables.iter_mut().find(|table| table.kind.saved && table.kind.name == name) {
            Some(table) if version <= table.kind.version => {
                match table.load(version, &bytes) {
                    Ok(()) => {}
                    Err(Malformed) if table.kind.expendable => table.empty(),
                    Err(Malformed) => return Err(FileError::Damaged),
                }
                loaded.push(table.kind.name);
                continue;
            }
            Some(_) => island.put((), ReadOnly),
            None => {}
        }
        island.put(name, StrangeSection { version, bytes });
    }
    match island.get::<About>(&()) {
        Some(about) if island.grid().contains(about.start.cell()) => {}
        None if about::is_read_only(&island) => return Err(FileError::Newer),
        _ => return Err(FileError::Damaged),
    }
    settle(&mut island, &loaded);
    Ok(island)
}

/// A block's name in files, even if it only stands in for a later build's.
pub(crate) fn key_of(island: &Island, block: BlockId) -> &str {
    island.get::<StrangeBlock>(&block.0).map_or(block.def().key, |strange| &strange.0)
}

pub(crate) fn block_by_key(island: &Island, key: &str) -> Option<BlockId> {
    let strange = || island.rows::<StrangeBlock>().iter().find(|(_, strange)| strange.0 == key);
    BlockId::by_key(key).or_else(|| strange().map(|&(id, _)| BlockId(id)))
}

fn settle(island: &mut Island, loaded: &[&str]) {
    let rules = Rc::clone(island.rules());
    for (_, work) in rules.settlers.iter().filter(|(table, _)| !loaded.contains(table)) {
        work(island);
        island.spread_facts();
    }
    island.announce(Opened);
    island.spread_facts();
    island.take_changes();
}

fn save_cells(island: &Island) -> Vec<u8> {
    const UNSEEN: u32 = u32::MAX;
    let mut numbers = vec![UNSEEN; 1 << u16::BITS];
    let mut palette = Vec::new();
    let runs = runs::encode(island.grid(), |cell| {
        let number = &mut numbers[usize::from(cell.0)];
        if *number == UNSEEN {
            *number = palette.len() as u32;
            let cell = if cell.def().fleeting { Cell::AIR } else { cell };
            palette.push((key_of(island, cell.block()).to_owned(), (cell.0 >> BLOCK_BITS) as u8));
        }
        *number as u16
    });
    codec::encode(&CellsSection { clock: island.clock(), palette, runs })
}

fn open_cells(rules: Rc<Rules>, bytes: &[u8]) -> Result<Island, Malformed> {
    let section: CellsSection = codec::decode(bytes)?;
    if section.palette.len() > 1 << u16::BITS || section.clock.0 > u64::from(u32::MAX) * 1000 {
        return Err(Malformed);
    }
    let mut strange: Vec<&str> = Vec::new();
    let mut cells = Vec::with_capacity(section.palette.len());
    for (key, upper_bits) in &section.palette {
        let block = BlockId::by_key(key).map_or_else(|| stand_in(&mut strange, key), Ok)?;
        cells.push(Cell(block.0 | u16::from(*upper_bits) << BLOCK_BITS));
    }
    let grid: Grid = runs::decode(&section.runs, |number| cells.get(usize::from(number)).copied())?;
    let mut island = Island::empty(rules, grid);
    island.pass_time(section.clock);
    for (place, key) in strange.into_iter().enumerate() {
        island.put(spare_id(place).0, StrangeBlock(key.to_owned()));
    }
    Ok(island)
}

fn stand_in<'a>(strange: &mut Vec<&'a str>, key: &'a str) -> Result<BlockId, Malformed> {
    let place = strange.iter().position(|other| *other == key).unwrap_or_else(|| {
        strange.push(key);
        strange.len() - 1
    });
    Some(spare_id(place)).filter(|id| !id.is_known()).ok_or(Malformed)
}

/// Counted down from the last id, so the known ones are met before the count can run out.
fn spare_id(place: usize) -> BlockId {
    BlockId(BlockId::LIMIT - 1 - place as u16)
}
