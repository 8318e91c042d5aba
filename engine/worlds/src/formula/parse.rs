//! From a formula's text to its parts, by recursive descent. It takes the signs that a tablet's keyboard makes too.

use std::ops::Range;

use super::{Formula, Mistake, Operator, PLAYERS, Slip, is_same_name};
use crate::directory::Directory;
use crate::limits::{FORMULA_CHARS, FORMULA_DEPTH, NUMBER};
use crate::{Kind, Manifest, PieceId};

/// The loosest first. Within a level, a spelling comes before any that it begins with.
const LEVELS: [&[(&str, Operator)]; 5] = {
    use Operator::*;
    [
        &[("or", Or), ("||", Or)],
        &[("and", And), ("&&", And)],
        &[
            ("==", Equal),
            ("=", Equal),
            ("!=", Unequal),
            ("≠", Unequal),
            ("<=", AtMost),
            ("≤", AtMost),
            (">=", AtLeast),
            ("≥", AtLeast),
            ("<", Less),
            (">", More),
        ],
        &[("+", Plus), ("-", Minus), ("−", Minus)],
        &[("*", Times), ("×", Times), ("/", Over), ("÷", Over), ("%", Remainder)],
    ]
};
/// `not a = b` denies the whole comparison.
const NOT_LEVEL: usize = 2;
const QUOTES: [char; 3] = ['"', '“', '”'];

type Parsed<T = Formula> = Result<T, Mistake>;

pub(super) fn parse(text: &str, pieces: &Directory) -> Parsed {
    let letters: Vec<char> = text.chars().take(FORMULA_CHARS + 1).collect();
    if letters.len() > FORMULA_CHARS {
        return Err(Mistake { slip: Slip::TooLong, at: FORMULA_CHARS..letters.len() });
    }
    let mut reader = Reader { letters: &letters, at: 0, depth: 0, world: pieces.world, pieces };
    if reader.peek().is_none() {
        return Ok(Formula::Number(1));
    }
    let formula = reader.level(0)?;
    if reader.peek().is_some() { Err(reader.here(Slip::NeedsOperator)) } else { Ok(formula) }
}

pub(super) fn variable(name: &str, world: &Manifest) -> Option<Formula> {
    let named = world.variables.iter().find(|variable| is_same_name(&variable.name, name));
    is_same_name(name, PLAYERS).then_some(Formula::Players).or(named.map(|variable| Formula::Variable(variable.id)))
}

fn pair(left: Formula, operator: Operator, right: Formula) -> Formula {
    Formula::Pair(Box::new(left), operator, Box::new(right))
}

struct Reader<'a, 'w> {
    letters: &'a [char],
    at: usize,
    depth: usize,
    world: &'a Manifest,
    pieces: &'a Directory<'w>,
}

