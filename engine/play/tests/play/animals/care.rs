//! Inviting, petting, feeding and sending away, and keeping animals in a file.

use isles_catalog::Count;
use isles_features::animals::{Animal, Fuss, Occasion, SendAway, Stroke};
use isles_features::house_rules::HouseRules;
use isles_island::beside::{self, Approach};
use isles_island::{Refusal, about, file};

use super::*;
use crate::mending::reopened;

#[test]
fn every_kind_can_be_invited_has_a_name_and_is_seen_by_a_friend() {
    let mut party = party_with(&pool(6, 0));
    for &kind in Creature::ALL {
        let id = party.invite(kind, [0, 0, -4]);
        let animal = party.view(FRIEND).get::<Animal>(&id).unwrap();
        assert!(animal.kind == kind.def().key && !animal.name.is_empty());
        party.wait(400);
    }
    assert!(party.has_sticker(OWNER, "New Neighbour"));
    party.assert_all_agree();
}

#[test]
fn fliers_invited_over_water_come_in_above_it_swimmers_at_the_nearest_that_they_can_live_in_and_big_ones_with_room() {
    let puddle = block([0, -1, -3], [1, -1, -2], BlockId::WATER);
    let hutch =
        [block([-9, 0, -9], [-5, 2, -5], BlockId::PLANKS), block([-8, 0, -8], [-6, 1, -6], BlockId::AIR)].concat();
    let mut party = party_with(&[pool(3, 0), puddle, hutch].concat());
    let mut arrival = |kind, at| {
        let id = party.invite(kind, at);
        party.sight(id).feet
    };
    assert!(arrival(Creature::Bird, [0, -1, 9]).y >= 1.0);
    let [fish, dolphin, whale] =
        [Creature::Fish, Creature::Dolphin, Creature::Whale].map(|kind| arrival(kind, [0, 0, -1]));
    assert!(fish.z < 0.0 && (5.0..8.0).contains(&dolphin.z) && whale.length() > 50.0, "{fish} {dolphin} {whale}");
    assert_eq!(arrival(Creature::Bunny, [-7, 0, -7]), Vec3::new(-6.5, 0.0, -6.5));
    let giraffe = arrival(Creature::Giraffe, [-7, 0, -7]) + party.at(0, 0, 0).as_vec3();
    assert!(Bulk::of(Creature::Giraffe).fits(party.island().grid(), giraffe));

    let mut at_sea = party_with(&block([-14, -3, -14], [14, -1, 14], BlockId::WATER));
    assert_eq!(at_sea.ask(OWNER, &at_sea.invitation(Creature::Cow, [0, 0, 2])), Err(animals::NO_ROOM));
}

#[test]
fn an_island_takes_no_more_than_it_has_room_for_and_only_from_those_who_may_build() {
    let mut party = two_on_a_lawn();
    for _ in 0..64 {
        party.invite(Creature::Chick, [0, 0, 4]);
        party.wait(300);
    }
    assert_eq!(party.ask(OWNER, &party.invitation(Creature::Chick, [0, 0, 4])), Err(animals::FULL_UP));
    let chick = party.island().rows::<Course>()[0].0;
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert!(party.ask(FRIEND, &SendAway(chick)).is_err());
    party.act(FRIEND, &Stroke(chick));
    party.act(OWNER, &SendAway(chick));
    assert!(party.ask(FRIEND, &party.invitation(Creature::Chick, [0, 0, 4])).is_err());
    assert_eq!(party.view(FRIEND).rows::<Course>().len(), 63);
}

#[test]
fn a_petted_animal_stops_and_turns_to_you_friends_see_it_and_it_counts() {
    let mut party = two_on_a_lawn();
    let sheep = party.invite(Creature::Sheep, [0, 0, 8]);
    party.skip_until(|party| party.sight(sheep).act == Act::Walk);
    let changes = about::changes_this_spell(party.island());
    party.act(FRIEND, &Stroke(sheep));
    let seen = party.sight(sheep);
    let to_the_friend = steering::heading(steering::bearing(seen.feet, party.place_of(FRIEND)));
    assert!(seen.act == Act::Stand && steering::heading(seen.yaw).dot(to_the_friend) > 0.99);
    let fuss = *party.view(OWNER).get::<Fuss>(&sheep).unwrap();
    assert_eq!((fuss.occasion, fuss.by), (Occasion::Petted, party.slot(FRIEND)));
    assert!(party.has_sticker(FRIEND, "Gentle Hands") && party.progress(FRIEND).count(Count::Petted) == 1);
    assert_eq!(about::changes_this_spell(party.island()), changes, "petting is nothing to save");
    assert!((0..30).any(|_| party.ask(FRIEND, &Stroke(sheep)) == Err(Refusal::TOO_FAST)));
}

#[test]
fn feeding_takes_one_from_the_basket_and_wakes_a_sleeper_and_a_shell_is_no_food() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &isles_features::time_rule::SetTime(sky::Time::AlwaysNight));
    let bunny = party.invite(Creature::Bunny, [0, 0, 10]);
    party.skip_until(|party| party.sight(bunny).act == Act::Sleep);
    let carrots = party.progress(OWNER).in_basket(Item::Carrot);
    assert_eq!(party.ask(OWNER, &Feed(bunny, Item::Shell)), Err(animals::NOT_FOOD));
    party.act(OWNER, &Feed(bunny, Item::Carrot));
    party.wait(3_000);
    assert!(party.sight(bunny).feet.distance(party.place_of(OWNER)) < 2.5);
    assert!(party.progress(OWNER).in_basket(Item::Carrot) == carrots - 1 && party.has_sticker(OWNER, "Snack Time"));
}

