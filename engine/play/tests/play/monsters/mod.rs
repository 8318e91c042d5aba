//! Monsters and HP. This file has the arena that they are tested in, and the owner's rule.

mod adventure;
mod bopping;
mod chasing;
mod dragon;
mod dragon_riding;
mod kinds;

use std::rc::Rc;

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{Antic, BlockId, Cell, Creature, Gear, Monster};
use isles_features::looks::ChangeMe;
use isles_features::monsters::{self, MonstersOn};
use isles_features::swings::Swing;
use isles_features::time_rule::SetTime;
use isles_island::bodies::{self, Body, Stance, Yaw};
use isles_island::creatures::Newcomer;
use isles_island::foes::{self, Foe, FoeId};
use isles_island::health::{self, Harm, Health, MyLevel};
use isles_island::sky::Time;
use isles_island::steering::{Dice, apart};
use isles_island::{Command, Point, Refusal, Rules, file};
use isles_profile::{Look, Outfit};
use isles_terrain::{Kind, Size};
use isles_voxels::body::Intent;
use serde::{Deserialize, Serialize};

use crate::party::*;
use crate::vehicles::filled;

/// From the start. Places in these tests are counted from here.
const MIDDLE: IVec3 = IVec3::new(0, 0, 22);

#[derive(Serialize, Deserialize)]
enum Arrange {
    /// Facing +z.
    Me(Point),
    Summon(Monster, Point),
    /// As the island's own.
    Dragon(Point),
    /// Takes this many hearts off one, as my bop would not.
    Sting(FoeId, u16),
    Hurt(u16),
}

impl Command for Arrange {
    const NAME: &'static str = "arrange";
}

fn stage_hands(rules: &mut Rules) {
    rules.command(|island, by, arrange| {
        match arrange {
            Arrange::Me(feet) => {
                bodies::place(island, by, Body { feet, yaw: Yaw::default(), stance: Stance::Airborne })
            }
            Arrange::Summon(kind, at) => _ = foes::add(island, kind, at.position()),
            Arrange::Dragon(at) => island.announce(Newcomer(Creature::Dragon, at.position())),
            Arrange::Sting(id, hearts) => foes::sting(island, id, hearts),
            Arrange::Hurt(hp) => health::hurt(island, by, Harm::Bump, hp, None),
        }
        Ok(())
    });
}

/// The owner stands in the middle of a bare meadow with these cells, and a friend at the start. No monster comes by itself.
fn arena(cells: &[([i32; 3], Cell)]) -> Party {
    let bare =
        [filled([-22, -1, -10], [22, -1, 22], BlockId::GRASS), filled([-22, 0, -10], [22, 14, 22], BlockId::AIR)];
    let all: Vec<_> =
        bare.concat().iter().chain(cells).map(|&(at, cell)| ((IVec3::from(at) + MIDDLE).into(), cell)).collect();
    let rules = Rc::new(isles_play::rules_with(stage_hands));
    let mut party = Party::of_two_on(file::open(rules, &file::save(&lawn_with(&all))).unwrap());
    party.put(OWNER, [0.0; 3]);
    party
}

impl Party {
    fn spot(&self, away: [f32; 3]) -> Vec3 {
        self.at(MIDDLE.x, 0, MIDDLE.z).as_vec3() + Vec3::new(0.5, 0.0, 0.5) + Vec3::from(away)
    }

    fn put(&mut self, who: usize, away: [f32; 3]) {
        self.act(who, &Arrange::Me(Point::of(self.spot(away))));
    }

    fn summon(&mut self, kind: Monster, away: [f32; 3]) {
        self.act(OWNER, &Arrange::Summon(kind, Point::of(self.spot(away))));
    }

    fn foes(&self) -> Vec<Foe> {
        self.island().rows::<Foe>().iter().map(|&(_, foe)| foe).collect()
    }

    /// The first one summoned.
    #[track_caller]
    fn foe(&self) -> Foe {
        *self.island().get(&FoeId(0)).expect("it is still there")
    }

    fn foe_feet(&self) -> Vec3 {
        self.foe().leg.feet(self.island().clock())
    }

