//! Hide and seek.

use glam::{Vec2, Vec3};
use isles_catalog::{BlockId, Cell, Count};
use isles_features::hide_and_seek::{self, GAME, HideAndSeek, Part};
use isles_island::bodies::Body;
use isles_island::rounds::{self, Stage};
use isles_island::{Point, Spot, file};

use crate::party::*;

const THIRD: usize = 2;

/// The owner stands between two friends, with a wall on each side.
fn three_behind_walls() -> Party {
    let walls = [[1, 0, 0], [1, 1, 0], [-1, 0, 0], [-1, 1, 0]].map(|at| (at, Cell::of(BlockId::BRICK_RED)));
    let mut party = Party::of_two_on(lawn_with(&walls));
    party.join("Cy");
    party
}

fn seeking() -> Party {
    let mut party = three_behind_walls();
    party.act(OWNER, &HideAndSeek::Start);
    party.skip(20);
    assert_eq!(stage(&party), Some(Stage::Playing));
    party
}

fn uncover(party: &mut Party, who: usize) {
    party.act(OWNER, &pick_up(party.at(if who == FRIEND { 1 } else { -1 }, 1, 0)));
}

fn stage(party: &Party) -> Option<Stage> {
    GAME.stage(party.island())
}

fn part(party: &Party, who: usize) -> Option<Part> {
    party.view(who).get(&party.slot(who)).copied()
}

/// Whether a seeker at the start finds a hider this far from them.
fn is_found(away: [f32; 3], cells: &[([i32; 3], Cell)]) -> bool {
    let island = lawn_with(cells);
    let body =
        |away: Vec3| Body { feet: Point::of(Spot::of(near_start(&island, 0, 0, 0)).floor() + away), ..Body::default() };
    hide_and_seek::finds(island.grid(), body(Vec3::ZERO), body(away.into()))
}

#[test]
fn nobody_is_found_in_the_twenty_seconds_of_counting_however_near() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &HideAndSeek::Start);
    assert_eq!(part(&party, FRIEND), Some(Part::Seeker { finds: 0 }));
    party.wait(19_700);
    assert_eq!((stage(&party), part(&party, OWNER)), (Some(Stage::Counting), Some(Part::Hiding)));
    party.wait(400);
    assert_eq!(part(&party, OWNER), Some(Part::Found));
}

#[test]
fn the_seeker_stays_put_until_the_count_is_over_or_the_round_is_stopped() {
    for stops in [false, true] {
        let mut party = three_behind_walls();
        party.walk(OWNER, Vec2::Y, 500);
        party.act(OWNER, &HideAndSeek::Start);
        let counted_at = party.feet(OWNER);
        party.walk(OWNER, Vec2::Y, 1_000);
        assert_eq!(party.feet(OWNER), counted_at);
        if stops {
            party.act(OWNER, &HideAndSeek::Stop)
        } else {
            party.skip(20)
        }
        party.walk(OWNER, Vec2::Y, 1_000);
        assert!(party.feet(OWNER).z > counted_at.z + 3.0);
    }
}

#[test]
fn a_hider_is_found_within_two_and_a_half_across_and_two_up() {
    assert!(is_found([2.5, 0.0, 0.0], &[]) && is_found([1.7, 2.0, -1.7], &[]) && is_found([0.0; 3], &[]));
    assert!(!is_found([2.6, 0.0, 0.0], &[]) && !is_found([1.9, 0.0, 1.9], &[]) && !is_found([1.0, 2.1, 0.0], &[]));
}

#[test]
fn a_wall_a_shut_door_or_a_floor_hides_but_glass_an_open_door_or_a_low_wall_does_not() {
    let wall = |cell: Cell| [([1, 0, 0], cell), ([1, 1, 0], cell)];
    let (brick, door, beyond) = (Cell::of(BlockId::BRICK_RED), Cell::of(BlockId::OAK_DOOR), [2.0, 0.0, 0.0]);
    assert!(!is_found(beyond, &wall(brick)) && !is_found(beyond, &wall(door)));
    assert!(is_found(beyond, &wall(Cell::of(BlockId::GLASS))) && is_found(beyond, &wall(door.with_state(1))));
    assert!(is_found(beyond, &wall(brick)[..1]));
    assert!(!is_found([0.0, 3.0, 0.0], &[([0, 2, 0], brick)]) && !is_found([0.0, -3.0, 0.0], &[]));
    assert!(!is_found([0.4, 2.0, 0.0], &[([0, 2, 0], brick)]));
}

