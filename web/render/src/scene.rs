//! What the page asks to have drawn, besides the island itself.

use glam::IVec3;
use isles_catalog::Cell;

use crate::{Camera, Figure};

pub struct Scene<'a> {
    pub camera: Camera,
    /// On any steady clock; it drives everything that moves by itself.
    pub time_s: f32,
    pub figures: &'a [Figure],
    pub ghost: Option<Ghost<'a>>,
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// In the last frame.
    pub draw_calls: u32,
    /// Buffers and textures, not counting the canvas.
    pub gpu_bytes: u64,
}
