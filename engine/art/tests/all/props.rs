use std::collections::BTreeSet;

use glam::{IVec3, Vec3, ivec3};
use isles_art::{Fit, Piece, Placed, fruit_on, is_modelled, prop_pieces, standing_in};
use isles_catalog::{BlockId, Cell, Facing, Rest, Shape};

use crate::{assert_winds_outward, bounds, points};

fn modelled() -> impl Iterator<Item = Cell> {
    BlockId::all().map(Cell::of).filter(|&cell| is_modelled(cell))
}

pub fn alone(cell: Cell) -> Vec<Placed> {
    prop_pieces(cell, Fit::default(), 0.0, 0.0)
}

/// The pieces of a cell at the origin with others about it, from the middle of its floor.
pub fn among(cell: Cell, others: &[([i32; 2], Cell)]) -> Vec<Placed> {
    let cells = |at: IVec3| match others.iter().find(|([x, z], _)| ivec3(*x, 0, *z) == at) {
        Some(&(_, other)) => other,
        None if at == IVec3::ZERO => cell,
        None => Cell::AIR,
    };
    let mut place = standing_in(IVec3::ZERO, cell);
    place.translation = Vec3::ZERO.into();
    let pieces = prop_pieces(cell, Fit::at(&cells, IVec3::ZERO), 0.0, 0.0);
    pieces.into_iter().map(|placed| Placed { place: place * placed.place, ..placed }).collect()
}

pub fn reaches_the_edge(pieces: &[Placed], [x, z]: [i32; 2]) -> bool {
    points(pieces).iter().any(|point| (point.dot(ivec3(x, 0, z).as_vec3()) - 0.5).abs() < 1e-4)
}

#[test]
fn every_model_in_every_state_is_right_side_out() {
    let states = modelled().flat_map(|cell| (0..cell.def().states).map(move |state| cell.with_state(state)));
    let trinkets = [Piece::Brick, Piece::Sprout, Piece::Droplet, Piece::Cloud, Piece::Blob];
    let pieces: BTreeSet<_> = states.flat_map(alone).map(|placed| placed.piece).chain(trinkets).collect();
    pieces.into_iter().for_each(assert_winds_outward);
}

#[test]
fn all_furniture_the_desk_chair_too_stays_inside_its_cell() {
    // A world's gate towers over its cell on purpose.
    for cell in modelled().filter(|cell| cell.def().shape == Shape::Furniture && cell.block() != BlockId::WORLD_GATE) {
        let (low, high) = bounds(&alone(cell));
        let is_inside =
            low.cmpge(Vec3::new(-0.51, -0.02, -0.51)).all() && high.cmple(Vec3::new(0.51, 1.01, 0.51)).all();
        assert!(is_inside, "{} is from {low} to {high}", cell.def().key);
    }
}

#[test]
fn each_seats_surface_is_as_high_as_the_catalog_says() {
    for (cell, seat) in modelled().filter_map(|cell| Some((cell, cell.def().seat?))) {
        let is_sat_on = |point: &Vec3| point.x.abs() < 0.1 && (0.0..0.3).contains(&(point.z + seat.set_back));
        let middle = points(&alone(cell)).into_iter().filter(is_sat_on);
        let top = middle.map(|point| point.y).fold(0.0, f32::max);
        assert!((top - seat.height).abs() < 0.025, "{} is {top} high", cell.def().key);
    }
}

#[test]
fn a_carpet_lies_on_the_floor_and_a_picture_hangs_at_the_back() {
    assert!(bounds(&alone(Cell::of(BlockId::CARPET_PINK))).1.y < 0.05);
    assert!(bounds(&alone(Cell::of(BlockId::PICTURE))).1.z < -0.35);
}

#[test]
fn a_picture_with_no_wall_behind_it_stands_on_an_easel_or_with_no_floor_either_hangs_from_balloons() {
    let picture = Cell::of(BlockId::PICTURE).with_facing(Facing::East);
    for (stone, holder) in [(IVec3::NEG_X, None), (IVec3::NEG_Y, Some(Piece::Easel)), (IVec3::X, Some(Piece::Balloons))]
    {
        let cells = |at| match at {
            IVec3::ZERO => picture,
            _ if at == stone => Cell::of(BlockId::STONE),
            _ => Cell::AIR,
        };
        let pieces = prop_pieces(picture, Fit::at(&cells, IVec3::ZERO), 0.0, 0.0);
        assert_eq!(pieces.get(1).map(|placed| placed.piece), holder);
        let (low, high) = bounds(&pieces);
        assert!(low.y > -0.02 && high.y < 1.01 && low.z > -0.51 && high.z < 0.51, "from {low} to {high}");
    }
}

#[test]
fn the_tea_table_has_tea_laid_at_each_side_of_its_cloth() {
    let laid: Vec<_> = points(&alone(Cell::of(BlockId::TEA_TABLE))).into_iter().filter(|point| point.y > 0.7).collect();
    for side in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z, Vec3::ZERO] {
        assert!(laid.iter().any(|point| point.with_y(0.0).distance(side * 0.33) < 0.06));
    }
}

#[test]
fn models_that_give_light_glow_and_fires_and_stars_move() {
    for cell in modelled().filter(|cell| cell.def().light > 0) {
        assert!(alone(cell).iter().flat_map(|placed| placed.piece.model().vertices).any(|vertex| vertex.glow == 255));
    }
    for cell in [BlockId::FIREPLACE, BlockId::STAR_PIECE].map(Cell::of) {
        assert_ne!(prop_pieces(cell, Fit::default(), 0.0, 0.2), alone(cell));
    }
}

