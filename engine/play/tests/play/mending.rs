//! Taking back a visitor's work, rewinding, and undoing either.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing, Item};
use isles_features::desk_chairs::Push;
use isles_features::farming::{RIPE, Sow};
use isles_features::house_rules::HouseRules;
use isles_features::mending::{Findings, Mend};
use isles_features::tools::{BrushSize, Hills, Redo, Tool, Undo};
use isles_features::treasures;
use isles_island::beside::Use;
use isles_island::bodies::Yaw;
use isles_island::ledger::{self, MOST_STEPS, Step};
use isles_island::{Island, Refusal, Spot, about, file};
use isles_terrain::Stamp;

use crate::party::*;

pub const TAKE_BACK_BO: Mend = Mend::TakeBack(isles_wire::PlayerId([FRIEND as u8 + 1; 16]));
const WALL: [([i32; 3], Cell); 3] = {
    let brick = Cell::of(BlockId::BRICK_BLUE);
    [([0, 0, 4], brick), ([0, 1, 4], brick), ([1, 0, 4], brick)]
};

/// Without what comes and changes by itself.
pub fn built(party: &Party) -> u64 {
    let dry = |cell: Cell| if cell.block().is_farmland() { Cell::of(BlockId::FARMLAND) } else { cell.with_state(0) };
    party.island().grid().hash_as(|cell| dry(treasures::left_out(cell)))
}

pub fn reopened(island: &Island) -> Island {
    file::open(isles_play::rules(), &file::save(island)).expect("it was just saved")
}

fn findings(party: &mut Party) -> Findings {
    party.act(OWNER, &Mend::Look);
    party.view(OWNER).get::<Findings>(&party.slot(OWNER)).expect("the owner has asked").clone()
}

#[test]
fn one_step_takes_back_every_way_that_a_visitor_changed_cells_and_one_undoes_that() {
    let chair = ([2, 0, 1], Cell::of(BlockId::DESK_CHAIR));
    let door = [0, 1].map(|y| ([4, y, 4], Cell::of(BlockId::OAK_DOOR)));
    let flower = ([-2, 0, 4], Cell::of(BlockId::TULIP));
    let mut party = Party::of_two_on(lawn_with(&[&WALL[..], &door, &[chair, flower]].concat()));
    let before = built(&party);
    let deeds = [
        pick_up(party.at(0, 1, 4)),
        pick_up(party.at(4, 0, 4)),
        pick_up(party.at(-2, -1, 4)),
        stroke(Tool::Paint(BlockId::BRICK_RED), BrushSize::Small, party.at(1, 0, 4)),
        stroke(Tool::Hills(Hills::Dig), BrushSize::Medium, party.at(-8, -1, -8)),
        stroke(Tool::Stamp(Stamp::TeaParty, Facing::North), BrushSize::Small, party.at(8, -1, -8)),
        place(BlockId::TREE_SPROUT, party.at(-9, 0, 9)),
        place(BlockId::LAMP, party.at(6, 0, 8)),
    ];
    deeds.iter().for_each(|deed| party.act(FRIEND, deed));
    party.act(FRIEND, &Undo);
    party.act(FRIEND, &Redo);
    party.act(FRIEND, &Sow { vegetable: Item::Corn, at: Spot::of(party.at(-4, 0, 2)) });
    party.act(FRIEND, &Use(Spot::of(party.at(2, 0, 1))));
    party.act(FRIEND, &Push(Some(Yaw::of(1.57))));
    party.wait(1_000);
    party.act(FRIEND, &Push(None));
    party.skip_until(|party| party.block(party.at(-9, 0, 9)) != BlockId::TREE_SPROUT);
    assert_eq!([[2, 0, 1], [4, 1, 4], [-2, 0, 4]].map(|[x, y, z]| party.block(party.at(x, y, z))), [BlockId::AIR; 3]);
    let wrecked = built(&party);

    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(built(&party), before);
    assert_eq!(party.view(FRIEND).rows::<Step>()[0].1.name, "Bo");
    party.act(OWNER, &Mend::Undo);
    assert_eq!(built(&party), wrecked);
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(built(&party), before);
    party.wait(1_000);
    party.assert_all_agree();
}

