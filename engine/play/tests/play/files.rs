//! Saving an island and opening it again.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::house_rules::HouseRules;
use isles_features::mending::Mend;
use isles_features::talk::{Say, TalkRule};
use isles_features::visitors::Gate;
use isles_island::about::{self, About};
use isles_island::file::{self, FileError};
use isles_island::sky::{self, Forecast, Time};
use isles_island::{Island, Refusal};
use isles_save::Section;
use isles_terrain::{Kind, Size};
use proptest::prelude::*;

use crate::party::*;

fn open(bytes: &[u8]) -> Result<Island, FileError> {
    file::open(isles_play::rules(), bytes)
}

fn reopened(island: &Island) -> Island {
    open(&file::save(island)).expect("it was just saved")
}

/// The island's file, with one section changed and its checksum made good.
pub fn altered(island: &Island, name: &str, alter: impl FnOnce(&mut Section)) -> Vec<u8> {
    let mut sections = isles_save::read(&file::save(island)).expect("it was just saved");
    alter(sections.iter_mut().find(|section| section.name == name).expect("there is such a section"));
    isles_save::write(&sections)
}

fn garble(section: &mut Section, garbles: &[(usize, u8)]) {
    for &(at, byte) in garbles {
        let at = at % section.bytes.len();
        section.bytes[at] = byte;
    }
}

fn respell(section: &mut Section, from: &[u8], to: &[u8]) {
    let at = section.bytes.windows(from.len()).position(|bytes| bytes == from).expect("the word is in the section");
    section.bytes[at..at + to.len()].copy_from_slice(to);
}

#[test]
fn every_kind_and_size_keeps_its_cells_and_its_tidied_name() {
    for (kind, size) in Kind::ALL.into_iter().flat_map(|kind| Size::ALL.map(|size| (kind, size))) {
        let island = make(isles_play::rules(), kind, size, "  무지개 \n 섬 ");
        let again = reopened(&island);
        assert_eq!((again.grid(), again.grid().side()), (island.grid(), size.side()));
        let about = again.get::<About>(&()).unwrap();
        assert_eq!((about.name.as_str(), about.kind.as_str()), ("무지개 섬", kind.key()));
    }
}

#[test]
fn an_island_made_with_no_name_gets_a_rolled_one() {
    let island = make(isles_play::rules(), Kind::Flat, Size::Cozy, " \u{200B}");
    assert_eq!(island.get::<About>(&()).unwrap().name.split(' ').filter(|word| word.len() > 2).count(), 2);
}

#[test]
fn what_was_built_the_owners_rules_and_where_you_stood_are_there_next_time() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &place(BlockId::LAMP, party.at(0, 0, 4)));
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    party.walk(OWNER, Vec2::NEG_X, 1_000);
    let mut next_time = Party::on(reopened(party.island()));
    next_time.join("Ana");
    assert_eq!(next_time.island().grid(), party.island().grid());
    assert_eq!(next_time.names(OWNER), ["Ana"]);
    assert!(!HouseRules::of(next_time.island()).friends_build);
    assert_eq!(next_time.feet(OWNER).floor(), party.feet(OWNER).floor());
}

#[test]
fn only_lasting_changes_by_players_make_an_island_want_saving() {
    let mut party = two_on_a_lawn();
    party.walk(OWNER, Vec2::Y, 500);
    party.act(OWNER, &Say::Typed("hello".into()));
    assert_eq!(about::changes_this_spell(party.island()), 0);
    party.act(FRIEND, &place(BlockId::LAMP, party.at(4, 0, 4)));
    assert_eq!(about::changes_this_spell(party.island()), 1);
}

#[test]
fn a_block_from_a_later_build_stands_as_a_solid_and_is_written_back_by_its_name() {
    let island = lawn_with(&[([0, 0, 4], Cell::of(BlockId::BRICK_TEAL))]);
    let later = open(&altered(&island, "cells", |cells| respell(cells, b"brick_teal", b"brick_moon"))).unwrap();
    let stand_in = later.grid().get(near_start(&later, 0, 0, 4));
    assert!(stand_in.is_solid() && !stand_in.block().is_known());
    let back_in_that_build = altered(&later, "cells", |cells| respell(cells, b"brick_moon", b"brick_teal"));
    assert_eq!(open(&back_in_that_build).unwrap().grid(), island.grid());
}

#[test]
fn a_later_version_of_a_section_opens_read_only_and_is_kept_as_it_is() {
    let later = Section { name: "house-rules".into(), version: 9, bytes: vec![1, 2, 3] };
    let file = altered(&lawn_with(&[]), "house-rules", |section| *section = later.clone());
    let mut party = Party::of_two_on(open(&file).unwrap());
    assert_eq!(party.ask(OWNER, &place(BlockId::LAMP, party.at(0, 0, 4))), Err(Refusal::READ_ONLY));
    party.act(OWNER, &Say::Typed("we can still talk".into()));
    assert!(isles_save::read(&file::save(party.island())).unwrap().contains(&later));
}

#[test]
fn later_cells_are_called_newer_and_missing_ones_damaged() {
    assert_eq!(open(&altered(&flat_land(), "cells", |cells| cells.version = 2)).err(), Some(FileError::Newer));
    for name in ["cells", "about"] {
        assert_eq!(
            open(&altered(&flat_land(), name, |section| section.name = "x".into())).err(),
            Some(FileError::Damaged)
        );
    }
}

