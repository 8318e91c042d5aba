//! Finding room for a stamp near the child who has asked for it.

use std::f32::consts::FRAC_PI_4;

use glam::IVec3;
use isles_catalog::{Cell, Facing, Shape};
use isles_features::tools::{BrushSize, Face, Stroke, Tool};
use isles_island::bodies::Body;
use isles_island::{Island, Spot, steering};
use isles_terrain::Stamp;

/// In cells from the child.
const DISTANCES: [f32; 4] = [5.0, 8.0, 11.0, 14.0];
/// In eighths of a turn from the way that they face.
const TURNS: [f32; 8] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0];
const MOST_TRIES: usize = 6;

/// The best last: open, level ground in front of them. The host is stricter with an AI about what children have made
/// of earth and plants, so it may refuse some.
pub fn sites(island: &Island, stamp: Stamp, child: &Body) -> Vec<Stroke> {
    let places = TURNS.into_iter().flat_map(|turn| DISTANCES.map(|distance| (turn, distance)));
    let site = |(turn, distance): (f32, f32)| {
        let way = steering::heading(child.yaw.radians() + turn * FRAC_PI_4);
        let column = (child.feet.position() + way * distance).floor().as_ivec3();
        let at = column.with_y(island.grid().ground_height(column.x, column.z));
        let is_dry_land =
            island.grid().get(at).def().natural && island.grid().get(at + IVec3::Y).def().shape != Shape::Liquid;
        let tool = Tool::Stamp(stamp, Facing::nearest(-way.x, -way.z));
        let stroke = is_dry_land.then(|| Stroke { tool, size: BrushSize::Small, at: Spot::of(at), face: Face::Top })?;
        // What goes up behind a child goes up unseen, so it is worth much digging to avoid.
        let mut disturbance = (4.0 * turn.abs().powi(3) + distance) as usize;
        for (cell, _) in stroke.plan(island).ok()? {
            let there = island.grid().get(cell);
            let is_wild =
                there == Cell::AIR || there.def().natural && !there.def().precious || there.def().shape == Shape::Plant;
            disturbance += usize::from(is_wild.then_some(there.is_solid() == (cell.y > at.y))?);
        }
        Some((disturbance, stroke))
    };
    let mut sites: Vec<_> = places.filter_map(site).collect();
    sites.sort_by_key(|&(disturbance, _)| disturbance);
    sites.into_iter().take(MOST_TRIES).rev().map(|(_, stroke)| stroke).collect()
}
