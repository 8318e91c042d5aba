//! Working a formula out. It cannot fail, and takes a step for each part.

use super::{Formula, Operator};
use crate::limits::NUMBER;
use crate::{ItemId, PieceId, VariableId};

/// How things stand for one player.
pub trait Facts {
    fn players(&self) -> usize;
    fn variable(&self, id: VariableId) -> i32;
    fn count(&self, item: ItemId) -> u32;
    fn has_read(&self, sign: PieceId) -> bool;
    fn inside(&self, zone: PieceId) -> usize;
    fn is_on(&self, piece: PieceId) -> bool;
    fn roll(&mut self) -> u64;
}

impl Formula {
    pub fn value(&self, facts: &mut dyn Facts) -> i32 {
        let wide = match self {
            Formula::Number(number) => i64::from(*number),
            Formula::Players => facts.players() as i64,
            Formula::Variable(id) => facts.variable(*id).into(),
            Formula::Count(item) => facts.count(*item).into(),
            Formula::Has(item) => (facts.count(*item) > 0).into(),
            Formula::Read(sign) => facts.has_read(*sign).into(),
            Formula::Inside(zone) => facts.inside(*zone) as i64,
            Formula::On(piece) => facts.is_on(*piece).into(),
            Formula::Not(inner) => (inner.value(facts) == 0).into(),
            Formula::Pair(left, operator, right) => {
                let (left, right) = (left.value(facts).into(), right.value(facts).into());
                operator.apply(left, right, facts)
            }
        };
        wide.clamp((-NUMBER).into(), NUMBER.into()) as i32
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64, facts: &mut dyn Facts) -> i64 {
        match self {
            Operator::Or => (left != 0 || right != 0).into(),
            Operator::And => (left != 0 && right != 0).into(),
            Operator::Equal => (left == right).into(),
            Operator::Unequal => (left != right).into(),
            Operator::Less => (left < right).into(),
            Operator::AtMost => (left <= right).into(),
            Operator::More => (left > right).into(),
            Operator::AtLeast => (left >= right).into(),
            Operator::Plus => left + right,
            Operator::Minus => left - right,
            Operator::Times => left * right,
            Operator::Over => left.checked_div(right).unwrap_or(0),
            Operator::Remainder => left.checked_rem(right).unwrap_or(0),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
            Operator::Random => left.min(right) + (facts.roll() % (left.abs_diff(right) + 1)) as i64,
        }
    }
}
