//! Selfies, emoji and talking at a table, where there are displays to think of.

use isles_features::game_table::displays::LetDisplaysIn;
use isles_features::round_button::*;
use isles_island::circles::{Circle, DisplayId};
use isles_island::pastimes::StepAway;

use super::displays::{Tv, code};
use super::*;
use crate::round_button::{BOTH_ON, floated_by, jpeg, passed_to, speech};

fn with_displays<const COUNT: usize>() -> (Party, [Tv; COUNT]) {
    let mut party = Party::at_a_game(FOR_TWO, 1);
    party.act(OWNER, &LetDisplaysIn(Some(code())));
    party.act(OWNER, &BOTH_ON);
    let tvs = std::array::from_fn(|number| Tv::plugged_into(&mut party, number as u32, code()));
    (party, tvs)
}

fn sit(party: &mut Party, who: usize, at: Option<u32>) {
    party.act(who, &Sitting { at: at.map(DisplayId), knows: (0..3).map(DisplayId).collect() });
}

/// The phones and the displays that play what somebody says.
fn heard(party: &mut Party, tvs: &mut [Tv], speaker: usize) -> (Vec<usize>, Vec<usize>) {
    party.act(speaker, &TakeFloor);
    party.pages.iter_mut().for_each(|page| page.events.clear());
    party.act(speaker, &speech(100));
    let phones = (0..party.pages.len()).filter(|&who| !passed_to(party, who).is_empty()).collect();
    party.act(speaker, &LetGo);
    party.wait(500);
    tvs.iter_mut().for_each(|tv| tv.catch_up(party));
    (phones, (0..tvs.len()).filter(|&nth| !tvs[nth].display.take_letters().is_empty()).collect())
}

#[test]
fn a_voice_plays_on_other_displays_where_somebody_sits_and_on_the_phones_of_those_away_but_never_in_its_own_room() {
    let (mut party, mut tvs) = with_displays::<3>();
    let [beside, away] = ["Cy", "Di"].map(|name| party.newcomer(name));
    for (who, at) in [(OWNER, Some(0)), (beside, Some(0)), (FRIEND, Some(1)), (away, None)] {
        sit(&mut party, who, at);
    }
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![away], vec![1]));
    assert_eq!(heard(&mut party, &mut tvs, FRIEND), (vec![away], vec![0]));
    assert_eq!(heard(&mut party, &mut tvs, away), (vec![], vec![0, 1]));
}

#[test]
fn those_at_a_display_that_is_marked_silent_or_cannot_play_hear_on_their_phones() {
    let (mut party, mut tvs) = with_displays::<1>();
    let beside = party.newcomer("Cy");
    [(OWNER, None), (FRIEND, Some(0)), (beside, Some(0))].into_iter().for_each(|(who, at)| sit(&mut party, who, at));
    party.act(FRIEND, &MarkSilent(DisplayId(0), true));
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![FRIEND, beside], vec![]));
    assert_eq!(heard(&mut party, &mut tvs, FRIEND), (vec![OWNER], vec![]));
    party.act(OWNER, &MarkSilent(DisplayId(0), false));
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![], vec![0]));
    tvs[0].set_can_sound(&mut party, false);
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![FRIEND, beside], vec![]));
    assert!(party.ask(OWNER, &MarkSilent(DisplayId(7), true)).is_err());
}

#[test]
fn until_a_player_has_answered_for_a_new_display_they_neither_hear_nor_speak() {
    let (mut party, mut tvs) = with_displays::<0>();
    assert_eq!(heard(&mut party, &mut tvs, OWNER).0, [FRIEND]);
    let mut tvs = [Tv::plugged_into(&mut party, 0, code())];
    sit(&mut party, OWNER, None);
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![], vec![]));
    assert_eq!(party.ask(FRIEND, &TakeFloor), Err(WHERE_ARE_YOU));
    sit(&mut party, FRIEND, None);
    assert_eq!(heard(&mut party, &mut tvs, OWNER), (vec![FRIEND], vec![]));
}

#[test]
fn a_party_and_the_island_round_it_each_have_their_own_host_switches_floor_and_emoji() {
    let mut party = Party::of_two_on(lawn_with_a_table(1));
    party.come_to_the_table(FRIEND);
    let (guest, walker) = (party.newcomer("Cy"), party.join("Di"));
    assert_eq!(party.ask(guest, &BOTH_ON), Err(HOST_SWITCHES));
    party.act(FRIEND, &BOTH_ON);
    assert_eq!(party.ask(walker, &TakeFloor), Err(VOICE_OFF));
    party.act(OWNER, &BOTH_ON);
    party.act(walker, &TakeFloor);
    assert_eq!(heard(&mut party, &mut [], guest).0, [FRIEND]);
    party.pages.iter_mut().for_each(|page| page.events.clear());
    party.act(walker, &Float(0));
    assert_eq!([OWNER, FRIEND, guest].map(|who| passed_to(&party, who).len()), [1, 0, 0]);
}

#[test]
fn a_display_is_sent_its_partys_selfies_emoji_and_speaker_and_none_of_the_islands() {
    let (mut party, [mut tv]) = with_displays();
    let (table, walker) = (Circle::Table(party.table_spot()), party.join("Di"));
    party.act(OWNER, &StepAway);
    party.act(OWNER, &BOTH_ON);
    sit(&mut party, FRIEND, None);
    for who in [FRIEND, walker] {
        party.act(who, &ShowMe(Some(jpeg(256, 256, who as u8))));
        party.act(who, &Float(5));
        party.act(who, &TakeFloor);
    }
    tv.catch_up(&mut party);
    let letters: Vec<_> = tv.display.take_letters().iter().map(|bytes| Passing::read(bytes)).collect();
    let (shown, slot) = (&tv.display.shown().unwrap().island, party.slot(FRIEND));
    assert_eq!(letters, [Some(floated_by(&party, FRIEND, 5))]);
    assert_eq!(shown.rows::<Selfie>(), [((table, slot), jpeg(256, 256, FRIEND as u8))]);
    assert_eq!(shown.rows::<Floor>(), [(table, Floor(slot))]);
}

#[test]
fn a_selfie_and_the_floor_go_when_their_player_leaves_the_table_and_the_switches_when_the_party_ends() {
    let (mut party, [mut tv]) = with_displays();
    sit(&mut party, FRIEND, None);
    party.act(FRIEND, &ShowMe(Some(jpeg(256, 256, 0))));
    party.act(FRIEND, &TakeFloor);
    party.act(FRIEND, &StepAway);
    party.wait(200);
    tv.catch_up(&mut party);
    for island in [party.island(), party.view(OWNER), &tv.display.shown().unwrap().island] {
        assert!(island.rows::<Selfie>().is_empty() && island.rows::<Floor>().is_empty());
    }
    party.act(OWNER, &StepAway);
    party.come_to_the_table(OWNER);
    assert_eq!(party.island().rows::<Switches>(), []);
}

#[test]
fn where_talk_is_phrases_only_a_visitor_who_hosts_a_table_can_switch_voice_off_but_not_on() {
    let mut party = Party::of_two_on(lawn_with_a_table(1));
    party.come_to_the_table(FRIEND);
    party.act(FRIEND, &BOTH_ON);
    party.act(OWNER, &isles_features::talk::TalkRule { phrases_only: true });
    party.act(FRIEND, &isles_features::round_button::Switches { voice: false, image: true });
    assert_eq!(party.ask(FRIEND, &BOTH_ON), Err(isles_features::talk::PHRASES_ONLY));
    assert_eq!(party.ask(OWNER, &BOTH_ON), Ok(()));
}
