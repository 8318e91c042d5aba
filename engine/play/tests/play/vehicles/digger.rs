//! The digger.

use isles_catalog::Count;
use isles_features::digger::{self, Drill};
use isles_features::tools::Undo;
use isles_island::edits;
use isles_wire::Millis;

use super::*;

/// As a page does, asking for each bite that there is.
fn drill(party: &mut Party, who: usize, intent: Intent, span_ms: u64) {
    for _ in 0..span_ms / 50 {
        let body = party.pages[who].replica.walker().unwrap().row();
        if let Some(bite) = digger::wanted(party.view(who), party.slot(who), &body, &intent) {
            party.pages[who].replica.send(&bite);
        }
        party.hold(who, intent, 50);
    }
    party.hold(who, Intent::default(), 1_000);
}

fn hill() -> Cells {
    filled([-6, 0, 6], [6, 5, 18], BlockId::STONE)
}

#[test]
fn it_tunnels_through_stone_three_wide_and_three_high_and_a_ruby_in_it_goes_in_the_basket_whatever_the_delay() {
    for delay in [0, 300] {
        let mut island = lawn_with_a(Vehicle::Digger, &hill());
        let ruby = near_start(&island, 1, 2, 10);
        edits::lay(&mut island, &[(ruby, Cell::of(BlockId::RUBY_ROCK))]);
        let mut party = Party::of_two_on(file::open(isles_play::rules(), &file::save(&island)).unwrap());
        party.pages[FRIEND].delay = Millis(delay);
        party.act(FRIEND, &Board(IT));
        drill(&mut party, FRIEND, onwards(), 6_000);
        for ([x, y, z], _) in hill() {
            assert_eq!(party.block(party.at(x, y, z)) == BlockId::AIR, x.abs() <= 1 && y <= 2, "{x} {y} {z}");
        }
        assert!(party.offset(IT).z > 21.0, "it was held up: {}", party.offset(IT));
        assert_eq!(
            (party.progress(FRIEND).in_basket(Item::Ruby), party.progress(FRIEND).count(Count::Drilled)),
            (1, 9 * 13)
        );
        assert!(party.has_sticker(FRIEND, "Tunnel Maker"));
        party.assert_all_agree();
    }
}

#[test]
fn down_digs_down_a_block_where_it_stands_and_down_steps_as_it_goes() {
    let ground = filled([-8, 0, 8], [8, 9, 30], BlockId::DIRT);
    let mut party = driving(Vehicle::Digger, &ground);
    drill(&mut party, OWNER, Intent { down: true, ..Intent::default() }, 100);
    assert_eq!(party.offset(IT), Vec3::new(0.0, -1.0, 2.0));
    assert!(
        filled([-1, -1, 1], [1, -1, 3], BlockId::AIR)
            .iter()
            .all(|&([x, y, z], _)| party.block(party.at(x, y, z)) == BlockId::AIR)
    );
    drill(&mut party, OWNER, Intent { down: true, ..onwards() }, 3_000);
    let deep = party.offset(IT);
    assert!((-8.0..=-4.0).contains(&deep.y) && deep.z > 9.0, "{deep}");
    // The steps are ones that it can drive back up, without the drill.
    party.walk(OWNER, Vec2::NEG_Y, 8_000);
    assert_eq!(party.offset(IT).y, 0.0);
}

#[test]
fn jump_digs_up_a_step_at_a_time_until_it_is_out_on_top() {
    let mut party = driving(Vehicle::Digger, &filled([-6, 0, 6], [6, 5, 50], BlockId::STONE));
    drill(&mut party, OWNER, onwards(), 2_500);
    let mut heights = vec![party.offset(IT).y];
    while heights.len() < 30 && heights.last() != Some(&6.0) {
        drill(&mut party, OWNER, Intent { jump: true, ..onwards() }, 400);
        heights.push(party.offset(IT).y);
    }
    heights.dedup();
    assert_eq!(heights, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
}

#[test]
fn it_goes_through_no_bricks_and_never_through_the_magic_floor() {
    let mut party = driving(Vehicle::Digger, &filled([-6, 0, 6], [6, 3, 6], BlockId::BRICK_BLUE));
    drill(&mut party, OWNER, onwards(), 3_000);
    assert!(party.offset(IT).z < 5.0 && party.count(BlockId::BRICK_BLUE) == 13 * 4);
    let floor = party.count(BlockId::MAGIC_FLOOR);
    drill(&mut party, OWNER, Intent { down: true, ..Intent::default() }, 12_000);
    assert_eq!((party.stand(IT).floor.y, party.count(BlockId::MAGIC_FLOOR)), (1.0, floor));
}

#[test]
fn it_hops_a_low_step_and_leaves_no_rut() {
    let mut party = driving(Vehicle::Digger, &filled([-8, 0, 6], [8, 0, 30], BlockId::GRASS));
    let before = party.island().grid().clone();
    drill(&mut party, OWNER, onwards(), 3_000);
    assert_eq!((party.offset(IT).y, party.island().grid()), (1.0, &before));
}

#[test]
fn only_its_driver_drills_only_where_they_may_build_and_undo_takes_a_bite_back() {
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Digger, &hill()));
    assert_eq!(party.ask(FRIEND, &Drill::StraightDown), Err(Refusal::NOTHING_TO_DO));
    party.act(FRIEND, &Board(IT));
    let before = party.island().grid().clone();
    party.act(FRIEND, &Drill::StraightDown);
    party.act(FRIEND, &Undo);
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert!(party.ask(FRIEND, &Drill::StraightDown).is_err());
    drill(&mut party, FRIEND, onwards(), 3_000);
    assert_eq!(party.island().grid(), &before);
}

#[test]
fn it_goes_through_the_ice_in_a_snowy_mountain() {
    let mut party = driving(Vehicle::Digger, &[hill(), filled([-6, 1, 6], [6, 2, 18], BlockId::ICE)].concat());
    drill(&mut party, OWNER, onwards(), 6_000);
    assert!(party.offset(IT).z > 21.0, "it was held up: {}", party.offset(IT));
}
