//! Pets: how one keeps its owner company, and treats passed on by the host.

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{Act, BlockId, Cell, Count, Item};
use isles_features::looks::ChangeMe;
use isles_features::pets::{Companion, FRUIT_ONLY, NO_PET, Owner, Spoil, Treat, Whereabouts};
use isles_features::talk::TalkRule;
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_island::steering::{Dice, apart, bearing, heading};
use isles_island::{Refusal, Slot};
use isles_profile::{Emote, Look, Pet, PetKind, PetName};
use isles_terrain::{Kind, Size, generate};
use isles_voxels::body::{self, Body, Intent};
use isles_voxels::{Bulk, Grid};

use crate::party::*;

const STEP_S: f32 = 0.05;
/// On Flat Land.
const START: Vec3 = Vec3::new(64.5, 23.0, 64.5);

/// A player and their pet, with no host.
struct Stroll {
    grid: Grid,
    body: Body,
    owner: Owner,
    pet: Companion,
}

impl Stroll {
    fn on(grid: Grid, start: Vec3, kind: PetKind) -> Stroll {
        let owner = Owner { feet: start, ..Owner::default() };
        Stroll { pet: Companion::beside(&grid, kind, &owner), grid, body: Body::at(start), owner }
    }

    fn on_a_lawn(kind: PetKind) -> Stroll {
        Stroll::on(lawn_with(&[]).grid().clone(), START, kind)
    }

    fn fill(&mut self, low: [i32; 3], high: [i32; 3], block: BlockId) {
        for (x, z) in (low[0]..=high[0]).flat_map(|x| (low[2]..=high[2]).map(move |z| (x, z))) {
            (low[1]..=high[1]).for_each(|y| _ = self.grid.set(START.as_ivec3() + IVec3::new(x, y, z), Cell::of(block)));
        }
    }

    fn step(&mut self, intent: &Intent) {
        body::step(&self.grid, &mut self.body, intent, STEP_S);
        self.owner.feet = self.body.position;
        self.owner.stance = match self.body {
            Body { flying: true, .. } => Stance::Flying,
            Body { swimming: true, .. } => Stance::Swimming,
            Body { on_ground: false, .. } => Stance::Airborne,
            Body { velocity, .. } if velocity.length() < 0.3 => Stance::Standing,
            _ if intent.run => Stance::Running,
            _ => Stance::Walking,
        };
        if intent.heading != Vec2::ZERO {
            self.owner.yaw = intent.heading.x.atan2(intent.heading.y);
        }
        self.pet.advance(&self.grid, &self.owner, STEP_S);
    }

    /// Gives what the pet did, each thing once.
    fn go(&mut self, intent: Intent, seconds: f32) -> Vec<Act> {
        let mut acts = Vec::new();
        for _ in 0..(seconds / STEP_S) as u32 {
            self.step(&intent);
            acts.extend(Some(self.pet.act).filter(|act| !acts.contains(act)));
        }
        acts
    }

    fn walk(&mut self, heading: Vec2, seconds: f32) -> Vec<Act> {
        self.go(Intent { heading, ..Intent::default() }, seconds)
    }

    fn wait(&mut self, seconds: f32) -> Vec<Act> {
        self.walk(Vec2::ZERO, seconds)
    }

    fn gap(&self) -> f32 {
        self.pet.feet().distance(self.owner.feet)
    }

    #[track_caller]
    fn assert_sits_beside(&self) {
        let is_beside = (0.6..2.2).contains(&self.gap()) && (self.pet.feet().y - self.owner.feet.y).abs() < 0.01;
        let is_sitting = matches!(self.pet.act, Act::Sit | Act::LookUp);
        assert!(is_beside && is_sitting, "{:?} at {} by {}", self.pet.act, self.pet.feet(), self.owner.feet);
    }
}

#[test]
fn for_ten_minutes_on_every_island_a_pet_keeps_up_keeps_out_of_blocks_and_seldom_pops_over() {
    for (climate, kind) in
        Kind::ALL.into_iter().flat_map(|it| [PetKind::Puppy, PetKind::Parrot, PetKind::BabyDragon].map(|pet| (it, pet)))
    {
        let land = generate(climate, Size::Cozy, 3);
        let (mut stroll, mut dice) = (Stroll::on(land.grid, land.start, kind), Dice::new([climate as u64, 1]));
        let (mut intent, mut behind_s, mut covered) = (Intent::default(), 0.0, 0.0);
        for step in 0..(600.0 / STEP_S) as u32 {
            if step % 60 == 0 {
                let is_far_out = apart(stroll.owner.feet, land.start) > 50.0;
                let way = heading(if is_far_out {
                    bearing(stroll.owner.feet, land.start) + dice.between(-1.6, 1.6)
                } else {
                    dice.yaw()
                });
                let heading = if dice.percent(20) { Vec2::ZERO } else { Vec2::new(way.x, way.z) };
                intent = Intent { heading, run: dice.percent(50), jump: dice.percent(15), ..Intent::default() };
            }
            let from = stroll.owner.feet;
            stroll.step(&intent);
            covered += apart(from, stroll.owner.feet);
            behind_s = if stroll.gap() > 6.0 { behind_s + STEP_S } else { 0.0 };
            assert!(behind_s < 4.0, "{kind:?} on {climate:?} is at {}, not {}", stroll.pet.feet(), stroll.owner.feet);
            assert!(
                Bulk { radius: 0.2, height: 0.55 }.fits(&stroll.grid, stroll.pet.feet()),
                "{kind:?} on {climate:?}"
            );
        }
        assert!(
            covered > 1_500.0 && stroll.pet.pops <= 10,
            "{kind:?} on {climate:?} popped {} times in {covered}",
            stroll.pet.pops
        );
    }
}

