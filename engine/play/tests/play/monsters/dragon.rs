//! The wild dragon.

use isles_catalog::{Act, Count, Item};
use isles_features::animals::{Animal, Feed, Invite, SendAway, Stroke};
use isles_features::dragon::{self, Breath, Lair, Mood};
use isles_island::beside::Approach;
use isles_island::creatures::{self, Course, CreatureId, Sighting};
use isles_island::seats::{self, StandUp};
use isles_island::{Island, Spot};
use isles_profile::{Progress, Tally};
use isles_wire::Millis;

use super::*;

/// The arena, with the island's own dragon this far ahead of the owner.
pub(super) fn lair(ahead: f32, cells: &[([i32; 3], Cell)]) -> Party {
    let mut party = arena(cells);
    party.act(OWNER, &Arrange::Dragon(Point::of(party.spot([0.0, 0.0, ahead]))));
    party
}

fn dragons(island: &Island) -> usize {
    island.rows::<Animal>().iter().filter(|(_, animal)| animal.kind == "dragon").count()
}

impl Party {
    pub(super) fn dragon(&self) -> CreatureId {
        self.island().get::<Lair>(&()).unwrap().dragon
    }

    pub(super) fn mood(&self) -> Mood {
        *self.view(FRIEND).get(&self.dragon()).unwrap()
    }

    pub(super) fn seen(&self, id: CreatureId) -> Sighting {
        creatures::sight(self.island(), id, self.island().clock()).unwrap()
    }

    pub(super) fn breath(&self) -> Option<Breath> {
        self.view(FRIEND).rows::<Breath>().first().map(|&(_, breath)| breath)
    }

    /// Facing it.
    pub(super) fn go_up_to(&mut self, who: usize, id: CreatureId) {
        self.act(who, &Arrange::Me(Point::of(self.seen(id).feet - Vec3::Z * 2.0)));
    }

    /// From the toy box, and the owner gets on.
    pub(super) fn mount(&mut self, kind: Creature, away: [f32; 3]) -> CreatureId {
        self.act(OWNER, &Invite { kind, at: Spot::of(self.spot(away).as_ivec3()) });
        let id = self.island().rows::<Course>().last().unwrap().0;
        self.go_up_to(OWNER, id);
        self.act(OWNER, &Approach(id));
        id
    }

    fn bop_the_dragon(&mut self, who: usize) {
        self.go_up_to(who, self.dragon());
        self.bop(who);
    }

    fn tame(&mut self) {
        self.wield(OWNER, Gear::LavaBlade);
        (0..4).for_each(|_| self.bop_the_dragon(OWNER));
        assert_eq!(self.mood().hearts, 0);
    }

    fn is_in_bed(&self, bed: Vec3) -> bool {
        let (seen, Mood { hearts, is_awake, .. }) = (self.seen(self.dragon()), self.mood());
        (seen.act, hearts, is_awake) == (Act::Sleep, 16, false) && seen.feet.distance(bed) < 0.1
    }
}

#[test]
fn every_volcano_has_one_dragon_asleep_on_dry_land_away_from_the_start_and_no_other_island_has() {
    for (size, seed) in Size::ALL.into_iter().map(|size| (size, 9)).chain((1..6).map(|seed| (Size::Cozy, seed))) {
        let (id, owner, name) = (isles_wire::IslandId([7; 16]), player_id(OWNER), String::new());
        let plan = file::Plan { id, owner, name, kind: Kind::Volcano, size, seed };
        let mut party = Party::of_two_on(file::make(isles_play::rules(), &plan));
        party.skip(20);
        let bed = party.island().get::<Lair>(&()).unwrap().bed.position();
        assert!(dragons(party.island()) == 1 && party.is_in_bed(bed), "{size:?} {seed}");
        assert!(apart(bed, party.feet(OWNER)) >= 33.0 && bed.y < party.feet(OWNER).y + 8.0, "{size:?} {seed} {bed}");
    }
    assert_eq!(dragons(&flat_land()), 0);
}

