//! Masks rude words in what players type.
//!
//! It sees through capitals, full-width letters, look-alike digits, stretched letters and a word spelled out with gaps.
//! A short list cannot catch everything, which is why an owner can limit talk to stock phrases.

const MASK: char = '*';

/// Rude wherever they stand in a word.
const ANYWHERE: &str = "fuck shit bitch asshole arsehole bastard nigger nigga faggot whore dickhead motherf \
    mierda pendej gilipollas cabron maricon 씨발 씨팔 ㅅㅂ 병신 ㅂㅅ 개새끼 지랄 좆 존나";

/// Rude only as whole words: they hide in innocent ones.
const ALONE: &str = "ass arse butthole dick cock cunt piss crap damn dammit goddamn slut twat wank wanker tit \
    boob pussy penis vagina sex sexy porn rape fag retard nazi kys wtf stfu fuk fck fuq dumbass jackass idiot stupid \
    moron loser puta puto joder culo idiota estupido 시발 바보 멍청이";
/// Two words that are unkind together, run into one.
const PAIRS: &str = "killyourself killurself hateyou hateu shutup godie youugly areugly reugly yousuck usuck teodio";
const ENDINGS: [&str; 6] = ["", "s", "es", "ed", "ing", "y"];

/// The same number of characters, with stars for each rude word.
pub fn mask(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let plain: Vec<char> = letters.iter().copied().map(plain).collect();
    let words = words(&plain);
    let mut hide_if_rude = |run: &[(usize, usize)]| {
        let spelled: Vec<char> = run.iter().flat_map(|&(start, end)| plain[start..end].iter().copied()).collect();
        // A number is no word, whatever it looks like.
        let has_a_letter = run.iter().any(|&(start, end)| letters[start..end].iter().any(|typed| !typed.is_numeric()));
        if has_a_letter && is_rude(&spelled) {
            run.iter().for_each(|&(start, end)| letters[start..end].fill(MASK));
        }
    };
    words.chunks(1).for_each(&mut hide_if_rude);
    words.chunk_by(|one, next| one.1 - one.0 == 1 && next.1 - next.0 == 1).for_each(&mut hide_if_rude);
    for pair in words.windows(2) {
        let spelled = [&plain[pair[0].0..pair[0].1], &plain[pair[1].0..pair[1].1]].concat();
        if PAIRS.split(' ').any(|unkind| after(&spelled, unkind).is_some_and(<[char]>::is_empty)) {
            pair.iter().for_each(|&(start, end)| letters[start..end].fill(MASK));
        }
    }
    letters.into_iter().collect()
}

fn plain(typed: char) -> char {
    const LOOK_ALIKES: (&str, &str) = ("4@áàâäа3éèêëе1íìîï0óòôöо5$7úùûüс", "aaaaaaaeeeeeeiiiiioooooosstuuuuc");
    let narrow = match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - u32::from('！') + u32::from('!')).unwrap_or(typed),
        _ => typed,
    };
    // The lists use no other alphabets with capitals, and Unicode's whole table would add 5 kB to the page.
    let small = match narrow {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'А'..='Я' => char::from_u32(u32::from(narrow) + 32).unwrap_or(narrow),
        _ => narrow,
    };
    LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|&(alike, _)| alike == small).map_or(small, |(_, to)| to)
}

/// Where each run of letters starts and ends.
fn words(plain: &[char]) -> Vec<(usize, usize)> {
    let mut start = 0;
    let runs = plain.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic()).filter_map(|run| {
        start += run.len();
        run[0].is_alphabetic().then_some((start - run.len(), start))
    });
    runs.collect()
}

fn is_rude(word: &[char]) -> bool {
    let is_ending = |rest: &[char]| ENDINGS.iter().any(|ending| ending.chars().eq(rest.iter().copied()));
    let is_innocent = INNOCENT.split(' ').any(|innocent| innocent.chars().eq(word.iter().copied()));
    let anywhere = |rude: &str| (0..word.len()).any(|from| after(&word[from..], rude).is_some());
    !is_innocent
        && (ANYWHERE.split(' ').any(anywhere) || ALONE.split(' ').any(|rude| after(word, rude).is_some_and(is_ending)))
}

/// Ordinary words that the rules above would catch.
const INNOCENT: &str = "cocky cocked shiitake snigger sniggers";

/// What is left of `word` if it starts with `rude`, however its letters are stretched.
fn after<'a>(mut word: &'a [char], rude: &str) -> Option<&'a [char]> {
    let rude: Vec<char> = rude.chars().collect();
    for run in rude.chunk_by(char::eq) {
        let typed = word.iter().take_while(|&&letter| letter == run[0]).count();
        word = word.get(typed..).filter(|_| typed >= run.len())?;
    }
    Some(word)
}
