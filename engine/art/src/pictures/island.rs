//! A whole island seen from above its southern shore, painted from the back to the front.

use glam::{IVec3, Vec2, vec2};
use isles_catalog::{Cell, Rgb, Shape, rgb};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::Image;
use crate::colour::{darker, lighter, mix};

const WIDTH: usize = 384;
const HEIGHT: usize = 256;
/// How far down the picture a step south goes, and how far up a step up, for each step across.
const SOUTH: f32 = 0.64;
const UP: f32 = 0.85;
const SHALLOWS: Rgb = rgb(0x8ff0e4);
const DEEP_SEA: Rgb = rgb(0x2fa8ec);
const DEEPEST_SEEN: usize = 7;

pub fn island_image(grid: &Grid) -> Image {
    let mut image = Image::filled(WIDTH, HEIGHT, DEEP_SEA, 255);
    let side = grid.side() as i32;
    let scale = WIDTH as f32 / side as f32;
    let corner = |x: i32, y: i32, z: i32| {
        let down = (z - side / 2) as f32 * SOUTH - (y - SEA_LEVEL - 1) as f32 * UP;
        vec2(x as f32 * scale, down * scale + HEIGHT as f32 * 0.52)
    };
    for z in 0..side {
        for x in 0..side {
            let column = grid.column(x, z);
            let Some(top) = column.iter().rposition(|&cell| cell != Cell::AIR) else { continue };
            for y in (top as i32).min(SEA_LEVEL)..=top as i32 {
                let cell = column[y as usize];
                if cell == Cell::AIR {
                    continue;
                }
                let (back, front) = (corner(x, y + 1, z), corner(x + 1, y + 1, z + 1));
                match cell.def().shape {
                    Shape::Liquid => fill(&mut image, back, front, water(&column[..=y as usize])),
                    Shape::Plant => fill(&mut image, corner(x, y, z), corner(x + 1, y, z + 1), cell.def().colour),
                    _ => {
                        let colour = if cell.def().fruit { cell.def().accent } else { cell.def().colour };
                        if y > SEA_LEVEL {
                            fill(&mut image, vec2(back.x, front.y), corner(x + 1, y, z + 1), darker(colour, 0.36));
                        }
                        if !grid.get(IVec3::new(x, y + 1, z)).def().is_opaque() {
                            fill(&mut image, back, front, sunlit(grid, IVec3::new(x, y, z), colour));
                        }
                    }
                }
            }
        }
    }
    image
}

fn water(column: &[Cell]) -> Rgb {
    let depth = column.iter().rev().take(DEEPEST_SEEN).take_while(|cell| cell.def().shape == Shape::Liquid).count();
    mix(SHALLOWS, DEEP_SEA, (depth - 1) as f32 / (DEEPEST_SEEN - 1) as f32)
}

fn sunlit(grid: &Grid, at: IVec3, colour: Rgb) -> Rgb {
    let shaded = (1..=6).any(|up| grid.get(at + IVec3::new(-(up + 1) / 2, up, -up / 3)).def().is_opaque());
    if shaded { darker(colour, 0.24) } else { lighter(colour, 0.012 * (at.y - SEA_LEVEL).clamp(0, 14) as f32) }
}

fn fill(image: &mut Image, low: Vec2, high: Vec2, [r, g, b]: Rgb) {
    let [low, high] = [low, high].map(|point| (point + 0.5).min(vec2(WIDTH as f32, HEIGHT as f32)).as_usizevec2());
    for y in low.y..high.y {
        image.pixels[y * WIDTH..][low.x..high.x].fill([r, g, b, 255]);
    }
}
