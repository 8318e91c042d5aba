//! Formulas, such as `[._players] >= 2 and has("Key")`. Every value is a whole number, and any but 0 is true.

mod parse;
mod value;

use std::ops::Range;

pub use value::Facts;

use crate::directory::Directory;
use crate::{ItemId, Manifest, PieceId, VariableId};

/// The one built-in variable: how many are in the instance.
pub const PLAYERS: &str = "_players";

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i32),
    Players,
    Variable(VariableId),
    /// `count("Key")`: how many are in the bag.
    Count(ItemId),
    /// `has("Key")`
    Has(ItemId),
    /// `read("Notice")`
    Read(PieceId),
    /// `inside("Plate")`: how many players are in that zone.
    Inside(PieceId),
    /// `on("Door")`: whether a door is open, a lamp is lit, or a pickup is still there.
    On(PieceId),
    Not(Box<Formula>),
    Pair(Box<Formula>, Operator, Box<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    /// It drops the remainder. By 0 it gives 0, as does `Remainder`.
    Over,
    Remainder,
    /// `min(a, b)`
    Min,
    /// `max(a, b)`
    Max,
    /// `random(a, b)`: either of them, or any number between.
    Random,
}

/// The page puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    TooLong,
    TooDeep,
    NumberTooBig,
    NeedsValue,
    NeedsOperator,
    NeedsClosingBracket,
    NeedsClosingQuote,
    NeedsComma,
    /// A function wants a name in quotes.
    NeedsName,
    /// A word that is no function. It may be a variable without its `[.` and `]`.
    UnknownWord,
    NoSuchVariable,
    NoSuchItem,
    NoSuchSign,
    NoSuchZone,
    /// No door, lamp or pickup has the name.
    NoSuchSwitch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub slip: Slip,
    /// In characters. It is empty where something is missing.
    pub at: Range<usize>,
}

impl Formula {
    /// An empty text is true. Case does not count, in words or in names.
    pub fn read(text: &str, world: &Manifest) -> Result<Formula, Mistake> {
        Formula::read_with(text, &Directory::of(world))
    }

    pub(crate) fn read_with(text: &str, pieces: &Directory) -> Result<Formula, Mistake> {
        parse::parse(text, pieces)
    }
}

/// Whether two names are one, as formulas and gates see it.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().chars().flat_map(char::to_lowercase).eq(other.trim().chars().flat_map(char::to_lowercase))
}

/// A text with each `[.name]` in it replaced. One that names no variable stays as it is.
pub fn fill(text: &str, world: &Manifest, facts: &mut dyn Facts) -> String {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, (name, after))) = rest.split_once("[.").and_then(|(a, b)| Some((a, b.split_once(']')?))) {
        filled.push_str(before);
        match parse::variable(name, world) {
            Some(variable) => filled.push_str(&variable.value(facts).to_string()),
            None => filled.extend(["[.", name, "]"]),
        }
        rest = after;
    }
    filled + rest
}