    fn hp(&self, who: usize) -> u16 {
        Health::of(self.island(), self.slot(who)).left()
    }

    fn wield(&mut self, who: usize, gear: Gear) {
        self.act(who, &ChangeMe(Look { outfit: Outfit::of([gear]), ..Look::default() }));
    }

    /// And waits until the swing is over.
    fn bop(&mut self, who: usize) {
        self.act(who, &Swing);
        self.wait(300);
    }

    /// Gives the seconds that it took, if it has happened within these.
    fn within(&mut self, seconds: u64, mut has_happened: impl FnMut(&Party) -> bool) -> Option<f32> {
        (1..=seconds * 20).find(|_| (self.ticks(1), has_happened(self)).1).map(|ticks| ticks as f32 / 20.0)
    }

    fn is_bumped_within(&mut self, seconds: u64) -> bool {
        let last = |party: &Party| Health::of(party.island(), party.slot(OWNER)).last_hurt;
        let before = last(self);
        self.within(seconds, |party| last(party) != before).is_some()
    }
}

#[test]
fn monsters_are_off_until_the_owner_turns_them_on_and_the_rule_is_saved_but_they_are_not() {
    let mut party = two_on_a_lawn();
    party.skip(60);
    assert_eq!((party.foes().len(), party.ask(FRIEND, &MonstersOn(true))), (0, Err(Refusal::OWNER_ONLY)));
    party.act(OWNER, &MonstersOn(true));
    party.skip(10);
    assert!(!party.view(FRIEND).rows::<Foe>().is_empty());
    let reopened = file::open(isles_play::rules(), &file::save(party.island())).unwrap();
    assert!(monsters::are_on(&reopened) && reopened.rows::<Foe>().is_empty());
}

#[test]
fn a_sample_island_of_the_sixth_version_has_its_monsters_on() {
    let sample = include_bytes!("../../../../../fixtures/islands/6/grumpy.isle");
    assert!(monsters::are_on(&file::open(isles_play::rules(), sample).unwrap()));
}

#[test]
fn one_comes_out_every_few_seconds_well_away_from_everyone_two_each_by_day_and_four_by_night() {
    let mut party = arena(&[]);
    party.put(OWNER, [0.0, 0.0, -17.0]);
    party.act(OWNER, &MonstersOn(true));
    for (time, wanted) in [(Time::AlwaysDay, 4), (Time::AlwaysNight, 8)] {
        party.act(OWNER, &SetTime(time));
        while party.foes().len() < wanted {
            let before = party.foes().len();
            let took = party.within(8, |party| party.foes().len() > before).expect("another comes");
            assert!(took == 3.5 || [1, 4].contains(&before), "{took}");
            let from_us = [OWNER, FRIEND]
                .map(|who| apart(party.feet(who), party.foes()[before].leg.feet(party.island().clock())));
            assert!((13.9..=31.0).contains(&from_us[0].min(from_us[1])), "{from_us:?}");
        }
        assert_eq!(party.within(15, |party| party.foes().len() > wanted), None);
    }
    party.act(OWNER, &SetTime(Time::AlwaysDay));
    assert!(party.within(60, |party| party.foes().len() == 4).is_some());
}

#[test]
fn on_every_kind_of_island_sixteen_at_most_roam_for_minutes_and_never_into_anything_or_near_the_start() {
    for kind in Kind::ALL {
        let mut party = Party::of_two_on(make(isles_play::rules(), kind, Size::Cozy, "Grumpy Cove"));
        (0..3).for_each(|_| _ = party.join("Kid"));
        party.act(OWNER, &SetTime(Time::AlwaysNight));
        party.act(OWNER, &MonstersOn(true));
        let (start, mut most) = (party.at(0, 0, 0).as_vec3() + 0.5, 0);
        for second in 0..150 {
            party.pages[FRIEND].intent.heading = Vec2::from_angle(second as f32 * 0.2);
            party.wait(1_000);
            most = party.foes().len().max(most);
            for foe in party.foes().iter().filter(|foe| foe.antic != Antic::Popped) {
                let feet = foe.leg.feet(party.island().clock());
                let middle = party.island().grid().get((feet + Vec3::Y * 0.6).floor().as_ivec3());
                assert!(apart(feet, start) > 8.9, "{kind:?}: {foe:?}");
                assert!(foe.kind == Monster::Mosquito || !middle.is_solid(), "{kind:?}: {foe:?}");
            }
        }
        assert_eq!(most, 16, "{kind:?}");
    }
}

