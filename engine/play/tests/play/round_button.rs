//! Selfies, emoji and talking, among everybody on an island.

use isles_features::round_button::*;
use isles_island::circles::Circle;
use isles_island::players::Player;
use isles_island::quests::Stage;
use isles_island::{Refusal, Slot, file};
use isles_play::{Event, stages};
use isles_profile::screen_time::Date;
use isles_wire::codec;

use crate::party::*;

pub const BOTH_ON: Switches = Switches { voice: true, image: true };

/// The headers of one, and a few bytes that differ by `mark`.
pub fn jpeg(wide: u16, tall: u16, mark: u8) -> Selfie {
    let head = [0xFF, 0xD8, 0xFF, 0xE0, 0, 4, 0xFF, 0xC0, 0xFF, 0xC0, 0, 8, 8];
    Selfie([&head[..], &tall.to_be_bytes(), &wide.to_be_bytes(), &[mark; 24], &[0xFF, 0xD9]].concat())
}

pub fn speech(lasts_ms: usize) -> Speak {
    let hum: Vec<f32> = (0..lasts_ms * 16).map(|nth| (nth as f32 * 0.1).sin() * 0.4).collect();
    Speak(Encoder::default().take(&hum, SAMPLES_PER_S))
}

pub fn passed_to(party: &Party, who: usize) -> Vec<Passing> {
    let read = |event: &Event| if let Event::Letter(bytes) = event { Passing::read(bytes) } else { None };
    party.pages[who].events.iter().filter_map(read).collect()
}

pub fn floated_by(party: &Party, who: usize, place: u8) -> Passing {
    Passing::Emoji(party.slot(who), place, party.island().get::<Player>(&party.slot(who)).unwrap().look)
}

fn switched_on() -> Party {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &BOTH_ON);
    party
}

fn speaker(party: &Party) -> Option<Slot> {
    party.view(OWNER).get::<Floor>(&Circle::Island).map(|floor| floor.0)
}

fn selfies(party: &Party, seen_by: usize) -> Vec<Selfie> {
    party.view(seen_by).rows::<Selfie>().iter().map(|(_, selfie)| selfie.clone()).collect()
}

#[test]
fn voice_and_image_are_off_until_the_host_switches_them_on_and_emoji_work_all_the_same() {
    let mut party = two_on_a_lawn();
    assert_eq!(party.ask(FRIEND, &TakeFloor), Err(VOICE_OFF));
    assert_eq!(party.ask(FRIEND, &ShowMe(Some(jpeg(256, 256, 0)))), Err(IMAGE_OFF));
    assert_eq!(party.ask(FRIEND, &BOTH_ON), Err(HOST_SWITCHES));
    party.act(FRIEND, &Float(7));
    let floated = [floated_by(&party, FRIEND, 7)];
    assert_eq!([OWNER, FRIEND].map(|who| passed_to(&party, who)), [floated.clone(), floated]);
}

#[test]
fn whoever_acts_for_an_absent_owner_has_the_switches_but_nobody_does_on_adventure_isle() {
    let mut party = two_on_a_lawn();
    party.leave(OWNER);
    party.ticks(2);
    party.act(FRIEND, &BOTH_ON);

    let mut stage = stages::make(isles_play::rules(), Date(20_818), Stage(1));
    assert!(!can_be_switched_on(&stage));
    let slot = arrive(&mut stage, OWNER);
    let switch = stage.rules().command_id::<Switches>();
    assert_eq!(stage.obey(slot, switch, &codec::encode(&BOTH_ON)), Ok(Err(HOST_SWITCHES)));
}

#[test]
fn four_emoji_go_at_once_and_then_one_a_second_and_a_newcomer_sees_none() {
    let mut party = two_on_a_lawn();
    (0..9).rev().for_each(|place| party.pages[FRIEND].replica.send(&Float(place)));
    party.ticks(2);
    assert_eq!(passed_to(&party, OWNER), [7, 6, 5, 4].map(|place| floated_by(&party, FRIEND, place)));
    for _ in 0..30 {
        party.pages[FRIEND].replica.send(&Float(0));
        party.wait(100);
    }
    assert_eq!(passed_to(&party, OWNER).len(), 4 + 3);
    let late = party.join("Cy");
    assert_eq!(passed_to(&party, late), []);
}

