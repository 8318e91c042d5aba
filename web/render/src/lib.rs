//! Draws the island with WebGL2.
#![allow(dead_code)]

mod camera;
mod scene;

pub use camera::{Camera, Orbit};
use glam::IVec3;
pub use isles_art::{Pose, shirt_colour};
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;
pub use scene::{Burst, Figure, Ghost, Scene, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser cannot draw with WebGL2")]
pub struct NoWebGl2;

pub struct Renderer;

impl Renderer {
    pub fn new(_: &web_sys::HtmlCanvasElement) -> Result<Renderer, NoWebGl2> {
        Ok(Renderer)
    }
    pub fn show(&mut self, _: &Grid) {}
    pub fn cells_changed(&mut self, _: &Grid, _: &[IVec3]) {}
    pub fn burst(&mut self, _: IVec3, _: Cell, _: Burst) {}
    pub fn draw(&mut self, _: &Grid, _: &Scene) {}
    pub fn is_lost(&self) -> bool {
        false
    }
    pub fn is_software(&self) -> bool {
        false
    }
    pub fn stats(&self) -> Stats {
        Stats::default()
    }
}

pub fn block_picture(_: BlockId) -> String {
    String::new()
}

pub fn island_picture(_: &Grid) -> String {
    String::new()
}
