//! Ids, the codec and the tidying of typed text.

use isles_wire::codec::{Malformed, decode, encode};
use isles_wire::text::{tidy_name, tidy_talk};
use isles_wire::{Code, PlayerId};
use proptest::prelude::*;

#[test]
fn a_name_is_one_trimmed_line() {
    assert_eq!(tidy_name("  Mia \t\r\n the\u{A0}Great ").unwrap(), "Mia the Great");
}

#[test]
fn names_in_any_script_and_joined_emoji_stay_as_typed() {
    for name in ["하늘", "さくら", "Zoë", "مريم", "अनन्या", "👨‍👩‍👧", "🏳️‍🌈", "<b>&amp;</b>"]
    {
        assert_eq!(tidy_name(name).unwrap(), name);
    }
}

#[test]
fn a_name_that_draws_nothing_is_no_name() {
    for name in ["", "   ", "\u{200B}\u{FEFF}", "\u{3164}", "\u{2800}", "\u{200D}\u{FE0F}", "\u{301}\u{301}", "\0\u{7}"]
    {
        assert_eq!(tidy_name(name), None, "{name:?}");
    }
}

#[test]
fn a_name_cannot_turn_the_text_round_or_smear_over_other_lines() {
    assert_eq!(tidy_name("a\u{202E}b").unwrap(), "ab");
    assert_eq!(tidy_name(&format!("a{}", "\u{301}".repeat(20))).unwrap().chars().count(), 5);
}

#[test]
fn lengths_are_counted_in_characters() {
    assert!(tidy_name(&"섬".repeat(32)).is_some() && tidy_name(&"a".repeat(33)).is_none());
    assert!(tidy_talk(&"섬".repeat(120)).is_some() && tidy_talk(&"a".repeat(121)).is_none());
}

#[test]
fn a_code_is_exactly_six_digits_and_keeps_its_zeros() {
    assert_eq!("001234".parse::<Code>().unwrap().to_string(), "001234");
    for text in ["", "12345", "1234567", "+12345", "12345a", " 12345", "１２"] {
        assert!(text.parse::<Code>().is_err(), "{text:?}");
    }
}

#[test]
fn decoding_refuses_bytes_that_are_missing_or_left_over() {
    let bytes = encode("island");
    assert_eq!(decode::<String>(&bytes).unwrap(), "island");
    assert_eq!(decode::<String>(&bytes[..3]), Err(Malformed));
    assert_eq!(decode::<String>(&[&bytes[..], &[0]].concat()), Err(Malformed));
}

#[test]
fn a_claimed_length_of_a_terabyte_is_refused_not_allocated() {
    let claim = encode(&(1u64 << 40));
    assert_eq!(decode::<String>(&claim), Err(Malformed));
    assert_eq!(decode::<Vec<u64>>(&claim), Err(Malformed));
}

proptest! {
    #[test]
    fn tidying_twice_changes_nothing(typed in "[a-c \\t\\u{200B}\\u{200D}\\u{301}\\u{3164}섬]{0,24}|\\PC{0,24}") {
        if let Some(name) = tidy_name(&typed) {
            prop_assert_eq!(tidy_name(&name), Some(name));
        }
    }

    #[test]
    fn an_id_comes_back_from_its_text(bytes: [u8; 16]) {
        prop_assert_eq!(PlayerId(bytes).to_string().parse(), Ok(PlayerId(bytes)));
    }
}

#[test]
fn a_rude_word_is_masked_however_it_is_dressed_up() {
    for rude in [
        "Shit",
        "bullshit",
        "sh1t",
        "$hit",
        "shiiiiit",
        "ＳＨＩＴ",
        "s h i t",
        "s.h.i.t",
        "idiots",
        "estúpido",
        "씨발놈",
    ] {
        let masked = isles_wire::manners::mask(&format!("oh, {rude}!"));
        assert!(masked.starts_with("oh, *") && !masked[4..].chars().any(char::is_alphanumeric), "{masked}");
    }
}

#[test]
fn innocent_words_and_numbers_are_left_alone() {
    let lines = [
        "grass class passes, as I assess the assistant",
        "a title for Scunthorpe and Sussex: grapes, a peacock, a scrap of shiitake",
        "hello, is this hit a shell? I have 455 blocks and 717 more",
        "Bob put a pass in the computer. 시발점 안녕 🐶",
    ];
    assert_eq!(lines.map(isles_wire::manners::mask), lines);
}

#[test]
fn words_that_are_only_unkind_together_are_masked_together() {
    let masked = isles_wire::manners::mask("I hate you, SHUT UP, kill yourself. Shut the door up there");
    assert_eq!(masked, "I **** ***, **** **, **** ********. Shut the door up there");
}
