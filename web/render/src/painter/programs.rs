//! Puts each shader program together from its files and switches.

use isles_voxels::{HEIGHT, SEA_LEVEL};

use super::terrain::SUN_SLANT;
use crate::gl::{Gl, Program};

/// Studs and bevels have faded out by this distance.
pub const DETAIL_REACH: f32 = 56.0;
pub const PLANT_REACH: f32 = 130.0;
/// How far water's surface lies below the top of its cell.
pub const WATER_DIP: f32 = 0.12;

macro_rules! source {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../shaders/", $file))),+) };
}

pub struct Programs {
    pub shadow: Program,
    pub far_cubes: Program,
    pub near_cubes: Program,
    /// Apart from `near_cubes`, because a shader that may discard costs a tablet its hidden-surface removal.
    pub dissolving_cubes: Program,
    pub plants: Program,
    pub water: Program,
    pub open_sea: Program,
    pub sky: Program,
    pub models: Program,
    pub blobs: Program,
    pub ghost: Program,
}

impl Programs {
    pub fn new(gl: &Gl, is_software: bool) -> Option<Programs> {
        let mut shared = String::from("#version 300 es\n");
        for (name, value) in [
            ("HEIGHT", HEIGHT as f32),
            ("SEA_TOP", SEA_LEVEL as f32 + 1.0),
            ("SUN_SLANT", SUN_SLANT),
            ("DETAIL_REACH", DETAIL_REACH),
            ("PLANT_REACH", PLANT_REACH),
            ("WATER_DIP", WATER_DIP),
        ] {
            // In hundredths, since printing floats would add kilobytes to the page.
            shared += &format!("#define {name} {}e-2\n", (value * 100.0).round() as i32);
        }
        if is_software {
            shared += "#define SOFTWARE\n";
        }
        let build = |[vertex, fragment]: [&str; 2], switches: &[&str]| {
            let head = switches.iter().fold(shared.clone(), |head, switch| head + "#define " + switch + "\n");
            let head = head + source!("common.glsl");
            gl.program(&[&head, vertex].concat(), &[&head, source!("fragment.glsl"), fragment].concat())
        };
        let cube = [source!("corner.glsl", "cube.vert"), source!("cube.frag")];
        let model = [source!("model.vert"), source!("model.frag")];
        Some(Programs {
            shadow: build([source!("corner.glsl", "shadow.vert"), source!("shadow.frag")], &[])?,
            far_cubes: build(cube, &[])?,
            near_cubes: build(cube, &["DETAILED"])?,
            dissolving_cubes: build(cube, &["DETAILED", "DISSOLVING"])?,
            plants: build([source!("corner.glsl", "plant.vert"), source!("plant.frag")], &[])?,
            water: build([source!("corner.glsl", "water.vert"), source!("water.frag")], &[])?,
            open_sea: build([source!("water.vert"), source!("water.frag")], &["OPEN_SEA"])?,
            sky: build([source!("sky.vert"), source!("sky.frag")], &[])?,
            models: build(model, &[])?,
            blobs: build(model, &["BLOB"])?,
            ghost: build(model, &["GHOST"])?,
        })
    }
}
