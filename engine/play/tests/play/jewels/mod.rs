//! Gem rocks and jewels.

mod bombs;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Facing, Item, Tab};
use isles_features::jewels::{self, PutJewel};
use isles_features::mending::Mend;
use isles_features::tools::{BrushSize, Hills, Redo, Tool, Undo};
use isles_island::beside::Use;
use isles_island::{Island, Refusal, Spot, edits, file, rewards};
use isles_profile::Realm;
use isles_profile::Tally;
use isles_terrain::{Kind, Size, Stamp};
use proptest::prelude::*;

use crate::party::*;
use crate::vehicles::filled;

/// Two friends on a lawn with these cells, and then these gem rocks.
fn among(cells: &[([i32; 3], Cell)], rocks: &[([i32; 3], BlockId)]) -> Party {
    let mut island = lawn_with(cells);
    let buried: Vec<_> = precious(&island).into_iter().map(|(at, _)| (at, Cell::of(BlockId::STONE))).collect();
    let rocks = rocks.iter().map(|&([x, y, z], block)| (near_start(&island, x, y, z), Cell::of(block)));
    let all: Vec<_> = buried.into_iter().chain(rocks).collect();
    edits::lay(&mut island, &all);
    Party::of_two_on(file::open(isles_play::rules(), &file::save(&island)).unwrap())
}

fn precious(island: &Island) -> Vec<(IVec3, Cell)> {
    let (cells, side) = (island.grid().cells(), island.grid().side() as i32);
    let found = (0..).zip(cells).filter(|(_, cell)| **cell != Cell::AIR && cell.def().precious);
    found.map(|(index, &cell)| (IVec3::new(index / 64 % side, index % 64, index / 64 / side), cell)).collect()
}

#[test]
fn gem_rocks_and_jewels_are_not_in_the_toy_box_and_cannot_be_built_or_painted_with() {
    let mut party = two_on_a_lawn();
    let blocks: Vec<BlockId> = BlockId::all().filter(|block| block.def().precious).collect();
    assert_eq!(blocks.len(), 10);
    for block in blocks {
        assert!(Tab::ALL.iter().all(|tab| tab.blocks().all(|other| other != block)) && Item::jewel_in(block).is_some());
        assert_eq!(party.ask(OWNER, &place(block, party.at(0, 0, 4))), Err(edits::UNKNOWN_BLOCK));
        let paint = stroke(Tool::Paint(block), BrushSize::Small, party.at(0, -1, 4));
        assert_eq!(party.ask(OWNER, &paint), Err(edits::UNKNOWN_BLOCK));
    }
}

#[test]
fn every_tool_digs_one_out_into_the_basket_and_undo_puts_back_only_stone() {
    let tools = [
        (Tool::PickUp, [0, -1, 8]),
        (Tool::Hills(Hills::Raise), [0, -1, 8]),
        (Tool::Hills(Hills::Dig), [0, -1, 8]),
        (Tool::Hills(Hills::Flatten), [0, 0, 9]),
        (Tool::Stamp(Stamp::Pyramid, Facing::North), [0, 0, 9]),
    ];
    for (tool, [x, y, z]) in tools {
        let mut party = among(&[], &[([x, y, z], BlockId::EMERALD_ROCK)]);
        party.act(FRIEND, &stroke(tool, BrushSize::Small, party.at(0, -1, 8)));
        assert_eq!(
            (party.progress(FRIEND).in_basket(Item::Emerald), precious(party.island()).len()),
            (1, 0),
            "{tool:?}"
        );
        party.act(FRIEND, &Undo);
        assert_eq!(party.block(party.at(x, y, z)), BlockId::STONE, "{tool:?}");
        party.act(FRIEND, &Redo);
        assert_eq!(
            (party.progress(FRIEND).in_basket(Item::Emerald), party.progress(OWNER).in_basket(Item::Emerald)),
            (1, 0)
        );
    }
}

#[test]
fn paint_goes_round_a_gem_rock() {
    let mut party = among(&[], &[([0, -1, 4], BlockId::RUBY_ROCK)]);
    party.act(OWNER, &stroke(Tool::Paint(BlockId::BRICK_PINK), BrushSize::Medium, party.at(0, -1, 4)));
    assert_eq!((party.count(BlockId::BRICK_PINK), party.block(party.at(0, -1, 4))), (8, BlockId::RUBY_ROCK));
}