#[test]
fn it_sits_beside_you_when_you_stop_looks_up_at_you_lies_down_after_a_while_and_sleeps_at_night() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Puppy);
    assert!(stroll.go(Intent { heading: Vec2::X, run: true, ..Intent::default() }, 1.8).contains(&Act::Run));
    stroll.wait(2.0);
    stroll.assert_sits_beside();
    assert!(heading(stroll.pet.yaw).dot(heading(bearing(stroll.pet.feet(), stroll.owner.feet))) > 0.99);
    assert_eq!(stroll.wait(60.0), [Act::Sit, Act::LookUp, Act::Lie]);
    stroll.owner.is_night = true;
    assert_eq!(stroll.wait(1.0), [Act::Sleep]);
    assert!(stroll.walk(Vec2::NEG_X, 2.0).contains(&Act::Walk) && stroll.pet.pops == 0);
}

#[test]
fn it_waits_under_you_while_you_fly() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Kitten);
    stroll.body.flying = true;
    stroll.go(Intent { jump: true, ..Intent::default() }, 3.0);
    stroll.walk(Vec2::X, 1.0);
    stroll.wait(8.0);
    assert!(stroll.owner.feet.y > START.y + 18.0 && stroll.pet.feet().y == START.y);
    assert!(apart(stroll.pet.feet(), stroll.owner.feet) < 1.6 && stroll.pet.act == Act::LookUp && stroll.pet.pops == 0);
}

#[test]
fn it_pops_over_when_you_go_a_long_way_at_once_or_up_where_it_cannot_follow() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Piglet);
    stroll.fill([-12, 0, -12], [-8, 4, -8], BlockId::STONE);
    for (pops, place, seconds) in [
        (1, Vec3::new(13.0, 0.0, 13.0), 0.5),
        (2, Vec3::new(-10.0, 0.0, -5.0), 0.5),
        (3, Vec3::new(-10.0, 5.0, -10.0), 5.0),
    ] {
        stroll.body = Body::at(START + place);
        stroll.wait(seconds);
        stroll.assert_sits_beside();
        assert_eq!(stroll.pet.pops, pops);
    }
}

#[test]
fn it_swims_after_you_and_climbs_out_onto_a_bank_a_block_over_the_water() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Hamster);
    stroll.fill([-9, -1, 3], [9, -1, 9], BlockId::AIR);
    stroll.fill([-9, -4, 3], [9, -2, 9], BlockId::WATER);
    assert!(stroll.walk(Vec2::Y, 4.0).contains(&Act::Swim));
    stroll.wait(2.5);
    stroll.assert_sits_beside();
    assert!(stroll.owner.feet.z > START.z + 10.0 && stroll.pet.pops == 0);
}

#[test]
fn it_floats_at_your_side_in_the_water_and_comes_to_the_side_of_your_seat() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Puppy);
    stroll.fill([-9, -4, -9], [9, -1, 9], BlockId::WATER);
    stroll.body = Body::at(stroll.pet.feet() + Vec3::Y * 3.0);
    stroll.wait(4.0);
    assert!(stroll.pet.act == Act::Swim && (0.8..1.4).contains(&apart(stroll.pet.feet(), stroll.owner.feet)));

    let mut stroll = Stroll::on_a_lawn(PetKind::Puppy);
    stroll.wait(1.0);
    stroll.fill([-1, 0, 0], [-1, 0, 0], BlockId::CHAIR);
    let sitting = Owner { feet: START + Vec3::new(-1.0, 0.42, 0.0), stance: Stance::Sitting, ..stroll.owner };
    (0..2).for_each(|_| stroll.pet.advance(&stroll.grid, &sitting, 1.0));
    assert!(stroll.pet.act == Act::Sit && apart(stroll.pet.feet(), sitting.feet) < 1.4 && stroll.pet.pops == 0);
}

#[test]
fn it_rides_along_and_hops_down_beside_you() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Bunny);
    stroll.owner.is_riding = true;
    assert_eq!(stroll.walk(Vec2::X, 2.0), [Act::Sit]);
    assert!(
        stroll.pet.whereabouts == Whereabouts::BehindTheRider && apart(stroll.pet.feet(), stroll.owner.feet) == 0.0
    );
    stroll.wait(0.5);
    stroll.owner.is_riding = false;
    assert_eq!(stroll.wait(2.0)[0], Act::Jump);
    stroll.assert_sits_beside();
}

