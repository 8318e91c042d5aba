//! Vehicles: where an island starts with them, bringing them, and what they do when they are left alone.

mod carts;
mod digger;
mod driving;
mod flying;
mod mower;
mod rides;
mod together;

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Going, Item, Vehicle};
use isles_features::animals::Feed;
use isles_features::house_rules::HouseRules;
use isles_features::vehicles::{self, Bring, Honk, Honks, Parked, SendAway};
use isles_island::about::{self, About};
use isles_island::beside::{self, Board};
use isles_island::bodies::{self, Placing, Stance, Yaw};
use isles_island::creatures::CreatureId;
use isles_island::fleet::{self, Helm, Motion, Stand, VehicleId};
use isles_island::{Island, Refusal, Spot, file};
use isles_terrain::{Kind, Size};
use isles_voxels::body::Intent;
use isles_voxels::{Build, SEA_LEVEL, Water};

use crate::party::*;

/// The first on a lawn.
pub const IT: VehicleId = VehicleId(0);

pub type Cells = Vec<([i32; 3], Cell)>;

pub fn filled(low: [i32; 3], high: [i32; 3], block: BlockId) -> Cells {
    let span = |axis: usize| low[axis]..=high[axis];
    span(0).flat_map(|x| span(1).flat_map(move |y| span(2).map(move |z| ([x, y, z], Cell::of(block))))).collect()
}

/// A lawn with a long clear way ahead, these cells, and one vehicle just ahead of the start, facing on.
pub fn lawn_with_a(kind: Vehicle, cells: &[([i32; 3], Cell)]) -> Island {
    let runway = [filled([-8, -1, 0], [8, -1, 58], BlockId::GRASS), filled([-8, 0, 0], [8, 14, 58], BlockId::AIR)];
    let mut island = lawn_with(&[&runway.concat(), cells].concat());
    let floor = Spot::of(near_start(&island, 0, 0, 2)).floor();
    vehicles::add(&mut island, kind, Stand { floor, yaw: 0.0 });
    file::open(isles_play::rules(), &file::save(&island)).unwrap()
}

/// The owner is at the wheel.
pub fn driving(kind: Vehicle, cells: &[([i32; 3], Cell)]) -> Party {
    let mut party = Party::of_two_on(lawn_with_a(kind, cells));
    party.wait(500);
    party.act(OWNER, &Board(IT));
    party
}

/// These players start beside the first vehicle of this kind on a new island.
pub fn beside_a(kind: Vehicle, island_kind: Kind, players: usize) -> (Party, VehicleId) {
    let mut island = make(isles_play::rules(), island_kind, Size::Cozy, "Test Cove");
    let (id, stand) = all_of(&island, kind)[0];
    island.update((), |about: &mut About| about.start = Spot::of(stand.floor.as_ivec3()));
    let mut party = Party::on(island);
    (0..players).for_each(|who| _ = party.join(&format!("Kid {who}")));
    (party, id)
}

pub fn all_of(island: &Island, kind: Vehicle) -> Vec<(VehicleId, Stand)> {
    let motions = island.rows::<Motion>().iter().filter(|(_, motion)| motion.kind == kind);
    motions.map(|&(id, _)| (id, fleet::sight(island, id, island.clock()).unwrap())).collect()
}

pub fn onwards() -> Intent {
    Intent { heading: Vec2::Y, ..Intent::default() }
}

impl Party {
    pub fn stand(&self, id: VehicleId) -> Stand {
        fleet::sight(self.island(), id, self.island().clock()).expect("it is there")
    }

    /// From the start's floor.
    pub fn offset(&self, id: VehicleId) -> Vec3 {
        self.stand(id).floor - Spot::of(self.at(0, 0, 0)).floor()
    }

    pub fn hold(&mut self, who: usize, intent: Intent, span_ms: u64) {
        self.pages[who].intent = intent;
        self.wait(span_ms);
    }

    /// Across the ground, over the next half second.
    pub fn speed(&mut self, who: usize) -> f32 {
        let from = self.feet(who);
        self.wait(500);
        (self.feet(who) - from).xz().length() * 2.0
    }

    pub fn stance(&self, who: usize) -> Stance {
        self.island().get::<bodies::Body>(&self.slot(who)).unwrap().stance
    }

    /// How often the host has said where this player is.
    pub fn placings(&self, who: usize) -> u16 {
        self.island().get::<Placing>(&self.slot(who)).unwrap().count
    }
}

fn bring(party: &Party, kind: Vehicle, [x, y, z]: [i32; 3]) -> Bring {
    Bring { kind, at: Spot::of(party.at(x, y, z)), yaw: Yaw::default() }
}