#[test]
fn days_later_the_owner_sees_who_built_and_dug_and_can_still_take_it_back_and_undo_that() {
    let mut party = Party::of_two_on(lawn_with(&WALL));
    let before = built(&party);
    party.act(FRIEND, &stroke(Tool::Build(Cell::of(BlockId::SAND)), BrushSize::Medium, party.at(6, -1, 6)));
    party.act(FRIEND, &place(BlockId::LAMP, party.at(-3, 0, 4)));
    party.act(FRIEND, &pick_up(party.at(0, 1, 4)));
    party.act(OWNER, &place(BlockId::GLASS, party.at(-5, 0, 4)));
    party.act(OWNER, &Undo);
    let wrecked = built(&party);
    let next_time = |party: &Party| {
        let mut island = reopened(party.island());
        island.pass_time(isles_wire::Millis(72 * 3_600_000));
        let mut party = Party::on(island);
        party.join("Ana");
        party
    };

    let mut party = next_time(&party);
    let [bo] = &findings(&mut party).visitors[..] else { panic!("Bo alone has visited") };
    assert_eq!((bo.player.name.as_str(), bo.built, bo.dug), ("Bo", 10, 1));
    assert_eq!(bo.blocks, [BlockId::SAND, BlockId::LAMP]);
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!((built(&party), findings(&mut party).visitors.len()), (before, 0));

    let mut party = next_time(&party);
    party.act(OWNER, &Mend::Undo);
    assert_eq!(built(&party), wrecked);
}

#[test]
fn what_others_built_since_is_left_alone_by_a_take_back_and_by_its_undoing() {
    let mut party = Party::of_two_on(lawn_with(&WALL));
    let cy = party.join("Cy");
    let [low, high, side] = WALL.map(|([x, y, z], _)| party.at(x, y, z));
    [high, low, side].into_iter().for_each(|at| party.act(FRIEND, &pick_up(at)));
    party.act(cy, &place(BlockId::GLASS, low));
    party.act(OWNER, &TAKE_BACK_BO);
    let blocks = |party: &Party| [low, high, side].map(|at| party.block(at));
    assert_eq!(blocks(&party), [BlockId::GLASS, BlockId::BRICK_BLUE, BlockId::BRICK_BLUE]);
    party.act(OWNER, &stroke(Tool::Paint(BlockId::BRICK_RED), BrushSize::Small, side));
    party.act(OWNER, &Mend::Undo);
    assert_eq!(blocks(&party), [BlockId::GLASS, BlockId::AIR, BlockId::BRICK_RED]);
}

#[test]
fn two_who_wrecked_one_place_are_taken_back_in_turn() {
    let mut party = Party::of_two_on(lawn_with(&WALL));
    let (cy, before) = (party.join("Cy"), built(&party));
    party.act(FRIEND, &pick_up(party.at(1, 0, 4)));
    party.act(cy, &place(BlockId::SAND, party.at(1, 0, 4)));
    assert_eq!(party.ask(OWNER, &TAKE_BACK_BO), Err(Refusal::NOTHING_TO_DO));
    party.act(OWNER, &Mend::TakeBack(player_id(cy)));
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(built(&party), before);
}

#[test]
fn a_flower_that_falls_with_a_visitors_block_comes_back_with_it() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &place(BlockId::GRASS, party.at(0, 0, 4)));
    party.act(OWNER, &place(BlockId::TULIP, party.at(0, 1, 4)));
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(party.block(party.at(0, 1, 4)), BlockId::AIR);
    party.act(OWNER, &Mend::Undo);
    assert_eq!(party.block(party.at(0, 1, 4)), BlockId::TULIP);
}

#[test]
fn a_rewind_takes_back_everybodys_last_minutes_and_several_are_undone_in_turn() {
    let mut party = two_on_a_lawn();
    let (spot, mut states) = (party.at(0, 0, 4), vec![built(&party)]);
    party.act(OWNER, &place(BlockId::LAMP, spot));
    party.skip(400);
    states.push(built(&party));
    party.act(OWNER, &pick_up(spot));
    party.act(FRIEND, &place(BlockId::SAND, party.at(3, 0, 4)));
    party.skip(100);
    states.push(built(&party));
    party.act(FRIEND, &place(BlockId::GLASS, spot));
    states.push(built(&party));
    assert_eq!(findings(&mut party).rewinds, [1, 2, 2, 2]);
    for (minutes, state) in [(1, 2), (5, 1), (15, 0)] {
        party.act(OWNER, &Mend::Rewind(minutes));
        assert_eq!(built(&party), states[state], "after going back {minutes} minutes");
    }
    for &state in &states[1..] {
        party.act(OWNER, &Mend::Undo);
        assert_eq!(built(&party), state);
    }
    party.assert_all_agree();
}

