//! What `probe.html` calls in Chromium.

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{Antic, BlockId, Cell, Gear, Monster, Shape, Vehicle};
use isles_island::sky::Weather;
use isles_profile::look::{Face, Hat, Species};
use isles_profile::{Look, Outfit};
use isles_render::Ornament;
use isles_render::camps::{bubble_pieces, flag_pieces};
use isles_render::{
    Beast, Breed, Burst, Camera, Craft, Critter, Figure, Ghost, Grump, Hung, Machine, Picture, Pose, Prowler, Quality,
    Renderer, Scene, Sky,
};
use isles_terrain::{Kind, Size};
use isles_voxels::{CHUNK, ChunkPos, Grid};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

const MONSTERS: usize = 16;
const DRAWINGS: usize = 64;
const ISLAND_CHANGES: u64 = 20;
const PLAYERS: u32 = 32;
const ANIMALS: u32 = 128;
/// Low over a corner, from where the most is both in view and near enough to be drawn in full.
const CAMERA: Camera = Camera::new(Vec3::new(-18.0, 52.0, -18.0), Vec3::new(50.0, 10.0, 50.0));

#[wasm_bindgen]
pub fn island_file() -> Vec<u8> {
    crate::island_file()
}

#[wasm_bindgen]
pub fn open_light_and_mesh(file: &[u8]) {
    crate::open_light_and_mesh(file);
}

/// Shows one busy island after another. Returns the most draw calls in a frame, and the GPU's bytes at the end.
#[wasm_bindgen]
pub fn tour(canvas: &HtmlCanvasElement) -> Result<Vec<f64>, String> {
    let viewport = Vec2::new(canvas.client_width() as f32, canvas.client_height() as f32);
    let side = Size::Huge.side() as f32;
    for (x, z) in [(0.0, 0.0), (side, 0.0), (0.0, side), (side, side)] {
        let pixel = CAMERA.project(Vec3::new(x, 30.0, z), viewport).ok_or("the island is behind the camera")?;
        if pixel != pixel.clamp(Vec2::ZERO, viewport) {
            return Err(format!("the corner at {x}, {z} is out of view"));
        }
    }
    let mut renderer = Renderer::new(canvas).map_err(|error| error.to_string())?;
    renderer.set_picture(Picture::full(Quality::Fast));
    let figures: Vec<_> = (0..PLAYERS).map(figure).collect();
    let critters: Vec<_> = Breed::all().cycle().zip(0..ANIMALS + PLAYERS).map(critter).collect();
    let vehicles: Vec<_> = Vehicle::ALL.iter().copied().zip(0..).map(craft).collect();
    let beside_the_camera = CAMERA.eye.move_towards(CAMERA.target, 10.0).as_ivec3();
    let monster = |(&kind, nth): (&Monster, usize)| {
        let (antic, climate) = (if nth < MONSTERS / 2 { Antic::Roaming } else { Antic::Striking }, Kind::Sunny);
        let grump =
            Grump { kind, antic, antic_s: 0.2, speed: 3.0, is_cross: nth % 2 == 0, is_disguised: false, climate };
        Prowler { feet: beside_the_camera.as_vec3(), yaw: 0.0, grump, head_start_s: 0.0 }
    };
    let monsters: Vec<_> = Monster::ALL.iter().cycle().zip(0..MONSTERS).map(monster).collect();
    let ornaments = [flag_pieces(0.5, Some(3.5), 0.0), bubble_pieces(0.0)]
        .map(|it| Ornament::solid(beside_the_camera.as_vec3(), 7.0, it));
    let mut most_calls = 0;
    for seed in 0..=ISLAND_CHANGES {
        let grid = busy_island(seed);
        // A hosting page holds the host's cells as well as the replica's.
        let _hosted = std::hint::black_box(grid.clone());
        renderer.show(&grid);
        let spot = IVec3::new(30, 30, 30);
        let brick = Cell::of(BlockId::BRICK_RED);
        [Burst::Placed, Burst::Removed, Burst::Painted].into_iter().for_each(|kind| renderer.burst(spot, brick, kind));
        let scene = Scene {
            camera: CAMERA,
            time_s: 0.0,
            sky: Sky { weather: Weather::Wet, ..Sky::MIDDAY },
            figures: &figures,
            critters: &critters,
            monsters: &monsters,
            ornaments: &ornaments,
            vehicles: &vehicles,
            drawings: (0..DRAWINGS).map(|_| Hung(beside_the_camera, Default::default())).collect(),
            ghost: Some(Ghost { cells: &[(spot, brick)] }),
        };
        renderer.draw(&grid, &scene);
        most_calls = most_calls.max(renderer.stats().draw_calls);
    }
    if renderer.is_lost() || most_calls == 0 {
        return Err("nothing was drawn".to_owned());
    }
    Ok(vec![f64::from(most_calls), renderer.stats().gpu_bytes as f64])
}

