//! Big animals, left to themselves and led.

use glam::Vec2;

use super::*;

fn is_big(kind: Creature) -> bool {
    kind.def().mount.is_some() && kind.def().way == Way::Walks
}

#[test]
fn they_start_under_the_open_sky_with_room_for_a_rider_and_away_from_where_you_come_in() {
    for (watch, life) in lives_of(is_big) {
        let at = life.home.as_ivec3();
        assert_eq!(watch.grid.ground_height(at.x, at.z) + 1, at.y);
        assert!(isles_voxels::Build::ridden(life.kind).unwrap().bulk.fits(&watch.grid, life.home));
        assert!(steering::apart(life.home, watch.start) > 20.0);
    }
}

#[test]
fn for_twenty_minutes_on_every_island_they_keep_dry_clear_of_blocks_and_near_home_and_sleep_at_night() {
    // A wild dragon sleeps until someone comes.
    for (watch, life) in lives_of(|kind| is_big(kind) && kind != Creature::Dragon) {
        life.assert_behaves(watch);
        assert!(life.moments.iter().all(|moment| water_at(&watch.grid, moment.seen.feet).is_none()));
        assert_eq!([true, false].map(|at_night| life.share(at_night, |seen| seen.act == Act::Sleep)), [1.0, 0.0]);
    }
}

#[test]
fn they_do_just_the_same_with_every_other_animal_gone() {
    let mut island = new_island(Kind::Sunny);
    for (id, _) in island.rows::<Course>().to_vec().into_iter().filter(|(_, course)| !is_big(course.kind)) {
        animals::remove(&mut island, id);
    }
    let (alone, in_company) = (watch(island, 120_000).lives, WATCHES[0].lives.iter().filter(|life| is_big(life.kind)));
    assert_eq!(alone.len(), 6);
    assert!(alone.iter().zip(in_company).all(|(alone, other)| other.moments.starts_with(&alone.moments)));
}

#[test]
fn the_elephant_sprays_now_and_then_by_itself() {
    assert!(lives_of(|kind| kind == Creature::Elephant).iter().all(|(_, life)| life.has_been(Act::Spout)));
}

#[test]
fn a_fed_pony_follows_you_waits_on_the_bank_while_you_swim_and_after_a_minute_stays_where_it_is() {
    let mut party = party_with(&pool(3, 0));
    let pony = party.befriend(Creature::Pony, [0, 0, -10]);
    party.walk(OWNER, Vec2::NEG_X, 2_000);
    party.wait(4_000);
    assert!(steering::apart(party.sight(pony).feet, party.place_of(OWNER)) < 3.0);
    party.walk(OWNER, Vec2::Y, 3_000);
    for _ in 0..30 {
        party.wait(200);
        assert!(party.is_wet(party.place_of(OWNER)) && party.sight(pony).feet.y == 0.0);
    }
    let waiting = party.sight(pony).feet;
    assert!(waiting.z > 3.5 && (waiting.x - party.place_of(OWNER).x).abs() < 2.5, "{waiting}");

    party.skip(animals::FOLLOWS_FOR.0 / 1_000);
    party.walk(OWNER, Vec2::X, 7_000);
    party.skip(20);
    assert!(steering::apart(party.sight(pony).feet, waiting) < Creature::Pony.def().range + 1.0);
}

#[test]
fn one_that_is_built_in_gets_out_and_one_whose_ground_is_dug_away_comes_down() {
    use isles_features::tools::{BrushSize, Tool};
    for kind in [Creature::Bunny, Creature::Elephant, Creature::Bird] {
        let mut party = two_on_a_lawn();
        let id = party.invite(kind, [0, 0, 8]);
        party.act(OWNER, &stroke(Tool::Build(Cell::of(BlockId::STONE)), BrushSize::Big, party.at(0, -1, 8)));
        party.wait(1_500);
        let feet = party.sight(id).feet + party.at(0, 0, 0).as_vec3();
        assert!(Bulk::of(kind).fits(party.island().grid(), feet) && party.sight(id).feet.y >= 1.0, "{kind:?} {feet}");
    }
    let mut party = party_with(&block([0, 0, 8], [0, 2, 8], BlockId::STONE));
    let sheep = party.invite(Creature::Sheep, [0, 3, 8]);
    party.act(OWNER, &stroke(Tool::PickUp, BrushSize::Medium, party.at(0, 1, 8)));
    party.wait(600);
    assert_eq!(party.sight(sheep).feet.y, 0.0);
}

#[test]
fn a_fence_keeps_a_sheep_in() {
    let pen = [block([-3, 0, 5], [3, 0, 11], BlockId::FENCE), block([-2, 0, 6], [2, 0, 10], BlockId::AIR)].concat();
    let mut party = party_with(&pen);
    let sheep = party.befriend(Creature::Sheep, [0, 0, 8]);
    for _ in 0..200 {
        party.skip(1);
        let feet = party.sight(sheep).feet;
        assert!((-2.0..3.0).contains(&feet.x) && (6.0..11.0).contains(&feet.z) && feet.y == 0.0, "{feet}");
    }
}
