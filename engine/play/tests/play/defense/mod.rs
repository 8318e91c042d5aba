//! Tower defense. This file has the island that it is played on, and what is saved.

mod games;
mod road;
mod towers;
mod waves;

use std::rc::Rc;

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Monster};
use isles_features::defense::{self, BuildTower, Defense, Level, News, Pad, Road, StartWave, Tidings, Wave};
use isles_island::bodies::{self, Body, Stance, Yaw};
use isles_island::foes::{self, Foe, FoeId};
use isles_island::quests::{self, Quest};
use isles_island::{Command, Island, Point, Refusal, Rules, Spot, Viewer, about, edits, file};
use serde::{Deserialize, Serialize};

use crate::files::altered;
use crate::party::*;

/// Puts its sender's feet here.
#[derive(Serialize, Deserialize)]
struct Drop(Point);

impl Command for Drop {
    const NAME: &'static str = "drop";
}

#[derive(Serialize, Deserialize)]
struct PopAllBut(Monster);

impl Command for PopAllBut {
    const NAME: &'static str = "pop-all-but";
}

fn body_at(feet: Vec3) -> Body {
    Body { feet: Point::of(feet), yaw: Yaw::default(), stance: Stance::Airborne }
}

fn stage_hands(rules: &mut Rules) {
    rules.command(|island, by, Drop(feet)| {
        bodies::place(island, by, body_at(feet.position()));
        Ok(())
    });
    rules.command(|island, _, PopAllBut(spared)| {
        for (id, foe) in island.rows::<Foe>().to_vec().into_iter().filter(|(_, foe)| foe.kind != spared) {
            foes::sting(island, id, foe.hearts);
        }
        Ok(())
    });
}

fn defended_lawn() -> Island {
    let mut island = lawn_with(&[]);
    defense::begin(&mut island);
    island
}

/// The owner alone, in a game that stands as `arrange` leaves it.
fn defending(arrange: impl FnOnce(&mut Defense)) -> Party {
    let mut island = defended_lawn();
    island.update((), arrange);
    let mut party = Party::on(file::open(Rc::new(isles_play::rules_with(stage_hands)), &file::save(&island)).unwrap());
    party.join("Ana");
    party
}

fn reopened(bytes: &[u8]) -> Island {
    file::open(isles_play::rules(), bytes).expect("the island opens")
}

impl Party {
    fn defense(&self) -> &Defense {
        Defense::of(self.island()).unwrap()
    }

    fn road(&self) -> &Road {
        Road::of(self.island()).unwrap()
    }

    fn news(&self) -> Option<News> {
        self.island().get(&()).map(|&Tidings(news, _)| news)
    }

    fn marchers(&self) -> &[(FoeId, Foe)] {
        self.island().rows()
    }

    fn has_a_wave_on(&self) -> bool {
        self.island().get::<Wave>(&()).is_some()
    }

    fn drop_at(&mut self, who: usize, feet: Vec3) {
        self.act(who, &Drop(Point::of(feet)));
    }

    fn go_to_pad(&mut self, who: usize, pad: Pad) {
        self.drop_at(who, self.road().pad(pad).unwrap().floor() + Vec3::X);
    }

    /// Starts a wave, and looks at each tick of it.
    fn play_a_wave(&mut self, mut watch: impl FnMut(&Party)) {
        self.act(OWNER, &StartWave);
        let is_over = (0..3_000).any(|_| {
            self.ticks(1);
            watch(self);
            !self.has_a_wave_on()
        });
        assert!(is_over);
    }
}

