//! The studs that are near enough to be worth modelling.

use glam::IVec3;
use isles_catalog::Shape;

use super::vertex::shade;
use super::{Face, Vertex};
use crate::column::ones;
use crate::{Grid, Light};

/// One vertex for each, at the low corner of its block's top. None pokes through a carpet, a door or water.
pub fn studs_near(grid: &Grid, light: &Light, centre: IVec3, reach: i32) -> Vec<Vertex> {
    let mut studs = Vec::new();
    for z in centre.z - reach..centre.z + reach {
        for x in centre.x - reach..centre.x + reach {
            let Some((bits, _)) = light.column(x, z) else { continue };
            for y in ones(bits.opaque & !((bits.opaque | bits.liquid) >> 1)) {
                let above = IVec3::new(x, y as i32 + 1, z);
                let (block, glow) = (grid.get(above - IVec3::Y).block(), light.at(above));
                let is_bare = matches!(grid.get(above).def().shape, Shape::Empty | Shape::Plant);
                if block.def().studded && is_bare && above.distance_squared(centre) < reach * reach {
                    let lit = shade(3, u16::from(glow.sun()) * 4, u16::from(glow.lamp()) * 4);
                    studs.push(Vertex::new(above, Face::Up as u32, block, lit));
                }
            }
        }
    }
    studs
}
