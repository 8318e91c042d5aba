//! Draws the island with WebGL2.

mod actors;
mod bursts;
mod camera;
mod cast;
mod figure;
mod gl;
mod landscape;
mod painter;
mod pictures;
mod props;
mod renderer;
mod scene;
mod shore;
mod surface;

pub use camera::{Camera, Orbit};
pub use figure::Figure;
pub use isles_art::{Pose, shirt_colour};
pub use pictures::{block_picture, cells_picture, island_picture};
pub use renderer::{NoWebGl2, Renderer};
pub use scene::{Burst, Ghost, Scene, Sky, Stats};
pub use surface::drawing_size;
