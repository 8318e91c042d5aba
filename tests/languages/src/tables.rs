//! The words that reach `t` by a variable: where they are written, and the calls that they go through.

use crate::source;

/// Which of a file's words are shown.
#[derive(Clone, Copy)]
enum Pick {
    /// Every string that begins as a name or a sentence does.
    Capitalised,
    /// Every string in the constant, or in calls of the function, of this name.
    In(&'static str),
    /// The subjects and whole lines of a bank of questions.
    Quiz,
    /// What the lines of a table game show.
    Game,
}

use Pick::*;

/// A file or folder, the sense that `t_as` is given for its words, and which they are.
const TABLES: &[(&str, &str, Pick)] = &[
    ("engine/art/src/beast", "looks", Capitalised),
    ("engine/art/src/drawings.rs", "looks", Capitalised),
    ("engine/art/src/figure/palettes.rs", "looks", Capitalised),
    ("engine/art/src/shows", "", Capitalised),
    ("engine/catalog/src", "", Capitalised),
    ("engine/features/src/cooking.rs", "", Capitalised),
    ("engine/features/src/piano.rs", "", Capitalised),
    ("engine/features/src/school/elementary.txt", "", Quiz),
    ("engine/features/src/school/middle_school.txt", "", Quiz),
    ("engine/features/src/talk/phrases.rs", "", Capitalised),
    ("engine/island/src/shared/names.rs", "name", Capitalised),
    ("engine/play/src/examples", "world", Capitalised),
    ("engine/play/src/examples", "world", In("variable")),
    ("engine/profile/src/boards.rs", "", Capitalised),
    ("engine/profile/src/emote.rs", "", Capitalised),
    ("engine/profile/src/look.rs", "looks", Capitalised),
    ("engine/profile/src/pet.rs", "looks", Capitalised),
    ("engine/table/games", "game", Game),
    ("engine/table/src/format", "", Capitalised),
    ("engine/table/src/format/line.rs", "game", In("COLOURS")),
    ("engine/table/src/format/mod.rs", "game", Game),
    ("engine/terrain/src/stamps/mod.rs", "", Capitalised),
    ("peers/src/ctb/office.rs", "", In("WELCOME")),
    ("peers/src/ctb/office.rs", "", In("say")),
    ("peers/src/friend", "", In("WITHHELD")),
    ("peers/src/friend", "", In("say")),
    ("web/screens/src/arcade/pairs.rs", "", In("PICTURES")),
    ("web/screens/src/drawing/board.rs", "", In("TOOLS")),
    ("web/screens/src/piano/keys.rs", "note", In("NAMES")),
];

/// Each file under `web` that translates a variable, and what it gives `t`. Their words are all in [`TABLES`].
pub const CALLS: &[(&str, &[&str])] = &[
    ("screens/src/arcade/mod.rs", &["cell.def().name"]),
    ("screens/src/arcade/pairs.rs", &["picture(face).1"]),
    ("screens/src/authoring/my_worlds.rs", &["english @world"]),
    ("screens/src/basket/backpack.rs", &["gear.def().name"]),
    ("screens/src/basket/mod.rs", &["gear.def().name", "item.def().name"]),
    ("screens/src/basket/shop.rs", &["gear.def().name", "item.def().name"]),
    ("screens/src/basket/till.rs", &["first.def().name", "gear.def().name"]),
    ("screens/src/cooking/mod.rs", &["asked.clue", "recipe(topic).name", "recipe.name", "step.name"]),
    ("screens/src/drawing/board.rs", &["name", "name @looks"]),
    ("screens/src/emotes.rs", &["emote.name()"]),
    ("screens/src/game_table/display.rs", &["&game.0.name @game"]),
    ("screens/src/game_table/faces.rs", &["colour @game"]),
    ("screens/src/game_table/games.rs", &["&game.name @game", "cause", "paragraph @game"]),
    ("screens/src/game_table/mats.rs", &["&area.name @game", "&spot.label @game"]),
    ("screens/src/gashapon/collection.rs", &["toy.def().name"]),
    ("screens/src/me/wardrobe.rs", &["name @looks"]),
    ("screens/src/page/hand.rs", &["matchself"]),
    ("screens/src/pets/mod.rs", &["pet.kind.name() @looks", "player.look.pet.kind.name() @looks"]),
    ("screens/src/pets/shop.rs", &["name @looks"]),
    ("screens/src/piano/keys.rs", &["NAMES[usize::from(key.0%OCTAVE)] @note"]),
    ("screens/src/piano/mod.rs", &["song.name"]),
    ("screens/src/ranking.rs", &["board.name"]),
    ("screens/src/school.rs", &["entry.subject", "line"]),
    ("screens/src/stickers.rs", &["sticker.how", "sticker.name"]),
    ("screens/src/talk.rs", &["text", "words"]),
    ("screens/src/tv/lineup.rs", &["SHOWS[*show].name"]),
    ("ui/src/words.rs", &["english", "word @name"]),
];

/// Each as its line of a language file begins.
pub fn words() -> Vec<String> {
    let of_table = |&(path, sense, pick): &(&str, &str, Pick)| {
        let words: Vec<_> = source::files(path).iter().flat_map(|file| picked(file, pick)).collect();
        assert!(!words.is_empty(), "{path} has none of the words that TABLES looks for");
        let has_letters = |words: &String| words.contains(char::is_alphabetic);
        words.into_iter().filter(has_letters).map(|english| crate::key(&english, sense)).collect::<Vec<_>>()
    };
    TABLES.iter().flat_map(of_table).collect()
}

fn picked(file: &str, pick: Pick) -> Vec<String> {
    let text = source::read(file);
    match pick {
        Capitalised => {
            let is_shown = |words: &String| words.starts_with(|first: char| first.is_uppercase() || first == '“');
            let all = source::strings(&source::tokens(&text)).into_iter();
            all.filter(|words| words.len() > 1 && is_shown(words)).map(|words| words.replace("{nth}", "{}")).collect()
        }
        In(name) => source::strings_in(&source::tokens(&text), name),
        Quiz => {
            let shown =
                |line: &str| Some(line.strip_prefix("# ").map_or(Some(line), |it| Some(it.split_once(' ')?.1))?.into());
            text.lines().filter_map(shown).collect()
        }
        Game if file.ends_with(".rs") => {
            let all = source::strings(&source::tokens(&text)).into_iter();
            all.filter_map(|line| Some(line.strip_prefix("help: ")?.strip_suffix("\\n")?.to_owned())).collect()
        }
        Game => text.lines().filter_map(shown_by_a_game).collect(),
    }
}

fn shown_by_a_game(line: &str) -> Option<String> {
    match line.trim().split_once(": ")? {
        ("game" | "help" | "area", words) => Some(words.to_owned()),
        ("spot", place) => Some(place.trim_start_matches(|letter: char| !letter.is_alphabetic()).to_owned()),
        _ => None,
    }
}
