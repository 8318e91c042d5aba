//! Korean letters joining into syllables as they are typed.

const FIRSTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const NO_LAST: char = '\0';
const LASTS: &str = "\0ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Two letters, and the one that they make.
const PAIRS: &str = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ \
                     ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ";
/// Unicode lists the syllables from here, by their first letter, then their vowel, then their last.
const FIRST_SYLLABLE: usize = 0xAC00;
const VOWEL_COUNT: usize = 21;
const LAST_COUNT: usize = 28;

/// Any other character is just added.
pub(super) fn push(text: &mut String, letter: char) {
    match text.chars().last().and_then(|before| joined(before, letter)) {
        Some((instead, next)) => {
            text.pop();
            text.extend([instead].into_iter().chain(next));
        }
        None => text.push(letter),
    }
}

/// Takes off one letter, which may be only a part of a syllable.
pub(super) fn pop(text: &mut String) {
    let Some([first, vowel, last]) = text.pop().and_then(letters_of) else { return };
    let half = |letter| pairs().find(|pair| pair[2] == letter).map(|pair| pair[0]);
    text.extend(match (last, half(vowel)) {
        (NO_LAST, None) => Some(first),
        (NO_LAST, Some(vowel)) => syllable(first, vowel, NO_LAST),
        _ => syllable(first, vowel, half(last).unwrap_or(NO_LAST)),
    });
}

/// What `before` becomes, and any syllable that it has given its last letter to.
fn joined(before: char, letter: char) -> Option<(char, Option<char>)> {
    let Some([first, vowel, last]) = letters_of(before) else {
        return Some((syllable(before, letter, NO_LAST)?, None));
    };
    let pair = |one| pairs().find(|pair| pair[..2] == [one, letter]).map(|pair| pair[2]);
    Some(match (VOWELS.contains(letter), last) {
        (true, NO_LAST) => (syllable(first, pair(vowel)?, NO_LAST)?, None),
        (false, NO_LAST) => (syllable(first, vowel, letter)?, None),
        (false, _) => (syllable(first, vowel, pair(last)?)?, None),
        (true, _) => {
            let [stays, goes, _] = pairs().find(|pair| pair[2] == last).unwrap_or([NO_LAST, last, last]);
            (syllable(first, vowel, stays)?, Some(syllable(goes, letter, NO_LAST)?))
        }
    })
}

fn pairs() -> impl Iterator<Item = [char; 3]> {
    PAIRS.split(' ').filter_map(|pair| pair.chars().collect::<Vec<_>>().try_into().ok())
}

fn syllable(first: char, vowel: char, last: char) -> Option<char> {
    let place = |all: &str, letter| all.chars().position(|it| it == letter);
    let open = place(FIRSTS, first)? * VOWEL_COUNT + place(VOWELS, vowel)?;
    char::from_u32((FIRST_SYLLABLE + open * LAST_COUNT + place(LASTS, last)?) as u32)
}

fn letters_of(syllable: char) -> Option<[char; 3]> {
    let number = (syllable as usize).checked_sub(FIRST_SYLLABLE)?;
    let (open, last) = (number / LAST_COUNT, number % LAST_COUNT);
    Some([FIRSTS.chars().nth(open / VOWEL_COUNT)?, VOWELS.chars().nth(open % VOWEL_COUNT)?, LASTS.chars().nth(last)?])
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_join_as_on_a_korean_keyboard() {
        for (keys, expected) in [
            ("ㅇㅏㄴㄴㅕㅇㅎㅏㅅㅔㅇㅛ", "안녕하세요"),
            ("ㄱㅗㅐㄴㅊㅏㄴㅎㅇㅏ", "괜찮아"),
            ("ㄷㅏㄹㄱㅕㄹ ㄷㅏㄹㄱ", "달결 닭"),
            ("ㅇㅏㅃㅏ ㅌㅗㄲㅣ", "아빠 토끼"),
            ("ㅋㅋ ㅠㅠ ㅎㅣㅎ! aㅏ🙂ㅏ", "ㅋㅋ ㅠㅠ 힣! aㅏ🙂ㅏ"),
        ] {
            let mut text = String::new();
            keys.chars().for_each(|letter| super::push(&mut text, letter));
            assert_eq!(text, expected);
        }
    }

    #[test]
    fn rubbing_out_goes_back_a_letter_at_a_time() {
        let mut text = "a괋".to_owned();
        for left in ["a괄", "a과", "a고", "aㄱ", "a", "", ""] {
            super::pop(&mut text);
            assert_eq!(text, left);
        }
    }
}
