//! Riding: how each mount moves, and getting on and off.

use glam::{Vec2, Vec3Swizzles};
use isles_catalog::Count;
use isles_features::animals::{Fuss, LOW_ROOF, Occasion, SendAway, Stroke, Trick};
use isles_features::home::GoHome;
use isles_island::beside::{self, Approach, Thing};
use isles_island::bodies::Stance;
use isles_island::{Refusal, seats};
use isles_play::Event;
use isles_voxels::body::{self, Intent};

use super::*;

fn riding(kind: Creature, cells: &[([i32; 3], Cell)]) -> (Party, CreatureId) {
    let mut party = party_with(cells);
    if kind.def().way == Way::Swims {
        party.walk(OWNER, Vec2::Y, 900);
    }
    let mount = party.invite(kind, if kind.def().way == Way::Swims { [0, 0, 6] } else { [0, 0, 2] });
    party.act(OWNER, &Approach(mount));
    party.wait(300);
    (party, mount)
}

impl Party {
    /// Gives each place that the owner was at.
    fn steer(&mut self, intent: Intent, span_ms: u64) -> Vec<Vec3> {
        self.pages[OWNER].intent = intent;
        let mut step = |_| {
            self.ticks(1);
            self.place_of(OWNER)
        };
        let places = (0..span_ms / 50).map(&mut step).collect();
        self.pages[OWNER].intent = Intent::default();
        places
    }

    fn landings(&self) -> Vec<f32> {
        let landing = |event: &Event| if let Event::Moved(stepped) = event { stepped.landed_speed } else { None };
        self.pages[OWNER].events.iter().filter_map(landing).collect()
    }
}

fn towards(heading: Vec2) -> Intent {
    Intent { heading, ..Intent::default() }
}

const JUMP: Intent = Intent { heading: Vec2::ZERO, run: false, jump: true, down: false, stops_at_steps: false };

fn highest(places: &[Vec3]) -> f32 {
    places.iter().fold(f32::MIN, |highest, place| highest.max(place.y))
}

#[test]
fn every_mount_walks_and_gallops_at_its_own_speeds_and_the_host_never_puts_it_back() {
    use Creature::*;
    let speeds = [
        (Pony, 5.5, 9.5),
        (Cow, 4.0, 6.5),
        (Elephant, 3.8, 6.0),
        (Giraffe, 5.0, 8.5),
        (Reindeer, 5.5, 9.5),
        (PolarBear, 4.5, 7.5),
        (Unicorn, 6.0, 10.5),
        (Dolphin, 6.0, 9.0),
        (Whale, 3.5, 5.0),
    ];
    for (kind, walk, gallop) in speeds {
        let (mut party, _) = riding(kind, &pool(6, 0));
        party.pages[OWNER].delay = Millis(150);
        for (heading, run, speed) in [(Vec2::NEG_X, false, walk), (Vec2::X, true, gallop)].repeat(6) {
            let span_ms = (14_000.0 / speed) as u64;
            let span_ms = if party.place_of(OWNER).x.abs() < 1.0 { span_ms / 2 + 400 } else { span_ms };
            let places = party.steer(Intent { run, ..towards(heading) }, span_ms);
            let measured = places[places.len() - 1].distance(places[places.len() - 5]) * 5.0;
            assert!((measured - speed).abs() < 0.15, "{kind:?} went at {measured}, not {speed}");
        }
    }
    const { assert!(5.5 > body::WALK_SPEED && 9.5 > body::RUN_SPEED) };
}

#[test]
fn a_pony_jumps_higher_than_you_hops_up_a_step_and_is_stopped_by_a_wall() {
    let course =
        [block([-3, 0, 5], [3, 0, 12], BlockId::STONE), block([-3, 1, 10], [3, 4, 10], BlockId::STONE)].concat();
    let on_foot = highest(&two_on_a_lawn().steer(JUMP, 600));
    let (mut party, _) = riding(Creature::Pony, &course);
    assert!(highest(&party.steer(JUMP, 600)) > on_foot + 0.4);
    let end = *party.steer(Intent { run: true, ..towards(Vec2::Y) }, 3_000).last().unwrap();
    assert!(end.y == 1.0 && (end.z + Creature::Pony.def().radius - 10.0).abs() < 0.02, "{end}");
}

#[test]
fn a_mount_lands_once_for_each_fall_and_harder_from_higher_up() {
    let landing = |height: i32| {
        let stairs: Vec<_> =
            (0..height).flat_map(|up| block([-2, up, 4 + 2 * up], [2, up, 13], BlockId::STONE)).collect();
        let (mut party, _) = riding(Creature::Pony, &[stairs, block([-2, 0, 14], [2, 9, 14], BlockId::STONE)].concat());
        party.steer(towards(Vec2::Y), 5_000);
        assert_eq!(party.place_of(OWNER).y, height as f32);
        party.pages[OWNER].events.clear();
        party.walk(OWNER, Vec2::X, 1_500);
        let [speed] = party.landings()[..] else { panic!("{:?}", party.landings()) };
        speed
    };
    let (low, high) = (landing(1), landing(4));
    assert!((high / low - 2.0).abs() < 0.1, "{low} and {high}");
}

