//! The island's cells, and the maths over them: ray casts, moving bodies, light and meshing.

pub mod body;
mod build;
mod chunk;
mod column;
pub mod drive;
mod grid;
mod light;
mod mesh;
mod ray;
mod track;
mod water;

pub use build::{Build, Bulk, is_clear};
pub use chunk::ChunkPos;
pub use grid::{CHUNK, Grid, HEIGHT, SEA_LEVEL, towards};
pub use light::{BRIGHTEST, Glow, Light};
pub use mesh::{ChunkMesh, Face, Layer, Mesher, Vertex, studs_near};
pub use ray::{Hit, cast_ray};
pub use track::Track;
pub use water::Water;
