//! The gaps in a sentence, and the Korean particles that depend on what fills them.

/// As a translation writes one, then its forms after a consonant and after a vowel.
const PARTICLES: [(&str, &str, &str); 5] = [
    ("을(를)", "을", "를"),
    ("이(가)", "이", "가"),
    ("은(는)", "은", "는"),
    ("과(와)", "과", "와"),
    ("(으)로", "으로", "로"),
];
/// Hangul numbers its final consonants from 1. This one is ㄹ.
const RIEUL: u32 = 8;

/// Puts `value` in the first `{}` of `sentence`, or with none left in its `{2}`: so a translation can put the second
/// of two values first. Whatever `value` holds stays as it is.
pub fn fill(sentence: &str, value: &str) -> String {
    let Some((before, after)) = sentence.split_once("{}").or_else(|| sentence.split_once("{2}")) else {
        return sentence.to_owned();
    };
    let (quote, rest) = after.split_at(after.len() - after.trim_start_matches('”').len());
    let (particle, rest) = particle_after(value, rest).unwrap_or(("", rest));
    [before, value, quote, particle, rest].concat()
}

/// What was put in the gaps of `sentence` to make `text`, if that is how it was made.
pub(super) fn values_in<'a>(text: &'a str, sentence: &str) -> Option<Vec<&'a str>> {
    let mut parts = sentence.split("{}");
    let (mut rest, mut values) = (text.strip_prefix(parts.next()?)?, Vec::new());
    for part in parts {
        let (value, after) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        values.push(value);
        rest = after;
    }
    rest.is_empty().then_some(values)
}

/// The form that suits `value` of the particle that `rest` begins with, and what follows it.
fn particle_after<'a>(value: &str, rest: &'a str) -> Option<(&'static str, &'a str)> {
    let (both, after_consonant, after_vowel) = PARTICLES.into_iter().find(|(both, ..)| rest.starts_with(both))?;
    let last = final_consonant(value)?;
    let is_open = last == 0 || (last == RIEUL && after_vowel == "로");
    Some((if is_open { after_vowel } else { after_consonant }, &rest[both.len()..]))
}

/// 0 for none. Spelling does not tell how a word in other letters is said, so there both forms stay, as is usual.
fn final_consonant(value: &str) -> Option<u32> {
    let last = value.trim_end_matches(['!', '?', '.', ' ']).chars().next_back()?;
    let said = last.to_digit(10).map_or(Some(last), |digit| "영일이삼사오육칠팔구".chars().nth(digit as usize))?;
    ('가'..='힣').contains(&said).then(|| (said as u32 - '가' as u32) % 28)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_suits_the_word_or_number_before_it() {
        let filled = ["토끼", "기린", "3", "5", "Theo", ""].map(|value| fill("{}을(를) 봐요", value));
        assert_eq!(filled, ["토끼를 봐요", "기린을 봐요", "3을 봐요", "5를 봐요", "Theo을(를) 봐요", "을(를) 봐요"]);
        assert_eq!(["집", "마을", "바다"].map(|value| fill("{}(으)로", value)), ["집으로", "마을로", "바다로"]);
        assert_eq!(fill("“{}”이(가) 없어요", "문"), "“문”이 없어요");
    }

    #[test]
    fn a_translation_can_put_the_second_value_first() {
        let both = |sentence| fill(&fill(sentence, "1"), "6");
        assert_eq!([both("{} of {}"), both("{2}대 중 {}대")], ["1 of 6", "6대 중 1대"]);
        assert_eq!([fill("Hi {}!", "{}"), fill("No gap", "1")], ["Hi {}!", "No gap"]);
    }

    #[test]
    fn values_are_found_again_only_in_the_sentence_that_they_filled() {
        assert_eq!(values_in("Hi Mina! I'm Pip.", "Hi {}! I'm {}."), Some(vec!["Mina", "Pip"]));
        assert_eq!(values_in("Gem 2", "Gem {}"), Some(vec!["2"]));
        assert_eq!([values_in("Hi Mina!", "Hi {}! I'm {}."), values_in("Hi Mina! Bye.", "Hi {}!")], [None, None]);
    }
}
