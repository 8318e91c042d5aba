//! The monsters. Each stands on the origin and looks along +z.

use glam::Affine3A;
use isles_catalog::{Antic, Monster};
use isles_terrain::Kind;

use crate::sound::Sound;
use crate::{Piece, Placed};

/// One monster, as it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grump {
    pub kind: Monster,
    pub antic: Antic,
    /// How long it has been at that.
    pub antic_s: f32,
    /// In cells a second, and 0 while it stands.
    pub speed: f32,
    /// It has been bopped lately.
    pub is_cross: bool,
    /// For a player who would rather not see spiders and mosquitos.
    pub is_disguised: bool,
    pub climate: Kind,
}

impl Grump {
    pub fn pieces(&self, _time_s: f32) -> Vec<Placed> {
        vec![Placed { piece: Piece::Cube, place: Affine3A::IDENTITY, tint: [160, 90, 220] }]
    }

    /// What is heard as its antic begins. A roaming one makes its sound now and then.
    pub fn sound(&self) -> Sound {
        Sound::Grumble
    }
}
