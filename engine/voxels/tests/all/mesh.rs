use std::collections::{HashMap, HashSet};

use glam::{IVec3, ivec3};
use isles_catalog::{BlockId, Cell, Shape};
use isles_voxels::{ChunkPos, Face, Grid, Layer, Light, Mesher, SEA_LEVEL, Vertex};
use proptest::prelude::*;

use crate::scenery::{GROUND, all_cells, cells, edited_meadow, edits, fill, meadow};

const ALOFT: IVec3 = ivec3(8, 40, 8);

type Quad = [Vertex; 4];

fn quads(grid: &Grid, layer: Layer) -> Vec<Quad> {
    let (light, mut mesher) = (Light::new(grid), Mesher::default());
    ChunkPos::all(grid).flat_map(|chunk| mesher.mesh(grid, &light, chunk).layer(layer).as_chunks().0.to_vec()).collect()
}

fn face_of(quad: &Quad) -> Face {
    quad[0].face().expect("cubes have faces")
}

fn cells_behind(quad: &Quad) -> impl Iterator<Item = IVec3> + use<> {
    let (normal, [a, _, c, _]) = (face_of(quad).normal(), quad.map(Vertex::position));
    let low = a.min(c) - normal.max(IVec3::ZERO);
    cells(low, low + (a - c).abs() + normal.abs() - 1)
}

/// Twice the area of each of its two triangles, pointing the way that they wind.
fn windings(quad: &Quad) -> [IVec3; 2] {
    let [a, b, c, d] = quad.map(Vertex::position);
    [(b - a).cross(c - a), (c - a).cross(d - a)]
}

fn floor_corners(grid: &Grid, at: IVec3) -> Vec<Vertex> {
    let corners = quads(grid, Layer::Solid).into_iter().flatten();
    let found: Vec<_> = corners.filter(|vertex| vertex.face() == Some(Face::Up) && vertex.position() == at).collect();
    assert!(!found.is_empty(), "no corner at {at}");
    found
}

#[test]
fn a_lone_blocks_six_faces_wind_outward_and_enclose_it() {
    let mut grid = Grid::new(16);
    grid.set(ALOFT, Cell::of(BlockId::BRICK_RED));
    let quads = quads(&grid, Layer::Solid);
    assert_eq!(quads.iter().map(face_of).collect::<HashSet<_>>().len(), 6);
    for quad in &quads {
        assert_eq!(windings(quad), [face_of(quad).normal(); 2]);
        assert_eq!(cells_behind(quad).collect::<Vec<_>>(), [ALOFT]);
    }
    let volume: i32 = quads.iter().flat_map(|quad| windings(quad).map(|area| area.dot(quad[0].position()))).sum();
    assert_eq!(volume, 6, "six times the volume of one cell");
}

#[test]
fn the_faces_between_two_blocks_are_skipped() {
    let mut grid = Grid::new(16);
    grid.set(ALOFT, Cell::of(BlockId::BRICK_RED));
    grid.set(ALOFT + IVec3::X, Cell::of(BlockId::BRICK_BLUE));
    assert_eq!(quads(&grid, Layer::Solid).iter().flat_map(cells_behind).count(), 10);
}

#[test]
fn level_ground_is_one_quad_a_chunk() {
    assert_eq!(quads(&meadow(), Layer::Solid).iter().filter(|quad| face_of(quad) == Face::Up).count(), 9);
}

#[test]
fn the_floor_is_shaded_beside_a_wall_and_most_in_a_corner() {
    let mut grid = meadow();
    fill(&mut grid, ivec3(10, GROUND, 10), ivec3(20, GROUND, 10), BlockId::STONE);
    fill(&mut grid, ivec3(10, GROUND, 10), ivec3(10, GROUND, 20), BlockId::STONE);
    for (x, z, openness) in [(11, 11, 0), (16, 11, 1), (21, 11, 2), (16, 16, 3)] {
        assert!(floor_corners(&grid, ivec3(x, GROUND, z)).iter().all(|corner| corner.openness() == openness));
    }
}

#[test]
fn corners_carry_sunlight_outside_and_lamp_light_in_a_cave() {
    let mut grid = meadow();
    fill(&mut grid, ivec3(4, 10, 8), ivec3(14, 10, 8), BlockId::AIR);
    grid.set(ivec3(4, 10, 8), Cell::of(BlockId::LAMP));
    let [outside, near, far] = [(16, GROUND, 16), (6, 10, 8), (12, 10, 8)].map(|at| floor_corners(&grid, at.into())[0]);
    assert_eq!((outside.sun(), outside.lamp()), (Vertex::FULL_LIGHT, 0));
    assert_eq!((near.sun(), far.sun()), (0, 0));
    assert!(near.lamp() > far.lamp() && far.lamp() > 0);
}

