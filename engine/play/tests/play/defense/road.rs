//! The road, and what it leaves alone.

use glam::{IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::adventure;
use isles_features::defense::{self, Defense, KEPT_CLEAR, Level, Road};
use isles_features::tools::{BrushSize, Hills, Tool};
use isles_island::about::About;
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::quests::{self, IsClear, Quest};
use isles_island::steering::apart;
use isles_island::{Island, Spot, edits, file};
use isles_terrain::{Kind, Size, Stamp};
use isles_wire::IslandId;

use super::defending;
use crate::party::*;

pub fn plain(kind: Kind, size: Size, seed: u64) -> Island {
    let plan = file::Plan { id: IslandId([7; 16]), owner: player_id(OWNER), name: "Cove".into(), kind, size, seed };
    file::make(isles_play::rules(), &plan)
}

fn assert_a_good_road(kind: Kind, size: Size, seed: u64) {
    let (mut island, which) = (plain(kind, size, seed), format!("{kind:?} {size:?} {seed}"));
    defense::begin(&mut island);
    let (road, grid) = (Road::of(&island).expect(&which), island.grid());
    let start = About::of(&island).unwrap().start.floor();
    // The Star Stone keeps out of a park or a race track that the start is in.
    let by_the_start = if isles_terrain::square(kind, size.side()).is_some() { 28.0 } else { 16.0 };
    assert!(apart(road.gate().floor(), start) > 35.0 && apart(road.stone.floor(), start) < by_the_start, "{which}");

    let way: Vec<IVec3> = road.steps.iter().chain([&road.stone]).map(|at| at.cell()).collect();
    for (at, step) in way.windows(2).map(|pair| (pair[0], pair[1] - pair[0])) {
        assert!(step.xz().abs().element_sum() == 1 && step.y.abs() <= 1, "{which}");
        for at in [-1, 0, 1].map(|side| at + IVec3::new(step.z, 0, step.x) * side) {
            assert_eq!(grid.get(at - IVec3::Y).block(), BlockId::PEBBLES, "{which}");
            assert!((0..4).all(|up| grid.get(at + IVec3::Y * up) == Cell::AIR), "{which}");
            assert!(apart(Spot::of(at).floor(), start) >= 3.0, "{which}");
            let is_off = |(_, it): &(_, Motion)| apart(it.to.0.position(), Spot::of(at).floor()) > it.kind.def().reach;
            assert!(island.rows().iter().all(is_off), "{which}");
        }
    }
    assert!((8..=16).contains(&road.pads.len()), "{which}");
    for pad in &road.pads {
        let nearest = road.steps.iter().map(|step| apart(step.floor(), pad.floor())).fold(f32::MAX, f32::min);
        assert!((2.5..Level(1).reach()).contains(&nearest), "{which}");
        assert!(grid.get(pad.cell() - IVec3::Y).is_solid() && grid.get(pad.cell()) == Cell::AIR, "{which}");
    }
    assert_eq!(quests::of(&island), Some(Quest::Defense { wave: 1, is_won: false }));
    assert!(Defense::of(&super::reopened(&file::save(&island))).is_some(), "{which}");
}

#[test]
fn every_kind_and_size_gets_a_pebble_road_with_pads_from_a_far_gate_to_a_star_stone_by_the_start() {
    for (seed, size) in (1..).zip(Size::ALL) {
        Kind::ALL.into_iter().for_each(|kind| assert_a_good_road(kind, size, seed));
    }
}

#[test]
fn a_road_is_found_whatever_the_seed_on_the_most_crowded_islands() {
    for seed in 10..16 {
        for kind in [Kind::Snowy, Kind::Volcano, Kind::FunPark, Kind::Racing] {
            assert_a_good_road(kind, Size::Cozy, seed);
        }
    }
}

#[test]
fn away_from_the_road_the_island_is_as_it_would_be_without_and_so_are_its_animals_and_vehicles() {
    for kind in [Kind::Sunny, Kind::FunPark] {
        let [mut without, mut with] = [(); 2].map(|()| plain(kind, Size::Cozy, 3));
        defense::begin(&mut with);
        let road = Road::of(&with).unwrap();
        for at in with.grid().differences(without.grid(), usize::MAX).unwrap() {
            let is_within = |cells| {
                road.steps.iter().chain(&road.pads).any(|it| (it.cell() - at).xz().abs().max_element() <= cells)
            };
            let was_a_tree = with.grid().get(at) == Cell::AIR && !without.grid().get(at).def().natural;
            assert!(is_within(if was_a_tree { 9 } else { 3 }), "{kind:?} {at}");
        }
        // An edit nearby lets a vehicle settle afresh.
        let parked = |island: &mut Island| {
            for _ in 0..10 {
                island.pass_time(isles_play::TICK);
                island.tick();
            }
            island.rows::<Motion>().iter().map(|(_, it)| (it.kind, it.to)).collect::<Vec<_>>()
        };
        assert_eq!(with.rows::<Course>(), without.rows::<Course>());
        assert_eq!(parked(&mut with), parked(&mut without));
    }
}

#[test]
fn an_adventure_island_gets_no_road() {
    let mut island = plain(Kind::Sunny, Size::Cozy, 1);
    adventure::begin(&mut island);
    let cells = island.grid().hash();
    defense::begin(&mut island);
    assert_eq!((Road::of(&island), island.grid().hash()), (None, cells));
    assert!(matches!(quests::of(&island), Some(Quest::Adventure { .. })));
}

#[test]
fn the_road_pads_and_star_stone_cannot_be_built_on_or_dug_up_and_the_rest_can() {
    let mut party = defending(|_| {});
    let road = party.road().clone();
    for at in [road.steps[40].cell(), road.pads[3].cell(), road.stone.cell(), road.gate().cell()] {
        party.drop_at(OWNER, at.as_vec3() + Vec3::new(6.5, 0.0, 0.5));
        assert_eq!(party.ask(OWNER, &place(BlockId::BRICK_RED, at + IVec3::Y)), Err(KEPT_CLEAR));
        assert_eq!(party.ask(OWNER, &pick_up(at - IVec3::Y)), Err(KEPT_CLEAR));
        assert_eq!(party.island().ask(&IsClear(at.as_vec3())), Err(quests::TAKEN));
        let near = || (-1..=1).flat_map(|x| (-1..=1).flat_map(move |z| (-1..4).map(move |y| at + IVec3::new(x, y, z))));
        let held = |party: &Party| near().map(|at| party.block(at)).collect::<Vec<_>>();
        let before = held(&party);
        for tool in [Tool::PickUp, Tool::Hills(Hills::Raise), Tool::Stamp(Stamp::Fountain, Facing::North)] {
            _ = party.ask(OWNER, &stroke(tool, BrushSize::Big, at + IVec3::new(2, -1, 0)));
            assert_eq!(held(&party), before, "{tool:?}");
        }
    }
    party.drop_at(OWNER, party.at(0, 0, 0).as_vec3());
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 2)));
    party.act(OWNER, &pick_up(party.at(2, -1, 0)));
    assert_eq!(party.island().ask(&IsClear(party.feet(OWNER))), Ok(()));
}

#[test]
fn nothing_that_happens_by_itself_changes_the_road() {
    let mut island = super::defended_lawn();
    let at = Road::of(&island).unwrap().steps[20].cell();
    edits::follow_on(&mut island, &[(at, Cell::of(BlockId::STAR_PIECE)), (at - IVec3::Y, Cell::AIR)]);
    assert_eq!([at, at - IVec3::Y].map(|at| island.grid().get(at).block()), [BlockId::AIR, BlockId::PEBBLES]);
}
