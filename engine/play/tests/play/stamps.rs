//! Stamps, and what the tents, the office and the tea party promise.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Count, Facing, Rest, Shape};
use isles_features::tea_parties::is_tea_seat;
use isles_features::tents::is_in_a_tent;
use isles_features::tools::{BUILT_THERE, BrushSize, Stroke, Tool, Undo};
use isles_island::{Spot, edits, sky};
use isles_terrain::Stamp;
use isles_voxels::{Grid, Light, body};

use crate::party::*;

const TENTS: [Stamp; 2] = [Stamp::CircusTent, Stamp::CampingTent];

fn step(facing: Facing) -> IVec3 {
    IVec3::new(facing.step().0, 0, facing.step().1)
}

/// Six cells from the start, facing it.
fn stamping(party: &Party, stamp: Stamp, front: Facing) -> Stroke {
    stroke(Tool::Stamp(stamp, front), BrushSize::Small, party.at(0, -1, 0) - step(front) * 6)
}

/// The stamp put down, and where each of its cells went.
fn stamped_on(mut party: Party, stamp: Stamp, front: Facing) -> (Party, Vec<(IVec3, Cell)>) {
    let stroke = stamping(&party, stamp, front);
    party.act(OWNER, &stroke);
    let origin = stroke.at.cell() + IVec3::Y;
    (party, stamp.cells(front).into_iter().map(|(at, cell)| (origin + at, cell)).collect())
}

fn stamped(stamp: Stamp, front: Facing) -> (Party, Vec<(IVec3, Cell)>) {
    stamped_on(two_on_a_lawn(), stamp, front)
}

fn places_of(cells: &[(IVec3, Cell)], block: BlockId) -> Vec<IVec3> {
    cells.iter().filter(|(_, cell)| cell.block() == block).map(|&(at, _)| at).collect()
}

/// Every cell that can be walked to from `from`, a step up or down at a time, without going through `shut`.
fn walkable(grid: &Grid, from: IVec3, shut: impl Fn(IVec3) -> bool) -> Vec<IVec3> {
    let is_open = |at: IVec3| !grid.get(at).is_solid() || grid.get(at).def().shape == Shape::Door;
    let stands = |at: IVec3| is_open(at) && is_open(at + IVec3::Y) && !is_open(at - IVec3::Y);
    let mut seen = std::collections::HashSet::from([from]);
    let mut left = vec![from];
    while let Some(at) = left.pop() {
        for to in Facing::ALL.into_iter().flat_map(|way| [-1, 0, 1].map(|up| at + step(way) + IVec3::Y * up)) {
            let has_headroom = to.y == at.y || is_open(if to.y > at.y { at } else { to } + IVec3::Y * 2);
            if (to - from).abs().max_element() < 34 && stands(to) && has_headroom && !shut(to) && seen.insert(to) {
                left.push(to);
            }
        }
    }
    seen.into_iter().collect()
}

#[test]
fn every_stamp_goes_down_whole_as_one_edit_and_one_undo_takes_it_away() {
    for (stamp, front) in Stamp::ALL.into_iter().zip(Facing::ALL.into_iter().cycle()) {
        let (mut party, cells) = stamped(stamp, front);
        for &(at, cell) in &cells {
            assert_eq!(party.view(FRIEND).grid().get(at), cell, "{stamp:?} at {at}");
        }
        assert_eq!(party.progress(OWNER).count(Count::Stamps), 1);
        party.act(OWNER, &Undo);
        assert_eq!(party.island().grid(), two_on_a_lawn().island().grid(), "{stamp:?}");
    }
}

#[test]
fn a_stamp_that_would_land_on_a_player_is_refused_whole() {
    let mut party = two_on_a_lawn();
    let on_me = stroke(Tool::Stamp(Stamp::Heart, Facing::South), BrushSize::Small, party.at(0, -1, 0));
    assert_eq!(party.ask(OWNER, &on_me), Err(edits::IN_A_PLAYER));
    assert_eq!(party.count(BlockId::BRICK_PINK), 0);
}