#[test]
fn you_and_every_land_mount_swim_and_climb_out_onto_a_bank_a_block_over_the_water() {
    let land = Creature::ALL.iter().filter(|kind| kind.def().mount.is_some() && kind.def().way == Way::Walks);
    for kind in land.map(Some).chain([None]) {
        let mut party = kind.map_or_else(|| party_with(&pool(4, 1)), |&kind| riding(kind, &pool(4, 1)).0);
        party.walk(OWNER, Vec2::Y, 1_800);
        party.wait(1_500);
        assert_eq!(party.pages[OWNER].replica.walker().unwrap().stance(), Stance::Swimming, "{kind:?}");
        party.walk(OWNER, Vec2::NEG_Y, 3_500);
        assert!(party.place_of(OWNER).y == 0.0 && party.place_of(OWNER).z < 4.0, "{kind:?}");
    }
}

#[test]
fn a_dolphin_dives_and_leaps_but_never_leaves_the_water() {
    let (mut party, _) = riding(Creature::Dolphin, &pool(4, 0));
    let dived = party.steer(Intent { down: true, ..Intent::default() }, 1_500);
    assert!(dived.last().unwrap().y < -3.0);
    assert!(highest(&party.steer(JUMP, 3_000)) > 1.0);
    for heading in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X] {
        for place in party.steer(Intent { run: true, heading, ..JUMP }, 4_000) {
            assert!((-12.0..=13.0).contains(&place.x) && (5.0..=14.0).contains(&place.z), "{place}");
        }
    }
    party.wait(2_000);
    assert!(party.is_wet(party.place_of(OWNER)), "{}", party.place_of(OWNER));
}

#[test]
fn the_whale_stops_where_the_deep_sea_does() {
    let (mut party, _) =
        riding(Creature::Whale, &[pool(6, 0), block([6, -6, 5], [12, -4, 13], BlockId::SAND)].concat());
    let end = *party.steer(towards(Vec2::X), 4_000).last().unwrap();
    assert!((5.5..=6.0).contains(&end.x), "{end}");
}

#[test]
fn the_elephants_spray_and_the_whales_spout_are_seen_by_friends_and_a_pony_has_no_trick() {
    for kind in [Creature::Elephant, Creature::Whale] {
        let (mut party, mount) = riding(kind, &pool(6, 0));
        let level = party.place_of(OWNER).y;
        assert!(highest(&party.steer(JUMP, 500)) < level + 0.2);
        party.act(OWNER, &Trick);
        assert_eq!(party.view(FRIEND).get::<Fuss>(&mount).unwrap().occasion, Occasion::Trick);
        assert_eq!(party.ask(FRIEND, &Trick), Err(Refusal::NOTHING_TO_DO));
    }
    assert_eq!(riding(Creature::Pony, &[]).0.ask(OWNER, &Trick), Err(Refusal::NOTHING_TO_DO));
}

#[test]
fn the_animal_is_under_its_rider_for_everyone_and_stays_where_they_get_off_go_home_or_leave() {
    let ways: [fn(&mut Party, CreatureId); 3] = [
        |party, pony| party.act(OWNER, &Approach(pony)),
        |party, _| party.act(OWNER, &GoHome),
        |party, _| party.leave(OWNER),
    ];
    for way_off in ways {
        let (mut party, pony) = riding(Creature::Pony, &[]);
        assert!(party.has_sticker(OWNER, "Giddy-up!") && party.progress(OWNER).count(Count::Rides) == 1);
        party.walk(OWNER, Vec2::NEG_X, 2_000);
        let there = party.place_of(OWNER);
        let seen_by_a_friend = creatures::sight(party.view(FRIEND), pony, Millis(0)).unwrap().feet;
        assert!(there.x < -9.0 && party.sight(pony).feet == there && seen_by_a_friend == party.feet(OWNER));
        way_off(&mut party, pony);
        party.ticks(1);
        assert!(party.sight(pony).feet.distance(there) < 0.3 && seats::rider_of(party.island(), pony).is_none());
        party.skip(60);
        assert!(party.sight(pony).feet.distance(there) < Creature::Pony.def().range + 0.5);
    }
}

