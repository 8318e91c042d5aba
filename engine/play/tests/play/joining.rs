//! Coming, going, names and the owner's rules.

use std::rc::Rc;

use glam::Vec2;
use isles_catalog::BlockId;
use isles_features::house_rules::{CLOSED_TO_FRIENDS, HouseRules, ONLY_OWNER_BUILDS};
use isles_island::about::{About, RenameIsland};
use isles_island::players::{self, ISLAND_FULL, RenameMe};
use isles_island::{Command, Refusal, Viewer};
use isles_play::OUTDATED;
use isles_terrain::{Kind, Size};
use isles_wire::{LinkId, Millis};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use crate::party::*;

#[test]
fn a_friend_who_joins_gets_the_island_with_what_was_built_before() {
    let mut party = Party::on(lawn_with(&[]));
    party.join("Ana");
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 4)));
    party.join("Bo");
    assert_eq!(party.view(FRIEND).grid().get(party.at(0, 0, 4)).block(), BlockId::BRICK_RED);
    assert_eq!((party.names(OWNER), party.names(FRIEND)), (vec!["Ana".into(), "Bo".into()], party.names(OWNER)));
    assert_ne!(party.feet(OWNER), party.feet(FRIEND));
}

#[test]
fn islands_of_every_kind_and_size_reach_a_slow_friend_with_the_edits_made_meanwhile() {
    for (kind, size) in Kind::ALL.into_iter().flat_map(|kind| Size::ALL.map(|size| (kind, size))) {
        let mut party = Party::on(make(isles_play::rules(), kind, size, "Far"));
        party.join("Ana");
        party.knock(player_id(FRIEND), "Bo", isles_play::rules());
        party.pages[FRIEND].delay = Millis(200);
        for y in 0..5 {
            party.act(OWNER, &place(BlockId::LAMP, party.at(0, y, 2)));
        }
        party.wait(1_000);
        assert_eq!(party.view(FRIEND).grid().side(), size.side());
        party.hear_the_host_out();
        party.assert_all_agree();
    }
}

#[test]
fn a_friend_who_leaves_is_gone_and_comes_back_where_they_stood() {
    let mut party = two_on_a_lawn();
    party.walk(FRIEND, Vec2::X, 1_500);
    let stood = party.feet(FRIEND);
    party.leave(FRIEND);
    party.ticks(1);
    assert_eq!(party.names(OWNER), ["Ana"]);
    let back = party.join_as(player_id(FRIEND), "Bo");
    assert_eq!(party.feet(back).floor(), stood.floor());
}

#[test]
fn the_owner_is_the_owner_again_on_coming_back_and_nobody_is_meanwhile() {
    let mut party = Party::of_two();
    party.leave(OWNER);
    let third = party.join("Cy");
    assert!([FRIEND, third].iter().all(|&who| !players::is_owner(party.island(), party.slot(who))));
    let back = party.join_as(player_id(OWNER), "Ana");
    assert!(players::is_owner(party.island(), party.slot(back)));
}

#[test]
fn a_full_island_says_so_and_has_room_again_when_someone_leaves() {
    let mut party = Party::on(flat_land());
    (0..8).for_each(|_| _ = party.join("Kid"));
    let late = party.join("Late");
    assert_eq!((party.refusals(late), party.pages[late].is_connected), (vec![ISLAND_FULL], false));
    party.leave(FRIEND);
    let lucky = party.join("Late");
    assert_eq!(party.names(lucky).len(), 8);
}

#[test]
fn names_are_tidied_and_a_second_of_one_name_gets_a_number() {
    let mut party = Party::on(flat_land());
    let longest = "n".repeat(32);
    ["  하늘 \n Kim ", "하늘 Kim", &longest, &longest].into_iter().for_each(|name| _ = party.join(name));
    assert_eq!(party.names(OWNER), ["하늘 Kim", "하늘 Kim 2", &longest, &format!("{} 2", &longest[..30])]);
}

#[test]
fn an_empty_invisible_or_overlong_name_is_replaced_by_a_rolled_one() {
    let mut party = Party::on(flat_land());
    ["", "\u{200B}\u{3164}", &"x".repeat(33)].into_iter().for_each(|name| _ = party.join(name));
    for name in party.names(OWNER) {
        assert!(name.contains(' ') && name.is_ascii() && !name.contains("xx"), "{name}");
    }
}