#[test]
fn a_selfie_replaces_the_last_after_a_few_seconds_and_is_sent_to_whoever_joins() {
    let mut party = switched_on();
    party.act(FRIEND, &ShowMe(Some(jpeg(256, 256, 1))));
    assert_eq!(party.ask(FRIEND, &ShowMe(Some(jpeg(256, 256, 2)))), Err(SELFIE_TOO_SOON));
    party.wait(3_000);
    party.act(FRIEND, &ShowMe(Some(jpeg(256, 256, 3))));
    let late = party.join("Cy");
    assert_eq!([OWNER, late].map(|who| selfies(&party, who)), [[jpeg(256, 256, 3)], [jpeg(256, 256, 3)]]);
}

#[test]
fn a_selfie_goes_when_it_is_taken_down_when_its_player_leaves_and_when_image_is_switched_off() {
    let mut party = switched_on();
    let third = party.join("Cy");
    [OWNER, FRIEND, third].into_iter().for_each(|who| party.act(who, &ShowMe(Some(jpeg(256, 256, who as u8)))));
    party.leave(third);
    party.act(OWNER, &ShowMe(None));
    assert_eq!(selfies(&party, OWNER), [jpeg(256, 256, FRIEND as u8)]);
    party.act(OWNER, &Switches { image: false, ..BOTH_ON });
    assert!(selfies(&party, FRIEND).is_empty() && party.island().rows::<Selfie>().is_empty());
}

#[test]
fn a_selfie_is_back_after_a_reload_but_not_after_a_minute_away_or_once_it_was_taken_down_or_switched_off() {
    type Meanwhile = fn(&mut Party);
    let meanwhiles: [(Meanwhile, bool); 4] = [
        (|party| party.leave(FRIEND), true),
        (
            |party| {
                party.leave(FRIEND);
                party.wait(isles_features::round_button::SELFIE_WAITS.0 + 500);
            },
            false,
        ),
        (
            |party| {
                party.act(FRIEND, &ShowMe(None));
                party.leave(FRIEND);
            },
            false,
        ),
        (
            |party| {
                party.leave(FRIEND);
                [false, true].into_iter().for_each(|image| party.act(OWNER, &Switches { image, ..BOTH_ON }));
            },
            false,
        ),
    ];
    for (meanwhile, is_back) in meanwhiles {
        let mut party = switched_on();
        party.act(FRIEND, &ShowMe(Some(jpeg(256, 256, 1))));
        meanwhile(&mut party);
        party.join("Cy");
        assert_eq!(selfies(&party, OWNER), [], "it is not shown on whoever has their slot");
        let back = party.join_as(player_id(FRIEND), "Mina");
        let shown = party.view(OWNER).get::<Selfie>(&(Circle::Island, party.slot(back)));
        assert_eq!(shown, Some(&jpeg(256, 256, 1)).filter(|_| is_back));
    }
}

#[test]
fn what_is_not_a_small_whole_jpeg_is_dropped() {
    let (mut party, Selfie(good)) = (switched_on(), jpeg(256, 256, 0));
    let heavy = [&good[..], &[0; SELFIE_BYTES], &[0xFF, 0xD9]].concat();
    let others = [Vec::new(), b"\x89PNG\r\n\x1a\n".into(), b"<svg/>".into(), good[..good.len() - 1].into(), heavy];
    for bad in others.map(Selfie).into_iter().chain([jpeg(257, 256, 0), jpeg(256, 60_000, 0), jpeg(256, 0, 0)]) {
        assert_eq!(party.ask(FRIEND, &ShowMe(Some(bad))), Err(NOT_A_SELFIE));
    }
    assert_eq!(selfies(&party, OWNER), []);
}