#[test]
fn the_cozy_house_is_seven_by_seven_and_furnished_with_a_way_to_the_bed() {
    let (party, cells) = stamped(Stamp::CozyHouse, Facing::East);
    let walls = places_of(&cells, BlockId::BRICK_YELLOW);
    let size =
        walls.iter().copied().reduce(IVec3::max).unwrap() - walls.iter().copied().reduce(IVec3::min).unwrap() + 1;
    assert_eq!((size.x, size.z), (7, 7));
    let floor = walkable(party.island().grid(), party.at(0, 0, 0), |_| false);
    for block in [BlockId::BED, BlockId::SOFA, BlockId::CHAIR, BlockId::FIREPLACE] {
        let is_reached = |at: &IVec3| Facing::ALL.iter().any(|&side| floor.contains(&(*at + step(side))));
        assert!(places_of(&cells, block).iter().any(is_reached), "{}", block.def().name);
    }
}

#[test]
fn the_castle_towers_stair_leads_to_its_top() {
    let (party, _) = stamped(Stamp::CastleTower, Facing::North);
    let highest = walkable(party.island().grid(), party.at(0, 0, 0), |_| false).iter().map(|at| at.y).max();
    assert!(highest >= Some(party.at(0, 10, 0).y));
}

#[test]
fn both_tents_are_bigger_than_any_other_stamp_and_the_circus_is_23_wide_and_20_high() {
    let size = |stamp: Stamp| {
        let cells = stamp.cells(Facing::South);
        let all = || cells.iter().map(|&(at, _)| at);
        let (low, high) = (all().reduce(IVec3::min).unwrap(), all().reduce(IVec3::max).unwrap());
        (high.x - low.x + 1, high.y + 1, cells.len())
    };
    for (tent, other) in TENTS.into_iter().flat_map(|tent| Stamp::ALL.map(|other| (tent, other))) {
        assert!(TENTS.contains(&other) || size(tent).0 > size(other).0 && size(tent).2 > size(other).2, "{other:?}");
    }
    assert!(matches!(size(Stamp::CircusTent), (23, 20, _)));
}

#[test]
fn a_tent_hollows_out_a_hill_in_one_edit_whichever_way_it_faces() {
    let span = || -30..=30_i32;
    let ring = span().flat_map(|x| span().map(move |z| (x, z))).filter(|(x, z)| x.abs().max(z.abs()) > 6);
    let hill: Vec<_> = ring.flat_map(|(x, z)| (0..22).map(move |y| ([x, y, z], Cell::of(BlockId::STONE)))).collect();
    for (tent, front) in TENTS.into_iter().flat_map(|tent| Facing::ALL.map(|front| (tent, front))) {
        let (party, cells) = stamped_on(Party::of_two_on(lawn_with(&hill)), tent, front);
        assert!(cells.iter().all(|&(at, cell)| party.island().grid().get(at) == cell), "{tent:?} {front:?}");
    }
}

#[test]
fn cloth_hangs_over_all_of_a_tents_floor_and_nowhere_else_nor_over_a_house() {
    for stamp in [Stamp::CircusTent, Stamp::CampingTent, Stamp::CozyHouse] {
        let (party, cells) = stamped(stamp, Facing::West);
        let floor: Vec<IVec3> =
            cells.iter().map(|&(at, _)| at + IVec3::Y).filter(|at| at.y == party.at(0, 0, 0).y).collect();
        for at in (-40..40).flat_map(|x| (-40..40).map(move |z| (x, z))).map(|(x, z)| party.at(x, 0, z)) {
            let is_covered = is_in_a_tent(party.island().grid(), Spot::of(at).floor());
            assert_eq!(is_covered, stamp != Stamp::CozyHouse && floor.contains(&at), "{stamp:?} at {at}");
        }
    }
}

#[test]
fn the_only_way_into_a_tent_is_at_the_front() {
    for (tent, front) in TENTS.into_iter().flat_map(|tent| Facing::ALL.map(|front| (tent, front))) {
        let (party, _) = stamped(tent, front);
        let (grid, start) = (party.island().grid(), party.at(0, 0, 0));
        let middle = start - step(front) * 12;
        let is_doorway =
            |at: IVec3| (at - start).dot(step(front)) == -6 && (at - start).cross(step(front)).y.abs() <= 3;
        assert!(walkable(grid, start, |_| false).contains(&middle), "{tent:?} {front:?}");
        assert!(!walkable(grid, start, is_doorway).contains(&middle), "{tent:?} {front:?}");
    }
}

