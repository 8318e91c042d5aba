//! What a new feature gets from the store without writing it: roll-back, audiences, saving and settling in.

use std::rc::Rc;

use isles_catalog::{BlockId, Cell};
use isles_features::tools::Undo;
use isles_island::edits::{self, Edited};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, about, file};
use isles_terrain::{Kind, Size};
use serde::{Deserialize, Serialize};

use crate::party::*;

/// How many cells have been changed on the island.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Tally(u32);

impl Row for Tally {
    type Key = ();
    const NAME: &'static str = "tally";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wish(String);

impl Row for Wish {
    type Key = Slot;
    const NAME: &'static str = "wishes";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

impl Command for Wish {
    const NAME: &'static str = "wish";
}

const GREEDY: Refusal = Refusal::new("greedy");

/// It writes before it checks, as a careless feature would.
fn wish(island: &mut Island, by: Slot, wish: Wish) -> Outcome {
    let is_modest = wish.0.len() < 10;
    island.put(by, wish);
    edits::follow_on(island, &[(near_start(island, 0, 9, 0), Cell::of(BlockId::STAR_BLOCK))]);
    GREEDY.unless(is_modest)
}

fn with_wishes() -> Rc<Rules> {
    Rc::new(isles_play::rules_with(|rules| {
        rules.table::<Tally>();
        rules.table::<Wish>();
        rules.settle::<Tally>(|island| island.put((), Tally(100)));
        rules.on(|island, edited: &Edited| {
            island.update((), |tally: &mut Tally| tally.0 += edited.changes.len() as u32)
        });
        rules.command(wish);
    }))
}

fn wishing_party() -> Party {
    Party::of_two_on(make(with_wishes(), Kind::Flat, Size::Cozy, "Wishing Well"))
}

#[test]
fn a_refused_command_leaves_no_row_cell_or_fact_behind() {
    let mut party = wishing_party();
    assert_eq!(party.ask(FRIEND, &Wish("all the sweets there are".into())), Err(GREEDY));
    assert!(party.island().rows::<Wish>().is_empty());
    assert_eq!((party.count(BlockId::STAR_BLOCK), party.island().get(&())), (0, Some(&Tally(100))));
    assert_eq!(about::changes_this_spell(party.island()), 0);
}

#[test]
fn a_players_own_row_reaches_them_alone_and_goes_when_they_leave() {
    let mut party = wishing_party();
    party.act(FRIEND, &Wish("a pony".into()));
    let latecomer = party.join("Cy");
    assert_eq!([OWNER, FRIEND, latecomer].map(|who| party.view(who).rows::<Wish>().len()), [0, 1, 0]);
    party.leave(FRIEND);
    assert!(party.island().rows::<Wish>().is_empty());
}

#[test]
fn a_feature_hears_another_features_edits_without_knowing_of_it() {
    let mut party = wishing_party();
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 9, 3)));
    party.act(OWNER, &Undo);
    assert_eq!(party.view(FRIEND).get(&()), Some(&Tally(102)));
}

#[test]
fn a_new_feature_settles_into_an_older_island_once() {
    let mut island = file::open(with_wishes(), &file::save(&flat_land())).unwrap();
    assert_eq!(island.get(&()), Some(&Tally(100)));
    island.put((), Tally(7));
    assert_eq!(file::open(with_wishes(), &file::save(&island)).unwrap().get(&()), Some(&Tally(7)));
}

#[test]
fn a_features_section_survives_a_build_that_lacks_the_feature() {
    let mut party = wishing_party();
    party.act(OWNER, &Wish("a pony".into()));
    let in_an_older_build = file::open(isles_play::rules(), &file::save(party.island())).unwrap();
    assert_eq!(file::open(with_wishes(), &file::save(&in_an_older_build)).unwrap().get(&()), Some(&Tally(101)));
}