#[test]
fn it_comes_round_in_front_of_you_to_pose_and_has_a_trick_for_each_emote() {
    let mut stroll = Stroll::on_a_lawn(PetKind::Duckling);
    stroll.wait(1.0);
    stroll.owner.is_posing = true;
    stroll.wait(1.5);
    assert!(stroll.pet.act == Act::Pose && stroll.pet.feet().z > START.z + 0.7 && stroll.pet.yaw == stroll.owner.yaw);
    stroll.owner.is_posing = false;
    let tricks = [
        (Emote::Wave, Act::Beg),
        (Emote::Dance, Act::Spin),
        (Emote::Cheer, Act::Bounce),
        (Emote::Clap, Act::Bounce),
        (Emote::Giggle, Act::RollOver),
        (Emote::Love, Act::Pose),
    ];
    for (emote, trick) in tricks {
        stroll.owner.emote = Some(emote);
        stroll.wait(1.5);
        assert_eq!(stroll.pet.act, trick);
    }
}

#[test]
fn a_parrot_lands_on_your_head_or_beside_you_while_a_bird_sits_there_and_a_baby_dragon_beside_you() {
    for kind in [PetKind::Parrot, PetKind::BabyDragon] {
        let mut stroll = Stroll::on_a_lawn(kind);
        assert!(stroll.go(Intent { heading: Vec2::X, run: true, ..Intent::default() }, 1.5).contains(&Act::Fly));
        stroll.wait(3.0);
        assert_eq!(stroll.pet.whereabouts == Whereabouts::OnTheHead, kind == PetKind::Parrot);
        stroll.owner.has_a_bird_on_their_head = kind == PetKind::Parrot;
        stroll.wait(3.0);
        stroll.assert_sits_beside();
    }
}

#[test]
fn a_parrot_repeats_you_a_second_later_unless_it_is_asleep_or_far_behind_and_no_other_pet_does() {
    for kind in PetKind::real() {
        let mut stroll = Stroll::on_a_lawn(kind);
        stroll.wait(2.0);
        assert_eq!([0.9, 1.0].map(|ago_s| stroll.pet.repeats(START, ago_s)), [false, kind == PetKind::Parrot]);
        assert!(!stroll.pet.repeats(START + Vec3::X * 9.0, 1.5));
        stroll.owner.is_night = true;
        stroll.wait(10.0);
        assert!(stroll.pet.act == Act::Sleep && !stroll.pet.repeats(START, 1.5), "{kind:?}");
    }
}

fn with_a_puppy(name: &str) -> ChangeMe {
    ChangeMe(Look { pet: Pet { kind: PetKind::Puppy, coat: 1, name: PetName::typed(name) }, ..Look::default() })
}

#[test]
fn a_pet_comes_along_in_its_owners_look_and_petting_it_or_giving_it_a_fruit_is_passed_on_to_everyone() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &with_a_puppy("🐶"));
    let (late, owner) = (party.join("Cy"), party.slot(OWNER));
    assert_eq!(party.view(late).get::<Player>(&owner).unwrap().look, with_a_puppy("🐶").0);
    for fruit in [None, Some(Item::Pear)] {
        party.act(FRIEND, &Spoil { owner, fruit });
        let treat = *party.view(late).get::<Treat>(&owner).unwrap();
        assert_eq!((treat.by, treat.fruit), (party.slot(FRIEND), fruit));
    }
    assert_eq!([Count::Petted, Count::Fed].map(|count| party.progress(FRIEND).count(count)), [1, 1]);
    party.skip(3);
    assert!(party.view(OWNER).rows::<Treat>().is_empty());
}

#[test]
fn nothing_is_passed_on_for_a_player_without_a_pet_for_what_is_no_fruit_or_from_far_away() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &with_a_puppy("Rex"));
    let owner = party.slot(OWNER);
    for nobody in [party.slot(FRIEND), Slot(30)] {
        assert_eq!(party.ask(OWNER, &Spoil { owner: nobody, fruit: None }), Err(NO_PET));
    }
    for item in [Item::Shell, Item::Carrot] {
        assert_eq!(party.ask(FRIEND, &Spoil { owner, fruit: Some(item) }), Err(FRUIT_ONLY));
    }
    party.walk(FRIEND, Vec2::X, 10_000);
    assert_eq!(party.ask(FRIEND, &Spoil { owner, fruit: None }), Err(Refusal::TOO_FAR));
    assert!(party.island().rows::<Treat>().is_empty() && party.progress(FRIEND).count(Count::Petted) == 0);
}

#[test]
fn where_talk_is_phrases_only_a_visitor_cannot_talk_by_renaming_their_pet() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &with_a_puppy("Rex"));
    party.act(OWNER, &TalkRule { phrases_only: true });
    party.act(FRIEND, &with_a_puppy("where do you live"));
    assert_eq!(party.view(OWNER).get::<Player>(&party.slot(FRIEND)).unwrap().look.pet.name.as_str(), "Rex");
}
