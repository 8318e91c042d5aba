//! The island's cells, and the maths over them: ray casts, moving bodies, light and meshing.

pub mod body;
mod grid;
mod ray;

pub use grid::{CHUNK, Grid, HEIGHT, SEA_LEVEL};
pub use ray::{Hit, cast_ray};
