//! Butterflies, birds, owls, bees and seagulls.

use glam::Vec2;
use isles_voxels::SEA_LEVEL;

use super::*;

fn flies(kind: Creature) -> bool {
    kind.def().way == Way::Flies
}

fn is_at_a_flower(grid: &Grid, feet: Vec3) -> bool {
    grid.get(feet.floor().as_ivec3()).def().shape == Shape::Plant
}

#[test]
fn bees_and_butterflies_start_by_flowers_seagulls_on_the_beach_and_all_under_the_open_sky() {
    for (watch, life) in lives_of(flies) {
        let at = life.home.as_ivec3();
        assert!(watch.grid.ground_height(at.x, at.z) < at.y);
        let beside = (-1..=1).flat_map(|x| (-4..=4).flat_map(move |y| (-1..=1).map(move |z| IVec3::new(x, y, z))));
        match life.kind {
            Creature::Bee | Creature::Butterfly => {
                assert!(beside.into_iter().any(|step| is_at_a_flower(&watch.grid, life.home + step.as_vec3())))
            }
            Creature::Seagull => assert_eq!(at.y, SEA_LEVEL + 1),
            _ => assert!(at.y > SEA_LEVEL + 2),
        }
    }
}

#[test]
fn for_twenty_minutes_on_every_island_none_flies_into_a_hill_a_tree_or_the_water() {
    for (watch, life) in lives_of(flies) {
        life.assert_behaves(watch);
        assert!(life.moments.iter().all(|moment| water_at(&watch.grid, moment.seen.feet).is_none()));
    }
}

#[test]
fn none_flies_into_the_houses_of_a_village() {
    let huts = [(-9, 4), (-2, 6), (5, 3), (-7, -8), (4, -7)]
        .map(|(x, z)| block([x, 0, z], [x + 3, 5, z + 3], BlockId::PLANKS));
    let mut party = party_with(&huts.concat());
    Creature::ALL.iter().filter(|&&kind| flies(kind)).for_each(|&kind| _ = party.invite(kind, [0, 0, 0]));
    [OWNER, FRIEND].into_iter().for_each(|who| party.leave(who));
    let watched = watch(party.host.into_island(), TWENTY_MINUTES);
    assert_eq!(watched.lives.len(), 5);
    watched.lives.iter().for_each(|life| life.assert_behaves(&watched));
}

#[test]
fn owls_are_up_at_night_and_the_others_by_day() {
    for (watch, life) in lives_of(flies) {
        let asleep = [true, false].map(|at_night| life.share(at_night, |seen| seen.act == Act::Sleep));
        let is_an_owl = life.kind == Creature::Owl;
        // The very first moments are spent finding a bed too.
        assert!(
            asleep[usize::from(is_an_owl)] > 0.99 && asleep[usize::from(!is_an_owl)] == 0.0,
            "{:?} {:?} {asleep:?}",
            watch.climate,
            life.kind
        );
    }
}

#[test]
fn bees_spend_their_days_at_the_flowers() {
    for (watch, life) in lives_of(|kind| kind == Creature::Bee) {
        let share = life.share(false, |seen| is_at_a_flower(&watch.grid, seen.feet));
        assert!(share > 0.5, "{share} on {:?}", watch.climate);
    }
}

#[test]
fn seagulls_spend_their_days_up_high() {
    for (watch, life) in lives_of(|kind| kind == Creature::Seagull) {
        let share = life.share(false, |seen| seen.feet.y > SEA_LEVEL as f32 + 9.0);
        assert!(share > 0.9 && life.has_been(Act::Glide), "{share} on {:?}", watch.climate);
    }
}

#[test]
fn one_that_is_in_a_house_stays_in_with_the_doorway_wide_open() {
    let walls = block([-4, 0, 4], [4, 4, 12], BlockId::PLANKS);
    let mut party = party_with(&[walls, block([-3, 0, 4], [3, 3, 11], BlockId::AIR)].concat());
    let lodgers = [Creature::Butterfly, Creature::Bird, Creature::Seagull].map(|kind| party.invite(kind, [0, 0, 7]));
    let mut has_flown = [false; 3];
    for _ in 0..300 {
        party.skip(1);
        for (lodger, has_flown) in lodgers.iter().zip(&mut has_flown) {
            let feet = party.sight(*lodger).feet;
            assert!(feet.z >= 4.0 && feet.z < 12.0 && feet.y < 4.0, "{feet}");
            *has_flown |= feet.y > 1.0;
        }
    }
    assert_eq!(has_flown, [true; 3]);
}

#[test]
fn a_fed_bird_follows_you_onto_your_head_a_second_waits_beside_it_and_after_a_minute_both_fly_off() {
    let mut party = party_with(&block([-14, 0, 6], [14, 2, 6], BlockId::STONE));
    let birds = [[0, 0, 12], [8, 0, -8]].map(|at| party.befriend(Creature::Bird, at));
    party.walk(OWNER, Vec2::NEG_X, 1_500);
    party.wait(6_000);
    let perched = |party: &Party| birds.map(|bird| party.view(FRIEND).get::<Course>(&bird).unwrap().with);
    assert_eq!(perched(&party).into_iter().flatten().collect::<Vec<_>>(), [party.slot(OWNER)]);
    party.walk(OWNER, Vec2::NEG_Y, 1_000);
    party.wait(1_500);
    let head = party.place_of(OWNER) + Vec3::Y * 1.5;
    assert!(birds.iter().all(|&bird| party.sight(bird).feet.distance(head) < 1.1));
    party.skip(55);
    assert_eq!(perched(&party), [None; 2]);
    party.skip_until(|party| birds.iter().all(|&bird| party.sight(bird).feet.distance(head) > 3.0));
}
