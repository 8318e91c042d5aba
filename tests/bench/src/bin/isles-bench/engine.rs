//! The engine's work, natively.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use glam::IVec3;
use isles_bench::{island, island_file, mesh_all, open_light_and_mesh};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Light, Mesher};

use crate::yardstick;

pub const RUNS: usize = 41;

pub fn mesh_ratio() -> f64 {
    let grid = island();
    let light = Light::new(&grid);
    ratio(|| cpu_time(|| mesh_all(&grid, &light)))
}

pub fn light_ratio() -> f64 {
    let grid = island();
    ratio(|| cpu_time(|| Light::new(&grid)))
}

pub fn generate_ratio() -> f64 {
    ratio(|| cpu_time(island))
}

pub fn edit_ratio() -> f64 {
    let mut grid = island();
    let (mut light, mut mesher) = (Light::new(&grid), Mesher::default());
    // The middle of the island is the corner of four chunks.
    let middle = grid.side() as i32 / 2;
    let at = IVec3::new(middle, grid.ground_height(middle, middle) + 1, middle);
    let mut put = |cell| {
        grid.set(at, cell);
        light.relight(&grid, &[at]).into_iter().map(|chunk| mesher.mesh(&grid, &light, chunk)).collect::<Vec<_>>()
    };
    ratio(|| {
        put(Cell::AIR);
        cpu_time(|| put(Cell::of(BlockId::LAMP)))
    })
}

/// A page has no CPU clock, so both sides of `wasm.over_native` take their quickest run by the wall clock.
pub fn opening_s() -> f64 {
    let file = island_file();
    let runs = (0..RUNS).map(|_| {
        let start = Instant::now();
        open_light_and_mesh(&file);
        start.elapsed().as_secs_f64()
    });
    runs.fold(f64::INFINITY, f64::min)
}

/// The median over runs that take turns with the yardstick, so that both meet the same machine.
pub fn ratio(mut ours: impl FnMut() -> Duration) -> f64 {
    let grid = island();
    let mut runs: Vec<_> = (0..RUNS).map(|_| (cpu_time(|| yardstick::mesh(&grid)), ours())).collect();
    runs.sort_by(|a, b| a.1.div_duration_f64(a.0).total_cmp(&b.1.div_duration_f64(b.0)));
    let (yardstick, ours) = runs[RUNS / 2];
    eprintln!("{ours:.2?} against the yardstick's {yardstick:.2?}");
    ours.div_duration_f64(yardstick)
}

pub fn cpu_time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}