#[test]
fn the_last_eight_steps_can_be_undone() {
    let mut party = two_on_a_lawn();
    for x in 0..=MOST_STEPS as i32 {
        party.act(FRIEND, &place(BlockId::LAMP, party.at(x, 0, 4)));
        party.act(OWNER, &TAKE_BACK_BO);
    }
    party.skip(10);
    (0..MOST_STEPS).for_each(|_| party.act(OWNER, &Mend::Undo));
    assert_eq!(party.ask(OWNER, &Mend::Undo), Err(Refusal::NOTHING_TO_DO));
    assert_eq!((party.count(BlockId::LAMP), party.block(party.at(0, 0, 4))), (MOST_STEPS, BlockId::AIR));
}

#[test]
fn nothing_that_was_gathered_comes_back_and_no_step_earns_anything() {
    let things = [
        ([0, 1, 3], Cell::of(BlockId::APPLE_LEAVES)),
        ([2, 0, 3], Cell::of(BlockId::CARROT_PLANT).with_state(RIPE)),
        ([4, 0, 3], Cell::of(BlockId::SHELL)),
    ];
    let mut party = Party::of_two_on(lawn_with(&things));
    let spots = things.map(|([x, y, z], _)| party.at(x, y, z));
    spots.into_iter().for_each(|at| party.act(FRIEND, &pick_up(at)));
    party.skip(15);
    (0..3).for_each(|_| party.act(FRIEND, &Undo));
    party.skip(15);
    spots.into_iter().for_each(|at| party.act(FRIEND, &pick_up(at)));
    party.act(OWNER, &Mend::Rewind(1));
    spots.into_iter().for_each(|at| party.act(FRIEND, &Use(Spot::of(at))));
    party.act(FRIEND, &place(BlockId::LAMP, party.at(-3, 0, 3)));
    let earned = [OWNER, FRIEND].map(|who| party.progress(who).clone());

    let is_spent = |party: &Party| {
        let [leaves, carrot, shell] = spots.map(|at| party.island().grid().get(at));
        !leaves.has_fruit() && [carrot, shell] == [Cell::AIR; 2]
    };
    for step in [TAKE_BACK_BO, Mend::Undo, Mend::Rewind(5), Mend::Undo, Mend::Undo] {
        party.act(OWNER, &step);
        assert!(is_spent(&party), "after {step:?}");
    }
    (0..4).for_each(|_| party.act(FRIEND, &Undo));
    assert!(is_spent(&party), "after the visitor's own Undo");
    assert!([OWNER, FRIEND].map(|who| party.progress(who).clone()) == earned);
}

#[test]
fn only_the_owner_may_and_a_refusal_or_a_look_changes_nothing() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &place(BlockId::LAMP, party.at(0, 0, 4)));
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    let state = |party: &Party| (built(party), about::versions(party.island()), ledger::load(party.island()));
    let before = state(&party);
    for asked in [Mend::Look, TAKE_BACK_BO, Mend::Rewind(1), Mend::Undo] {
        assert_eq!(party.ask(FRIEND, &asked), Err(Refusal::OWNER_ONLY));
    }
    let strangers = [9, OWNER].map(|who| Mend::TakeBack(player_id(who)));
    for asked in [Mend::Rewind(0), Mend::Rewind(61), Mend::Undo].into_iter().chain(strangers) {
        assert_eq!(party.ask(OWNER, &asked), Err(Refusal::NOTHING_TO_DO));
    }
    assert_eq!(findings(&mut party).visitors.len(), 1);
    assert_eq!((state(&party), party.view(FRIEND).rows::<Findings>().len()), (before, 0));
}

#[test]
fn a_visitors_work_is_put_back_by_the_names_of_its_blocks_not_their_numbers() {
    let mut party = Party::of_two_on(lawn_with(&WALL));
    party.act(FRIEND, &pick_up(party.at(0, 1, 4)));
    let mut sections = isles_save::read(&file::save(party.island())).unwrap();
    let names = &mut sections.iter_mut().find(|section| section.name == "ledger-blocks").unwrap().bytes;
    let at = names.windows(4).position(|word| word == b"blue").unwrap();
    names[at..at + 4].copy_from_slice(b"teal");
    let mut party = Party::on(file::open(isles_play::rules(), &isles_save::write(&sections)).unwrap());
    party.join("Ana");
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(party.block(party.at(0, 0, 4) + IVec3::Y), BlockId::BRICK_TEAL);
}
