//! Something built of cells, such as a stamp, seen from its front right corner.

use std::collections::BTreeMap;

use glam::{Affine3A, IVec3, Vec3, vec3};
use isles_catalog::{Cell, Shape};

use super::easel::{Easel, Faces, Moulds, View};
use crate::{Fit, Image, fruit_on, is_modelled, prop_pieces, standing_in, trinkets};

const SIDE: usize = 176;
/// With no more cells than this, each is large enough in the picture to want smoother edges.
const FEW: usize = 60;

/// Where a place is listed twice, the later cell counts.
pub fn cells_image(cells: &[(IVec3, Cell)]) -> Image {
    let mut filled: BTreeMap<[i32; 3], Cell> = BTreeMap::new();
    for &(at, cell) in cells {
        filled.insert(at.to_array(), cell);
    }
    filled.retain(|_, cell| *cell != Cell::AIR);
    let cell_at = |at: IVec3| filled.get(&at.to_array()).copied().unwrap_or(Cell::AIR);
    let is_cube = |at: IVec3| matches!(cell_at(at).def().shape, Shape::Cube | Shape::Liquid);
    let centres: Vec<Vec3> = filled.keys().map(|&at| IVec3::from(at).as_vec3() + 0.5).collect();
    let mut easel = Easel::new(SIDE, View::around(View::turn(0.44, 0.5), &centres, 0.74));

    let facets = if filled.len() <= FEW { 3 } else { 1 };
    let (plain, studded) = (trinkets::cube(0.06, facets), trinkets::brick(0.06, facets));
    let (mut moulds, mut drawings) = (Moulds::default(), BTreeMap::new());
    // Nearest first, so that less is painted only to be painted over.
    for (at, &cell) in filled.iter().rev().map(|(&at, cell)| (IVec3::from(at), cell)) {
        if is_modelled(cell) {
            let swing = if cell.def().shape == Shape::Door { f32::from(cell.is_open()) } else { 0.0 };
            easel.pieces(&mut moulds, standing_in(at, cell), &prop_pieces(cell, Fit::at(&cell_at, at), swing, 0.0));
        } else if !IVec3::AXES.into_iter().all(|towards| is_cube(at + towards)) {
            let faces = drawings.entry(cell.block()).or_insert_with(|| Faces::of(cell.def()));
            // A little too large, so that no hidden cell is missed through the gaps at the corners.
            let place = Affine3A::from_translation(at.as_vec3() + 0.5) * Affine3A::from_scale(Vec3::splat(1.04));
            match cell.def().shape {
                Shape::Plant => easel.sprite(&faces.side, at.as_vec3() + vec3(0.5, 0.0, 0.5)),
                _ if cell.def().studded && cell_at(at + IVec3::Y) == Cell::AIR => easel.cube(&studded, place, faces),
                _ => easel.cube(&plain, place, faces),
            }
            if let Some((_, fruit)) = fruit_on(&cell_at, at, 0.0) {
                easel.pieces(&mut moulds, Affine3A::IDENTITY, &[fruit]);
            }
        }
    }
    easel.finish()
}
