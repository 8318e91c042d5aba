//! Puts each shader program together from its files and switches, the first time that it is wanted.

use std::cell::RefCell;
use std::collections::BTreeMap;

use isles_voxels::{HEIGHT, SEA_LEVEL};

use super::shadows::{CLOSE_SIDE, SUN_SLANT};
use super::terrain::{STUD_REACH, STUD_SIDES};
use crate::camera::{FAR, NEAR};
use crate::gl::{Gl, Program};
use crate::heavens::SHOWER_SIDE;

/// Studs and bevels have faded out by this distance.
pub const DETAIL_REACH: f32 = 56.0;
pub const PLANT_REACH: f32 = 130.0;
/// Haze half hides what is this far away.
const FOG_REACH: f32 = 150.0;
/// How far water's surface lies below the top of its cell.
pub const WATER_DIP: f32 = 0.12;

macro_rules! source {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../shaders/", $file))),+) };
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    BlockShadows,
    ModelShadows,
    FarCubes,
    NearCubes,
    /// Apart from `NearCubes`, because a shader that may discard costs a tablet its hidden-surface removal.
    DissolvingCubes,
    Studs,
    Plants,
    Water,
    OpenSea,
    Lava,
    OpenLava,
    Sky,
    Shower,
    Models,
    Artwork,
    Clouds,
    Blobs,
    Ghost,
    Occlusion,
    Finish,
    BlurredFinish,
}

impl Shader {
    /// Its vertex and fragment sources, and its switches.
    fn recipe(self) -> ([&'static str; 2], &'static [&'static str]) {
        let cube = [source!("corner.glsl", "cube.vert"), source!("cube.frag")];
        let model = [source!("model.vert"), source!("model.frag")];
        let (liquid, water, lava) = (source!("corner.glsl", "water.vert"), source!("water.frag"), source!("lava.frag"));
        let (screen, finish) = (source!("sky.vert"), source!("finish.frag"));
        match self {
            Shader::BlockShadows => ([source!("corner.glsl", "shadow.vert"), source!("shadow.frag")], &[]),
            Shader::ModelShadows => ([model[0], source!("shadow.frag")], &["CASTING"]),
            Shader::FarCubes => (cube, &[]),
            Shader::NearCubes => (cube, &["DETAILED"]),
            Shader::DissolvingCubes => (cube, &["DETAILED", "DISSOLVING"]),
            Shader::Studs => (cube, &["STUD", "DISSOLVING"]),
            Shader::Plants => ([source!("corner.glsl", "plant.vert"), source!("plant.frag")], &[]),
            Shader::Water => ([liquid, water], &[]),
            Shader::OpenSea => ([source!("water.vert"), water], &["OPEN_SEA"]),
            Shader::Lava => ([liquid, lava], &[]),
            Shader::OpenLava => ([source!("water.vert"), lava], &["OPEN_SEA"]),
            Shader::Sky => ([screen, source!("sky.frag")], &["SKY"]),
            Shader::Shower => ([source!("shower.vert"), source!("shower.frag")], &[]),
            Shader::Models => (model, &[]),
            Shader::Artwork => (model, &["ARTWORK"]),
            Shader::Clouds => (model, &["CLOUD"]),
            Shader::Blobs => (model, &["BLOB"]),
            Shader::Ghost => (model, &["GHOST"]),
            Shader::Occlusion => ([screen, finish], &["OCCLUSION"]),
            Shader::Finish => ([screen, finish], &[]),
            Shader::BlurredFinish => ([screen, finish], &["BLUR"]),
        }
    }
}

/// What every shader of a frame is compiled to be able to draw.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Abilities {
    pub shadows: bool,
    pub night: bool,
    pub rainbow: bool,
}

/// One that would not compile is remembered too.
#[derive(Default)]
pub struct Programs(RefCell<BTreeMap<(Shader, Abilities), Option<Program>>>);

impl Programs {
    pub fn get(&self, gl: &Gl, shader: Shader, abilities: Abilities) -> Option<Program> {
        *self.0.borrow_mut().entry((shader, abilities)).or_insert_with(|| build(gl, shader, abilities))
    }
}

fn build(gl: &Gl, shader: Shader, Abilities { shadows, night, rainbow }: Abilities) -> Option<Program> {
    let mut head = String::from("#version 300 es\n");
    for (name, value) in [
        ("HEIGHT", HEIGHT as f32),
        ("SEA_TOP", SEA_LEVEL as f32 + 1.0),
        ("NEAR", NEAR),
        ("FAR", FAR),
        ("SUN_SLANT", SUN_SLANT),
        ("CLOSE_SIDE", CLOSE_SIDE),
        ("SHOWER_SIDE", SHOWER_SIDE as f32),
        ("STUD_SIDES", STUD_SIDES as f32),
        ("STUD_REACH", STUD_REACH),
        ("DETAIL_REACH", DETAIL_REACH),
        ("PLANT_REACH", PLANT_REACH),
        ("FOG_REACH", FOG_REACH),
        ("WATER_DIP", WATER_DIP),
    ] {
        // In hundredths, since printing floats would add kilobytes to the page.
        head += &format!("#define {name} {}e-2\n", (value * 100.0).round() as i32);
    }
    let ([vertex, fragment], switches) = shader.recipe();
    let abilities = [shadows.then_some("SHADOWS"), night.then_some("NIGHT"), rainbow.then_some("RAINBOW")];
    for switch in switches.iter().chain(abilities.iter().flatten()) {
        head += &format!("#define {switch}\n");
    }
    head += source!("common.glsl");
    gl.program(&[&head, vertex].concat(), &[&head, source!("fragment.glsl"), fragment].concat())
}
