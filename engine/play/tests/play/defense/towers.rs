//! Building towers, their bubbles, and friends who pop monsters themselves.

use glam::{IVec3, Vec3};
use isles_catalog::{Count, Monster};
use isles_features::defense::{self, Bubble, BuildTower, FULLY_GROWN, Level, Pad, StartWave, TOO_FEW_BRICKS};
use isles_features::swings::Swing;
use isles_island::Refusal;
use isles_island::foes::{Foe, FoeId};
use isles_island::steering::apart;
use isles_wire::Millis;

use super::defending;
use crate::party::*;

const PAD: Pad = Pad(4);

#[test]
fn a_tower_is_built_only_from_beside_its_pad_with_bricks_enough_and_everyone_sees_its_blocks() {
    let mut party = defending(|it| it.bricks = 15);
    party.join("Bo");
    let at = party.road().pad(PAD).unwrap();
    let height =
        |party: &Party| (0..4).filter(|&up| party.view(OWNER).grid().get(at.cell() + IVec3::Y * up).is_solid()).count();
    assert_eq!(defense::pad_beside(party.island(), at.floor() + Vec3::Y * 4.4), Some(PAD));
    assert_eq!(defense::pad_beside(party.island(), at.floor() + Vec3::Y * 4.6), None);
    party.drop_at(FRIEND, at.floor() + Vec3::X * 7.0);
    assert_eq!(party.ask(FRIEND, &BuildTower(PAD, Level(1))), Err(Refusal::TOO_FAR));
    assert_eq!(party.ask(FRIEND, &BuildTower(Pad(99), Level(1))), Err(Refusal::NOTHING_TO_DO));
    party.go_to_pad(FRIEND, PAD);
    for (level, bricks_left) in [(1, 12), (2, 7), (3, 0)] {
        party.act(FRIEND, &BuildTower(PAD, Level(level)));
        assert!(party.ask(FRIEND, &BuildTower(PAD, Level(level))).is_err(), "a second tap buys nothing");
        assert_eq!((party.defense().bricks, height(&party)), (bricks_left, level.into()));
    }
    assert_eq!(party.ask(FRIEND, &BuildTower(PAD, Level(4))), Err(FULLY_GROWN));
    party.go_to_pad(FRIEND, Pad(0));
    assert_eq!(party.ask(FRIEND, &BuildTower(Pad(0), Level(1))), Err(TOO_FEW_BRICKS));
    assert_eq!(party.progress(FRIEND).count(Count::Towers), 3);
    assert!(party.has_sticker(FRIEND, "Tower Builder"));
    party.wait(1_000);
    party.assert_all_agree();
}

#[test]
fn each_level_blows_bubbles_further_and_sooner_and_the_top_one_takes_two_hearts() {
    for (level, reach, every, hearts) in [(1, 6.0, 1_000, 1), (2, 7.0, 700, 1), (3, 8.0, 600, 2)] {
        // The eighth wave's monsters are too tough for one tower to pop.
        let mut party = defending(|it| (it.waves_held, it.towers[usize::from(PAD.0)]) = (7, Level(level)));
        let tower = party.road().pad(PAD).unwrap().floor();
        party.act(OWNER, &StartWave);
        let (mut blown, mut furthest) = (Vec::new(), 0.0f32);
        while blown.len() < 4 {
            party.ticks(1);
            let now = party.island().clock();
            if let Some(bubble) = party.view(OWNER).get::<Bubble>(&PAD).filter(|bubble| bubble.blown == now) {
                furthest = furthest.max(apart(party.island().get::<Foe>(&bubble.at).unwrap().leg.feet(now), tower));
                blown.push(now);
            }
        }
        party.wait(defense::BUBBLE_FLIES.0);
        assert!((reach - 0.3..=reach).contains(&furthest), "{furthest}");
        assert!(blown.windows(2).all(|pair| pair[1].since(pair[0]) == Millis(every)), "{blown:?}");
        assert_eq!(party.marchers().iter().map(|(_, foe)| foe.most_hearts - foe.hearts).sum::<u16>(), 4 * hearts);
    }
}

#[test]
fn each_monster_that_towers_pop_is_a_brick_and_no_players_count() {
    let mut party = defending(|it| it.towers.fill(Level(1)));
    party.play_a_wave(|_| {});
    assert_eq!((party.defense().bricks, party.defense().hearts), (4 + 6 + 3, 10));
    assert_eq!(party.progress(OWNER).count(Count::Monsters), 0);
}

#[test]
fn a_friend_takes_three_hearts_by_landing_on_one_and_earns_a_brick_by_popping_it() {
    let mut party = defending(|it| it.waves_held = 1);
    let first = |party: &Party| *party.island().get::<Foe>(&FoeId(0)).unwrap();
    let soon = |party: &Party, ms| first(party).leg.feet(party.island().clock() + Millis(ms));
    party.act(OWNER, &StartWave);
    party.wait(1_200);
    party.drop_at(OWNER, soon(&party, 250) + Vec3::Y * 1.4);
    party.wait(400);
    assert_eq!((first(&party).kind, first(&party).hearts), (Monster::Blob, 2));
    for _ in 0..2 {
        party.wait(600);
        party.drop_at(OWNER, soon(&party, 300) - Vec3::Z * 0.6);
        party.act(OWNER, &Swing);
        party.wait(250);
    }
    assert_eq!((party.defense().bricks, party.progress(OWNER).count(Count::Monsters)), (5, 1));
}

#[test]
fn one_who_builds_where_they_stand_ends_up_on_top_of_the_tower() {
    let mut party = defending(|_| {});
    let at = party.road().pad(PAD).unwrap().floor();
    party.drop_at(OWNER, at);
    party.act(OWNER, &BuildTower(PAD, Level(1)));
    party.wait(1_000);
    assert_eq!(party.feet(OWNER), at + Vec3::Y);
}
