//! The Hills tool: it raises, digs and flattens natural ground, and leaves whatever stands on it alone.

use glam::{IVec2, IVec3};
use isles_catalog::{BlockId, Cell, Shape};
use isles_island::{Island, Refusal, edits};
use isles_voxels::HEIGHT;

use super::brushes::gives_way;
use super::{BrushSize, Hills, NOT_GROUND, Plan, Stroke};

/// How far above and below the aim a column's surface is looked for.
const SEARCH: i32 = 8;

struct Mound {
    radius: f32,
    height: f32,
}

fn mound(size: BrushSize) -> Mound {
    match size {
        BrushSize::Small => Mound { radius: 2.2, height: 1.0 },
        BrushSize::Medium => Mound { radius: 3.6, height: 2.0 },
        BrushSize::Big => Mound { radius: 5.6, height: 3.0 },
    }
}

pub(super) fn reshape(island: &Island, stroke: &Stroke, way: Hills) -> Result<Plan, Refusal> {
    let Mound { radius, height } = mound(stroke.size);
    let aimed = stroke.at.cell();
    let level = if gives_way(island.grid().get(aimed)) { aimed.y - 1 } else { aimed.y };
    let span = || -(radius as i32)..=radius as i32;
    let mut plan = Plan::new();
    let mut found_ground = false;
    for offset in span().flat_map(|x| span().map(move |z| IVec2::new(x, z))) {
        let nearness = 1.0 - offset.length_squared() as f32 / (radius * radius);
        let Some(top) = surface(island, aimed + IVec3::new(offset.x, 0, offset.y)).filter(|_| nearness > 0.0) else {
            continue;
        };
        found_ground = true;
        let dome = (height * nearness).ceil() as i32;
        let rise = match way {
            Hills::Raise => dome,
            Hills::Dig => -dome,
            Hills::Flatten => (level - top.y).clamp(-height as i32, height as i32),
        };
        let column = if rise >= 0 { raise(island, top, rise) } else { lower(island, top, -rise) };
        // Half a column would shut a player in.
        if !column.iter().any(|&(at, cell)| edits::would_bury(island, at, cell)) {
            plan.extend(column);
        }
    }
    NOT_GROUND.unless(found_ground)?;
    Ok(plan)
}

/// The highest bare natural ground near `near` in its column.
fn surface(island: &Island, near: IVec3) -> Option<IVec3> {
    let grid = island.grid();
    let mut column = (near.y - SEARCH..=near.y + SEARCH).rev().map(|y| near.with_y(y));
    column.find(|&at| grid.get(at).is_diggable()).filter(|&top| gives_way(grid.get(top + IVec3::Y)))
}

fn raise(island: &Island, top: IVec3, by: i32) -> Plan {
    let grid = island.grid();
    let room =
        (1..=by).take_while(|&up| top.y + up < HEIGHT && gives_way(grid.get(top + IVec3::Y * up))).count() as i32;
    let turf = grid.get(top);
    let soil = if turf.block() == BlockId::GRASS { Cell::of(BlockId::DIRT) } else { turf };
    let mut plan: Plan = (0..room).map(|up| (top + IVec3::Y * up, soil)).collect();
    plan.push((top + IVec3::Y * room, turf));
    let (plant, above) = (grid.get(top + IVec3::Y), top + IVec3::Y * (room + 1));
    if plant.def().shape == Shape::Plant && grid.get(above) == Cell::AIR {
        plan.push((above, plant));
    }
    plan
}

fn lower(island: &Island, top: IVec3, by: i32) -> Plan {
    let grid = island.grid();
    let depth = (0..by).take_while(|&down| grid.get(top - IVec3::Y * down).is_diggable()).count() as i32;
    let mut plan: Plan = (0..depth).map(|down| (top - IVec3::Y * down, Cell::AIR)).collect();
    let floor = top - IVec3::Y * depth;
    if grid.get(floor).is_diggable() {
        plan.push((floor, grid.get(top)));
    }
    plan
}
