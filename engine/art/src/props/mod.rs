//! The blocks that are models. Each stands on the middle of its cell's floor, with its front towards +z.

mod crops;
mod doors;
mod export;
mod garden;
mod gashapon;
mod home;
mod jewels;
mod joins;
mod kitchen;
mod mining;
mod pianos;
mod school;
mod screens;
mod seats;

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, IVec3, Quat, Vec3, vec3};
use isles_catalog::{BlockId, Cell, Facing, Pattern, Rgb, Shape, rgb};
use isles_voxels::Track;

use crate::bits::Bit;
use crate::{Model, Piece, Placed, pieces};
pub(crate) use crops::{SEEDLING, fruit};
pub use doors::DoorPart;
pub(crate) use doors::{door_frame, door_leaf};
pub use export::props_of;
pub(crate) use garden::POLE;
pub(crate) use gashapon::CAPSULE;
pub(crate) use home::{BALLOONS, EASEL, FLAME};
pub use joins::Joins;
pub use mining::RailPart;
pub(crate) use pianos::PIANO_BENCH;
pub(crate) use school::{DOODLES, STAND};
pub(crate) use seats::{LONG_QUILT, QUILT};

const UNRIPE: Rgb = rgb(0xb4e070);
const TWINKLE: Rgb = rgb(0xfffbd6);
const CARPETS: [BlockId; 4] = [BlockId::CARPET_RED, BlockId::CARPET_BLUE, BlockId::CARPET_GREEN, BlockId::CARPET_PINK];
/// Each with the leaves whose fruit it will bear.
const SAPLINGS: [(BlockId, BlockId); 5] = [
    (BlockId::APPLE_SPROUT, BlockId::APPLE_LEAVES),
    (BlockId::ORANGE_SPROUT, BlockId::ORANGE_LEAVES),
    (BlockId::PEACH_SPROUT, BlockId::PEACH_LEAVES),
    (BlockId::PEAR_SPROUT, BlockId::PEAR_LEAVES),
    (BlockId::CHERRY_SPROUT, BlockId::CHERRY_LEAVES),
];

/// What is at each place, on an island or in a stamp.
pub type Cells<'a> = &'a dyn Fn(IVec3) -> Cell;

/// How a prop fits in with the cells around it. The default is all by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub part: DoorPart,
    pub joins: Joins,
    /// A fence that joins nothing sideways, and holds something up or stands on another.
    pub is_pole: bool,
    pub hanging: Hanging,
    pub track: Option<Track>,
    /// For a chalkboard, so that a long one does not say the same thing all along.
    pub doodle: u8,
}

/// What holds up a picture, or anything else that is meant for a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hanging {
    #[default]
    Wall,
    Easel,
    Balloons,
}

impl Hanging {
    fn at(cells: Cells, at: IVec3) -> Hanging {
        let (x, z) = cells(at).facing().step();
        if !cells(at).def().hangs() || cells(at - IVec3::new(x, 0, z)).def().shape == Shape::Cube {
            Hanging::Wall
        } else if cells(at - IVec3::Y).is_solid() || cells(at - IVec3::Y).def().hangs() {
            Hanging::Easel
        } else {
            Hanging::Balloons
        }
    }
}

impl Fit {
    pub fn at(cells: Cells, at: IVec3) -> Fit {
        let part = if cells(at).def().shape == Shape::Door { DoorPart::at(cells, at) } else { DoorPart::Whole };
        let (joins, is_fence) = (Joins::at(cells, at), |up: i32| cells(at + IVec3::Y * up).block() == BlockId::FENCE);
        let is_pole = is_fence(0) && joins.0 == 0 && (cells(at + IVec3::Y).is_solid() || is_fence(-1));
        let doodle = at.element_sum().rem_euclid(DOODLES.len() as i32) as u8;
        Fit { part, joins, is_pole, hanging: Hanging::at(cells, at), track: Track::at(cells, at), doodle }
    }
}

pub fn is_modelled(cell: Cell) -> bool {
    cell.def().pattern == Pattern::Model
}

/// On the middle of a cell's floor, turned the way that it faces. A wild plant faces any way.
pub fn standing_in(at: IVec3, cell: Cell) -> Affine3A {
    let grows_any_way = cell.def().shape == Shape::Plant && cell.def().states == 1;
    let yaw = if grows_any_way { (at.x * 5 + at.z * 3) as f32 * 0.8 } else { cell.facing().yaw() };
    Affine3A::from_rotation_translation(Quat::from_rotation_y(yaw), at.as_vec3() + vec3(0.5, 0.0, 0.5))
}

