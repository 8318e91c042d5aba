//! Draws the island with WebGL2.

mod actors;
mod bursts;
mod camera;
mod cast;
mod craft;
mod critter;
mod drawings;
mod figure;
mod gl;
mod heavens;
mod landscape;
mod material;
mod mood;
mod ornament;
mod painter;
mod pictures;
mod props;
mod prowler;
mod quality;
mod renderer;
mod scene;
mod shore;
mod surface;

pub use camera::{Camera, Orbit, View};
pub use craft::Craft;
pub use critter::Critter;
pub use drawings::Hung;
pub use figure::Figure;
pub use heavens::{SHOWER_SIDE, roofs};
pub use isles_art::{
    Beast, Breed, Framing, Grump, Machine, Portrait, Pose, Posture, camps, figure_height, palettes, shirt_colour,
    top_of_head,
};
pub use material::Material;
pub use mood::Mood;
pub use ornament::Ornament;
pub use pictures::{
    Mirror, block_picture, cells_picture, crop_picture, drawing_picture, island_picture, model_picture,
    portrait_picture,
};
pub use prowler::Prowler;
pub use quality::{Governor, Picture, Quality};
pub use renderer::{NoWebGl2, Renderer};
pub use scene::{Burst, Ghost, Scene, Sky, Stats};
pub use surface::drawing_size;