#[test]
fn two_who_tap_the_same_one_at_once_get_one_jewel_between_them() {
    let mut party = among(&[], &[([0, 0, 4], BlockId::RUBY_ROCK)]);
    let tap = Use(Spot::of(party.at(0, 0, 4)));
    party.pages[OWNER].replica.send(&tap);
    assert_eq!(party.ask(FRIEND, &tap), Err(Refusal::NOTHING_TO_DO));
    assert_eq!([OWNER, FRIEND].map(|who| party.progress(who).in_basket(Item::Ruby)), [1, 0]);
}

#[test]
fn a_jewel_is_put_down_and_picked_up_again_and_counts_only_once_for_stickers_and_the_board() {
    let mut party = among(&[], &[([0, 0, 4], BlockId::DIAMOND_ROCK)]);
    let (rock, shelf) = (Spot::of(party.at(0, 0, 4)), Spot::of(party.at(2, 0, 4)));
    party.act(OWNER, &Use(rock));
    assert_eq!(
        party.ask(OWNER, &PutJewel { jewel: Item::Diamond, at: Spot::of(party.at(2, 3, 4)) }),
        Err(jewels::NO_PLACE)
    );
    assert_eq!(party.ask(OWNER, &PutJewel { jewel: Item::Shell, at: shelf }), Err(Refusal::NOTHING_TO_DO));
    party.act(OWNER, &PutJewel { jewel: Item::Diamond, at: shelf });
    assert_eq!((party.block(shelf.cell()), party.progress(OWNER).in_basket(Item::Diamond)), (BlockId::DIAMOND, 0));
    party.act(OWNER, &Use(shelf));
    party.act(OWNER, &Undo);
    let progress = party.progress(OWNER);
    assert_eq!((party.block(shelf.cell()), progress.in_basket(Item::Diamond)), (BlockId::AIR, 1));
    assert_eq!([Count::Jewels, Count::Diamonds].map(|count| progress.count(count)), [1, 1]);
    assert!(party.has_sticker(OWNER, "Diamond!") && party.has_sticker(OWNER, "Something Shiny"));
    assert_eq!((Realm::Build.boards().iter().find(|board| board.key == "treasures").unwrap().score)(progress), 1);
}

#[test]
fn a_jewel_that_was_put_down_is_taken_only_by_whoever_put_it_there_or_the_owner_on_any_later_day() {
    let mut party = among(&[], &[([0, 0, 4], BlockId::DIAMOND_ROCK), ([1, 0, 4], BlockId::RUBY_ROCK)]);
    let [owners, friends] = [0, 1].map(|x| Spot::of(party.at(x, 0, 4)));
    for (who, jewel, at) in [(OWNER, Item::Diamond, owners), (FRIEND, Item::Ruby, friends)] {
        party.act(who, &Use(at));
        party.act(who, &PutJewel { jewel, at });
    }
    let sample = include_bytes!("../../../../../fixtures/islands/10/jewels.isle");
    for (saved, taker) in [(&file::save(party.island())[..], FRIEND), (sample, OWNER)] {
        let mut party = Party::of_two_on(file::open(isles_play::rules(), saved).unwrap());
        assert_eq!(party.ask(FRIEND, &Use(owners)), Err(jewels::NOT_YOURS));
        assert_eq!(party.ask(FRIEND, &pick_up(owners.cell())), Err(jewels::NOT_YOURS));
        party.act(taker, &Use(friends));
        assert_eq!([owners, friends].map(|at| party.block(at.cell())), [BlockId::DIAMOND, BlockId::AIR]);
        party.act(FRIEND, &place(BlockId::BRICK_RED, friends.cell()));
    }
}

#[test]
fn every_kind_of_island_has_them_buried_and_a_bigger_one_has_more() {
    for kind in Kind::ALL {
        let [cozy, huge] =
            [Size::Cozy, Size::Huge].map(|size| precious(&make(isles_play::rules(), kind, size, "x")).len());
        assert!(cozy >= 110 && huge > 3 * cozy, "{kind:?} has {cozy} and {huge}");
    }
}

#[test]
fn an_island_from_before_jewels_is_given_some_once_and_only_where_nobody_can_see() {
    let older =
        file::open(isles_play::rules(), include_bytes!("../../../../../fixtures/islands/2/garden.isle")).unwrap();
    let buried = precious(&older);
    let sides = [IVec3::X, IVec3::Y, IVec3::Z].into_iter().flat_map(|side| [side, -side]);
    assert!(buried.len() >= 110);
    assert!(buried.iter().all(|&(at, _)| sides.clone().all(|side| older.grid().get(at + side).def().is_opaque())));
    assert_eq!(precious(&file::open(isles_play::rules(), &file::save(&older)).unwrap()), buried);
}

#[derive(Clone, Debug)]
enum Deed {
    Use(Tool, BrushSize),
    Tap,
    PutDown,
    Bomb,
    Drill,
    Undo,
    Redo,
    Mend(u8),
    Handover,
}