#[test]
fn towers_wave_bricks_and_hearts_are_saved_and_the_quest_is_true_as_soon_as_the_file_opens() {
    let mut party = defending(|it| (it.waves_held, it.hearts, it.bricks) = (3, 7, 12));
    party.go_to_pad(OWNER, Pad(2));
    party.act(OWNER, &BuildTower(Pad(2), Level(1)));
    party.act(OWNER, &StartWave);
    party.wait(3_000);
    let again = reopened(&file::save(party.island()));
    let kept = Defense::of(&again).unwrap();
    assert_eq!((kept.wave(), kept.hearts, kept.bricks, kept.tower(Pad(2))), (4, 7, 9, Level(1)));
    assert_eq!((Road::of(&again), again.grid()), (Some(party.road()), party.island().grid()));
    assert_eq!(quests::of(&again), Some(Quest::Defense { wave: 4, is_won: false }));
    assert!(again.rows::<Foe>().is_empty() && again.get::<Wave>(&()).is_none());
}

#[test]
fn what_a_wave_changes_makes_the_island_want_saving() {
    let mut party = defending(|_| {});
    let before = about::changes_this_spell(party.island());
    party.play_a_wave(|_| {});
    assert!(about::changes_this_spell(party.island()) > before);
}

#[test]
fn nonsense_in_a_saved_defense_costs_the_defense_and_not_the_island() {
    let spoilers: [fn(&mut Island); 10] = [
        |island| island.update((), |it: &mut Defense| it.hearts = 0),
        |island| island.update((), |it: &mut Defense| it.waves_held = 11),
        |island| island.update((), |it: &mut Defense| it.towers[0] = Level(4)),
        |island| island.update((), |it: &mut Defense| it.towers.push(Level(1))),
        |island| island.remove::<Defense>(()),
        |island| island.remove::<Road>(()),
        |island| island.update((), |it: &mut Road| it.steps.clear()),
        |island| island.update((), |it: &mut Road| _ = it.steps.remove(9)),
        |island| island.update((), |it: &mut Road| it.pads[0] = Spot::of(IVec3::splat(200))),
        |island| {
            let under_the_gate = Road::of(island).unwrap().gate().cell() - IVec3::Y;
            edits::lay(island, &[(under_the_gate, Cell::of(BlockId::LAVA))]);
        },
    ];
    let whole = file::save(&defended_lawn());
    let spoilt = spoilers.map(|spoil| {
        let mut island = reopened(&whole);
        spoil(&mut island);
        file::save(&island)
    });
    let garbled =
        ["defense", "defense-road"].map(|name| altered(&reopened(&whole), name, |it| it.bytes = vec![1, 255]));
    for (nth, bytes) in spoilt.iter().chain(&garbled).enumerate() {
        let island = reopened(bytes);
        assert_eq!((Defense::of(&island), Road::of(&island), quests::of(&island)), (None, None, None), "{nth}");
        assert_eq!(about::name(&island), "Test Cove");
    }
    assert_eq!(Party::of_two_on(reopened(&garbled[0])).ask(OWNER, &StartWave), Err(Refusal::NOTHING_TO_DO));
}

#[test]
fn a_wave_goes_the_same_with_a_new_host_every_tick() {
    let [mut calm, mut swapped] = [(); 2].map(|()| {
        let mut party = defending(|it| {
            it.waves_held = 4;
            it.towers.fill(Level(1));
        });
        party.act(OWNER, &StartWave);
        party.wait(9_000);
        party
    });
    let bricks = calm.defense().bricks;
    swapped.swap_hosts_every_tick();
    calm.wait(6_000);
    swapped.wait(6_000);
    assert!(calm.defense().bricks > bricks && !calm.marchers().is_empty());
    assert_eq!(swapped.island().rows_seen_by(Viewer::Heir), calm.island().rows_seen_by(Viewer::Heir));
    swapped.keep_this_host();
    swapped.skip_until(|party| !party.has_a_wave_on());
    assert_eq!(swapped.defense().wave(), 6);
}

#[test]
fn the_eighth_sample_has_its_road_its_tower_and_its_fourth_wave_to_come() {
    let island = reopened(include_bytes!("../../../../../fixtures/islands/8/defense.isle"));
    let kept = Defense::of(&island).unwrap();
    assert_eq!((kept.wave(), kept.hearts, kept.bricks, kept.tower(Pad(2))), (4, 7, 9, Level(1)));
    assert!(Road::of(&island).unwrap().pads.len() >= 8);
}
