//! Talk.

use isles_features::talk::{EMOJI, Line, NOTHING_SAID, PHRASES, PHRASES_ONLY, Say, TalkRule};
use isles_island::about::{self, RenameIsland};
use isles_island::players::RenameMe;
use isles_island::{Refusal, file};

use crate::party::*;

fn heard(party: &Party, who: usize) -> Vec<String> {
    let words = |said: &Say| match *said {
        Say::Typed(ref text) => text.clone(),
        Say::Phrase(place) => PHRASES[usize::from(place)].1.to_owned(),
        Say::Emoji(place) => EMOJI[usize::from(place)].to_owned(),
    };
    let lines = party.view(who).rows::<Line>().iter();
    lines.map(|(_, line)| format!("{}: {}", line.speaker.name, words(&line.said))).collect()
}

#[test]
fn a_line_reaches_everyone_tidied_with_its_speakers_name() {
    let mut party = Party::of_two();
    party.act(FRIEND, &Say::Typed("  안녕\n<b>Ana</b>\u{202E} ".into()));
    assert_eq!(heard(&party, OWNER), ["Bo: 안녕 <b>Ana</b>"]);
}

#[test]
fn an_empty_or_overlong_line_is_never_said() {
    let mut party = Party::of_two();
    for text in [" \u{200B} ".to_owned(), "a".repeat(121)] {
        assert_eq!(party.ask(FRIEND, &Say::Typed(text)), Err(NOTHING_SAID));
    }
    assert!(party.ask(FRIEND, &Say::Typed("a".repeat(100_000))).is_err());
    assert!(heard(&party, OWNER).is_empty() && party.pages[FRIEND].is_connected);
}

#[test]
fn five_lines_go_at_once_and_then_one_a_second() {
    let mut party = Party::of_two();
    let hi = Say::Typed("hi".into());
    (0..5).for_each(|_| party.act(FRIEND, &hi));
    assert_eq!(party.ask(FRIEND, &hi), Err(Refusal::TOO_FAST));
    party.act(OWNER, &hi);
    party.wait(500);
    assert_eq!([party.ask(FRIEND, &hi), party.ask(FRIEND, &hi)], [Ok(()), Err(Refusal::TOO_FAST)]);
}

#[test]
fn the_last_30_lines_are_kept_and_none_is_saved() {
    let mut party = Party::of_two();
    for number in 0..35 {
        party.act(OWNER, &Say::Typed(number.to_string()));
        party.wait(1_000);
    }
    assert_eq!(heard(&party, FRIEND), (5..35).map(|number| format!("Ana: {number}")).collect::<Vec<_>>());
    assert!(file::open(isles_play::rules(), &file::save(party.island())).unwrap().rows::<Line>().is_empty());
}

#[test]
fn the_33_phrases_and_20_emoji_are_said_by_number_and_no_others() {
    let mut party = Party::of_two();
    let answers = [Say::Phrase(32), Say::Emoji(19), Say::Phrase(33), Say::Emoji(20)].map(|say| party.ask(FRIEND, &say));
    assert_eq!(answers, [Ok(()), Ok(()), Err(NOTHING_SAID), Err(NOTHING_SAID)]);
    assert_eq!(heard(&party, OWNER), ["Bo: I'll be right back.", "Bo: 🚀"]);
}

#[test]
fn the_owner_alone_limits_talk_to_phrases_and_that_is_saved() {
    let mut party = Party::of_two();
    let limit = TalkRule { phrases_only: true };
    assert_eq!([FRIEND, OWNER].map(|who| party.ask(who, &limit)), [Err(Refusal::OWNER_ONLY), Ok(())]);
    let mut party = Party::of_two_on(file::open(isles_play::rules(), &file::save(party.island())).unwrap());
    assert_eq!(party.ask(FRIEND, &Say::Typed("hi".into())), Err(PHRASES_ONLY));
    assert_eq!(party.ask(FRIEND, &RenameMe("call me".into())), Err(isles_features::talk::NAME_STAYS));
    party.act(FRIEND, &Say::Phrase(0));
    assert_eq!(heard(&party, OWNER), ["Bo: Hello!"]);
}

#[test]
fn the_host_masks_rude_words_in_talk_and_in_names() {
    let mut party = Party::of_two();
    party.act(FRIEND, &RenameMe("Big Idiot".into()));
    party.act(FRIEND, &Say::Typed("oh SH1T, my house".into()));
    party.act(OWNER, &RenameIsland("Crap Cove".into()));
    assert_eq!(heard(&party, OWNER), ["Big *****: oh ****, my house"]);
    assert_eq!(about::name(party.view(FRIEND)), "**** Cove");
}
