//! A whole island seen from above its northern shore, as a newcomer first looks at it, painted from the back to the front.

use glam::{IVec3, Vec2, vec2};
use isles_catalog::{Cell, Pattern, Rgb, Shape, rgb};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::Image;
use crate::colour::{darker, lighter, mix};

const WIDTH: usize = 384;
const HEIGHT: usize = 256;
/// How far down the picture a step nearer goes, and how far up a step up, for each step across.
const NEARER: f32 = 0.6;
const UP: f32 = 0.85;
const SHALLOWS: Rgb = rgb(0x8ff0e4);
const DEEP_SEA: Rgb = rgb(0x2fa8ec);
const HOT_LAVA: Rgb = rgb(0xffb62e);
const DEEP_LAVA: Rgb = rgb(0xff6a24);
const DEEPEST_SEEN: usize = 7;

pub fn island_image(grid: &Grid) -> Image {
    let sea = grid.get(IVec3::Y * SEA_LEVEL);
    let mut image = Image::filled(WIDTH, HEIGHT, liquid_colour(&[sea; DEEPEST_SEEN]), 255);
    let side = grid.side() as i32;
    let scale = WIDTH as f32 / side as f32;
    let corner = |x: i32, y: i32, z: i32| {
        let down = (z - side / 2) as f32 * NEARER - (y - SEA_LEVEL - 1) as f32 * UP;
        vec2(x as f32 * scale, down * scale + HEIGHT as f32 * 0.56)
    };
    for z in 0..side {
        for x in 0..side {
            let foot = IVec3::new(side - 1 - x, 0, side - 1 - z);
            let column = grid.column(foot.x, foot.z);
            let Some(top) = column.iter().rposition(|&cell| cell != Cell::AIR) else { continue };
            for y in (top as i32).min(SEA_LEVEL)..=top as i32 {
                let cell = column[y as usize];
                if cell == Cell::AIR {
                    continue;
                }
                let (back, front) = (corner(x, y + 1, z), corner(x + 1, y + 1, z + 1));
                match cell.def().shape {
                    Shape::Liquid => {
                        let lip = corner(x + 1, y + i32::from(y <= SEA_LEVEL), z + 1);
                        fill(&mut image, back, lip, liquid_colour(&column[..=y as usize]));
                    }
                    Shape::Plant => fill(&mut image, corner(x, y, z), corner(x + 1, y, z + 1), cell.def().colour),
                    _ => {
                        let colour = if cell.def().fruit { cell.def().accent } else { cell.def().colour };
                        if y > SEA_LEVEL {
                            fill(
                                &mut image,
                                vec2(back.x, front.y),
                                corner(x + 1, y, z + 1),
                                darker(side_colour(cell), 0.3),
                            );
                        }
                        if !grid.get(foot.with_y(y + 1)).def().is_opaque() {
                            fill(&mut image, back, front, sunlit(grid, foot.with_y(y), colour));
                        }
                    }
                }
            }
        }
    }
    image
}

/// Of the liquid at the top of `column`, which is darker where it is deep.
pub(crate) fn liquid_colour(column: &[Cell]) -> Rgb {
    let depth = column.iter().rev().take(DEEPEST_SEEN).take_while(|cell| cell.def().shape == Shape::Liquid).count();
    let is_lava = column.last().is_some_and(|cell| cell.def().thick);
    let (shallow, deep) = if is_lava { (HOT_LAVA, DEEP_LAVA) } else { (SHALLOWS, DEEP_SEA) };
    mix(shallow, deep, depth.saturating_sub(1) as f32 / (DEEPEST_SEEN - 1) as f32)
}

/// A snowy pine is green under its snow.
fn side_colour(cell: Cell) -> Rgb {
    let block = cell.def();
    if block.fruit || block.pattern == Pattern::Turf && !block.natural { block.accent } else { block.colour }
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