#[test]
fn six_crops_look_different_at_each_of_four_stages_and_are_in_full_colour_only_when_ripe() {
    let mut seen = Vec::new();
    for (crop, stage) in
        modelled().filter(|cell| cell.def().states == 4).flat_map(|crop| (0..4).map(move |at| (crop, at)))
    {
        let pieces = alone(crop.with_state(stage));
        let is_ripe = |placed: &Placed| placed.piece == Piece::Fruit(crop.block()) && placed.tint == crop.def().accent;
        assert_eq!(pieces.iter().any(is_ripe), stage == 3);
        assert!(!seen.contains(&pieces));
        seen.push(pieces);
    }
    assert_eq!(seen.len(), 24);
}

#[test]
fn five_fruits_hang_in_shapes_of_their_own_until_they_are_picked() {
    let hanging = |leaves: Cell| fruit_on(&|at| if at == IVec3::ZERO { leaves } else { Cell::AIR }, IVec3::ZERO, 0.0);
    let mut shapes = Vec::new();
    for leaves in BlockId::all().map(Cell::of).filter(|cell| cell.has_fruit()) {
        let shape = hanging(leaves).unwrap().1.piece.model();
        assert!(!shapes.contains(&shape) && hanging(leaves.with_state(1)).is_none());
        shapes.push(shape);
    }
    assert_eq!(shapes.len(), 5);
}

#[test]
fn sofas_benches_and_counters_join_side_by_side_when_they_face_alike() {
    for block in [BlockId::SOFA, BlockId::BENCH, BlockId::COUNTER] {
        for facing in Facing::ALL {
            let (cell, (x, z)) = (Cell::of(block).with_facing(facing), facing.step());
            let (beside, single) = ([z, -x], among(cell, &[]));
            let joined = among(cell, &[(beside, cell)]);
            assert!(reaches_the_edge(&joined, beside) && joined != single);
            assert_eq!(among(cell, &[(beside, cell.with_facing(facing.opposite())), ([x, z], cell)]), single);
        }
    }
}

#[test]
fn a_sofa_has_arms_only_at_its_ends() {
    let sofa = Cell::of(BlockId::SOFA);
    let arms = |others: &[_]| {
        let over_the_seat = points(&among(sofa, others)).into_iter().filter(|point| point.y > 0.5 && point.z > 0.2);
        over_the_seat.map(|point| point.x.signum() as i32).collect::<BTreeSet<_>>()
    };
    assert_eq!(arms(&[]), [-1, 1].into());
    assert_eq!(arms(&[([1, 0], sofa)]), [-1].into());
    assert!(arms(&[([1, 0], sofa), ([-1, 0], sofa)]).is_empty());
}

#[test]
fn tables_carpets_and_fences_join_on_exactly_the_sides_where_their_like_is() {
    let sides = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    let table = Cell::of(BlockId::TABLE);
    let [carpet, fence] = [BlockId::CARPET_BLUE, BlockId::FENCE].map(Cell::of);
    for (cell, like) in
        [(table.with_facing(Facing::East), table), (carpet, carpet), (fence, fence), (fence, Cell::of(BlockId::STONE))]
    {
        for set in 1..16 {
            let others: Vec<_> = (0..4).filter(|side| set >> side & 1 == 1).map(|side| (sides[side], like)).collect();
            let pieces = among(cell, &others);
            assert_eq!(
                sides.map(|side| reaches_the_edge(&pieces, side)),
                sides.map(|side| others.contains(&(side, like)))
            );
        }
    }
    assert_eq!(among(carpet, &[([1, 0], Cell::of(BlockId::CARPET_RED))]), among(carpet, &[]));
}

#[test]
fn a_stack_of_fences_by_itself_is_one_unbroken_pole() {
    let fence = Cell::of(BlockId::FENCE);
    let cells = |at: IVec3| if at.with_y(0) == IVec3::ZERO && (0..3).contains(&at.y) { fence } else { Cell::AIR };
    for y in 0..3 {
        let (low, high) = bounds(&prop_pieces(fence, Fit::at(&cells, IVec3::Y * y), 0.0, 0.0));
        assert!(low.y < 0.01 && high.y > 0.99 && high.x < 0.2);
    }
}

#[test]
fn two_beds_or_sleeping_bags_in_line_are_one_with_a_pillow_at_the_back_and_a_third_starts_another() {
    for bed in modelled().filter(|cell| cell.def().seat.is_some_and(|seat| seat.rest == Rest::Lie)) {
        let mattress = bed.def().seat.unwrap().height;
        let has_pillow = |pieces: &[Placed]| {
            points(pieces)
                .iter()
                .any(|point| point.y > mattress + 0.04 && point.x.abs() < 0.3 && (-0.4..-0.2).contains(&point.z))
        };
        let (head, foot) = (among(bed, &[([0, 1], bed)]), among(bed, &[([0, -1], bed)]));
        assert!(has_pillow(&head) && reaches_the_edge(&head, [0, 1]));
        assert!(!has_pillow(&foot) && reaches_the_edge(&foot, [0, -1]));
        assert_eq!(among(bed, &[([0, -1], bed), ([0, -2], bed)]), among(bed, &[]));
        assert!(reaches_the_edge(&among(bed, &[([1, 0], bed)]), [1, 0]));
    }
}