#[test]
fn hiders_are_found_one_by_one_and_the_round_is_over_with_the_last_and_cleared_away_later() {
    let mut party = seeking();
    party.swap_hosts_every_tick();
    uncover(&mut party, THIRD);
    assert_eq!([FRIEND, THIRD].map(|who| part(&party, who)), [Some(Part::Hiding), Some(Part::Found)]);
    assert_eq!(stage(&party), Some(Stage::Playing));
    uncover(&mut party, FRIEND);
    assert_eq!((stage(&party), part(&party, OWNER)), (Some(Stage::Result), Some(Part::Seeker { finds: 2 })));
    party.skip(9);
    assert_eq!(stage(&party), Some(Stage::Result));
    party.skip(2);
    assert!(stage(&party).is_none() && party.view(FRIEND).rows::<Part>().is_empty());
    assert_eq!([OWNER, FRIEND, THIRD].map(|who| party.progress(who).coins()), [2, 0, 0]);
}

#[test]
fn after_three_minutes_whoever_is_still_hidden_wins_coins_a_sticker_and_xp() {
    let mut party = seeking();
    uncover(&mut party, FRIEND);
    party.skip(179);
    assert_eq!(stage(&party), Some(Stage::Playing));
    party.skip(2);
    assert_eq!(stage(&party), Some(Stage::Result));
    assert_eq!([OWNER, FRIEND, THIRD].map(|who| party.progress(who).coins()), [1, 0, 3]);
    assert!([OWNER, FRIEND, THIRD].iter().all(|&who| party.has_sticker(who, "Ready or Not")));
    assert!(party.has_sticker(THIRD, "Hidden Away") && !party.has_sticker(FRIEND, "Hidden Away"));
    assert_eq!(party.progress(THIRD).xp() - party.progress(FRIEND).xp(), 15 + 25);
}

#[test]
fn ten_finds_win_the_seeker_a_sticker() {
    let mut party = three_behind_walls();
    [FRIEND, THIRD].into_iter().for_each(|who| uncover(&mut party, who));
    let mut xp = Vec::new();
    for _ in 0..5 {
        assert!(!party.has_sticker(OWNER, "Found You!"));
        party.act(OWNER, &HideAndSeek::Start);
        party.skip(22);
        xp.push(party.progress(OWNER).xp());
    }
    assert!(party.has_sticker(OWNER, "Found You!") && party.progress(OWNER).count(Count::HidersFound) == 10);
    assert_eq!(xp[2] - xp[1], 10 + 2 * 5);
}

#[test]
fn a_second_round_and_a_round_alone_are_turned_away() {
    let mut party = seeking();
    assert_eq!(party.ask(FRIEND, &HideAndSeek::Start), Err(rounds::ALREADY_ON));
    assert_eq!(hide_and_seek::seeker(party.island()), Some(party.slot(OWNER)));
    let mut party = Party::on(lawn_with(&[]));
    party.join("Ana");
    assert_eq!((party.ask(OWNER, &HideAndSeek::Start), stage(&party)), (Err(hide_and_seek::NOBODY_TO_HIDE), None));
}

#[test]
fn a_newcomer_is_told_of_the_round_but_is_not_in_it_even_in_a_leavers_place() {
    let mut party = seeking();
    party.leave(THIRD);
    let newcomer = party.join("Di");
    party.walk(newcomer, Vec2::ONE.normalize(), 400);
    assert_eq!((GAME.stage(party.view(newcomer)), part(&party, newcomer)), (Some(Stage::Playing), None));
    assert_eq!(hide_and_seek::hiding(party.view(newcomer)), [party.slot(FRIEND)]);
    party.skip(181);
    assert_eq!(party.progress(newcomer).count(Count::HideAndSeeks), 0);
}

#[test]
fn the_seeker_leaving_or_the_last_hider_going_ends_it() {
    let mut party = seeking();
    party.leave(OWNER);
    party.ticks(2);
    assert_eq!((stage(&party), party.progress(FRIEND).coins()), (Some(Stage::CalledOff), 0));

    let mut party = seeking();
    party.leave(FRIEND);
    party.ticks(2);
    assert_eq!(stage(&party), Some(Stage::Playing));
    party.leave(THIRD);
    party.ticks(2);
    assert_eq!(stage(&party), Some(Stage::CalledOff));

    let mut party = seeking();
    uncover(&mut party, FRIEND);
    party.leave(THIRD);
    party.ticks(2);
    assert_eq!(stage(&party), Some(Stage::Result));
}

#[test]
fn the_seeker_or_the_owner_stops_it_and_nobody_else() {
    let mut party = three_behind_walls();
    for stopper in [FRIEND, OWNER] {
        party.act(FRIEND, &HideAndSeek::Start);
        assert_eq!(party.ask(THIRD, &HideAndSeek::Stop), Err(rounds::NOT_THEIRS_TO_STOP));
        party.act(stopper, &HideAndSeek::Stop);
        assert_eq!(stage(&party), Some(Stage::CalledOff));
    }
}

#[test]
fn a_round_of_hide_and_seek_is_never_saved() {
    let reopened = file::open(isles_play::rules(), &file::save(seeking().island())).unwrap();
    assert!(GAME.round(&reopened).is_none() && reopened.rows::<Part>().is_empty());
}