#[test]
fn a_name_changed_on_the_island_is_seen_by_everyone() {
    let mut party = Party::of_two();
    party.act(FRIEND, &RenameMe(" Bo  Peep ".into()));
    assert_eq!(party.names(OWNER), ["Ana", "Bo Peep"]);
    party.act(FRIEND, &RenameMe("Ana".into()));
    assert_eq!(party.names(OWNER), ["Ana", "Ana 2"]);
}

#[test]
fn only_the_owner_renames_the_island() {
    let mut party = Party::of_two();
    assert_eq!(party.ask(FRIEND, &RenameIsland("Mine".into())), Err(Refusal::OWNER_ONLY));
    party.act(OWNER, &RenameIsland(" 무지개\t섬 ".into()));
    assert_eq!(party.view(FRIEND).get::<About>(&()).unwrap().name, "무지개 섬");
}

#[test]
fn an_island_closed_to_friends_turns_new_ones_away_and_sends_nobody_home() {
    let mut party = Party::of_two();
    party.act(OWNER, &HouseRules { friends_visit: false, friends_build: true });
    let late = party.join("Cy");
    assert_eq!(party.refusals(late), [CLOSED_TO_FRIENDS]);
    assert_eq!(party.names(FRIEND), ["Ana", "Bo"]);
}

#[test]
fn where_only_the_owner_builds_a_friend_can_neither_build_nor_change_the_rule() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    let brick = place(BlockId::BRICK_RED, party.at(0, 0, 4));
    assert_eq!(party.ask(FRIEND, &brick), Err(ONLY_OWNER_BUILDS));
    assert_eq!(party.ask(FRIEND, &HouseRules::default()), Err(Refusal::OWNER_ONLY));
    party.act(OWNER, &brick);
}

#[test]
fn a_page_of_another_build_is_told_to_reload() {
    #[derive(Serialize, Deserialize)]
    struct Novelty;
    impl Command for Novelty {
        const NAME: &'static str = "novelty";
    }
    let mut party = Party::of_two();
    let newer = Rc::new(isles_play::rules_with(|rules| rules.command(|_, _, Novelty| Ok(()))));
    let who = party.knock(player_id(2), "Cy", newer);
    party.ticks(2);
    assert_eq!(party.refusals(who), [OUTDATED]);
}

#[test]
fn a_link_that_never_says_hello_is_closed() {
    let mut party = Party::of_two();
    let who = party.knock(player_id(2), "Cy", isles_play::rules());
    party.pages[who].replica.take_outgoing();
    party.wait(29_000);
    assert!(party.pages[who].is_connected);
    party.wait(2_000);
    assert!(!party.pages[who].is_connected);
}

#[test]
fn junk_drops_the_peer_that_sent_it_and_nobody_else() {
    for junk in [&[][..], &[0xff; 40], &vec![2; 20_000]] {
        let mut party = two_on_a_lawn();
        party.host.receive(party.now, LinkId(FRIEND as u32), junk);
        party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 4)));
        assert!(!party.pages[FRIEND].is_connected);
        assert_eq!(party.names(OWNER), ["Ana"]);
    }
}

#[test]
fn a_guest_holds_none_of_the_hosts_own_rows() {
    let party = Party::of_two();
    let held = party.view(FRIEND).rows_seen_by(Viewer::Heir);
    assert_eq!(held, party.island().rows_seen_by(Viewer::Player(party.slot(FRIEND))));
    assert!(party.view(FRIEND).get::<isles_island::about::Spell>(&()).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn garbled_commands_never_harm_the_host_or_the_other_players(garbles in prop::collection::vec((0..40usize, any::<u8>()), 1..60)) {
        let mut party = Party::of_two();
        for (place_in_message, byte) in garbles {
            let who = party.join_as(player_id(5), "Mal");
            let command = place(BlockId::BRICK_RED, party.at(3, 20, 3));
            party.pages[who].replica.send(&command);
            party.pages[who].replica.send(&RenameMe("Mallory".into()));
            for (_, mut bytes) in party.pages[who].replica.take_outgoing() {
                let at = place_in_message % bytes.len();
                bytes[at] = byte;
                party.host.receive(party.now, LinkId(who as u32), &bytes);
            }
            party.leave(who);
        }
        party.wait(500);
        party.assert_all_agree();
        prop_assert_eq!(party.names(FRIEND), ["Ana", "Bo"]);
        prop_assert!(party.island().grid().cells().iter().all(|cell| cell.is_valid()));
    }
}
