//! Arithmetic, made up from a number. It has no words, so it needs no translation.

use isles_island::lessons::Topic;

use super::ELEMENTARY;

#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    /// With one unknown: `?` for the little ones, and `x` for the big.
    pub equation: String,
    pub answer: i32,
}

pub fn sum(level: Topic, mut seed: u32) -> Sum {
    let mut roll = |low: i32, high: i32| {
        let sides = (high - low + 1) as u32;
        let rolled = seed % sides;
        seed /= sides;
        low + rolled as i32
    };
    let (kind, a, b, c, big) = (roll(0, 7), roll(2, 9), roll(2, 9), roll(2, 12), roll(11, 60));
    let table = [2, 5, 10][roll(0, 2) as usize];
    let (pattern, numbers, answer) = match (level == ELEMENTARY, kind) {
        (true, 0) => ("# + # = ?", [a, c, 0, 0], a + c),
        (true, 1) => ("# − # = ?", [a + c, a, 0, 0], c),
        (true, 2) => ("# + # = ?", [big, a, 0, 0], big + a),
        (true, 3) => ("# − # = ?", [big + a * 5, a * 5, 0, 0], big),
        (true, 4) => ("# × # = ?", [a, table, 0, 0], a * table),
        (true, 5) => ("# + ? = #", [a, a + c, 0, 0], c),
        (true, 6) => ("# + # + # = ?", [a, b, table, 0], a + b + table),
        (true, _) => ("? − # = #", [a, b, 0, 0], a + b),
        (false, 0) => ("#x + # = #", [a, big, a * c + big, 0], c),
        (false, 1) => ("#(x − #) = #", [a, b, a * c, 0], b + c),
        (false, 2) => ("#x − # = #x + #", [a + b, c, b, a * (c + table) - c], c + table),
        (false, 3) => ("x = #% × #", [5 * a, 20 * c, 0, 0], a * c),
        (false, 4) => ("x = # − # × #", [big, a, c, 0], big - a * c),
        (false, 5) => ("x = √# + #²", [c * c, a, 0, 0], c + a * a),
        (false, 6) => ("x = (−#) × (−#) − #", [a, b, big, 0], a * b - big),
        (false, _) => ("#x + # = #", [a, a * c + big, big, 0], -c),
    };
    let mut equation = String::new();
    for (place, piece) in pattern.split('#').enumerate() {
        if let Some(before) = place.checked_sub(1) {
            equation += &numbers[before].to_string();
        }
        equation += piece;
    }
    Sum { equation, answer }
}
