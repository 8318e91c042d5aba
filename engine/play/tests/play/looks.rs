//! Changing your look, and emotes.

use glam::Vec2;
use isles_features::emotes::{ActOut, Emoting};
use isles_features::looks::ChangeMe;
use isles_island::players::Player;
use isles_island::{Refusal, file};
use isles_profile::look::{Face, HairStyle, Hat, Species};
use isles_profile::{Emote, Look};

use crate::party::*;

fn friends_look(party: &Party, seen_by: usize) -> Look {
    party.view(seen_by).get::<Player>(&party.slot(FRIEND)).expect("the friend is here").look
}

fn friends_emote(party: &Party, seen_by: usize) -> Option<Emote> {
    party.view(seen_by).get::<Emoting>(&party.slot(FRIEND)).map(|emoting| emoting.emote)
}

#[test]
fn a_new_look_is_seen_as_chosen_by_friends_and_by_whoever_comes_later() {
    let mut party = Party::of_two();
    let kid = Look { skin: 4, hair: HairStyle::Pigtails, hair_colour: 6, hat: Hat::Crown, ..Look::default() };
    for look in [kid, Look { species: Species::GrownUp, face: Face::GlassesAndBeard, ..kid }] {
        party.act(FRIEND, &ChangeMe(look));
        let newcomer = party.join("Cy");
        assert_eq!([OWNER, FRIEND, newcomer].map(|who| friends_look(&party, who)), [look; 3]);
    }
}

#[test]
fn a_kid_has_no_beard_an_animal_no_skin_or_hair_and_an_unknown_colour_is_as_a_kid_starts_out() {
    let mut party = Party::of_two();
    party.act(FRIEND, &ChangeMe(Look { face: Face::Beard, skin: 200, hair_colour: 10, fur: 3, ..Look::default() }));
    assert_eq!(friends_look(&party, OWNER), Look::default());
    let fox = Look::default().turned_into(Species::Fox);
    party.act(FRIEND, &ChangeMe(Look { skin: 2, hair: HairStyle::Bun, hair_colour: 3, ..fox }));
    assert_eq!(friends_look(&party, OWNER), fox);
}

#[test]
fn looks_and_emotes_that_come_too_fast_are_refused() {
    let mut party = Party::of_two();
    for shirt in 0..6 {
        party.pages[FRIEND].replica.send(&ChangeMe(Look { shirt, ..Look::default() }));
        party.pages[FRIEND].replica.send(&ActOut(Emote::ALL[usize::from(shirt)]));
    }
    party.ticks(2);
    assert_eq!(party.refusals(FRIEND), [Refusal::TOO_FAST, Refusal::TOO_FAST]);
    assert_eq!((friends_look(&party, OWNER).shirt, friends_emote(&party, OWNER)), (4, Some(Emote::ALL[4])));
}

#[test]
fn every_emote_is_seen_by_everyone_and_ends_by_itself() {
    let mut party = two_on_a_lawn();
    for emote in Emote::ALL {
        party.act(FRIEND, &ActOut(emote));
        party.wait(3_000);
        assert_eq!([OWNER, FRIEND].map(|who| friends_emote(&party, who)), [Some(emote); 2]);
        party.wait(5_200);
        assert_eq!(friends_emote(&party, OWNER), None);
    }
}

#[test]
fn a_first_emote_wins_its_sticker_for_that_player_alone() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &ActOut(Emote::Dance));
    assert_eq!([OWNER, FRIEND].map(|who| party.has_sticker(who, "Show Time")), [false, true]);
}

#[test]
fn walking_off_ends_an_emote() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &ActOut(Emote::Dance));
    party.walk(FRIEND, Vec2::Y, 500);
    assert_eq!(friends_emote(&party, OWNER), None);
}

#[test]
fn an_emote_is_never_saved_and_leaves_with_its_player() {
    let mut party = Party::of_two();
    party.act(FRIEND, &ActOut(Emote::Love));
    assert!(file::open(isles_play::rules(), &file::save(party.island())).unwrap().rows::<Emoting>().is_empty());
    party.leave(FRIEND);
    assert!(party.island().rows::<Emoting>().is_empty());
}