impl Reader<'_, '_> {
    fn level(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        if level == NOT_LEVEL && (self.eat("not") || self.eat("!")) {
            return Ok(Formula::Not(Box::new(self.deeper(level)?)));
        }
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(spelling, _)| self.eat(spelling)) {
            left = pair(left, operator, self.level(level + 1)?);
        }
        Ok(left)
    }

    fn deeper(&mut self, level: usize) -> Parsed {
        if self.depth == FORMULA_DEPTH {
            return Err(self.here(Slip::TooDeep));
        }
        self.depth += 1;
        let inner = self.level(level);
        self.depth -= 1;
        inner
    }

    fn operand(&mut self) -> Parsed {
        if self.eat("-") || self.eat("−") {
            return Ok(match self.deeper(LEVELS.len())? {
                Formula::Number(number) => Formula::Number(-number),
                other => pair(Formula::Number(0), Operator::Minus, other),
            });
        }
        if self.eat("(") {
            let inner = self.deeper(0)?;
            return self.expect(")", Slip::NeedsClosingBracket).map(|()| inner);
        }
        let start = self.at;
        if self.eat("[") {
            self.eat(".");
            let (name, _) = self.run(|letter| letter != ']');
            self.expect("]", Slip::NeedsClosingBracket)?;
            return variable(&name, self.world).ok_or(Mistake { slip: Slip::NoSuchVariable, at: start..self.at });
        }
        match self.peek() {
            Some('0'..='9') => {
                let (digits, at) = self.run(|letter| letter.is_ascii_digit());
                let number = digits.parse().ok().filter(|number| *number <= NUMBER);
                number.map(Formula::Number).ok_or(Mistake { slip: Slip::NumberTooBig, at })
            }
            Some(letter) if is_wordy(letter) => self.word(),
            _ => Err(self.here(Slip::NeedsValue)),
        }
    }

    fn word(&mut self) -> Parsed {
        let (word, at) = self.run(is_wordy);
        let item =
            |world: &Manifest, name: &str| world.items.iter().find(|it| is_same_name(&it.name, name)).map(|it| it.id);
        match word.to_ascii_lowercase().as_str() {
            "true" | "yes" => Ok(Formula::Number(1)),
            "false" | "no" => Ok(Formula::Number(0)),
            "min" => self.of_two(Operator::Min),
            "max" => self.of_two(Operator::Max),
            "random" => self.of_two(Operator::Random),
            "has" => self.named(Slip::NoSuchItem, &|world, name| item(world, name).map(Formula::Has)),
            "count" => self.named(Slip::NoSuchItem, &|world, name| item(world, name).map(Formula::Count)),
            "read" => self.piece(Slip::NoSuchSign, |kind| matches!(kind, Kind::Sign { .. }), Formula::Read),
            "inside" => self.piece(Slip::NoSuchZone, |kind| matches!(kind, Kind::Zone { .. }), Formula::Inside),
            "on" => {
                let has_two_states =
                    |kind: &Kind| matches!(kind, Kind::Door { .. } | Kind::Lamp { .. } | Kind::Pickup { .. });
                self.piece(Slip::NoSuchSwitch, has_two_states, Formula::On)
            }
            "and" | "or" | "not" => Err(Mistake { slip: Slip::NeedsValue, at: at.start..at.start }),
            _ => Err(Mistake { slip: Slip::UnknownWord, at }),
        }
    }

    fn of_two(&mut self, operator: Operator) -> Parsed {
        self.expect("(", Slip::NeedsValue)?;
        let left = self.deeper(0)?;
        self.expect(",", Slip::NeedsComma)?;
        let right = self.deeper(0)?;
        self.expect(")", Slip::NeedsClosingBracket).map(|()| pair(left, operator, right))
    }

    fn piece(&mut self, missing: Slip, fits: fn(&Kind) -> bool, make: fn(PieceId) -> Formula) -> Parsed {
        let pieces = self.pieces;
        self.named(missing, &|_, name| pieces.named(name).find(|piece| fits(&piece.kind)).map(|piece| make(piece.id)))
    }

    /// `("name")`
    fn named(&mut self, missing: Slip, find: &dyn Fn(&Manifest, &str) -> Option<Formula>) -> Parsed {
        self.expect("(", Slip::NeedsName)?;
        self.quote(Slip::NeedsName)?;
        let (name, at) = self.run(|letter| !QUOTES.contains(&letter));
        self.quote(Slip::NeedsClosingQuote)?;
        self.expect(")", Slip::NeedsClosingBracket)?;
        find(self.world, &name).ok_or(Mistake { slip: missing, at })
    }

    fn quote(&mut self, missing: Slip) -> Parsed<()> {
        self.peek().filter(|letter| QUOTES.contains(letter)).map(|_| self.at += 1).ok_or_else(|| self.here(missing))
    }

    fn expect(&mut self, spelling: &str, missing: Slip) -> Parsed<()> {
        if self.eat(spelling) { Ok(()) } else { Err(self.here(missing)) }
    }

    /// Passes over spaces.
    fn peek(&mut self) -> Option<char> {
        self.run(char::is_whitespace);
        self.letters.get(self.at).copied()
    }

    fn eat(&mut self, spelling: &str) -> bool {
        self.peek();
        let end = self.at + spelling.chars().count();
        let is_there = |next: &[char]| next.iter().map(char::to_ascii_lowercase).eq(spelling.chars());
        let runs_on = spelling.ends_with(is_wordy) && self.letters.get(end).is_some_and(|&letter| is_wordy(letter));
        let is_eaten = self.letters.get(self.at..end).is_some_and(is_there) && !runs_on;
        if is_eaten {
            self.at = end;
        }
        is_eaten
    }

    fn run(&mut self, belongs: fn(char) -> bool) -> (String, Range<usize>) {
        let start = self.at;
        self.at += self.letters[start..].iter().take_while(|&&letter| belongs(letter)).count();
        (self.letters[start..self.at].iter().collect(), start..self.at)
    }

    fn here(&self, slip: Slip) -> Mistake {
        Mistake { slip, at: self.at..self.letters.len().min(self.at + 1) }
    }
}

fn is_wordy(letter: char) -> bool {
    letter.is_alphabetic() || letter == '_'
}
