//! Being at a capsule machine. Its turns are tested with the profile.

use glam::Vec2;
use isles_catalog::{BlockId, Cell};
use isles_features::gashapon::GET_A_TOY;
use isles_island::beside::{self, Offer, Thing, Use};
use isles_island::{Refusal, Spot, pastimes};

use crate::party::*;

fn with_a_machine(ahead: i32) -> (Party, Spot) {
    let party = Party::of_two_on(lawn_with(&[([0, 0, ahead], Cell::of(BlockId::GASHAPON))]));
    let at = Spot::of(party.at(0, 0, ahead));
    (party, at)
}

fn offer(party: &Party) -> Option<Offer> {
    let (island, slot) = (party.island(), party.slot(OWNER));
    beside::find(island, slot, island.get(&slot)?, island.clock())
}

#[test]
fn the_gashapon_beside_you_is_found_and_none_further_away() {
    let (party, at) = with_a_machine(2);
    assert_eq!(offer(&party), Some(Offer { thing: Thing::Cell(at), action: GET_A_TOY }));
    assert_eq!(offer(&with_a_machine(3).0), None);
    let (mut party, at) = with_a_machine(7);
    assert_eq!(party.ask(OWNER, &Use(at)), Err(Refusal::TOO_FAR));
}

#[test]
fn a_player_is_at_a_gashapon_until_they_walk_off_or_it_is_picked_up() {
    for is_picked_up in [false, true] {
        let (mut party, at) = with_a_machine(2);
        party.act(OWNER, &Use(at));
        assert_eq!(pastimes::spot_of(party.view(OWNER), party.slot(OWNER)), Some(at));
        if is_picked_up {
            party.act(FRIEND, &pick_up(at.cell()));
        } else {
            party.walk(OWNER, Vec2::NEG_Y, 1_500);
        }
        assert_eq!(pastimes::spot_of(party.view(OWNER), party.slot(OWNER)), None);
    }
}
