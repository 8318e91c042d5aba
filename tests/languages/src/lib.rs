//! Checks each language file against the words in the source. `docs/languages.md` tells how to add one.
#![cfg(test)]

mod source;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// The gallery is for builders, and stays in English.
const IN_ENGLISH: &str = "web/app/src/gallery.rs";
/// Each function that translates, and which of its arguments is the English. Before that comes a sense.
const DOORS: [(&str, usize); 3] = [("t", 0), ("t_as", 1), ("t_filled", 0)];

#[derive(Default)]
struct Marked {
    words: BTreeSet<String>,
    /// By file.
    variables: BTreeMap<String, BTreeSet<String>>,
}

static MARKED: LazyLock<Marked> = LazyLock::new(|| {
    let mut marked = Marked { words: tables::words().into_iter().collect(), ..Marked::default() };
    for file in source::files("web").into_iter().filter(|file| file.ends_with(".rs") && file != IN_ENGLISH) {
        let tokens = source::tokens(&source::read(&file));
        for (door, place) in DOORS {
            for call in source::calls(&tokens, door) {
                let sense = call.iter().take(place).flatten().find_map(source::text_of).unwrap_or_default();
                let english = call.get(place).map_or(&[][..], Vec::as_slice);
                if let Some(english) = english.first().and_then(source::text_of) {
                    marked.words.insert(key(&english, &sense));
                } else {
                    let name: String = english.iter().map(ToString::to_string).collect();
                    let name = name.split('{').next().unwrap().replace(' ', "");
                    marked.variables.entry(file.replace("web/", "")).or_default().insert(key(&name, &sense));
                }
            }
        }
    }
    marked
});

fn key(english: &str, sense: &str) -> String {
    if sense.is_empty() { english.to_owned() } else { format!("{english} @{sense}") }
}

/// Fails with every line that `find` gives for any language file, from that file's English and translations.
fn assert_none(advice: &str, find: impl Fn(&[(&str, &str)]) -> Vec<String>) {
    let mut report = String::new();
    for file in source::files("web/languages") {
        let text = source::read(&file);
        let found = find(&Vec::from_iter(text.lines().map(|line| line.split_once('\t').unwrap_or((line, "")))));
        if !found.is_empty() {
            report += &format!("\n{file}: {advice}\n{}\n", found.join("\n"));
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_word_has_a_translation_in_every_language() {
    assert_none("add these lines, each with a tab and its translation", |lines| {
        let known: BTreeSet<_> =
            lines.iter().filter(|(_, words)| !words.trim().is_empty()).map(|line| line.0).collect();
        MARKED.words.iter().filter(|english| !known.contains(english.as_str())).cloned().collect()
    });
}

#[test]
fn no_translation_is_of_words_that_have_gone() {
    assert_none("remove these lines", |lines| {
        lines.iter().map(|line| line.0.to_owned()).filter(|english| !MARKED.words.contains(english)).collect()
    });
}

#[test]
fn a_translation_has_the_gaps_answers_and_variables_of_its_english() {
    let marks =
        |words: &str| ["{}", "{", "|", "[.", "\t"].map(|mark| words.replacen("{2}", "{}", 1).matches(mark).count());
    let is_sound = |english: &str, words: &str| {
        let parts: Vec<_> = words.split('|').collect();
        let are_distinct = parts.iter().collect::<BTreeSet<_>>().len() == parts.len();
        marks(english) == marks(words) && are_distinct && (words.contains("{}") || !words.contains("{2}"))
    };
    assert_none("these differ from their English in {}, | or [.variable], or repeat an answer", |lines| {
        lines.iter().filter(|(english, words)| !is_sound(english, words)).map(|line| line.1.to_owned()).collect()
    });
}

#[test]
fn translations_are_in_order_and_there_once() {
    assert_none("these are repeated, or out of order: LC_ALL=C sort -o FILE FILE", |lines| {
        lines.windows(2).filter(|pair| pair[0].0 >= pair[1].0).map(|pair| pair[1].0.to_owned()).collect()
    });
}

#[test]
fn every_variable_that_is_translated_has_its_table_listed() {
    let listed = tables::CALLS.iter().flat_map(|(file, names)| names.iter().map(move |name| format!("{file}: {name}")));
    let found =
        MARKED.variables.iter().flat_map(|(file, names)| names.iter().map(move |name| format!("{file}: {name}")));
    let (listed, found): (BTreeSet<_>, BTreeSet<_>) = (listed.collect(), found.collect());
    let (new, gone): (Vec<_>, Vec<_>) = (found.difference(&listed).collect(), listed.difference(&found).collect());
    assert!(
        new.is_empty() && gone.is_empty(),
        "In tables.rs, see that TABLES has the words of these, and add them to CALLS: {new:#?}\nRemove these: {gone:#?}"
    );
}

#[test]
fn the_page_names_and_offers_every_language_that_has_a_translation() {
    let (page, list) = (source::read("index.html"), source::read("web/ui/src/words/languages.rs"));
    let offered = source::strings_in(&source::tokens(&list), "LANGUAGES");
    let files = source::files("web/languages");
    assert_eq!(files.len(), page.matches("web/languages/").count());
    for file in files {
        let code = file.trim_start_matches("web/languages/").trim_end_matches(".txt");
        let link = format!(r#"<p lang="{code}"><link data-trunk rel="icon" href="{file}">"#);
        assert!(page.contains(&link), "index.html has no link to {file}");
        assert!(offered.iter().any(|it| it == code), "LANGUAGES lacks {code}");
    }
}
