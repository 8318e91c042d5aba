//! Adventure Isle: its islands, and what may be done there.

mod voyage;

use isles_catalog::{BlockId, Gear};
use isles_features::house_rules::HouseRules;
use isles_features::isle::NO_BUILDING;
use isles_features::looks::ChangeMe;
use isles_features::player_limit::PlayerLimit;
use isles_features::visitors::Gate;
use isles_island::about::{About, RenameIsland};
use isles_island::bodies::{self, Body, Placing, Stance};
use isles_island::players::Player;
use isles_island::quests::{self, Stage};
use isles_island::{Island, Refusal, acting, file};
use isles_play::stages;
use isles_profile::screen_time::Date;
use isles_profile::{Look, Outfit};

use crate::party::*;

const TODAY: Date = Date(20_818);

fn stage(date: Date, number: u16) -> Island {
    stages::make(isles_play::rules(), date, Stage(number))
}

#[test]
fn stages_take_sunny_snowy_and_candy_in_turn_and_grow_at_the_third_and_the_sixth() {
    let made = [1, 2, 3, 4, 5, 6].map(|number| stage(TODAY, number));
    let kinds = made.each_ref().map(|island| About::of(island).unwrap().kind.as_str());
    assert_eq!(kinds, ["sunny", "snowy", "candy", "sunny", "snowy", "candy"]);
    let [cozy, big, huge] = isles_terrain::Size::ALL.map(|size| size.side());
    assert_eq!(made.each_ref().map(|island| island.grid().side()), [cozy, cozy, big, big, big, huge]);
}

#[test]
fn a_stage_is_the_same_island_all_day_and_another_one_tomorrow() {
    let [first, again, tomorrows] = [TODAY, TODAY, Date(TODAY.0 + 1)].map(|date| stage(date, 1));
    assert!(file::save(&first) == file::save(&again));
    assert!(first.grid() != tomorrows.grid());
}

#[test]
fn a_stored_stage_that_cannot_be_opened_or_won_begins_afresh_at_that_stage() {
    let mut nothing_to_win = flat_land();
    nothing_to_win.put((), Stage(2));
    for stored in [b"not an island".to_vec(), file::save(&stage(TODAY, 1)), file::save(&nothing_to_win)] {
        let island = stages::reopen(isles_play::rules(), TODAY, Stage(2), &stored);
        assert!(file::save(&island) == file::save(&stage(TODAY, 2)));
    }
}

#[test]
fn anyone_gets_in_and_nobody_owns_it_stands_in_for_an_owner_or_changes_its_rules() {
    let mut party = Party::on(stage(TODAY, 1));
    (0..12).for_each(|_| _ = party.join("Kid"));
    party.ticks(2);
    assert_eq!((party.island().rows::<Player>().len(), quests::stage(party.view(11))), (12, Some(Stage(1))));
    assert!((0..12).all(|who| !acting::keeps_order(party.island(), party.slot(who))));
    let refusals = [
        party.ask(0, &HouseRules { friends_visit: false, friends_build: true }),
        party.ask(0, &Gate { no_new_visitors: true, ..Gate::default() }),
        party.ask(0, &PlayerLimit(2)),
        party.ask(0, &RenameIsland("Mine".into())),
    ];
    assert_eq!(refusals, [const { Err(Refusal::OWNER_ONLY) }; 4]);
}

#[test]
fn nothing_is_built_or_picked_up_there() {
    let mut party = Party::of_two_on(stage(TODAY, 1));
    let (ground, beside) = (party.at(0, -1, 0), party.at(0, 0, 1));
    assert_eq!(party.ask(0, &place(BlockId::LAMP, beside)), Err(NO_BUILDING));
    assert_eq!(party.ask(1, &pick_up(ground)), Err(NO_BUILDING));
}

#[test]
fn flying_takes_wings_there_and_a_page_that_flies_without_is_put_back() {
    let mut party = Party::of_two_on(stage(TODAY, 1));
    party.act(0, &ChangeMe(Look { outfit: Outfit::of([Gear::FeatherWings]), ..Look::default() }));
    party.pages.iter_mut().for_each(|page| page.replica.set_flying(true));
    party.wait(500);
    let flies = |island: &Island, slot| island.get::<Body>(&slot).unwrap().stance == Stance::Flying;
    assert_eq!([0, 1].map(|who| flies(party.island(), party.slot(who))), [true, false]);

    for (mut island, may_fly) in [(stage(TODAY, 1), false), (flat_land(), true)] {
        let slot = arrive(&mut island, 0);
        let placed = *island.get::<Placing>(&slot).unwrap();
        bodies::report(&mut island, slot, Placing { body: Body { stance: Stance::Flying, ..placed.body }, ..placed });
        assert_eq!(flies(&island, slot), may_fly);
    }
}
