//! The models of one frame, sorted so that all copies of a piece take one draw call.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3};
use isles_art::{Piece, Placed};
use isles_catalog::Rgb;
use isles_voxels::{BRIGHTEST, Glow};

use crate::camera::Frustum;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pass {
    Solid,
    Drawing,
    /// Clouds and smoke, which take the sky's colours and cast no shadow.
    Aloft,
    Blob,
    Ghost,
}

/// How one copy is lit. Each field runs from 0 to 255.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shine {
    opacity: u8,
    sun: u8,
    lamp: u8,
    padding: u8,
    /// How white a ghost's rounded edges are.
    outline: u8,
}

impl Shine {
    pub const DAYLIGHT: Shine = Shine { opacity: 255, sun: 255, lamp: 0, padding: 0, outline: 0 };

    pub fn lit(glow: Glow) -> Shine {
        let step = u8::MAX / BRIGHTEST;
        Shine { sun: glow.sun() * step, lamp: glow.lamp() * step, ..Shine::DAYLIGHT }
    }

    pub fn outlined(self) -> Shine {
        Shine { outline: 220, ..self }
    }

    pub fn faint(opacity: f32) -> Shine {
        Shine { opacity: (opacity * 255.0) as u8, ..Shine::DAYLIGHT }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    place: [f32; 12],
    tint: Rgb,
    shine: Shine,
}

pub(crate) struct Cast {
    pub eye: Vec3,
    pub frustum: Frustum,
    pub batches: BTreeMap<(Pass, Piece), Vec<Instance>>,
}

impl Cast {
    pub fn new(eye: Vec3, frustum: Frustum) -> Cast {
        Cast { eye, frustum, batches: BTreeMap::new() }
    }

    pub fn sees(&self, centre: Vec3, radius: f32, reach: f32) -> bool {
        self.eye.distance(centre) < reach && self.frustum.may_see(centre - radius, centre + radius)
    }

    pub fn add(&mut self, pass: Pass, placed: Placed, shine: Shine) {
        let instance = Instance { place: placed.place.to_cols_array(), tint: placed.tint, shine };
        self.batches.entry((pass, placed.piece)).or_default().push(instance);
    }

    pub fn add_all(&mut self, pass: Pass, place: Affine3A, pieces: Vec<Placed>, shine: Shine) {
        for placed in pieces {
            self.add(pass, placed.within(place), shine);
        }
    }
}

/// A piece scaled evenly about `centre`.
pub(crate) fn sized(piece: Piece, centre: Vec3, size: f32, tint: Rgb) -> Placed {
    Placed { piece, place: Affine3A::from_translation(centre) * Affine3A::from_scale(Vec3::splat(size)), tint }
}
