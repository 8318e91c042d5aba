//! The Monster Gashapon's visits to Adventure Isle. Its turns are tested with the profile.

use glam::{IVec3, Vec2, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Tab};
use isles_features::adventure;
use isles_features::monster_gashapon::{GET_A_FIGURE, ONLY_VISITING, standing};
use isles_features::tools::{BrushSize, Tool};
use isles_island::beside::{self, Use};
use isles_island::bodies::Body;
use isles_island::quests::{IsClear, Stage, TAKEN};
use isles_island::steering::apart;
use isles_island::{Island, Spot, edits, file, pastimes};
use isles_terrain::{Kind, Size};

use crate::party::*;

const MACHINE: BlockId = BlockId::MONSTER_GASHAPON;

fn on_the_isle(mut island: Island) -> Party {
    island.put((), Stage(1));
    let mut party = Party::on(island);
    party.join("Ana");
    party
}

/// Gives where it stands, and the seconds that it took to come.
fn waits_for_it(party: &mut Party) -> (Spot, f32) {
    let took = party.skip_until(|party| standing(party.island()).is_some());
    (standing(party.island()).unwrap(), took)
}

#[test]
fn it_comes_a_while_after_someone_does_near_and_facing_them_stays_ninety_seconds_and_comes_back_later() {
    let mut party = on_the_isle(make(isles_play::rules(), Kind::Sunny, Size::Cozy, "Isle"));
    for after in [44.0..=92.0, 119.0..=242.0, 119.0..=242.0] {
        let (at, took) = waits_for_it(&mut party);
        let (feet, grid) = (party.feet(OWNER), party.view(OWNER).grid());
        assert!(after.contains(&took) && (7.0..=14.0).contains(&apart(at.floor(), feet)), "{took} {at:?}");
        assert_eq!(party.places_of(MACHINE), [at.cell()]);
        assert!(
            grid.get(at.cell() - IVec3::Y).def().natural && grid.ground_height(at.cell().x, at.cell().z) == at.cell().y
        );
        let (x, z) = grid.get(at.cell()).facing().step();
        assert!(Vec2::new(x as f32, z as f32).dot((feet - at.floor()).xz().normalize()) > 0.7);
        let stayed = party.skip_until(|party| party.view(OWNER).grid().get(at.cell()) == Cell::AIR);
        assert!((89.0..=91.0).contains(&stayed), "{stayed}");
    }
}

#[test]
fn it_keeps_out_of_the_camps() {
    // Here all but a narrow strip is taken, as a camp's ground is.
    let rules = isles_play::rules_with(|rules| rules.veto(|_, &IsClear(place)| TAKEN.unless(place.x > 73.0)));
    let mut party = on_the_isle(file::open(rules.into(), &file::save(&lawn_with(&[]))).unwrap());
    for _ in 0..3 {
        assert!(waits_for_it(&mut party).0.floor().x > 73.0);
        party.skip(91);
    }
}

#[test]
fn it_never_comes_to_an_empty_isle_goes_with_the_last_player_and_is_not_in_the_file() {
    let mut island = lawn_with(&[]);
    island.put((), Stage(1));
    let mut party = Party::on(island);
    party.skip(200);
    assert_eq!(party.count(MACHINE), 0);
    party.join("Ana");
    let (at, took) = waits_for_it(&mut party);
    assert!(took >= 44.0);
    let saved = file::open(isles_play::rules(), &file::save(party.island())).unwrap();
    assert_eq!(saved.grid().differences(party.island().grid(), 9), Some(vec![at.cell()]));
    assert_eq!((saved.grid().get(at.cell()), standing(&saved)), (Cell::AIR, None));
    party.leave(OWNER);
    party.skip_until(|party| party.island().rows::<Body>().is_empty());
    party.ticks(1);
    assert_eq!((party.count(MACHINE), standing(party.island())), (0, None));
}

#[test]
fn no_other_adventure_island_gets_it() {
    let mut island = flat_land();
    adventure::begin(&mut island);
    let mut party = Party::of_two_on(island);
    for _ in 0..4 {
        party.skip(60);
        assert_eq!(party.count(MACHINE), 0);
    }
}

#[test]
fn it_is_not_in_the_toy_box_and_nobody_can_put_one_down_pick_it_up_or_build_over_it() {
    assert!(Tab::ALL.into_iter().flat_map(Tab::blocks).all(|block| block != MACHINE));
    let mut anywhere = two_on_a_lawn();
    assert_eq!(anywhere.ask(OWNER, &place(MACHINE, anywhere.at(0, 0, 3))), Err(edits::UNKNOWN_BLOCK));

    let mut party = on_the_isle(lawn_with(&[]));
    let at = waits_for_it(&mut party).0.cell();
    let stamp = Tool::Stamp(isles_terrain::Stamp::Pyramid, isles_catalog::Facing::North);
    for taken in [at, at - IVec3::Y] {
        assert_eq!(party.ask(OWNER, &pick_up(taken)), Err(ONLY_VISITING));
    }
    _ = party.ask(OWNER, &stroke(stamp, BrushSize::Small, at - IVec3::Y));
    assert_eq!([party.block(at), party.view(OWNER).grid().get(at).block()], [MACHINE; 2]);
}

#[test]
fn a_player_beside_it_is_at_it_until_it_goes_whoever_hosts() {
    let mut party = on_the_isle(lawn_with(&[]));
    let (at, _) = waits_for_it(&mut party);
    party.swap_hosts_every_tick();
    party.ticks(3);
    party.keep_this_host();
    let way = (at.floor() - party.feet(OWNER)).xz();
    party.walk(OWNER, way.normalize(), ((way.length() - 1.0) / 4.6 * 1_000.0) as u64);
    let (island, me) = (party.island(), party.slot(OWNER));
    assert_eq!(
        beside::find(island, me, island.get(&me).unwrap(), island.clock()).map(|it| it.action),
        Some(GET_A_FIGURE)
    );
    party.act(OWNER, &Use(at));
    assert_eq!(pastimes::spot_of(party.view(OWNER), me), Some(at));
    party.skip_until(|party| standing(party.island()).is_none());
    assert_eq!(pastimes::spot_of(party.view(OWNER), me), None);
}