#[test]
fn every_kind_of_island_starts_with_each_vehicle_at_rest_and_clear_of_the_others() {
    use Vehicle::*;
    for (kind, seed) in Kind::ALL.into_iter().flat_map(|kind| (1..=4).map(move |seed| (kind, seed))) {
        let size = Size::ALL[seed as usize % 3];
        let plan = file::Plan {
            id: isles_wire::IslandId([7; 16]),
            owner: player_id(OWNER),
            name: "x".into(),
            kind,
            size,
            seed,
        };
        let island = file::make(isles_play::rules(), &plan);
        let (grid, start) = (island.grid(), About::of(&island).unwrap().start.floor());
        for vehicle in [Car, Boat, Digger, Scooter, Bus, Ferry, Helicopter, Balloon, Mower] {
            let [(id, Stand { floor, .. })] = all_of(&island, vehicle)[..] else {
                panic!("no {vehicle:?} on {kind:?} {seed}")
            };
            assert!(Build::driven(vehicle).bulk.fits(grid, floor), "{vehicle:?} on {kind:?} {seed}");
            let water = Water::under(grid, floor + Vec3::Y * 0.1);
            if vehicle.def().going == Going::Water {
                assert_eq!(water.unwrap().surface, SEA_LEVEL as f32 + 1.0);
            } else {
                assert!(water.is_none() && floor.distance(start) < 48.0, "{vehicle:?} at {floor} on {kind:?} {seed}");
            }
            let others = island.rows::<Motion>().iter().filter(|(other, _)| *other != id);
            assert!(others.into_iter().all(|(_, other)| other.to.0.position().distance(floor) >= 6.9));
            if let Some((low, high)) = isles_terrain::square(kind, grid.side()) {
                let column = floor.as_ivec3().xz();
                assert!(column.cmplt(low).any() || column.cmpgt(high).any(), "{vehicle:?} is on the square");
            }
        }
    }
}

#[test]
fn parked_ones_stay_put_honk_when_tapped_and_take_no_notice_of_fruit() {
    let mut party = Party::of_two_on(make(isles_play::rules(), Kind::Sunny, Size::Cozy, "x"));
    let before = party.island().rows::<Motion>().to_vec();
    let (car, _) = all_of(party.island(), Vehicle::Car)[0];
    party.act(FRIEND, &Honk(car));
    assert_eq!(party.view(OWNER).get(&car), Some(&Honks(1)));
    _ = party.ask(OWNER, &Feed(CreatureId(car.0), Item::Apple));
    party.walk(OWNER, Vec2::X, 1_000);
    party.skip(60);
    assert_eq!(party.island().rows::<Motion>(), before);
}

#[test]
fn one_is_brought_where_there_is_room_and_a_boat_only_to_water() {
    let pond = filled([-9, -2, -9], [-3, -1, -3], BlockId::WATER);
    let cupboard = [filled([4, 0, -12], [12, 5, -4], BlockId::BRICK_RED), filled([8, 0, -8], [8, 1, -8], BlockId::AIR)];
    let mut party = Party::of_two_on(lawn_with(&[pond, cupboard.concat()].concat()));
    assert_eq!(party.ask(FRIEND, &bring(&party, Vehicle::Boat, [0, 0, 5])), Err(vehicles::NO_WATER));
    assert_eq!(party.ask(FRIEND, &bring(&party, Vehicle::Bus, [8, 0, -8])), Err(vehicles::NO_ROOM));
    assert_eq!(party.ask(FRIEND, &bring(&party, Vehicle::Car, [0, 0, 40])), Err(Refusal::TOO_FAR));
    assert!(party.island().rows::<Parked>().is_empty());

    party.act(FRIEND, &bring(&party, Vehicle::Boat, [-6, 0, -6]));
    party.act(FRIEND, &bring(&party, Vehicle::Car, [0, 0, 5]));
    party.act(FRIEND, &bring(&party, Vehicle::Car, [0, 0, 5]));
    party.wait(500);
    assert!(party.offset(IT).distance(Vec3::new(-6.0, -0.3, -6.0)) < 0.05);
    assert_eq!(party.offset(VehicleId(1)), Vec3::Z * 5.0);
    assert!((1.5..3.5).contains(&party.offset(VehicleId(2)).distance(Vec3::Z * 5.0)));
    assert_eq!(party.view(OWNER).rows::<Motion>().iter().map(|(_, it)| it.paint).collect::<Vec<_>>(), [0, 0, 1]);
    party.assert_all_agree();
}

