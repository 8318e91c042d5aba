//! The verbs that change cells, with the checks that every change passes.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Shape};

use crate::allowance::{self, Rate};
use crate::{Change, Island, Outcome, Refusal, Slot, Spot, bodies};

/// How far from their body a player can build, in cells.
pub const REACH: f32 = 24.0;
pub const MOST_CELLS: usize = 8_000;

pub const TOO_BIG: Refusal = Refusal::new("edit-too-big");
pub const OUTSIDE: Refusal = Refusal::new("outside-the-island");
pub const UNKNOWN_BLOCK: Refusal = Refusal::new("unknown-block");
pub const IN_A_PLAYER: Refusal = Refusal::new("in-a-player");

const BUILDING: Rate = Rate::new("cells", 4_000, 16_000);

/// A question for vetoes.
pub struct MayEdit(pub Slot);

/// A question for vetoes: whether this cell may change at all. A feature changes those that it keeps with [`lay`].
pub struct MayChange(pub IVec3);

/// A fact: these cells have changed.
pub struct Edited {
    pub changes: Vec<Change>,
    /// They were put back as they once were, so nothing more should be made of them.
    pub restored: bool,
}

impl Edited {
    /// Whether this cell now holds another block.
    pub fn replaced(&self, at: Spot) -> bool {
        self.changes.iter().any(|change| change.at == at && change.is_replacement())
    }
}

/// A fact: a player has made these changes, with all that followed from them, and may want them undone.
pub struct Undoable {
    pub by: Slot,
    pub changes: Vec<Change>,
}

/// A fact: a player has had what this cell bore. Whatever could put `was` back there must put `left` instead.
pub struct Gathered {
    pub at: Spot,
    pub was: Cell,
    pub left: Cell,
}

/// A fact: a player has dug out this gem rock or picked up this jewel, and it is gone for good.
pub struct Dug {
    pub by: Slot,
    pub was: Cell,
}

/// What a change of cells is put down to, in the [`crate::ledger`].
#[derive(Clone, Copy)]
pub enum Cause {
    Nature,
    Player(Slot),
    /// Whoever last changed this cell, whose timer has rung.
    Cell(Spot),
}

/// Does `work`, and all that follows from it. Commands and timers have a cause already; work in a tick may need one.
pub fn because_of<T>(island: &mut Island, cause: Cause, work: impl FnOnce(&mut Island) -> T) -> T {
    island.spread_facts();
    let outer = std::mem::replace(&mut island.cause, cause);
    let done = work(island);
    island.spread_facts();
    island.cause = outer;
    done
}

/// The player whose work is in hand, if it is anyone's.
pub fn doer(island: &Island) -> Option<Slot> {
    if let Cause::Player(slot) = island.cause { Some(slot) } else { None }
}

/// [`edit`], as one step for Undo.
pub fn edit_undoably(island: &mut Island, by: Slot, cells: &[(IVec3, Cell)]) -> Outcome {
    let mark = island.mark();
    edit(island, by, cells)?;
    island.spread_facts();
    island.announce(Undoable { by, changes: island.cell_changes_since(mark) });
    Ok(())
}

/// A player's own new work.
pub fn edit(island: &mut Island, by: Slot, cells: &[(IVec3, Cell)]) -> Outcome {
    admit(island, by, cells)?;
    UNKNOWN_BLOCK.unless(cells.iter().all(|(_, cell)| cell.is_valid()))?;
    IN_A_PLAYER.unless(!cells.iter().any(|&(at, cell)| would_bury(island, at, cell)))?;
    write(island, cells, false);
    Ok(())
}

/// Puts back cells that the island once held. A player standing in them climbs out, or no hole could be undone
/// from inside it.
pub fn restore(island: &mut Island, by: Slot, cells: &[(IVec3, Cell)]) -> Outcome {
    admit(island, by, cells)?;
    write(island, cells, true);
    Ok(())
}

/// A change that the rules make by themselves, which needs nobody's leave.
pub fn follow_on(island: &mut Island, cells: &[(IVec3, Cell)]) {
    write(island, cells, false);
}

