//! A player for load tests and benchmarks, who never stops running about and building.

use glam::{IVec3, Vec2, Vec3Swizzles};
use isles_catalog::{BlockId, Cell};
use isles_features::tools::{BrushSize, Face, Stroke, Tool};
use isles_island::Spot;
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::Replica;

const TICKS_BETWEEN_BLOCKS: u64 = 40;

/// One tick of bot number `who`. It runs in a circle of its own and keeps jumping, so that no wall brings it to rest.
pub fn act(page: &mut Replica, now: Millis, who: u32, tick: u64) {
    let heading = Vec2::from_angle(who as f32 + now.seconds() * 0.25);
    page.advance(now, &Intent { heading, run: true, jump: true, ..Intent::default() });
    page.take_events();
    let builds = (tick + u64::from(who)).is_multiple_of(TICKS_BETWEEN_BLOCKS);
    let (Some(walker), Some((island, _)), true) = (page.walker(), page.view(), builds) else { return };
    let behind = (walker.feet() - heading.extend(0.0).xzy() * 3.0).as_ivec3();
    let at = Spot::of(IVec3::new(behind.x, island.grid().ground_height(behind.x, behind.z), behind.z));
    page.send(&Stroke {
        tool: Tool::Build(Cell::of(BlockId::BRICK_BLUE)),
        size: BrushSize::Small,
        at,
        face: Face::Top,
    });
}