/// The pieces of a modelled cell. `swing` goes from 0 for a shut door to 1 for an open one.
pub fn prop_pieces(cell: Cell, fit: Fit, swing: f32, time_s: f32) -> Vec<Placed> {
    let (block, tint) = (cell.block(), cell.def().colour);
    let whole = |block, place| Placed { piece: Piece::Prop(block, Joins::default()), place, tint };
    if let Some(&(_, leaves)) = SAPLINGS.iter().find(|(sapling, _)| *sapling == block) {
        let fruit = posed(Piece::Fruit(leaves), vec3(0.14, 0.42, 0.2), 0.0, Vec3::splat(0.48), cell.def().accent);
        return vec![whole(BlockId::TREE_SPROUT, Affine3A::IDENTITY), fruit];
    }
    match block {
        BlockId::RAILS => vec![mining::rails(fit.track)],
        BlockId::MINING_BOMB => mining::bomb(time_s),
        BlockId::WORLD_DOOR => pieces::door(fit.part, swing, tint),
        BlockId::WORLD_GATE => pieces::gate(cell, time_s),
        _ if jewels::is_one(block) => jewels::pieces(block, time_s),
        _ if cell.def().shape == Shape::Door => doors::pieces(fit.part, swing, tint),
        _ if !crops::leaves(block).is_empty() => crop(cell, time_s),
        _ if fit.is_pole => vec![Placed { piece: Piece::Pole, place: Affine3A::IDENTITY, tint }],
        _ if joins::joins_all_round(block) => vec![all_round(block, fit.joins)],
        BlockId::PICTURE if fit.hanging != Hanging::Wall => {
            // Each place brings the picture forward from the back of its cell.
            let (piece, size, lean, at) = match fit.hanging {
                Hanging::Easel => (Piece::Easel, 0.8, -0.25, vec3(0.0, 0.29, 0.61)),
                _ => (Piece::Balloons, 0.7, 0.0, vec3(0.0, -0.1, 0.32)),
            };
            let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_x(lean), at);
            vec![whole(block, place), Placed { piece, place: Affine3A::IDENTITY, tint }]
        }
        _ if cell.def().hangs() => hung(block, fit),
        BlockId::GASHAPON | BlockId::MONSTER_GASHAPON => gashapon::pieces(block),
        BlockId::FIREPLACE => {
            let flames =
                [(0.0, 1.0, 7.0), (-0.14, 0.68, 9.1), (0.14, 0.74, 8.3)].map(|(x, size, pace): (f32, f32, f32)| {
                    let lick = 0.13 * (time_s * pace).sin() + 0.07 * (time_s * pace * 2.3).sin();
                    let scale = vec3(1.0 - lick / 2.0, 1.0 + lick, 1.0) * size;
                    posed(Piece::Flame, vec3(x, 0.15, 0.08 + x.abs() / 3.0), lick, scale, tint)
                });
            [&[whole(block, Affine3A::IDENTITY)], flames.as_slice()].concat()
        }
        BlockId::STAR_PIECE => {
            let turn = Quat::from_rotation_y(time_s * 1.2);
            let star = whole(block, Affine3A::from_rotation_translation(turn, Vec3::Y * 0.04 * (time_s * 2.4).sin()));
            vec![star, twinkle(vec3(0.33, 0.75, 0.1), time_s), twinkle(vec3(-0.34, 0.3, 0.15), time_s + 0.7)]
        }
        _ => vec![Placed { piece: Piece::Prop(block, fit.joins), place: Affine3A::IDENTITY, tint }],
    }
}

/// The fruit of the leaves at `at`, and the open cell that it hangs in.
pub fn fruit_on(cells: Cells, at: IVec3, time_s: f32) -> Option<(IVec3, Placed)> {
    let leaves = Some(cells(at)).filter(|cell| cell.has_fruit())?;
    let step = |facing: Facing| IVec3::new(facing.step().0, 0, facing.step().1);
    let facing = Facing::ALL.into_iter().find(|&facing| cells(at + step(facing)) == Cell::AIR)?;
    let sway = Quat::from_rotation_z(0.14 * (time_s * 1.7 + at.element_sum() as f32).sin());
    let centre = at.as_vec3() + 0.5 + step(facing).as_vec3() * 0.64;
    let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(facing.yaw()) * sway, centre);
    Some((at + step(facing), Placed { piece: Piece::Fruit(leaves.block()), place, tint: leaves.def().accent }))
}

/// Turned so that six models serve for all sixteen ways of being joined.
fn all_round(block: BlockId, joins: Joins) -> Placed {
    // A lone post would not look like a fence.
    let joins = if block == BlockId::FENCE && joins.0 == 0 { Joins(joins::SIDES) } else { joins };
    let quarters = (0..4).min_by_key(|&quarters| joins.turned(quarters)).unwrap_or(0);
    let piece = Piece::Prop(if CARPETS.contains(&block) { CARPETS[0] } else { block }, joins.turned(quarters));
    Placed { piece, place: Affine3A::from_rotation_y(f32::from(quarters) * FRAC_PI_2), tint: block.def().colour }
}

/// It stays at the back of its cell with a wall or without, where its neighbours and any drawing on it expect it.
fn hung(block: BlockId, fit: Fit) -> Vec<Placed> {
    let part = |piece, at| posed(piece, at, 0.0, Vec3::ONE, block.def().colour);
    let mut pieces = vec![part(Piece::Prop(block, fit.joins), Vec3::ZERO)];
    match fit.hanging {
        Hanging::Wall => {}
        Hanging::Easel => pieces.push(part(Piece::Stand, Vec3::ZERO)),
        Hanging::Balloons => pieces.push(part(Piece::Balloons, vec3(0.0, 0.38, -0.485))),
    }
    if block == BlockId::CHALKBOARD {
        pieces.push(part(Piece::Doodle(fit.doodle), vec3(0.0, 0.55, -0.46)));
    }
    pieces
}

