//! The cells that Build, Paint and Pick up touch.

use glam::IVec3;
use isles_catalog::{Block, BlockId, Cell, Facing, Rest, Shape};
use isles_island::{Island, Refusal, edits};
use isles_voxels::{SEA_LEVEL, towards};

use super::{BrushSize, NEEDS_GROUND, NOT_A_PAINT, Plan, Stroke};

const BIG_BALL_RADIUS: f32 = 2.6;

/// Whether a new block may simply take this one's place.
pub(super) fn gives_way(cell: Cell) -> bool {
    matches!(cell.def().shape, Shape::Empty | Shape::Liquid | Shape::Plant)
}

pub(super) fn build(island: &Island, stroke: &Stroke, cell: Cell) -> Result<Plan, Refusal> {
    let block = cell.def();
    edits::UNKNOWN_BLOCK.unless(cell.is_valid() && block.tab.is_some() && !block.handheld)?;
    let aimed = stroke.at.cell();
    let there = island.grid().get(aimed).def();
    // A cell holds one thing, so what is put on a carpet takes the place of that square of it.
    let is_a_carpet = there.flat && !there.turns;
    let (centre, normal) = match is_a_carpet || there.shape == Shape::Plant {
        true => (aimed, IVec3::Y),
        false => (aimed + stroke.face.normal(), stroke.face.normal()),
    };
    let cell = lined_up(island, centre, cell);
    // Nobody wants twenty-five chairs at once, or a thicket.
    let size = if block.turns || block.sprouts { BrushSize::Small } else { stroke.size };
    let mut plan: Plan = square(centre, normal, size)
        .filter(|&at| gives_way(island.grid().get(at)) || is_a_carpet && at == aimed)
        .map(|at| (at, cell))
        .collect();
    if block.shape == Shape::Plant {
        plan.retain(|&(at, _)| {
            edits::has_ground_under(island, at) && island.grid().get(at).def().shape != Shape::Liquid
        });
        NEEDS_GROUND.unless(!plan.is_empty())?;
    }
    Ok(plan)
}

/// Furniture that joins turns the way of the piece that it is put beside, wherever the player stands.
fn lined_up(island: &Island, at: IVec3, cell: Cell) -> Cell {
    let is_a_bed = cell.def().seat.is_some_and(|seat| seat.rest == Rest::Lie);
    let joined = Facing::ALL.into_iter().find_map(|side| {
        let other = island.grid().get(at + towards(side));
        let is_alongside = side != other.facing() && side != other.facing().opposite();
        (cell.def().joins && other.block() == cell.block() && (is_alongside || is_a_bed)).then_some(other)
    });
    joined.unwrap_or(cell)
}

pub(super) fn paint(island: &Island, stroke: &Stroke, block: BlockId) -> Result<Plan, Refusal> {
    edits::UNKNOWN_BLOCK.unless(block.def().tab.is_some())?;
    NOT_A_PAINT.unless(block.def().shape == Shape::Cube)?;
    let cubes = square(stroke.at.cell(), stroke.face.normal(), stroke.size)
        .filter(|&at| matches!(island.grid().get(at).def(), Block { shape: Shape::Cube, precious: false, .. }));
    Ok(cubes.map(|at| (at, Cell::of(block))).collect())
}

pub(super) fn pick_up(island: &Island, stroke: &Stroke) -> Plan {
    let offsets = cube(half_width(stroke.size))
        .filter(|offset| stroke.size != BrushSize::Big || offset.as_vec3().length() <= BIG_BALL_RADIUS);
    // The sea stays where it is: a hole in it would never close.
    let is_sea = |at: IVec3| at.y <= SEA_LEVEL && island.grid().get(at).def().shape == Shape::Liquid;
    offsets.map(|offset| stroke.at.cell() + offset).filter(|&at| !is_sea(at)).map(|at| (at, Cell::AIR)).collect()
}

fn half_width(size: BrushSize) -> i32 {
    match size {
        BrushSize::Small => 0,
        BrushSize::Medium => 1,
        BrushSize::Big => 2,
    }
}

fn cube(half: i32) -> impl Iterator<Item = IVec3> {
    let span = move || -half..=half;
    span().flat_map(move |x| span().flat_map(move |y| span().map(move |z| IVec3::new(x, y, z))))
}

/// The square about `centre` that lies flat on a face.
fn square(centre: IVec3, normal: IVec3, size: BrushSize) -> impl Iterator<Item = IVec3> {
    cube(half_width(size)).filter(move |offset| offset.dot(normal) == 0).map(move |offset| centre + offset)
}