#[test]
fn an_older_volcano_gets_its_dragon_once() {
    let older =
        file::open(isles_play::rules(), include_bytes!("../../../../../fixtures/islands/2/garden.isle")).unwrap();
    assert_eq!([dragons(&older), dragons(&crate::mending::reopened(&older))], [1, 1]);
}

#[test]
fn the_seventh_sample_island_has_its_wild_dragon_and_one_from_the_toy_box_that_is_still_tame() {
    let sample = include_bytes!("../../../../../fixtures/islands/7/lair.isle");
    let party = Party::of_two_on(file::open(isles_play::rules(), sample).unwrap());
    let all = party.island().rows::<Course>().iter().filter(|(_, course)| course.kind == Creature::Dragon);
    assert_eq!(all.map(|&(id, _)| dragon::is_wild(party.island(), id)).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn it_sleeps_until_someone_is_within_ten_and_then_plods_after_them_up_a_step() {
    let mut party = lair(11.0, &filled([-22, 0, -10], [22, 0, 7], BlockId::GRASS));
    party.put(OWNER, [0.0, 1.0, 0.0]);
    assert_eq!(party.within(5, |party| party.mood().is_awake), None);
    party.put(OWNER, [0.0, 1.0, 1.5]);
    assert!(party.mood().is_awake);
    party.put(OWNER, [0.0, 1.0, -8.0]);
    party.wait(1_500);
    let before = party.seen(party.dragon()).feet;
    party.wait(3_000);
    let moved = party.seen(party.dragon()).feet - before;
    assert!((moved.z + 3.0 * 2.4).abs() < 0.2 && moved.y > 0.0, "{moved}");
}

#[test]
fn neither_a_rider_nor_someone_in_a_tent_wakes_it() {
    let cloth = BlockId::all().find(|block| block.def().cloth).unwrap();
    let mut party = lair(12.0, &filled([4, 3, 6], [6, 3, 8], cloth));
    party.put(OWNER, [5.0, 0.0, 7.0]);
    assert_eq!(party.within(3, |party| party.mood().is_awake), None);
    party.put(OWNER, [0.0; 3]);
    party.mount(Creature::Pony, [0.0; 3]);
    party.walk(OWNER, Vec2::Y, 1_200);
    assert!(apart(party.feet(OWNER), party.seen(party.dragon()).feet) < 8.0);
    assert_eq!(party.within(3, |party| party.mood().is_awake), None);
    party.act(OWNER, &StandUp);
    assert!(party.mood().is_awake);
}

#[test]
fn it_rears_and_then_burns_each_one_ahead_once_and_nobody_behind_beside_or_out_of_reach() {
    for (friend, hp) in
        [([0.5, 0.0, -3.5], 70), ([0.0, 0.0, 7.0], 100), ([4.0, 0.0, 2.0], 100), ([0.0, 0.0, -4.5], 100)]
    {
        let mut party = lair(5.0, &[]);
        party.within(3, |party| party.breath().is_some()).unwrap();
        let first = party.breath().unwrap();
        party.put(FRIEND, friend);
        party.wait(700);
        assert_eq!((first.fires.since(first.rears), party.hp(OWNER)), (Millis(850), 100));
        party.within(2, |party| party.breath().is_none()).unwrap();
        assert_eq!([OWNER, FRIEND].map(|who| party.hp(who)), [70, hp], "{friend:?}");
        party.within(5, |party| party.breath().is_some()).unwrap();
        assert!((3_400..4_000).contains(&party.breath().unwrap().rears.since(first.fires).0));
    }
}

#[test]
fn a_far_off_guest_who_steps_aside_at_the_last_moment_of_the_warning_is_not_burnt() {
    let mut party = lair(14.0, &[]);
    party.pages[FRIEND].delay = Millis(200);
    party.put(FRIEND, [0.0, 0.0, 9.0]);
    party.within(3, |party| party.breath().is_some()).unwrap();
    party.wait(700);
    party.put(FRIEND, [4.0, 0.0, 9.0]);
    party.wait(1_000);
    assert_eq!(party.hp(FRIEND), 100);
}

#[test]
fn sixteen_bops_tame_it_for_everyone_who_bopped_and_then_there_is_nothing_to_bop() {
    let mut party = lair(12.0, &[]);
    let onlooker = party.join("Cy");
    party.bop(OWNER);
    party.bop_the_dragon(FRIEND);
    assert_eq!(party.mood().hearts, 15);
    party.put(FRIEND, [0.0, 0.0, -20.0]);
    for left in (0..15).rev() {
        party.bop_the_dragon(OWNER);
        assert_eq!(party.mood().hearts, left);
    }
    let tame = party.mood();
    party.bop_the_dragon(OWNER);
    assert_eq!([OWNER, FRIEND, onlooker].map(|who| party.progress(who).count(Count::Tamings)), [1, 1, 0]);
    assert!(party.mood() == tame && party.has_sticker(FRIEND, "Dragon Tamer") && !party.is_bumped_within(10));
}

#[test]
fn while_wild_it_refuses_a_rider_a_pat_and_a_snack_and_is_never_sent_away() {
    let mut party = lair(2.0, &[]);
    let id = party.dragon();
    let answers = [
        party.ask(OWNER, &Approach(id)),
        party.ask(OWNER, &Stroke(id)),
        party.ask(OWNER, &Feed(id, Item::Apple)),
        party.ask(OWNER, &SendAway(id)),
    ];
    assert!(answers.iter().all(|answer| *answer == Err(dragon::WILD)), "{answers:?}");
    party.tame();
    assert_eq!([party.ask(OWNER, &Stroke(id)), party.ask(OWNER, &SendAway(id))], [Ok(()), Err(dragon::LIVES_HERE)]);
}

#[test]
fn it_is_tame_for_as_long_as_it_is_ridden_and_a_minute_more_and_then_goes_back_to_bed() {
    let mut party = lair(12.0, &[]);
    party.tame();
    party.act(OWNER, &Approach(party.dragon()));
    party.walk(OWNER, Vec2::X, 2_000);
    party.skip(100);
    assert!(party.mood().hearts == 0 && seats::steed_of(party.island(), party.slot(OWNER)).is_some());
    party.act(OWNER, &StandUp);
    party.put(OWNER, [0.0, 0.0, -20.0]);
    assert!((59.0..61.0).contains(&party.within(70, |party| party.mood().hearts > 0).unwrap()));
    assert!(party.within(6, |party| party.is_in_bed(party.spot([0.0, 0.0, 12.0]))).is_some());
}

#[test]
fn left_alone_for_twelve_seconds_it_has_its_hearts_back_and_sleeps_and_forgets_who_bopped_it() {
    let mut party = lair(12.0, &[]);
    party.bop_the_dragon(FRIEND);
    [OWNER, FRIEND].into_iter().for_each(|who| party.put(who, [0.0, 0.0, -12.0]));
    assert!((11.0..13.0).contains(&party.within(20, |party| party.mood().hearts == 16).unwrap()));
    assert!(party.within(4, |party| party.is_in_bed(party.spot([0.0, 0.0, 12.0]))).is_some());
    party.tame();
    assert_eq!([OWNER, FRIEND].map(|who| party.progress(who).count(Count::Tamings)), [1, 0]);
}

#[test]
fn tamings_on_two_devices_add_up_to_the_ten_that_unlock_it() {
    let [mut here, mut there] = [Progress::default(), Progress::default()];
    here.earn("phone", Tally::Did(Count::Tamings), 4);
    there.earn("tablet", Tally::Did(Count::Tamings), 6);
    here.merge(&there);
    assert_eq!(Creature::Dragon.def().unlocked_by, Some((Count::Tamings, here.count(Count::Tamings))));
}

#[test]
fn the_fight_goes_the_same_with_a_new_host_every_tick() {
    let [calm, swapped] = [false, true].map(|swaps| {
        let mut party = lair(9.0, &[]);
        if swaps {
            party.swap_hosts_every_tick();
        }
        assert!(party.is_bumped_within(6));
        party.tame();
        (party.mood(), party.seen(party.dragon()), party.hp(OWNER), party.progress(OWNER).count(Count::Tamings))
    });
    assert_eq!(calm, swapped);
}