#[test]
fn a_tent_has_lamplit_room_for_everyone() {
    for tent in TENTS {
        let (party, _) = stamped(tent, Facing::South);
        let (grid, start) = (party.island().grid(), party.at(0, 0, 0));
        let light = Light::new(grid);
        let mut inside = walkable(grid, start, |_| false);
        inside.retain(|&at| at.y == start.y && is_in_a_tent(grid, Spot::of(at).floor()));
        assert!(inside.len() > 100, "{tent:?}");
        assert!(inside.iter().all(|&at| light.at(at).lamp() >= 2), "{tent:?}");
    }
}

#[test]
fn the_circus_ring_is_trampolines_with_stars_round_it_and_three_rows_of_benches_facing_it() {
    let (party, cells) = stamped(Stamp::CircusTent, Facing::South);
    let middle = party.at(0, -1, -17);
    let out = |at: &IVec3| (*at - middle).with_y(0).as_vec3().length().round() as i32;
    assert!(places_of(&cells, BlockId::TRAMPOLINE).iter().filter(|at| at.y == middle.y && out(at) <= 3).count() > 30);
    assert!(places_of(&cells, BlockId::STAR_BLOCK).iter().filter(|at| out(at) == 4).count() >= 8);
    let benches = places_of(&cells, BlockId::BENCH);
    let rows: std::collections::BTreeSet<_> = benches.iter().map(|at| (out(at), at.y - middle.y)).collect();
    assert_eq!(rows, [(7, 1), (8, 2), (9, 3)].into());
    assert!(benches.iter().all(|&at| step(party.island().grid().get(at).facing()).dot(middle - at) > 0));
}

#[test]
fn the_camping_tent_has_a_long_sleeping_bag_for_each_of_eight_friends() {
    let (party, cells) = stamped(Stamp::CampingTent, Facing::East);
    let (grid, bags) = (party.island().grid(), places_of(&cells, BlockId::SLEEPING_BAG));
    let pillow_ends = bags.iter().filter(|&&at| grid.get(at + step(grid.get(at).facing())) == grid.get(at));
    assert_eq!((pillow_ends.count(), bags.len()), (8, 16));
}

#[test]
fn being_in_a_tent_is_a_camp_out_once_a_night_and_never_by_day() {
    let (mut party, _) = stamped(Stamp::CampingTent, Facing::North);
    party.walk(OWNER, Vec2::Y, 2_200);
    let camp_outs = |party: &Party| [OWNER, FRIEND].map(|who| party.progress(who).count(Count::CampOuts));
    assert_eq!(camp_outs(&party), [0, 0]);
    for night in 1..=2 {
        party.skip_until(|party| sky::is_night(party.island(), party.island().clock()));
        party.skip_until(|party| !sky::is_night(party.island(), party.island().clock()));
        assert_eq!(camp_outs(&party), [night, 0]);
    }
    assert!(party.has_sticker(OWNER, "Camp Out"));
}

#[test]
fn the_office_has_a_chair_facing_each_desk_whichever_way_it_goes_down() {
    for front in Facing::ALL {
        let (party, cells) = stamped(Stamp::Office, front);
        let (grid, desks) = (party.island().grid(), places_of(&cells, BlockId::COMPUTER));
        assert_eq!(desks.len(), 6);
        for at in desks {
            let chair = grid.get(at + step(grid.get(at).facing()));
            assert_eq!(chair.def().seat.map(|seat| seat.rest), Some(Rest::Roll));
            assert_eq!(chair.facing(), grid.get(at).facing().opposite());
            assert!(grid.get(at - IVec3::Y).is_solid() && body::fits(grid, Spot::of(at + IVec3::Y).floor()));
        }
    }
}

#[test]
fn the_tea_party_has_a_chair_facing_each_side_of_its_table_whichever_way_it_goes_down() {
    for front in Facing::ALL {
        let (party, cells) = stamped(Stamp::TeaParty, front);
        let (grid, table) = (party.island().grid(), places_of(&cells, BlockId::TEA_TABLE)[0]);
        assert_eq!(grid.get(table).facing(), front);
        for side in Facing::ALL {
            assert_eq!(grid.get(table + step(side)), Cell::of(BlockId::CHAIR).with_facing(side.opposite()));
            assert!(is_tea_seat(grid, Spot::of(table + step(side))));
        }
    }
}

