//! Build, Pick up, Paint, Hills and stamps, with Undo and Redo.
//!
//! A page sends the stroke, not its cells: host, prediction and ghost all work them out with [`Stroke::plan`].

mod brushes;
mod hills;
mod history;
mod own_stamps;
mod stamps;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Facing, Shape, Tab};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, bodies, edits, handiwork, players, rewards};
use isles_terrain::Stamp;
use serde::{Deserialize, Serialize};

pub use history::{EDITS_KEPT, Redo, Undo, can_redo, can_undo};
pub use own_stamps::{NO_ROOM, Placing, PutOwnStamp};

pub const NEEDS_GROUND: Refusal = Refusal::new("plant-needs-ground");
pub const BUILT_THERE: Refusal = Refusal::new("built-there");
pub const NOT_A_PAINT: Refusal = Refusal::new("not-a-paint");
pub const NOT_GROUND: Refusal = Refusal::new("hills-need-ground");

/// What a stroke would write.
pub type Plan = Vec<(IVec3, Cell)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Build(Cell),
    PickUp,
    Paint(BlockId),
    Hills(Hills),
    /// With its front this way.
    Stamp(Stamp, Facing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hills {
    Raise,
    Dig,
    Flatten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BrushSize {
    Small,
    Medium,
    Big,
}

/// The side of a cell that a stroke is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    Top,
    Bottom,
    East,
    West,
    South,
    North,
}

impl Face {
    pub const ALL: [Face; 6] = [Face::Top, Face::Bottom, Face::East, Face::West, Face::South, Face::North];

    pub fn normal(self) -> IVec3 {
        [IVec3::Y, IVec3::NEG_Y, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z][self as usize]
    }

    /// The top, for a ray that started inside the cell.
    pub fn of(normal: IVec3) -> Face {
        Face::ALL.into_iter().find(|face| face.normal() == normal).unwrap_or(Face::Top)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub tool: Tool,
    pub size: BrushSize,
    pub at: Spot,
    pub face: Face,
}

impl Command for Stroke {
    const NAME: &'static str = "stroke";
    const SHOWS_AT_ONCE: bool = true;
}

impl Stroke {
    /// The cells that this stroke would change, or why it would change none.
    pub fn plan(&self, island: &Island) -> Result<Plan, Refusal> {
        edits::OUTSIDE.unless(island.grid().contains(self.at.cell()))?;
        let mut plan = match self.tool {
            Tool::Build(cell) => brushes::build(island, self, cell)?,
            Tool::PickUp => brushes::pick_up(island, self),
            Tool::Paint(block) => brushes::paint(island, self, block)?,
            Tool::Hills(way) => hills::reshape(island, self, way)?,
            Tool::Stamp(stamp, front) => stamps::put_down(island, self, stamp, front)?,
        };
        plan.iter_mut().for_each(|(_, cell)| *cell = cell.plain());
        plan.retain(|&(at, cell)| island.grid().get(at) != cell);
        let &(first, _) = plan.first().ok_or(Refusal::NOTHING_TO_DO)?;
        plan.retain(|&(at, _)| edits::is_editable(island, at));
        if plan.is_empty() {
            edits::check_editable(island, first)?;
        }
        plan.retain(|&(at, cell)| !edits::would_bury(island, at, cell));
        edits::IN_A_PLAYER.unless(!plan.is_empty())?;
        Ok(plan)
    }
}

pub fn register(rules: &mut Rules) {
    rules.command(stroke);
    rules.command(own_stamps::put_down);
    history::register(rules);
}

fn stroke(island: &mut Island, by: Slot, stroke: Stroke) -> Outcome {
    bodies::check_reach(island, by, stroke.at, edits::REACH)?;
    let plan = stroke.plan(island)?;
    // A child can see that a mound or a flower bed is somebody's work. A visiting AI cannot, so it is told.
    let spares_handiwork =
        || plan.iter().all(|&(at, _)| island.grid().get(at) == Cell::AIR || handiwork::is_wild(island, at));
    BUILT_THERE.unless(!players::is_ai(island, by) || players::is_owner(island, by) || spares_handiwork())?;
    let cells = plan.len() as u32;
    let (count, amount) = match stroke.tool {
        Tool::Build(cell) if cell.def().sprouts => (Count::Sprouts, cells),
        Tool::Build(cell) if cell.def().shape == Shape::Furniture && cell.def().tab != Some(Tab::Building) => {
            (Count::Furniture, cells)
        }
        Tool::Build(_) => (Count::BlocksPlaced, cells),
        Tool::PickUp => (Count::BlocksPicked, cells),
        Tool::Paint(_) => (Count::BlocksPainted, cells),
        Tool::Hills(_) => (Count::Hills, 1),
        Tool::Stamp(..) => (Count::Stamps, 1),
    };
    rewards::count(island, by, count, amount);
    if matches!(stroke.tool, Tool::Build(_) | Tool::Paint(_) | Tool::Stamp(..)) {
        handiwork::note(island, &plan);
    }
    edits::edit_undoably(island, by, &plan)
}