fn crop(cell: Cell, time_s: f32) -> Vec<Placed> {
    let (block, ripe) = (cell.block(), cell.def().accent);
    let grown = |piece, size: f32, tint| posed(piece, Vec3::ZERO, 0.0, Vec3::splat(size), tint);
    let leaves = |size| grown(Piece::Prop(block, Joins::default()), size, cell.def().colour);
    let lies_on_the_ground =
        matches!(block, BlockId::PUMPKIN_PLANT | BlockId::WATERMELON_PLANT | BlockId::CARROT_PLANT);
    match cell.state() {
        0 => vec![grown(Piece::Seedling, 1.0, ripe)],
        1 => vec![leaves(0.64), grown(Piece::Seedling, 1.0, ripe)],
        2 => vec![leaves(0.8), grown(Piece::Fruit(block), if lies_on_the_ground { 0.5 } else { 0.76 }, UNRIPE)],
        _ => vec![leaves(1.0), grown(Piece::Fruit(block), 1.0, ripe), twinkle(vec3(0.34, 0.72, 0.2), time_s)],
    }
}

fn twinkle(at: Vec3, time_s: f32) -> Placed {
    posed(Piece::Sparkle, at, time_s, Vec3::splat(0.085 + 0.05 * (time_s * 4.5).cos()), TWINKLE)
}

fn posed(piece: Piece, at: Vec3, roll: f32, scale: Vec3, tint: Rgb) -> Placed {
    Placed { piece, place: Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(roll), at), tint }
}

pub(crate) fn model(block: BlockId, joins: Joins) -> Model {
    jewels::model(block).unwrap_or_else(|| Model::joined(bits(block), joins, block.def().accent))
}

fn bits(block: BlockId) -> &'static [Bit] {
    match block {
        BlockId::CHAIR => seats::CHAIR,
        BlockId::ROCKING_CHAIR => seats::ROCKING_CHAIR,
        BlockId::DESK_CHAIR => seats::DESK_CHAIR,
        BlockId::SOFA => seats::SOFA,
        BlockId::BENCH => seats::BENCH,
        BlockId::BED => seats::BED,
        BlockId::SLEEPING_BAG => seats::SLEEPING_BAG,
        BlockId::COUNTER => kitchen::COUNTER,
        BlockId::STOVE => kitchen::STOVE,
        BlockId::FRIDGE => kitchen::FRIDGE,
        BlockId::TABLE => kitchen::TABLE,
        BlockId::TEA_TABLE => kitchen::TEA_TABLE,
        BlockId::GAME_TABLE => kitchen::GAME_TABLE,
        BlockId::TV => screens::TV,
        BlockId::RETRO_TV => screens::RETRO_TV,
        BlockId::WALL_TV => screens::WALL_TV,
        BlockId::BROADCAST_STATION => screens::BROADCAST_STATION,
        BlockId::ARCADE_BLOBS => screens::ARCADE_BLOBS,
        BlockId::ARCADE_PAIRS => screens::ARCADE_PAIRS,
        BlockId::GASHAPON => gashapon::GASHAPON,
        BlockId::MONSTER_GASHAPON => gashapon::MONSTER_GASHAPON,
        BlockId::PIANO => pianos::PIANO,
        BlockId::GRAND_PIANO => pianos::GRAND_PIANO,
        BlockId::SCHOOL_DESK => school::SCHOOL_DESK,
        BlockId::CHALKBOARD => school::CHALKBOARD,
        BlockId::DRAWING_BOARD => school::DRAWING_BOARD,
        BlockId::PICTURE_FRAME => school::PICTURE_FRAME,
        BlockId::BOOKSHELF => home::BOOKSHELF,
        BlockId::COMPUTER => home::COMPUTER,
        BlockId::FIREPLACE => home::FIREPLACE,
        BlockId::PICTURE => home::PICTURE,
        BlockId::FLOOR_LAMP => home::FLOOR_LAMP,
        BlockId::POTTED_PLANT => home::POTTED_PLANT,
        BlockId::CARPET_RED => home::CARPET,
        BlockId::WATERING_CAN => garden::WATERING_CAN,
        BlockId::SCARECROW => garden::SCARECROW,
        BlockId::FENCE => garden::FENCE,
        BlockId::GUMDROP => garden::GUMDROP,
        BlockId::LOLLIPOP => garden::LOLLIPOP,
        BlockId::TREE_SPROUT => garden::TREE_SPROUT,
        BlockId::PINE_SPROUT => garden::PINE_SPROUT,
        BlockId::CANDY_SPROUT => garden::CANDY_SPROUT,
        BlockId::STAR_PIECE => garden::STAR_PIECE,
        BlockId::MINING_BOMB => mining::BOMB,
        _ if crops::leaves(block).is_empty() => pieces::bits(block),
        _ => crops::leaves(block),
    }
}
