//! The facts of one frame, as the shaders' `Frame` block holds them, field for field.

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use isles_art::Textures;
use isles_catalog::Shape;
use isles_terrain::Kind;
use isles_voxels::{Grid, SEA_LEVEL, body};

use super::programs::WATER_DIP;
use super::shadows::{CLOSE_SIDE, SUN_SLANT};
use crate::heavens::SHOWER_SIDE;
use crate::mood::{COLOURS, DEEP_SEA, FAR_SEA};
use crate::{Mood, Scene};

const LAVA_MURK: Vec3 = Vec3::new(1.0, 0.5, 0.14);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Frame {
    view_projection: [f32; 16],
    eye: [f32; 3],
    time_s: f32,
    lens_right: [f32; 3],
    island_side: f32,
    lens_up: [f32; 3],
    underwater: f32,
    lens_forward: [f32; 3],
    ripple_layer: f32,
    pub dissolve_reach: f32,
    /// The ground that the player stands on never dissolves.
    dissolve_floor: f32,
    studs: f32,
    /// The distance that depth blur leaves sharp.
    focus: f32,
    pub night: f32,
    overcast: f32,
    pub wet: f32,
    pub rainbow: f32,
    close_corner: [f32; 2],
    shower_corner: [f32; 2],
    sun_disc: [f32; 3],
    snowing: f32,
    moon_disc: [f32; 3],
    sprinkling: f32,
    /// What a camera under water, or under lava, sees in the distance.
    murk: [f32; 3],
    pub lava_sea: f32,
    colours: [[f32; 4]; COLOURS],
}

impl Frame {
    pub fn new(grid: &Grid, scene: &Scene, mood: &Mood, studs: bool, viewport: Vec2) -> Frame {
        let (camera, climate) = (scene.camera, scene.sky.climate);
        let [lens_right, lens_up, lens_forward] = camera.lens(viewport);
        let eye_cell = (camera.eye + Vec3::Y * WATER_DIP).floor().as_ivec3();
        let in_open_sea = !grid.contains(eye_cell) && eye_cell.y <= SEA_LEVEL;
        let in_lava = if in_open_sea { climate.is_scorching() } else { grid.get(eye_cell).def().thick };
        let seen_by_sun = camera.target.xz() + SUN_SLANT * camera.target.y;
        Frame {
            view_projection: camera.view_projection(viewport).to_cols_array(),
            eye: camera.eye.into(),
            time_s: scene.time_s,
            lens_right: lens_right.into(),
            island_side: grid.side() as f32,
            lens_up: lens_up.into(),
            underwater: f32::from(in_open_sea || grid.get(eye_cell).def().shape == Shape::Liquid),
            lens_forward: lens_forward.into(),
            ripple_layer: f32::from(Textures::RIPPLES),
            dissolve_reach: camera.dissolve_reach(),
            dissolve_floor: camera.target.y - body::EYES + 0.05,
            studs: f32::from(studs),
            focus: camera.eye.distance(camera.target),
            night: mood.night,
            overcast: mood.overcast,
            wet: mood.wet,
            rainbow: mood.rainbow,
            close_corner: (seen_by_sun + lens_forward.xz() * 10.0 - CLOSE_SIDE / 2.0).floor().into(),
            shower_corner: (camera.eye.xz() + lens_forward.xz() * 10.0 - SHOWER_SIDE as f32 / 2.0).floor().into(),
            sun_disc: mood.sun.normalize_or(Vec3::NEG_Y).into(),
            snowing: f32::from(climate == Kind::Snowy),
            moon_disc: mood.moon.normalize_or(Vec3::NEG_Y).into(),
            sprinkling: f32::from(climate == Kind::Candy),
            murk: if in_lava { LAVA_MURK } else { mood.colours[DEEP_SEA] }.into(),
            lava_sea: f32::from(climate.is_scorching()),
            colours: mood.colours.map(|colour| colour.extend(0.0).into()),
        }
    }

    /// What is behind everything, well below the horizon.
    pub fn depths_colour(&self) -> [f32; 3] {
        let [red, green, blue, _] = self.colours[if self.lava_sea > 0.0 { FAR_SEA } else { DEEP_SEA }];
        if self.underwater > 0.0 { self.murk } else { [red, green, blue] }
    }

    pub fn shower_corner(&self) -> IVec2 {
        Vec2::from(self.shower_corner).as_ivec2()
    }
}
