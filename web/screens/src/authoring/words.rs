//! Faults, kinds of piece and the things that formulas ask about, in plain words.

use isles_catalog::BlockId;
use isles_ui::{fill, t};
use isles_worlds::check::Fault;
use isles_worlds::formula::{Formula, Operator, Slip};
use isles_worlds::{ItemId, Kind, Manifest, PieceId};

/// One kind of piece.
pub struct Sort {
    pub emoji: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    /// What stands for it in play, if a block does.
    pub block: Option<BlockId>,
    /// Over its condition, and over its steps.
    pub when: &'static str,
    pub then: &'static str,
}

pub fn sort_of(kind: &Kind) -> Sort {
    let sort = |emoji, name, about, block, when, then| Sort { emoji, name, about, block, when, then };
    let (door, lamp) = (Some(BlockId::WORLD_DOOR), Some(BlockId::WORLD_LAMP));
    match kind {
        Kind::Button => sort(
            "🔴",
            t("Button"),
            t("Press it!"),
            Some(BlockId::WORLD_BUTTON),
            t("It works if…"),
            t("When it is pressed…"),
        ),
        Kind::Sign { .. } => sort(
            "🪧",
            t("Sign"),
            t("Tells a clue"),
            Some(BlockId::WORLD_SIGN),
            t("It can be read if…"),
            t("When it is read…"),
        ),
        Kind::Pickup { .. } => {
            sort("🎁", t("Pickup"), t("Goes in the bag"), None, t("It can be taken if…"), t("When it is taken…"))
        }
        Kind::Zone { .. } => {
            sort("🟦", t("Zone"), t("Step on it"), None, t("It works if…"), t("When someone steps in…"))
        }
        Kind::Door { is_automatic } => {
            let when = if *is_automatic { t("It is open while…") } else { t("It opens if…") };
            sort("🚪", t("Door"), t("Bars the way"), door, when, t("When it opens…"))
        }
        Kind::Lamp { is_automatic } => {
            let when = if *is_automatic { t("It is lit while…") } else { t("It lights if…") };
            sort("💡", t("Lamp"), t("Lights up"), lamp, when, t("When it lights…"))
        }
        Kind::Gate { .. } => {
            let (when, then) = (t("It lets you through if…"), t("When someone goes through…"));
            sort("🌀", t("Gate"), t("To another world"), Some(BlockId::WORLD_GATE), when, then)
        }
    }
}

/// Its picture and its name.
pub fn of_thing(thing: &Formula, world: &Manifest) -> (String, String) {
    let item = |id: &ItemId, words| world.item(*id).map(|it| (it.picture.clone(), fill(words, &it.name)));
    let piece = |id: &PieceId| {
        let (_, piece) = world.piece(*id)?;
        let words = match piece.kind {
            Kind::Sign { .. } => t("Has read {}"),
            Kind::Zone { .. } => t("Players in {}"),
            Kind::Door { .. } => t("{} is open"),
            Kind::Lamp { .. } => t("{} is lit"),
            _ => t("{} is still there"),
        };
        Some((sort_of(&piece.kind).emoji.to_owned(), fill(words, &piece.name)))
    };
    let found = match thing {
        Formula::Variable(id) => world.variable(*id).map(|it| ("🔢".to_owned(), it.name.clone())),
        Formula::Has(id) => item(id, t("Has {}")),
        Formula::Count(id) => item(id, t("How many {}")),
        Formula::Read(id) | Formula::Inside(id) | Formula::On(id) => piece(id),
        _ => None,
    };
    found.unwrap_or_else(|| ("🧑‍🤝‍🧑".to_owned(), t("Users").to_owned()))
}

pub fn of_comparison(test: Operator) -> (&'static str, &'static str) {
    match test {
        Operator::AtLeast => ("≥", t("is at least")),
        Operator::AtMost => ("≤", t("is at most")),
        Operator::More => (">", t("is more than")),
        Operator::Less => ("<", t("is less than")),
        Operator::Unequal => ("≠", t("is not")),
        _ => ("=", t("is exactly")),
    }
}

pub fn of_fault(fault: &Fault) -> &'static str {
    match fault {
        Fault::NeedsScene => t("A world needs a scene. Add one of your islands."),
        Fault::NeedsName => t("It needs a name."),
        Fault::NameTaken => t("Another one has that name already."),
        Fault::NameUnfit => t("A name cannot have [ ] or \" in it, or be _players."),
        Fault::NeedsText => t("This is empty. Write something in it."),
        Fault::Dangling => t("What this was about has gone. Pick another."),
        Fault::Automatic => t("That one is automatic, so it follows only its own rule. Pick another, or change it."),
        Fault::Crowded => t("Another piece stands in the same place. Move one of them."),
        Fault::NeedsWorld => t("Pick the world that this gate leads to."),
        Fault::Formula(mistake) => of_slip(mistake.slip),
    }
}

fn of_slip(slip: Slip) -> &'static str {
    match slip {
        Slip::TooLong => t("This formula is too long. Make it shorter."),
        Slip::TooDeep => t("There are too many brackets inside each other here."),
        Slip::NumberTooBig => t("This number is too big."),
        Slip::NeedsValue => t("Something is missing here, such as a number or a [.variable]."),
        Slip::NeedsOperator => t("Join these two parts with a sign such as + or =, or with and."),
        Slip::NeedsClosingBracket => t("A bracket was opened. Close it here."),
        Slip::NeedsClosingQuote => t("The name needs a \" at its end."),
        Slip::NeedsComma => t("A comma and a second number go here."),
        Slip::NeedsName => t("A name goes here, like this: (\"Key\")"),
        Slip::UnknownWord => t("Formulas do not know this word. A variable is written like this: [.score]"),
        Slip::NoSuchVariable => t("No variable has this name."),
        Slip::NoSuchItem => t("No item has this name."),
        Slip::NoSuchSign => t("No sign has this name."),
        Slip::NoSuchZone => t("No zone has this name."),
        Slip::NoSuchSwitch => t("No door, lamp or pickup has this name."),
    }
}