#[test]
fn a_stamp_never_wipes_out_a_build_a_crop_or_another_stamp_but_may_stand_on_a_built_floor() {
    for (y, block, is_spared) in
        [(1, BlockId::BRICK_RED, true), (0, BlockId::CORN_PLANT, true), (-1, BlockId::PLANKS, false)]
    {
        let mut party = Party::of_two_on(lawn_with(&[([1, y, 9], Cell::of(block))]));
        let house = stamping(&party, Stamp::CozyHouse, Facing::North);
        assert_eq!(party.ask(FRIEND, &house), if is_spared { Err(BUILT_THERE) } else { Ok(()) });
        assert_eq!(party.ask(FRIEND, &house), Err(BUILT_THERE));
    }
}

#[test]
fn a_stamp_clears_landscape_that_was_always_there_but_not_what_a_player_built_of_it_until_that_is_gone() {
    for block in [BlockId::STONE, BlockId::SNOW, BlockId::COOKIE, BlockId::CLOUD] {
        let mut party = Party::of_two_on(lawn_with(&[([-1, 0, 9], Cell::of(block))]));
        let (house, at) = (stamping(&party, Stamp::CozyHouse, Facing::North), party.at(1, 0, 9));
        party.act(OWNER, &place(block, at));
        assert_eq!(party.ask(FRIEND, &house), Err(BUILT_THERE));
        party.ticks(5);
        party.assert_all_agree();
        party.act(OWNER, &pick_up(at));
        assert_eq!(party.ask(FRIEND, &house), Ok(()));
    }
}

#[test]
fn pines_can_be_planted_close_and_one_that_was_undone_goes_down_again_over_the_same_wild_tree() {
    let pine = |party: &Party, x| stroke(Tool::Stamp(Stamp::Pine, Facing::North), BrushSize::Small, party.at(x, -1, 6));
    let (_, cells) = stamped(Stamp::Pine, Facing::North);
    let middle = two_on_a_lawn().at(0, 0, 0);
    let wild: Vec<_> = cells.iter().map(|&(at, cell)| ((at - middle + IVec3::X).to_array(), cell)).collect();
    let mut party = Party::of_two_on(lawn_with(&wild));
    party.act(OWNER, &pine(&party, 0));
    party.act(OWNER, &Undo);
    for x in [0, -2, -4] {
        party.act(OWNER, &pine(&party, x));
    }
    let (foot, trunk) = cells.into_iter().min_by_key(|(at, _)| at.y).unwrap();
    for x in [0, -2, -4] {
        assert!((0..3).all(|y| party.block(foot + IVec3::new(x, y, 0)) == trunk.block()), "the trunk at {x} is whole");
    }
}

#[test]
fn a_tree_whose_leaves_would_reach_through_a_wall_is_refused() {
    let mut party = Party::of_two_on(lawn_with(&[([2, 2, 7], Cell::of(BlockId::BRICK_RED))]));
    assert_eq!(party.ask(OWNER, &stamping(&party, Stamp::Pine, Facing::North)), Err(BUILT_THERE));
}

#[test]
fn nothing_that_a_new_island_has_is_in_a_stamps_way_but_what_is_built_on_it() {
    let cells_of = |kind| isles_terrain::generate(kind, isles_terrain::Size::Cozy, 1).grid.cells().to_vec();
    let kinds = isles_terrain::Kind::ALL.into_iter().filter(|&kind| isles_terrain::square(kind, 128).is_none());
    let mut wild: std::collections::BTreeSet<Cell> = kinds.flat_map(cells_of).collect();
    let built = [isles_catalog::Tab::Bricks, isles_catalog::Tab::Building, isles_catalog::Tab::Farm].map(Some);
    wild.retain(|cell| !built.contains(&cell.def().tab) && cell.block() != BlockId::MAGIC_FLOOR);
    let heap: Vec<_> = (0..).zip(wild).map(|(nth, cell)| ([nth % 7 - 3, 0, 8 + nth / 7], cell)).collect();
    assert!(heap.len() > 25);
    stamped_on(Party::of_two_on(lawn_with(&heap)), Stamp::CampingTent, Facing::North);
}

/// The floor that can be walked to from where the owner stands, without climbing on anything.
fn floor_of(party: &Party) -> Vec<IVec3> {
    let start = party.at(0, 0, 0);
    walkable(party.island().grid(), start, |at| at.y != start.y)
}

