//! The work that `scripts/bench` measures. It is the same code natively and, as the probe, in Chromium.

#[cfg(target_arch = "wasm32")]
mod probe;

use std::hint::black_box;

use isles_island::file::{self, Plan};
use isles_terrain::{Kind, Size};
use isles_voxels::{ChunkPos, Grid, Light, Mesher};
use isles_wire::{IslandId, PlayerId};

const SEED: u64 = 1;

/// The one Huge Sunny island that every figure is about.
pub fn island() -> Grid {
    isles_terrain::generate(Kind::Sunny, Size::Huge, SEED).grid
}

pub fn island_file() -> Vec<u8> {
    let (id, owner, name) = (IslandId([1; 16]), PlayerId([2; 16]), "Sunny Meadow".to_owned());
    let plan = Plan { id, owner, name, kind: Kind::Sunny, size: Size::Huge, seed: SEED };
    file::save(&file::make(isles_play::rules(), &plan))
}

pub fn mesh_all(grid: &Grid, light: &Light) {
    let mut mesher = Mesher::default();
    black_box(ChunkPos::all(grid).map(|chunk| mesher.mesh(grid, light, chunk)).collect::<Vec<_>>());
}

pub fn open_light_and_mesh(file: &[u8]) {
    let island = file::open(isles_play::rules(), file).expect("the file has just been saved");
    mesh_all(island.grid(), &Light::new(island.grid()));
}
