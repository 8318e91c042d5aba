//! Formulas as the pickers show them. One that they cannot show is edited as text.

use isles_worlds::formula::{Formula, Operator, PLAYERS};
use isles_worlds::{Manifest, PieceId, VariableId};

pub const COMPARISONS: [(Operator, &str); 6] = [
    (Operator::AtLeast, ">="),
    (Operator::Equal, "="),
    (Operator::AtMost, "<="),
    (Operator::More, ">"),
    (Operator::Less, "<"),
    (Operator::Unequal, "!="),
];

/// A condition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    pub rows: Vec<Row>,
    /// Otherwise all must hold.
    pub is_any: bool,
}

/// A thing that is only yes or no is `Equal` or `Unequal` to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub thing: Formula,
    pub test: Operator,
    pub number: i32,
}

/// What a step sets its variable to.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    To(i32),
    Up(i32),
    Down(i32),
    /// Between 0 and 1.
    Flip,
    Random(i32, i32),
    Same(Formula),
}

pub fn is_yes_or_no(thing: &Formula) -> bool {
    matches!(thing, Formula::Has(_) | Formula::Read(_) | Formula::On(_))
}

fn is_a_thing(formula: &Formula) -> bool {
    !matches!(formula, Formula::Number(_) | Formula::Not(_) | Formula::Pair(..))
}

fn spell(thing: &Formula, world: &Manifest) -> String {
    let piece = |id: &PieceId| world.piece(*id).map(|(_, piece)| piece.name.as_str());
    let item = |id| world.item(id).map(|item| item.name.as_str());
    let (before, name, after) = match thing {
        Formula::Variable(id) => ("[.", world.variable(*id).map(|it| it.name.as_str()), "]"),
        Formula::Count(id) => ("count(\"", item(*id), "\")"),
        Formula::Has(id) => ("has(\"", item(*id), "\")"),
        Formula::Read(id) => ("read(\"", piece(id), "\")"),
        Formula::Inside(id) => ("inside(\"", piece(id), "\")"),
        Formula::On(id) => ("on(\"", piece(id), "\")"),
        _ => ("[.", Some(PLAYERS), "]"),
    };
    [before, name.unwrap_or_default(), after].concat()
}

impl Row {
    /// The likeliest thing to ask of it.
    pub fn about(thing: Formula) -> Row {
        let test = if is_yes_or_no(&thing) { Operator::Equal } else { Operator::AtLeast };
        Row { number: if thing == Formula::Players { 2 } else { 1 }, thing, test }
    }

    fn of(formula: Formula) -> Option<Row> {
        match formula {
            Formula::Not(thing) if is_yes_or_no(&thing) => Some(Row { test: Operator::Unequal, ..Row::about(*thing) }),
            Formula::Pair(thing, test, number) if is_a_thing(&thing) && !is_yes_or_no(&thing) => match *number {
                Formula::Number(number) if COMPARISONS.iter().any(|it| it.0 == test) => {
                    Some(Row { thing: *thing, test, number })
                }
                _ => None,
            },
            thing => is_yes_or_no(&thing).then(|| Row::about(thing)),
        }
    }

    fn write(&self, world: &Manifest) -> String {
        let thing = spell(&self.thing, world);
        match COMPARISONS.iter().find(|it| it.0 == self.test) {
            Some((_, sign)) if !is_yes_or_no(&self.thing) => format!("{thing} {sign} {}", self.number),
            Some((Operator::Unequal, _)) => format!("not {thing}"),
            _ => thing,
        }
    }
}

impl Rows {
    pub fn read(text: &str, world: &Manifest) -> Option<Rows> {
        if text.trim().is_empty() {
            return Some(Rows::default());
        }
        let formula = Formula::read(text, world).ok()?;
        let mut rows = Rows { rows: Vec::new(), is_any: matches!(formula, Formula::Pair(_, Operator::Or, _)) };
        rows.gather(formula)?;
        Some(rows)
    }

    fn gather(&mut self, formula: Formula) -> Option<()> {
        match formula {
            Formula::Pair(left, joint, right) if joint == if self.is_any { Operator::Or } else { Operator::And } => {
                self.gather(*left).and(self.gather(*right))
            }
            other => Row::of(other).map(|row| self.rows.push(row)),
        }
    }

    pub fn write(&self, world: &Manifest) -> String {
        let rows: Vec<String> = self.rows.iter().map(|row| row.write(world)).collect();
        rows.join(if self.is_any { " or " } else { " and " })
    }
}

impl Change {
    pub fn read(text: &str, variable: VariableId, world: &Manifest) -> Option<Change> {
        let itself = Formula::Variable(variable);
        match Formula::read(text, world).ok().filter(|_| !text.trim().is_empty())? {
            Formula::Number(number) => Some(Change::To(number)),
            Formula::Not(inner) => (*inner == itself).then_some(Change::Flip),
            Formula::Pair(left, operator, right) => match (*left, operator, *right) {
                (left, Operator::Plus, Formula::Number(by)) if left == itself => Some(Change::Up(by)),
                (left, Operator::Minus, Formula::Number(by)) if left == itself => Some(Change::Down(by)),
                (Formula::Number(low), Operator::Random, Formula::Number(high)) => Some(Change::Random(low, high)),
                _ => None,
            },
            thing => Some(Change::Same(thing)),
        }
    }

    pub fn write(&self, variable: VariableId, world: &Manifest) -> String {
        let itself = spell(&Formula::Variable(variable), world);
        match self {
            Change::To(number) => number.to_string(),
            Change::Up(by) => format!("{itself} + {by}"),
            Change::Down(by) => format!("{itself} - {by}"),
            Change::Flip => format!("not {itself}"),
            Change::Random(low, high) => format!("random({low}, {high})"),
            Change::Same(thing) => spell(thing, world),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::changes::tests::world;
    use super::*;

    #[test]
    fn what_the_pickers_write_they_read_again() {
        let world = world();
        for (text, count, is_any) in [
            ("", 0, false),
            ("[._players] >= 2", 1, false),
            (r#"has("Key") and not read("Notice") and inside("Plate") != -3"#, 3, false),
            (r#"on("Door") or count("Key") < 5 or [.score] = 0"#, 3, true),
        ] {
            let rows = Rows::read(text, &world).unwrap();
            assert_eq!((rows.rows.len(), rows.is_any, rows.write(&world).as_str()), (count, is_any, text));
        }
        let typed = Rows::read("([SCORE]≥1 && [.score] <= 9)", &world).unwrap();
        assert_eq!(typed.write(&world), "[.score] >= 1 and [.score] <= 9");
    }

    #[test]
    fn a_formula_that_rows_would_change_the_meaning_of_stays_text() {
        for text in [
            r#"has("Key") and on("Door") or read("Notice")"#,
            r#"has("Key") = 0"#,
            "not [.score] = 1",
            "[.score] + 1",
            "[.score] > [._players]",
            "[.score]",
            "0",
            "[.gone] = 1",
        ] {
            assert_eq!(Rows::read(text, &world()), None, "{text}");
        }
    }

    #[test]
    fn each_way_to_set_a_variable_comes_back_as_it_was_picked() {
        let (world, score) = (world(), world().variables[0].id);
        use Change::*;
        for change in [To(-4), Up(1), Up(-2), Down(3), Flip, Random(1, 6), Same(Formula::Players)] {
            assert_eq!(Change::read(&change.write(score, &world), score, &world), Some(change));
        }
        for text in ["", "[._players] + 1", "[.score] * 2", "not [._players]"] {
            assert_eq!(Change::read(text, score, &world), None, "{text}");
        }
    }
}