#[test]
fn you_get_off_beside_it_on_land_and_in_the_water_and_never_through_a_wall() {
    let stall = [block([-2, 0, 1], [-2, 3, 4], BlockId::STONE), block([2, 0, 1], [2, 3, 4], BlockId::STONE)].concat();
    for (kind, cells) in [(Creature::Pony, vec![]), (Creature::Elephant, stall), (Creature::Dolphin, pool(4, 0))] {
        let (mut party, mount) = riding(kind, &cells);
        party.walk(OWNER, Vec2::Y, 200);
        let body = party.pages[OWNER].replica.walker().unwrap().row();
        let offer = beside::find(party.view(OWNER), party.slot(OWNER), &body, Millis(0)).unwrap();
        assert_eq!((offer.thing, offer.action), (Thing::Creature(mount), seats::GET_OFF));
        party.act(OWNER, &Approach(mount));
        party.wait(1_000);
        let (me, it) = (party.place_of(OWNER), party.sight(mount).feet);
        assert!((me.xz().distance(it.xz()) - kind.def().radius - 0.7).abs() < 0.1, "{kind:?} {me} {it}");
        assert!(body::fits(party.island().grid(), party.feet(OWNER)) && (-1.0..2.0).contains(&me.x));
        assert_eq!(party.is_wet(me), kind == Creature::Dolphin);
    }
}

#[test]
fn a_pony_left_in_the_water_swims_to_a_bank_a_block_over_it_and_climbs_out() {
    let (mut party, pony) = riding(Creature::Pony, &pool(4, 1));
    party.walk(OWNER, Vec2::Y, 1_800);
    party.wait(1_500);
    party.act(OWNER, &Approach(pony));
    let mut last = party.sight(pony).feet;
    assert!(party.is_wet(last));
    for _ in 0..160 {
        party.ticks(1);
        assert!(std::mem::replace(&mut last, party.sight(pony).feet).distance(last) < 0.7, "it popped to {last}");
    }
    assert_eq!(last.y, 0.0);
}

#[test]
fn nobody_gets_on_under_a_low_roof_from_far_away_or_onto_a_bunny() {
    let mut party = party_with(&block([-2, 2, 1], [2, 2, 4], BlockId::PLANKS));
    let (pony, far) = (party.invite(Creature::Pony, [0, 0, 2]), party.invite(Creature::Cow, [0, 0, -9]));
    let bunny = party.invite(Creature::Bunny, [-1, 0, -1]);
    assert_eq!(party.sight(pony).feet.y, 0.0);
    assert_eq!([pony, far].map(|id| party.ask(OWNER, &Approach(id))), [Err(LOW_ROOF), Err(Refusal::TOO_FAR)]);
    party.act(OWNER, &Approach(bunny));
    assert_eq!(
        (seats::mount_of(party.island(), party.slot(OWNER)), party.progress(OWNER).count(Count::Petted)),
        (None, 1)
    );
}

#[test]
fn there_is_one_rider_at_a_time_and_nobody_pets_feeds_or_sends_home_a_ridden_animal() {
    let (mut party, pony) = riding(Creature::Pony, &[]);
    let answers = [
        party.ask(FRIEND, &Approach(pony)),
        party.ask(FRIEND, &Stroke(pony)),
        party.ask(FRIEND, &Feed(pony, Item::Apple)),
        party.ask(FRIEND, &SendAway(pony)),
        party.ask(OWNER, &SendAway(pony)),
    ];
    assert_eq!(answers, [const { Err(beside::RIDDEN) }; 5]);
    assert_eq!(seats::rider_of(party.island(), pony), Some(party.slot(OWNER)));
    party.act(OWNER, &Approach(pony));
    party.act(FRIEND, &Approach(pony));
    assert_eq!(seats::rider_of(party.island(), pony), Some(party.slot(FRIEND)));
}

#[test]
fn a_rider_cannot_fly_and_rides_on_through_a_change_of_host() {
    let (mut party, pony) = riding(Creature::Pony, &[]);
    party.pages[OWNER].replica.set_flying(true);
    party.swap_hosts_every_tick();
    party.walk(OWNER, Vec2::X, 1_000);
    assert!(party.place_of(OWNER).y == 0.0 && party.place_of(OWNER).x > 5.5);
    assert_eq!(party.sight(pony).feet, party.place_of(OWNER));
}

#[test]
fn nothing_is_built_inside_a_mount_or_its_rider() {
    let (mut party, _) = riding(Creature::Elephant, &block([0, 4, 2], [0, 4, 2], BlockId::STONE));
    for at in [party.at(1, 0, 2), party.at(0, 3, 2)] {
        assert_eq!(party.ask(FRIEND, &place(BlockId::STONE, at)), Err(isles_island::edits::IN_A_PLAYER));
    }
    party.act(FRIEND, &place(BlockId::STONE, party.at(2, 0, 2)));
}

#[test]
fn a_pony_faces_a_player_from_afar_but_stands_side_on_where_its_muzzle_would_reach_them() {
    for (away, is_side_on) in [(1, true), (3, false)] {
        let mut party = party_with(&[]);
        let pony = party.invite(Creature::Pony, [0, 0, away]);
        party.wait(500);
        let seen = isles_island::creatures::sight(party.island(), pony, party.island().clock()).unwrap();
        let facing = steering::heading(seen.yaw).dot((party.feet(OWNER) - seen.feet).normalize());
        assert!(if is_side_on { facing.abs() < 0.1 } else { facing > 0.9 }, "{facing} from {away}");
    }
}