#[test]
fn tougher_ones_come_more_by_night_and_lava_ghosts_only_on_a_volcano() {
    let percent = |climate, is_night| {
        let mut dice = Dice::new([1, 2]);
        let drawn: Vec<_> = (0..100_000).map(|_| monsters::draw_a_kind(&mut dice, climate, is_night)).collect();
        Monster::ALL
            .iter()
            .map(|kind| (drawn.iter().filter(|it| *it == kind).count() + 500) / 1_000)
            .collect::<Vec<_>>()
    };
    assert_eq!(percent(Kind::Sunny, false), [50, 0, 20, 12, 8, 10, 0, 0, 0, 0, 0]);
    assert_eq!(percent(Kind::Candy, true), [5, 20, 25, 20, 16, 14, 0, 0, 0, 0, 0]);
    assert_eq!(percent(Kind::Volcano, false)[Monster::LavaGhost as usize], 30);
}

#[test]
fn turning_them_off_takes_them_all_away_and_gives_everyone_their_hp_back() {
    let mut party = arena(&[]);
    party.act(OWNER, &MonstersOn(true));
    party.summon(Monster::Blob, [0.0, 0.0, 2.0]);
    assert!(party.is_bumped_within(5));
    party.act(OWNER, &MonstersOn(false));
    assert!(party.view(FRIEND).rows::<Foe>().is_empty() && party.hp(OWNER) == 100);
}

#[test]
fn twenty_hp_come_back_every_six_seconds_and_each_level_brings_five_more_at_once() {
    let mut party = arena(&[]);
    party.summon(Monster::Bruiser, [0.0, 0.0, 2.0]);
    assert!(party.is_bumped_within(5));
    party.put(OWNER, [0.0, 0.0, -20.0]);
    party.act(OWNER, &MyLevel(3));
    assert_eq!((party.hp(OWNER), party.hp(FRIEND)), (70, 100));
    assert_eq!(party.within(9, |party| party.hp(OWNER) == 90), Some(5.8));
    assert_eq!(party.within(9, |party| party.hp(OWNER) == 110), Some(6.0));
    party.act(OWNER, &MyLevel(u32::MAX));
    assert_eq!(party.hp(OWNER), 100 + 98 * 5);
}

#[test]
fn lava_takes_forty_hp_again_and_again_but_none_from_a_fire_suit() {
    let mut party = arena(&filled([-3, -2, -3], [3, -1, 3], BlockId::LAVA));
    let mut seen = Vec::new();
    while party.is_bumped_within(3) {
        seen.push(party.hp(OWNER));
    }
    assert!(seen == [60, 20, 100] && apart(party.feet(OWNER), party.spot([0.0; 3])) > 20.0, "{seen:?}");
    party.wield(OWNER, Gear::FireSuit);
    party.put(OWNER, [0.0, -1.0, 0.0]);
    assert!(!party.is_bumped_within(5));
}

#[test]
fn a_fight_goes_the_same_with_a_new_host_every_tick() {
    let [calm, swapped] = [false, true].map(|swaps| {
        let mut party = arena(&filled([-3, 0, 3], [3, 2, 3], BlockId::STONE));
        if swaps {
            party.swap_hosts_every_tick();
        }
        party.act(OWNER, &MonstersOn(true));
        Monster::ALL.iter().for_each(|&kind| party.summon(kind, [0.0, 0.0, 6.0]));
        party.pages[OWNER].intent = Intent { jump: true, ..Intent::default() };
        (0..16).for_each(|_| party.bop(OWNER));
        (party.foes(), Health::of(party.island(), party.slot(OWNER)), party.feet(OWNER))
    });
    assert!(calm.1.last_hurt.is_some());
    assert_eq!(calm, swapped);
}