/// Every breed is near enough to be drawn, and they are in every act between them.
fn critter((breed, index): (Breed, u32)) -> Critter {
    let (ahead, aside) = ((CAMERA.target - CAMERA.eye).normalize(), Vec3::new(1.0, 0.0, -1.0));
    let feet = CAMERA.eye + ahead * (18.0 + (index / 8) as f32 * 0.5) + aside * ((index % 8) as f32 - 3.5);
    let acts = breed.acts();
    Critter { feet, yaw: 0.0, beast: Beast::new(breed, index as u8, acts[index as usize / 3 % acts.len()]) }
}

/// One of every vehicle and ride, all near enough to be drawn.
fn craft((kind, index): (Vehicle, u8)) -> Craft {
    let (ahead, aside) = ((CAMERA.target - CAMERA.eye).normalize(), Vec3::new(1.0, 0.0, -1.0));
    let floor = CAMERA.eye + ahead * (30.0 + f32::from(index / 4) * 4.0) + aside * (f32::from(index % 4) - 1.5) * 3.0;
    Craft { floor, yaw: 0.0, pitch: 0.0, machine: Machine { is_running: true, ..Machine::new(kind) } }
}

fn figure(index: u32) -> Figure {
    let position = Vec3::new(24.0 + (index % 6) as f32 * 2.0, 24.0, 24.0 + (index / 6) as f32 * 2.0);
    let emote = isles_profile::Emote::ALL.get(index as usize / 2).copied();
    let posture = isles_render::Posture::of(Pose::ALL[index as usize % Pose::ALL.len()], emote);
    let nth = index as usize;
    let look = Look {
        species: Species::ALL[nth % Species::ALL.len()],
        hat: Hat::ALL[nth % Hat::ALL.len()],
        face: Face::ALL[nth % Face::ALL.len()],
        outfit: Outfit::of([Gear::ALL[nth % Gear::ALL.len()]]),
        ..Look::rolled(index * 17)
    };
    Figure::new(position, 0.0, look, posture)
}

/// Every chunk has one of every block in the toy box and of every crop, and tall doors too.
fn busy_island(seed: u64) -> Grid {
    let mut grid = isles_terrain::generate(Kind::Sunny, Size::Huge, seed).grid;
    for chunk in ChunkPos::all(&grid) {
        for (index, block) in
            (0..).zip(BlockId::all().filter(|block| block.def().tab.is_some() || block.def().modelled))
        {
            let column = chunk.origin() + IVec3::new(index % CHUNK, 0, index / CHUNK * 2 % CHUNK);
            let at = column.with_y(grid.ground_height(column.x, column.z).max(isles_voxels::SEA_LEVEL) + 1);
            let stage = (chunk.origin().x / CHUNK) as u8 % block.def().states;
            grid.set(at, Cell::of(block).with_state(stage));
            if block.def().shape == Shape::Door && index % 2 == 0 {
                grid.set(at + IVec3::Y, Cell::of(block));
            }
        }
    }
    grid
}
