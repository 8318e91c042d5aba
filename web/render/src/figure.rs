//! A player, as the page asks to have them drawn.

use glam::Vec3;
use isles_art::Pose;
use isles_profile::Look;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Between the feet or, when sitting, on the seat's surface.
    pub position: Vec3,
    pub yaw: f32,
    pub look: Look,
    pub pose: Pose,
    /// Cells travelled, which drives the gait.
    pub stride: f32,
}
