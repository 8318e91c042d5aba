//! Fix my island, for the animals and vehicles that were sent away.

use isles_catalog::{Creature, Vehicle};
use isles_features::animals::{self, Animal, Invite};
use isles_features::mending::Mend;
use isles_features::vehicles::{self, Bring, Parked};
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::ledger::{self, MOST_FAREWELLS, Scope};
use isles_island::{Refusal, Spot, file};

use crate::mending::{TAKE_BACK_BO, reopened};
use crate::party::*;

fn invite(party: &mut Party, who: usize, kind: Creature) {
    party.act(who, &Invite { kind, at: Spot::of(party.at(0, 0, 4)) });
    party.wait(400);
}

fn send_the_newest_away(party: &mut Party, who: usize) {
    party.act(who, &animals::SendAway(party.island().rows::<Course>().last().unwrap().0));
    party.wait(400);
}

fn animals_of(party: &Party) -> Vec<Animal> {
    party.view(FRIEND).rows::<Animal>().iter().map(|(_, it)| it.clone()).collect()
}

/// Bo has sent away Ana's pony, which is given too, and her car.
fn after_bos_visit() -> (Party, Vec<Animal>) {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &Bring { kind: Vehicle::Car, at: Spot::of(party.at(5, 0, 0)), yaw: Default::default() });
    invite(&mut party, OWNER, Creature::Pony);
    let pony = animals_of(&party);
    send_the_newest_away(&mut party, FRIEND);
    party.act(FRIEND, &vehicles::SendAway(party.island().rows::<Parked>()[0].0));
    (party, pony)
}

#[test]
fn what_a_visitor_sent_away_comes_back_once_with_its_name_by_a_take_back_or_a_rewind_even_from_a_file() {
    for asked in [TAKE_BACK_BO, Mend::Rewind(1)] {
        let (party, pony) = after_bos_visit();
        let mut party = Party::of_two_on(reopened(party.island()));
        assert_eq!(ledger::shares(party.island(), None)[0].sent_away, 2);
        assert_eq!(ledger::cells_in(party.island(), Scope::LastMinutes(1)), 2);
        party.act(OWNER, &asked);
        party.wait(1_000);
        assert_eq!((animals_of(&party), party.view(FRIEND).rows::<Course>().len()), (pony, 1));
        assert_eq!(
            party.view(FRIEND).rows::<Motion>().iter().map(|(_, it)| it.kind).collect::<Vec<_>>(),
            [Vehicle::Car]
        );
        assert_eq!(party.ask(OWNER, &asked), Err(Refusal::NOTHING_TO_DO));
    }
}

#[test]
fn taking_back_a_visitor_leaves_away_what_the_owner_sent_away() {
    let (mut party, pony) = after_bos_visit();
    invite(&mut party, OWNER, Creature::Chick);
    send_the_newest_away(&mut party, OWNER);
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(animals_of(&party), pony);
}

#[test]
fn a_flood_of_farewells_does_not_push_out_the_first_and_one_with_no_room_waits_for_it() {
    let (mut party, pony) = after_bos_visit();
    for _ in 0..MOST_FAREWELLS {
        invite(&mut party, FRIEND, Creature::Chick);
        send_the_newest_away(&mut party, FRIEND);
    }
    assert_eq!(ledger::shares(party.island(), None)[0].sent_away, MOST_FAREWELLS as u32);
    let most = animals::most(party.island());
    (0..most).for_each(|_| invite(&mut party, FRIEND, Creature::Chick));
    party.act(OWNER, &TAKE_BACK_BO);
    assert!(!animals_of(&party).contains(&pony[0]));
    send_the_newest_away(&mut party, OWNER);
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!((animals_of(&party).len(), animals_of(&party).last()), (most, pony.last()));
}

#[test]
fn the_twelfth_versions_sample_island_has_a_pony_and_a_car_to_bring_back() {
    let sample = include_bytes!("../../../../fixtures/islands/12/emptied.isle");
    let mut party = Party::of_two_on(file::open(isles_play::rules(), sample).unwrap());
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!((&*animals_of(&party)[0].kind, &*party.island().rows::<Parked>()[0].1.kind), ("pony", "car"));
}