#[test]
fn the_toy_box_has_the_arcade_and_both_schools_between_the_tea_party_and_the_office() {
    let last: Vec<_> = Stamp::ALL[Stamp::ALL.len() - 5..].iter().map(|stamp| stamp.name()).collect();
    assert_eq!(last, ["Tea Party", "Video Arcade", "School", "Cooking School", "Office"]);
}

#[test]
fn the_arcade_has_six_machines_facing_in_over_a_checked_floor_an_open_front_and_three_gashapon_at_the_back() {
    for front in Facing::ALL {
        let (party, cells) = stamped(Stamp::VideoArcade, front);
        let (grid, floor, ahead) = (party.island().grid(), floor_of(&party), step(front));
        let middle = party.at(0, 0, 0) - ahead * 11;
        let [blobs, pairs, gashapon] =
            [BlockId::ARCADE_BLOBS, BlockId::ARCADE_PAIRS, BlockId::GASHAPON].map(|block| places_of(&cells, block));
        assert_eq!([blobs.len(), pairs.len(), gashapon.len()], [3; 3]);
        for &at in blobs.iter().chain(&pairs).chain(&gashapon) {
            let faces = step(grid.get(at).facing());
            assert!(faces.dot(middle - at) == 3 && floor.contains(&(at + faces)));
            assert_eq!(grid.get(at + faces - IVec3::Y).block(), BlockId::CHECKED_TILES);
            assert_eq!(faces == ahead, gashapon.contains(&at));
        }
        for (across, up) in (-3..=3).flat_map(|across| (0..3).map(move |up| (across, up))) {
            assert_eq!(grid.get(middle + ahead * 4 + ahead.cross(IVec3::Y) * across + IVec3::Y * up), Cell::AIR);
        }
    }
}

#[test]
fn the_school_has_a_way_in_a_chalkboard_along_its_back_wall_and_rows_of_desks_facing_it_whichever_way_it_goes_down() {
    for front in Facing::ALL {
        let (party, cells) = stamped(Stamp::School, front);
        let (grid, floor, ahead) = (party.island().grid(), floor_of(&party), step(front));
        let (board, desks) = (places_of(&cells, BlockId::CHALKBOARD), places_of(&cells, BlockId::SCHOOL_DESK));
        assert_eq!((board.len(), desks.len()), (5, 8));
        for &at in &board {
            assert!(grid.get(at).facing() == front && grid.get(at - ahead).def().is_opaque());
            assert!(at.dot(ahead) == board[0].dot(ahead) && floor.contains(&(at + ahead - IVec3::Y)));
        }
        assert!(desks.iter().all(|&at| grid.get(at).facing() == front.opposite() && floor.contains(&(at + ahead))));
        let rows: std::collections::BTreeSet<_> = desks.iter().map(|&at| (at - board[0]).dot(ahead)).collect();
        assert_eq!(rows, [3, 5].into());
    }
}

#[test]
fn a_pupil_sits_on_the_chair_behind_a_school_desk_and_faces_the_way_that_it_does() {
    for front in Facing::ALL {
        let mut party = Party::of_two_on(lawn_with(&[([0, 0, 2], Cell::of(BlockId::SCHOOL_DESK).with_facing(front))]));
        let desk = Spot::of(party.at(0, 0, 2));
        party.act(OWNER, &isles_island::beside::Use(desk));
        let (slot, _) = party.island().rows::<isles_island::seats::Seated>()[0];
        let body = party.island().get::<isles_island::bodies::Body>(&slot).unwrap();
        assert!((-0.17..-0.11).contains(&(body.feet.position() - desk.floor()).dot(step(front).as_vec3())));
        assert_eq!(Facing::nearest(body.yaw.radians().sin(), body.yaw.radians().cos()), front);
    }
}

#[test]
fn each_of_the_cooking_schools_stoves_has_a_floor_and_room_to_stand_at_whichever_way_it_goes_down() {
    for front in Facing::ALL {
        let (party, cells) = stamped(Stamp::CookingSchool, front);
        let (grid, floor, stoves) = (party.island().grid(), floor_of(&party), places_of(&cells, BlockId::STOVE));
        assert_eq!(stoves.len(), 5);
        for at in stoves {
            let before = at + step(grid.get(at).facing());
            assert!(floor.contains(&before) && body::fits(grid, Spot::of(before).floor()));
            assert!([at, before].iter().all(|at| cells.contains(&(at - IVec3::Y, Cell::of(BlockId::CHECKED_TILES)))));
        }
    }
}
