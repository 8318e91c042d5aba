//! What the page asks to have drawn, besides the island itself.

use std::rc::Rc;

use glam::IVec3;
use isles_catalog::Cell;
use isles_island::sky::Weather;
use isles_terrain::Kind;

use crate::{Camera, Craft, Critter, Figure, Hung, Ornament, Prowler};

pub struct Scene<'a> {
    pub camera: Camera,
    /// On any steady clock; it drives everything that moves by itself.
    pub time_s: f32,
    pub sky: Sky,
    pub figures: &'a [Figure],
    pub critters: &'a [Critter],
    pub monsters: &'a [Prowler],
    pub ornaments: &'a [Ornament],
    pub vehicles: &'a [Craft],
    /// They are sent to the GPU again only when this is another `Rc`.
    pub drawings: Rc<[Hung]>,
    pub ghost: Option<Ghost<'a>>,
}

/// The renderer eases from one to the next, except in an island's first frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// From 0 up to 24.
    pub hour: f32,
    pub weather: Weather,
    pub climate: Kind,
}

impl Sky {
    pub const MIDDAY: Sky = Sky { hour: 12.0, weather: Weather::Clear, climate: Kind::Sunny };
}

/// What an edit would write. Air stands for a block that would be removed.
#[derive(Clone, Copy)]
pub struct Ghost<'a> {
    pub cells: &'a [(IVec3, Cell)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Placed,
    Removed,
    Painted,
    /// Round the floor of a cell that someone has landed in.
    Dust,
    /// A bomb's big, soft puff, with stars.
    Boom,
    /// Mown grass.
    Clippings,
    /// A jewel found, in the accent colour of the cell.
    Sparkles,
    Confetti,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// In the last frame.
    pub draw_calls: u32,
    /// Buffers and textures, not counting the canvas.
    pub gpu_bytes: u64,
    /// The passes that the last frame went through, besides the plain ones.
    pub shadows: bool,
    pub occlusion: bool,
    pub depth_blur: bool,
    pub modelled_studs: usize,
    pub shooting_stars: usize,
    pub dust_puffs: usize,
}
