//! Typed talk.

use isles_features::talk::{Line, NOTHING_SAID, Say};
use isles_island::{Refusal, file};

use crate::party::*;

fn heard(party: &Party, who: usize) -> Vec<String> {
    party.view(who).rows::<Line>().iter().map(|(_, line)| format!("{}: {}", line.speaker.name, line.text)).collect()
}

#[test]
fn a_line_reaches_everyone_tidied_with_its_speakers_name() {
    let mut party = Party::of_two();
    party.act(FRIEND, &Say("  안녕\n<b>Ana</b>\u{202E} ".into()));
    assert_eq!(heard(&party, OWNER), ["Bo: 안녕 <b>Ana</b>"]);
}

#[test]
fn an_empty_or_overlong_line_is_never_said() {
    let mut party = Party::of_two();
    for text in [" \u{200B} ".to_owned(), "a".repeat(121)] {
        assert_eq!(party.ask(FRIEND, &Say(text)), Err(NOTHING_SAID));
    }
    assert!(party.ask(FRIEND, &Say("a".repeat(100_000))).is_err());
    assert!(heard(&party, OWNER).is_empty() && party.pages[FRIEND].is_connected);
}

#[test]
fn five_lines_go_at_once_and_then_one_a_second() {
    let mut party = Party::of_two();
    let hi = Say("hi".into());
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
        party.act(OWNER, &Say(number.to_string()));
        party.wait(1_000);
    }
    assert_eq!(heard(&party, FRIEND), (5..35).map(|number| format!("Ana: {number}")).collect::<Vec<_>>());
    assert!(file::open(isles_play::rules(), &file::save(party.island())).unwrap().rows::<Line>().is_empty());
}