#[test]
fn one_speaks_at_a_time_and_is_heard_by_everybody_else_but_not_by_who_comes_later() {
    let mut party = switched_on();
    assert_eq!(party.ask(FRIEND, &speech(100)), Err(Refusal::NOTHING_TO_DO));
    party.act(FRIEND, &TakeFloor);
    assert_eq!(party.ask(OWNER, &TakeFloor), Err(SOMEBODY_IS_SPEAKING));
    assert_eq!(party.ask(OWNER, &speech(100)), Err(Refusal::NOTHING_TO_DO));
    party.act(OWNER, &LetGo);
    party.act(FRIEND, &speech(200));
    let said: Vec<_> = speech(200).0.into_iter().map(|clip| Passing::Voice(party.slot(FRIEND), clip)).collect();
    let late = party.join("Cy");
    assert_eq!([OWNER, FRIEND, late].map(|who| passed_to(&party, who)), [said, vec![], vec![]]);
    assert_eq!(speaker(&party), Some(party.slot(FRIEND)));
    party.act(FRIEND, &LetGo);
    party.act(OWNER, &TakeFloor);
}

#[test]
fn a_turn_ends_after_twenty_seconds_and_cannot_be_stretched_or_overfilled() {
    let mut party = switched_on();
    party.act(FRIEND, &TakeFloor);
    party.wait(19_500);
    assert_eq!(party.ask(FRIEND, &TakeFloor), Err(SOMEBODY_IS_SPEAKING));
    party.wait(500);
    assert_eq!((speaker(&party), party.ask(FRIEND, &speech(100))), (None, Err(Refusal::NOTHING_TO_DO)));

    party.act(FRIEND, &TakeFloor);
    (0..25).for_each(|_| _ = party.ask(FRIEND, &speech(1_000)));
    assert_eq!(passed_to(&party, OWNER).len(), 200);
}

#[test]
fn a_walkie_talkies_recording_comes_as_the_button_is_let_go_and_keeps_the_floor_until_it_has_been_heard() {
    let mut party = switched_on();
    party.act(FRIEND, &TakeFloor);
    party.wait(3_000);
    (0..3).for_each(|_| party.pages[FRIEND].replica.send(&speech(1_000)));
    party.act(FRIEND, &LetGo);
    assert_eq!(passed_to(&party, OWNER).len(), 30);
    party.wait(2_500);
    assert_eq!(party.ask(OWNER, &TakeFloor), Err(SOMEBODY_IS_SPEAKING));
    party.wait(500);
    party.act(OWNER, &TakeFloor);
}

#[test]
fn speech_stops_at_once_when_voice_is_switched_off_or_the_speaker_leaves() {
    let mut party = switched_on();
    party.act(FRIEND, &TakeFloor);
    party.act(OWNER, &Switches::default());
    assert_eq!((speaker(&party), party.ask(FRIEND, &speech(100))), (None, Err(Refusal::NOTHING_TO_DO)));
    party.act(OWNER, &BOTH_ON);
    party.act(FRIEND, &TakeFloor);
    party.leave(FRIEND);
    party.ticks(2);
    assert_eq!(speaker(&party), None);
}

#[test]
fn selfies_and_a_turn_outlast_a_change_of_host_but_nothing_of_them_is_in_the_islands_file() {
    let (mut party, mut quiet) = (switched_on(), two_on_a_lawn());
    party.swap_hosts_every_tick();
    party.act(FRIEND, &ShowMe(Some(jpeg(256, 256, 9))));
    party.act(FRIEND, &TakeFloor);
    party.act(FRIEND, &Float(1));
    party.keep_this_host();
    party.act(FRIEND, &speech(1_000));
    assert_eq!((party.island().rows::<Selfie>().len(), speaker(&party)), (1, Some(party.slot(FRIEND))));
    quiet.wait(party.now.since(quiet.now).0);
    assert_eq!(file::save(party.island()), file::save(quiet.island()));
}
