//! Levels, from XP.

pub const TOP: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub number: u32,
    /// XP earned since it was reached.
    pub xp_into: u64,
    /// What leaving it costs. `None` at the top.
    pub xp_needed: Option<u64>,
}

impl Level {
    pub fn of(xp: u64) -> Level {
        let mut xp_into = xp;
        for number in 1..TOP {
            let cost = u64::from(100 * number + 10 * number * (number - 1));
            if xp_into < cost {
                return Level { number, xp_into, xp_needed: Some(cost) };
            }
            xp_into -= cost;
        }
        Level { number: TOP, xp_into, xp_needed: None }
    }
}