fn deed() -> impl Strategy<Value = Deed> {
    let blocks = || {
        prop::sample::select(vec![
            BlockId::STONE,
            BlockId::BRICK_RED,
            BlockId::WATER,
            BlockId::RAILS,
            BlockId::RUBY_ROCK,
        ])
    };
    let tool = prop_oneof![
        Just(Tool::PickUp),
        blocks().prop_map(|block| Tool::Build(Cell::of(block))),
        blocks().prop_map(Tool::Paint),
        prop::sample::select(vec![Hills::Raise, Hills::Dig, Hills::Flatten]).prop_map(Tool::Hills),
        prop::sample::select(Stamp::ALL.to_vec()).prop_map(|stamp| Tool::Stamp(stamp, Facing::North)),
    ];
    let size = prop::sample::select(vec![BrushSize::Small, BrushSize::Medium, BrushSize::Big]);
    let others = vec![
        Deed::Tap,
        Deed::PutDown,
        Deed::PutDown,
        Deed::Bomb,
        Deed::Drill,
        Deed::Undo,
        Deed::Undo,
        Deed::Redo,
        Deed::Handover,
    ];
    prop_oneof![3 => (tool, size).prop_map(|(tool, size)| Deed::Use(tool, size)), 4 => prop::sample::select(others), 1 => (0..3_u8).prop_map(Deed::Mend)]
}

/// Quick enough to ask after every deed.
fn precious_near_the_start(party: &Party) -> usize {
    let columns = (-8..=8).flat_map(|x| (-2..=14).map(move |z| party.at(x, 0, z)));
    columns.flat_map(|at| party.island().grid().column(at.x, at.z)).filter(|cell| cell.def().precious).count()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn whatever_is_done_no_jewel_is_made_from_nothing_and_none_is_lost(
        deeds in prop::collection::vec((0..2_usize, deed(), [-3..=3, -2..=1, 5..=10]), 30),
    ) {
        use isles_features::{digger::Drill, vehicles::Bring};
        let rocks = filled([-4, -3, 2], [4, 0, 10], BlockId::RUBY_ROCK);
        let rocks: Vec<_> = rocks.iter().filter(|([x, y, z], _)| (x + y + z) % 3 == 0 && (*y < 0 || *z > 6)).map(|&(at, cell)| (at, cell.block())).collect();
        let mut party = among(&[], &rocks);
        party.act(FRIEND, &Bring { kind: isles_catalog::Vehicle::Digger, at: Spot::of(party.at(2, 0, 2)), yaw: Default::default() });
        party.act(FRIEND, &isles_island::beside::Board(crate::vehicles::IT));
        for (who, deed, [x, y, z]) in deeds {
            let at = party.at(x, y, z);
            _ = match deed {
                Deed::Use(tool, size) => party.ask(who, &stroke(tool, size, at)),
                Deed::Tap => party.ask(who, &Use(Spot::of(at))),
                Deed::PutDown if party.progress(who).in_basket(Item::Ruby) == 0 => Ok(()),
                Deed::PutDown => {
                    let top = at.with_y(party.island().grid().ground_height(at.x, at.z) + 1);
                    party.ask(who, &PutJewel { jewel: Item::Ruby, at: Spot::of(top) })
                }
                Deed::Bomb => party.ask(who, &place(BlockId::MINING_BOMB, at)).map(|()| party.skip(x.unsigned_abs().into())),
                Deed::Drill => party.ask(FRIEND, &[Drill::Ahead, Drill::StraightDown, Drill::DownAStep, Drill::UpAStep][z as usize % 4]),
                Deed::Undo => party.ask(who, &Undo),
                Deed::Redo => party.ask(who, &Redo),
                Deed::Mend(how) => party.ask(OWNER, &[Mend::Rewind(5), Mend::TakeBack(player_id(FRIEND)), Mend::Undo][usize::from(how)]),
                Deed::Handover => {
                    party.swap_hosts_every_tick();
                    let outcome = party.ask(who, &pick_up(at));
                    party.keep_this_host();
                    outcome
                }
            };
            let held = |who| party.progress(who).in_basket(Item::Ruby) as usize;
            prop_assert_eq!(precious_near_the_start(&party) + held(OWNER) + held(FRIEND), rocks.len());
            let total = |tally| rewards::total(party.island(), party.slot(who), tally) as usize;
            prop_assert_eq!(total(Tally::Gained(Item::Ruby)) - total(Tally::Spent(Item::Ruby)), held(who));
        }
        prop_assert_eq!(precious(party.island()).len(), precious_near_the_start(&party));
    }
}