#[test]
fn a_plant_is_two_crossed_quads_and_a_chair_is_a_prop() {
    let mut grid = Grid::new(16);
    grid.set(ALOFT, Cell::of(BlockId::DAISY));
    grid.set(ALOFT + IVec3::X, Cell::of(BlockId::CHAIR));
    let mesh = Mesher::default().mesh(&grid, &Light::new(&grid), ChunkPos { x: 0, z: 0 });
    let corners: Vec<_> = mesh.layer(Layer::Plants).iter().map(|corner| corner.sprite_corner()).collect();
    assert_eq!(corners, [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(mesh.props, [ALOFT + IVec3::X]);
    assert!(mesh.layer(Layer::Solid).is_empty());
}

/// Which layer a cell's face should be in, worked out one face at a time.
fn layer_showing(grid: &Grid, at: IVec3, face: Face) -> Option<Layer> {
    let (cell, across) = (grid.get(at), at + face.normal());
    let other = grid.get(across);
    if other.def().is_opaque() || (!grid.contains(across) && across.y <= SEA_LEVEL) {
        return None;
    }
    match cell.def().shape {
        Shape::Cube if cell.def().is_opaque() => Some(Layer::Solid),
        Shape::Cube => (other != cell).then_some(Layer::Clear),
        Shape::Liquid => (other != cell).then_some(Layer::Liquid),
        Shape::Empty | Shape::Plant | Shape::Door | Shape::Furniture => None,
    }
}

/// Openness, sun and lamp at one corner of one face, from the four cells in front of that corner.
fn shade(grid: &Grid, light: &Light, cell: IVec3, face: Face, corner: IVec3) -> [u8; 3] {
    let front = cell + face.normal();
    let towards = (corner - cell) * 2 - 1;
    let mut steps = IVec3::AXES.into_iter().filter(|axis| axis.dot(face.normal()) == 0).map(|axis| axis * towards);
    let [u, v] = [(); 2].map(|()| steps.next().expect("a face has two axes"));
    let open = |at| !grid.get(at).def().is_opaque() && (grid.contains(at) || at.y > SEA_LEVEL);
    let mut seen = vec![front + u, front + v];
    seen.retain(|&at| open(at));
    if !seen.is_empty() && open(front + u + v) {
        seen.push(front + u + v);
    }
    let openness = seen.len() as u8;
    seen.resize(4, front);
    [openness, seen.iter().map(|&at| light.at(at).sun()).sum(), seen.iter().map(|&at| light.at(at).lamp()).sum()]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_mesh_covers_exactly_the_visible_faces_once_each(edits in edits()) {
        let grid = edited_meadow(&edits);
        let mut covered = HashMap::new();
        for layer in [Layer::Solid, Layer::Liquid, Layer::Clear] {
            for quad in quads(&grid, layer) {
                prop_assert_eq!(windings(&quad), [face_of(&quad).normal() * cells_behind(&quad).count() as i32; 2]);
                for at in cells_behind(&quad) {
                    prop_assert_eq!(quad[0].block(), grid.get(at).block());
                    prop_assert!(covered.insert((at, face_of(&quad)), layer).is_none(), "{} is covered twice", at);
                }
            }
        }
        for (at, face) in all_cells().flat_map(|at| Face::ALL.map(|face| (at, face))) {
            prop_assert_eq!(covered.remove(&(at, face)), layer_showing(&grid, at, face), "{:?} of {}", face, at);
        }
        prop_assert!(covered.is_empty());
    }

    #[test]
    fn a_merged_quad_is_shaded_as_each_of_its_faces_would_be(edits in edits()) {
        let grid = edited_meadow(&edits);
        let light = Light::new(&grid);
        for quad in quads(&grid, Layer::Solid) {
            let low = quad[0].position().min(quad[2].position());
            for vertex in quad {
                let within = (vertex.position() - low).signum() + face_of(&quad).normal().max(IVec3::ZERO);
                for at in cells_behind(&quad) {
                    let expected = shade(&grid, &light, at, face_of(&quad), at + within);
                    prop_assert_eq!([vertex.openness(), vertex.sun(), vertex.lamp()], expected, "at {}", at);
                }
            }
        }
    }
}

#[test]
fn lava_is_drawn_apart_from_water() {
    let mut grid = meadow();
    grid.set(ALOFT, Cell::of(BlockId::LAVA));
    assert_eq!(quads(&grid, Layer::Lava).len(), 6);
    assert!(quads(&grid, Layer::Liquid).iter().all(|quad| quad[0].block() != BlockId::LAVA));
}

#[test]
fn studs_are_modelled_on_the_bare_studded_tops_within_reach() {
    let mut grid = Grid::new(32);
    let tops = [BlockId::AIR, BlockId::TULIP, BlockId::CARPET_RED, BlockId::WATER, BlockId::HAY];
    for (x, top) in (0..).zip(tops).chain([(9, BlockId::AIR)]) {
        grid.set(ALOFT + IVec3::X * x, Cell::of(BlockId::BRICK_RED));
        grid.set(ALOFT + ivec3(x, 1, 0), Cell::of(top));
    }
    let studs = isles_voxels::studs_near(&grid, &Light::new(&grid), ALOFT, 8);
    assert_eq!(studs.iter().map(|stud| stud.position() - ALOFT).collect::<Vec<_>>(), [ivec3(0, 1, 0), ivec3(1, 1, 0)]);
}
