//! Whatever lives in the sea or beside it.

use glam::Vec2;
use isles_features::tools::{BrushSize, Tool};
use isles_voxels::SEA_LEVEL;

use super::*;

fn swims(kind: Creature) -> bool {
    kind.def().way == Way::Swims
}

const SURFACE: f32 = SEA_LEVEL as f32 + 1.0;

#[test]
fn swimmers_start_in_water_deep_enough_for_them_and_crabs_penguins_and_seals_on_the_beach() {
    for (watch, life) in lives_of(swims) {
        assert!(water_at(&watch.grid, life.home).unwrap().holds(life.kind.def().depth));
    }
    for (watch, life) in lives_of(|kind| matches!(kind, Creature::Crab | Creature::Penguin | Creature::Seal)) {
        assert!(life.home.y == SURFACE && water_at(&watch.grid, life.home).is_none());
    }
}

#[test]
fn for_twenty_minutes_swimmers_leave_the_water_only_to_leap_and_the_whale_keeps_out_of_the_shallows() {
    for (watch, life) in lives_of(swims) {
        life.assert_behaves(watch);
        for Moment { seen, .. } in &life.moments {
            let water = Water::under(&watch.grid, seen.feet + Vec3::Y * 0.1).expect("it is in or over water");
            assert!(water.holds(life.kind.def().depth), "{:?} {seen:?} {water:?}", life.kind);
            assert!(seen.feet.y < water.surface - 0.3 || seen.act == Act::Jump, "{:?} {seen:?}", life.kind);
        }
    }
    assert!(Creature::Whale.def().depth >= 5);
}

#[test]
fn crabs_paddle_but_are_never_out_of_their_depth_and_always_walk_sideways() {
    let crabs = lives_of(|kind| kind == Creature::Crab);
    for (watch, life) in &crabs {
        life.assert_behaves(watch);
        for Moment { seen, course, .. } in &life.moments {
            assert!(seen.feet.y >= SURFACE - 2.0 && seen.act != Act::Swim, "{seen:?}");
            let way = (course.to.position() - course.from.position()).with_y(0.0).normalize_or_zero();
            assert!(way.dot(steering::heading(seen.yaw)).abs() < 0.1, "{course:?}");
        }
    }
    assert!(crabs.iter().any(|(_, life)| life.moments.iter().any(|moment| moment.seen.feet.y < SURFACE - 0.9)));
}

#[test]
fn dolphins_leap_fish_jump_and_the_whale_spouts_at_the_surface() {
    for (watch, life) in lives_of(|kind| matches!(kind, Creature::Dolphin | Creature::Fish)) {
        assert!(
            life.moments.iter().any(|moment| moment.seen.feet.y > SURFACE + 0.3),
            "{:?} on {:?}",
            life.kind,
            watch.climate
        );
    }
    for (_, life) in lives_of(|kind| kind == Creature::Whale) {
        let mut spouting = life.moments.iter().filter(|moment| moment.seen.act == Act::Spout).peekable();
        assert!(
            spouting.peek().is_some() && spouting.all(|it| it.seen.feet.y + life.kind.def().height > SURFACE + 1.0)
        );
    }
}

#[test]
fn the_sea_sleeps_at_night() {
    for (_, life) in lives_of(|kind| swims(kind) || kind == Creature::Crab) {
        assert_eq!([true, false].map(|at_night| life.share(at_night, |seen| seen.act == Act::Sleep)), [1.0, 0.0]);
    }
}

#[test]
fn penguins_and_seals_go_ashore_and_to_sea_dive_leap_and_slide_and_sleep_ashore() {
    for (watch, life) in lives_of(|kind| matches!(kind, Creature::Penguin | Creature::Seal)) {
        life.assert_behaves(watch);
        assert_eq!(
            [Act::Walk, Act::Swim, Act::Dive, Act::Slide].map(|act| life.has_been(act)),
            [true; 4],
            "{}",
            life.home
        );
        let has_leapt = |Moment { seen, course, .. }: &Moment| {
            course.to.position().y < SURFACE && course.from.position().y < SURFACE && seen.feet.y > SURFACE + 0.5
        };
        assert!(life.moments.iter().any(has_leapt) && life.moments.iter().any(|it| it.seen.feet.y < SURFACE - 0.8));
        assert_eq!(life.share(true, |seen| seen.act == Act::Sleep && seen.feet.y >= SURFACE), 1.0);
    }
}

#[test]
fn a_fed_fish_follows_you_as_far_as_the_water_goes() {
    let mut party = party_with(&pool(2, 0));
    let fish = party.befriend(Creature::Fish, [10, 0, 12]);
    party.walk(OWNER, Vec2::NEG_X, 1_500);
    party.wait(10_000);
    let feet = party.sight(fish).feet;
    assert!(party.is_wet(feet) && feet.z < 6.0 && (feet.x - party.place_of(OWNER).x).abs() < 2.0, "{feet}");
}

#[test]
fn a_fish_whose_water_is_taken_away_goes_to_the_nearest_that_is_left_and_with_none_it_flops_until_there_is_some() {
    let ponds = [block([0, 0, 5], [0, 0, 5], BlockId::WATER), block([3, -1, 5], [5, -1, 7], BlockId::WATER)].concat();
    let mut party = party_with(&ponds);
    let fish = party.invite(Creature::Fish, [0, 0, 5]);
    assert!(party.sight(fish).feet.x < 1.0);
    party.act(OWNER, &pick_up(party.at(0, 0, 5)));
    party.wait(1_500);
    assert!(party.is_wet(party.sight(fish).feet) && (3.0..6.0).contains(&party.sight(fish).feet.x));

    let mut party = Party::of_two_on(new_island(Kind::Volcano));
    let puddle = stroke(Tool::Build(Cell::of(BlockId::WATER)), BrushSize::Small, party.at(0, -1, 3));
    assert_eq!(party.ask(OWNER, &party.invitation(Creature::Fish, [0, 0, 3])), Err(animals::NO_WATER));
    party.act(OWNER, &puddle);
    let fish = party.invite(Creature::Fish, [0, 0, 3]);
    party.skip_until(|party| party.sight(fish).act == Act::Flop);
    party.act(OWNER, &puddle);
    party.wait(1_500);
    assert!(party.sight(fish).act == Act::Swim && party.is_wet(party.sight(fish).feet));
}