#[test]
fn an_island_holds_only_so_many_and_a_friend_who_may_not_build_brings_and_sends_away_none() {
    let mut party = two_on_a_lawn();
    for place in 0..vehicles::MOST as i32 {
        party.act(OWNER, &bring(&party, Vehicle::Scooter, [place % 8 * 3 - 12, 0, place / 8 * 3 - 9]));
        party.wait(500);
    }
    assert_eq!(party.ask(OWNER, &bring(&party, Vehicle::Scooter, [0, 0, 13])), Err(vehicles::TOO_MANY));
    party.act(OWNER, &SendAway(IT));
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert!(party.ask(FRIEND, &bring(&party, Vehicle::Car, [0, 0, 13])).is_err());
    assert!(party.ask(FRIEND, &SendAway(VehicleId(1))).is_err());
    assert_eq!(party.island().rows::<Motion>().len(), vehicles::MOST - 1);
}

#[test]
fn one_is_sent_away_once_nobody_is_in_it_and_does_not_come_back() {
    let mut party = driving(Vehicle::Car, &[]);
    assert_eq!(party.ask(FRIEND, &SendAway(IT)), Err(vehicles::IN_USE));
    party.act(OWNER, &Board(IT));
    party.act(FRIEND, &SendAway(IT));
    assert_eq!(party.ask(OWNER, &Board(IT)), Err(beside::VEHICLE_GONE));
    assert!(file::open(isles_play::rules(), &file::save(party.island())).unwrap().rows::<Parked>().is_empty());
}

#[test]
fn one_is_saved_where_it_was_left_and_facing_that_way() {
    let mut party = driving(Vehicle::Car, &[]);
    party.walk(OWNER, Vec2::NEG_X, 1_200);
    let changes = about::changes_this_spell(party.island());
    party.act(OWNER, &Board(IT));
    let when_left = about::changes_this_spell(party.island());
    assert!(when_left > changes);
    let mut next_time = Party::on(file::open(isles_play::rules(), &file::save(party.island())).unwrap());
    next_time.wait(500);
    assert_eq!(next_time.stand(IT), party.stand(IT));
    assert_eq!(Yaw::of(next_time.stand(IT).yaw), Yaw::of(-std::f32::consts::FRAC_PI_2));
    assert_eq!(about::changes_this_spell(next_time.island()), when_left);
}

#[test]
fn an_island_from_before_vehicles_gets_them_once() {
    let older =
        file::open(isles_play::rules(), include_bytes!("../../../../../fixtures/islands/1/meadow.isle")).unwrap();
    let kinds: Vec<&str> = older.rows::<Parked>().iter().map(|(_, parked)| parked.kind.as_str()).collect();
    assert_eq!(kinds, ["car", "scooter", "digger", "bus", "mower", "helicopter", "balloon", "boat", "ferry"]);
    let again = file::open(isles_play::rules(), &file::save(&older)).unwrap();
    assert_eq!(again.rows::<Parked>(), older.rows::<Parked>());
}

#[test]
fn one_falls_when_its_ground_is_dug_away_and_climbs_out_of_what_is_built_on_it() {
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Scooter, &[]));
    party.act(OWNER, &pick_up(party.at(0, -1, 2)));
    party.wait(1_000);
    assert_eq!(party.offset(IT), Vec3::new(0.0, -1.0, 2.0));
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 2) - IVec3::Y));
    party.wait(1_000);
    assert_eq!((party.offset(IT), party.island().get::<Motion>(&IT).unwrap().helm), (Vec3::Z * 2.0, Helm::Parked));
}

#[test]
fn one_whose_driver_leaves_the_island_stays_where_it_had_got_to() {
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Car, &[]));
    party.act(FRIEND, &Board(IT));
    party.hold(FRIEND, onwards(), 1_500);
    let there = party.stand(IT);
    party.leave(FRIEND);
    party.wait(1_000);
    assert_eq!((party.stand(IT), party.view(OWNER).get::<Motion>(&IT).unwrap().helm), (there, Helm::Parked));
}

#[test]
fn the_fifth_versions_sample_island_has_its_own_vehicles_and_jewels_and_no_more() {
    let sample = include_bytes!("../../../../../fixtures/islands/5/garage.isle");
    let party = Party::of_two_on(file::open(isles_play::rules(), sample).unwrap());
    let seen = |&(id, motion): &(VehicleId, Motion)| (motion.kind, motion.paint, party.offset(id), motion.to.1);
    let wanted = [
        (Vehicle::Car, 0, Vec3::new(5.0, 0.0, 5.0), Yaw::of(1.0)),
        (Vehicle::Car, 1, Vec3::new(-5.0, 0.0, 5.0), Yaw::of(2.0)),
        (Vehicle::Balloon, 0, Vec3::new(0.0, 0.0, -8.0), Yaw::of(3.0)),
    ];
    assert_eq!(party.view(FRIEND).rows().iter().map(seen).collect::<Vec<_>>(), wanted);
    assert_eq!(party.places_of(BlockId::DIAMOND), [party.at(2, 0, 1)]);
    assert_eq!(party.count(BlockId::RUBY_ROCK), 42);
}