#[test]
fn the_first_versions_sample_island_opens_whole() {
    let island = open(include_bytes!("../../../../fixtures/islands/1/meadow.isle")).unwrap();
    let about = island.get::<About>(&()).unwrap();
    assert_eq!((about.name.as_str(), about.kind.as_str(), about.owner), ("무지개 Cove", "flat", player_id(OWNER)));
    assert_eq!(HouseRules::of(&island), HouseRules { friends_visit: true, friends_build: false });
    let cell = |x, y, z| island.grid().get(IVec3::new(x, y, z));
    assert_eq!(cell(64, 24, 68), Cell::of(BlockId::OAK_DOOR).with_facing(Facing::North).with_open(true));
    assert_eq!(cell(62, 23, 68), Cell::of(BlockId::CHAIR).with_facing(Facing::East));
    // By key, since a block's number changes when the toy box grows.
    let (gem_rocks, others): (Vec<Cell>, _) = island.grid().cells().iter().partition(|cell| cell.def().precious);
    let mut census = std::collections::BTreeMap::new();
    others.iter().for_each(|cell| *census.entry(cell.def().key).or_insert(0) += 1);
    let mut given_up_to_jewels = 0;
    for line in include_str!("../../../../fixtures/islands/1/meadow.tsv").lines() {
        let (key, count) = line.split_once('\t').unwrap();
        let missing = count.parse::<usize>().unwrap().checked_sub(census.remove(key).unwrap_or(0)).unwrap();
        assert!(missing == 0 || ["dirt", "sand", "stone"].contains(&key), "{missing} of {key} are missing");
        given_up_to_jewels += missing;
    }
    assert_eq!((census.len(), given_up_to_jewels), (0, gem_rocks.len()));
    let mut party = Party::on(island);
    party.join("Ana");
    assert_eq!(party.feet(OWNER).floor().as_ivec3(), IVec3::new(59, 23, 64));
}

#[test]
fn the_second_versions_sample_island_opens_whole_and_goes_on_growing() {
    let mut party = Party::on(open(include_bytes!("../../../../fixtures/islands/2/garden.isle")).unwrap());
    let island = party.island();
    assert_eq!((about::name(island).as_str(), sky::climate(island)), ("Ember Garden", Kind::Volcano));
    assert_eq!(island.get::<Gate>(&()).unwrap().passcode.map(String::from).as_deref(), Some("0420"));
    assert!(TalkRule::of(island).phrases_only && island.get(&()) == Some(&Time::AlwaysNight));
    assert!(island.get::<Forecast>(&()).unwrap().until > island.clock());
    let (carrot, puddle) = (party.at(0, 0, 3), party.at(-3, 0, 0));
    assert_eq!(
        [carrot, puddle].map(|at| party.island().grid().get(at)),
        [Cell::of(BlockId::CARROT_PLANT).with_state(1), Cell::of(BlockId::WATER)]
    );
    party.join("Ana");
    party.join("Bo, who has been before");
    party.skip(45);
    assert_eq!(
        (party.names(OWNER).len(), party.island().grid().get(carrot).state(), party.block(puddle)),
        (2, 3, BlockId::AIR)
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn a_file_with_good_checksums_and_nonsense_inside_is_refused_or_playable(
        name in prop::sample::select(vec!["cells", "about", "house-rules", "versions", "whereabouts", "visitors", "weather", "timers", "animals", "animal-haunts", "vehicles"]),
        garbles in prop::collection::vec((0..400usize, any::<u8>()), 1..4),
    ) {
        let file = altered(Party::of_two().island(), name, |section| garble(section, &garbles));
        if let Ok(island) = open(&file) {
            let mut party = Party::on(island);
            party.join_as(party.island().get::<About>(&()).unwrap().owner, "Ana");
            prop_assert_eq!(party.view(OWNER).grid(), party.island().grid());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn a_ledger_with_nonsense_inside_is_refused_or_can_be_mended_from(
        name in prop::sample::select(vec!["ledger", "ledger-blocks", "ledger-builders", "ledger-steps", "ledger-unseen", "ledger-drawings", "ledger-farewells"]),
        garbles in prop::collection::vec((0..400usize, any::<u8>()), 1..4),
    ) {
        let sample = open(match name {
            "ledger-drawings" => include_bytes!("../../../../fixtures/islands/11/scribbled.isle"),
            "ledger-farewells" => include_bytes!("../../../../fixtures/islands/12/emptied.isle"),
            _ => include_bytes!("../../../../fixtures/islands/3/visited.isle"),
        }).unwrap();
        let file = altered(&sample, name, |section| garble(section, &garbles));
        if let Ok(island) = open(&file) {
            let mut party = Party::of_two_on(island);
            _ = party.ask(FRIEND, &pick_up(party.at(0, 0, 4)));
            for asked in [Mend::Undo, Mend::TakeBack(player_id(FRIEND)), Mend::Rewind(60), Mend::Undo] {
                _ = party.ask(OWNER, &asked);
            }
            prop_assert_eq!(party.view(OWNER).grid(), party.island().grid());
        }
    }
}