/// Takes a fruit, a crop or a treasure, for good.
pub fn gather(island: &mut Island, at: Spot, left: Cell) {
    let was = island.grid().get(at.cell());
    follow_on(island, &[(at.cell(), left)]);
    island.announce(Gathered { at, was, left });
}

/// A door that has been swung is still the door that was put there, and farmland that has dried the same farmland.
pub fn same_thing(one: Cell, other: Cell) -> bool {
    let dry = |cell: Cell| if cell.block() == BlockId::WET_FARMLAND { BlockId::FARMLAND } else { cell.block() };
    (dry(one), one.facing()) == (dry(other), other.facing())
}

/// Inside the island, above its magic floor, and kept by no feature.
pub fn check_editable(island: &Island, at: IVec3) -> Outcome {
    OUTSIDE.unless(at.y > 0 && island.grid().contains(at))?;
    island.ask(&MayChange(at))
}

pub fn is_editable(island: &Island, at: IVec3) -> bool {
    check_editable(island, at).is_ok()
}

/// The cells within `radius` of `middle` that can be changed.
pub fn ball(island: &Island, middle: IVec3, radius: f32) -> impl Iterator<Item = IVec3> {
    let span = move || -(radius as i32)..=radius as i32;
    let offsets = span().flat_map(move |x| span().flat_map(move |y| span().map(move |z| IVec3::new(x, y, z))));
    let cells = offsets.filter(move |offset| offset.as_vec3().length() <= radius).map(move |offset| middle + offset);
    cells.filter(|&at| is_editable(island, at))
}

/// Whether a plant can stand in `at`.
pub fn has_ground_under(island: &Island, at: IVec3) -> bool {
    island.grid().get(at - IVec3::Y).def().shape == Shape::Cube
}

/// Whether something can be planted in `at` without the loss of more than a wild flower.
pub fn is_free_to_plant(island: &Island, at: IVec3) -> bool {
    let there = island.grid().get(at);
    let is_a_weed = there.def().shape == Shape::Plant && there.def().tab.is_some() && !there.def().sprouts;
    has_ground_under(island, at) && (there == Cell::AIR || is_a_weed)
}

pub fn would_bury(island: &Island, at: IVec3, cell: Cell) -> bool {
    cell.is_solid() && !island.grid().get(at).is_solid() && bodies::anyone_in(island, at)
}

fn admit(island: &mut Island, by: Slot, cells: &[(IVec3, Cell)]) -> Outcome {
    island.ask(&MayEdit(by))?;
    TOO_BIG.unless(cells.len() <= MOST_CELLS)?;
    cells.iter().try_for_each(|&(at, _)| check_editable(island, at))?;
    allowance::spend(island, by, BUILDING, cells.len() as u32)
}

/// The one verb that can write a gem rock or a jewel, or a cell that is kept by a veto of [`MayChange`].
pub fn lay(island: &mut Island, cells: &[(IVec3, Cell)]) {
    set_cells(island, cells, false);
}

/// Every other verb comes through here, so none makes a jewel, and one is lost only into the basket of whoever dug it.
pub(crate) fn write(island: &mut Island, cells: &[(IVec3, Cell)], restored: bool) {
    let digger = doer(island).filter(|_| !restored);
    let may_change =
        |at: IVec3| (digger.is_some() || !island.grid().get(at).def().precious) && island.ask(&MayChange(at)).is_ok();
    let plain: Vec<_> = cells.iter().filter(|&&(at, _)| may_change(at)).map(|&(at, cell)| (at, cell.plain())).collect();
    set_cells(island, &plain, restored);
}

fn set_cells(island: &mut Island, cells: &[(IVec3, Cell)], restored: bool) {
    let above_the_floor = cells.iter().filter(|(at, _)| at.y > 0);
    let changes: Vec<Change> = above_the_floor.filter_map(|&(at, cell)| island.set_cell(at, cell)).collect();
    if let Some(by) = doer(island) {
        let dug = changes.iter().filter(|change| change.before.def().precious);
        dug.for_each(|change| island.announce(Dug { by, was: change.before }));
    }
    if !changes.is_empty() {
        island.announce(Edited { changes, restored });
    }
}