#[test]
fn a_command_about_an_animal_that_is_gone_or_out_of_reach_is_refused_and_changes_nothing() {
    let mut party = two_on_a_lawn();
    party.invite(Creature::Chick, [9, 0, 9]);
    let gone = party.invite(Creature::Pony, [0, 0, 2]);
    party.act(OWNER, &SendAway(gone));
    let far = party.invite(Creature::Pony, [0, 0, 14]);
    party.walk(OWNER, glam::Vec2::NEG_Y, 6_000);
    let before = (party.progress(OWNER).clone(), party.island().rows::<Animal>().to_vec());
    for (id, why) in [(gone, beside::GONE), (far, Refusal::TOO_FAR)] {
        let answers = [
            party.ask(OWNER, &Stroke(id)),
            party.ask(OWNER, &Feed(id, Item::Carrot)),
            party.ask(OWNER, &Approach(id)),
            party.ask(OWNER, &SendAway(id)),
        ];
        assert!(answers.iter().all(|answer| *answer == Err(why.clone())), "{answers:?}");
    }
    assert_eq!(party.ask(OWNER, &party.invitation(Creature::Bee, [0, 0, 14])), Err(Refusal::TOO_FAR));
    assert_eq!((party.progress(OWNER).clone(), party.island().rows::<Animal>().to_vec()), before);
    assert!(party.island().rows::<Fuss>().is_empty());
}

#[test]
fn animals_are_saved_with_their_names_where_they_were_going() {
    let mut party = Party::of_two();
    party.invite(Creature::Unicorn, [0, 0, 4]);
    party.skip(30);
    let mut again = reopened(party.island());
    again.tick();
    assert_eq!(again.rows::<Animal>(), party.island().rows::<Animal>());
    let courses = again.rows::<Course>().iter().zip(party.island().rows::<Course>());
    assert_eq!(courses.filter(|((_, now), (_, then))| (now.kind, now.from) == (then.kind, then.to)).count(), 45);
}

#[test]
fn an_island_from_before_the_animals_gets_every_sort_once() {
    let older = include_bytes!("../../../../../fixtures/islands/1/meadow.isle");
    let mut island = file::open(isles_play::rules(), older).unwrap();
    let kinds: Vec<_> = island.rows::<Course>().iter().map(|(_, course)| course.kind).collect();
    assert!(
        [Creature::Bunny, Creature::Owl, Creature::Whale, Creature::Giraffe].iter().all(|kind| kinds.contains(kind))
    );
    assert_eq!(reopened(&island).rows::<Animal>().len(), kinds.len());
    island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
    assert!(reopened(&island).rows::<Animal>().is_empty());

    let mut sections = isles_save::read(&file::save(&new_island(Kind::Snowy))).unwrap();
    sections.retain(|section| !section.name.starts_with("animal"));
    let snowy = file::open(isles_play::rules(), &isles_save::write(&sections)).unwrap();
    assert_eq!(snowy.rows::<Animal>().iter().filter(|(_, it)| ["penguin", "seal"].contains(&&*it.kind)).count(), 8);
}

#[test]
fn a_kind_from_a_later_build_is_kept_unseen() {
    let mut island = flat_land();
    let (id, count) = (island.rows::<Animal>()[0].0, island.rows::<Animal>().len());
    island.update(id, |animal: &mut Animal| animal.kind = "griffin".into());
    let party = Party::of_two_on(reopened(&island));
    assert_eq!(party.view(FRIEND).rows::<Course>().len(), count - 1);
    assert_eq!(reopened(party.island()).get::<Animal>(&id).unwrap().kind, "griffin");
}

#[test]
fn the_fourth_versions_sample_island_has_its_own_animals_and_no_more() {
    let file = include_bytes!("../../../../../fixtures/islands/4/farm.isle");
    let party = Party::of_two_on(file::open(isles_play::rules(), file).unwrap());
    let island = party.island();
    let seen = |(id, animal): &(CreatureId, Animal)| {
        (
            animal.name.clone(),
            party.island().get::<Course>(id).unwrap().kind,
            (island.get::<Haunts>(id).unwrap().home.position() - party.at(0, 0, 0).as_vec3()).round(),
        )
    };
    let all: Vec<_> = party.view(FRIEND).rows().iter().map(seen).collect();
    let wanted = [
        ("Sprout", Creature::Pony, [7.0, 0.0, -6.0]),
        ("Ripple", Creature::Dolphin, [1.0, -1.0, 10.0]),
        ("Nibbles", Creature::Owl, [-6.0, 0.0, -6.0]),
    ];
    assert_eq!(all, wanted.map(|(name, kind, at)| (name.to_owned(), kind, Vec3::from(at))));
}

#[test]
fn animals_do_just_the_same_under_a_new_host_every_tick() {
    let [calm, swapped] = [false, true].map(|swaps| {
        let mut party = Party::of_two();
        party.befriend(Creature::Bird, [0, 0, 9]);
        swaps.then(|| party.swap_hosts_every_tick());
        party.skip(20);
        party.view(FRIEND).rows::<Course>().to_vec()
    });
    assert!(calm == swapped && calm.len() == 45);
}

#[test]
fn ponies_invited_at_a_players_feet_arrive_beside_them_and_not_inside_each_other() {
    let mut party = party_with(&[]);
    let mut places = vec![party.feet(OWNER)];
    for _ in 0..3 {
        let pony = party.invite(Creature::Pony, [0, 0, 0]);
        let arrived = party.island().get::<Course>(&pony).unwrap().to.position();
        assert!(places.iter().all(|other| other.distance(arrived) > 0.8), "{arrived} among {places:?}");
        places.push(arrived);
    }
}
