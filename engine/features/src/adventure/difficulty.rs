//! How much harder each stage of Adventure Isle is. Any other adventure is as its first.

use isles_catalog::Monster;
use isles_island::Island;
use isles_island::quests::{self, Stage};
use isles_terrain::Size;
use isles_wire::Millis;

/// Each with the stage that it first guards a camp at, the latest first.
const RECRUITS: [(u16, Monster); 8] = [
    (11, Monster::Spider),
    (9, Monster::Golem),
    (7, Monster::Knight),
    (5, Monster::Golem),
    (4, Monster::Bruiser),
    (3, Monster::Knight),
    (2, Monster::Spiky),
    (1, Monster::Blob),
];
/// For one, two, three and more players.
const FLAG_MS: [u64; 4] = [10_000, 6_000, 4_500, 4_000];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty(pub Stage);

impl Difficulty {
    pub fn of(island: &Island) -> Difficulty {
        Difficulty(quests::stage(island).unwrap_or(Stage(1)))
    }

    /// How many stages came before.
    fn behind(self) -> usize {
        usize::from(self.0.0.saturating_sub(1))
    }

    pub fn camps(self, size: Size) -> usize {
        3 + 2 * size as usize + (self.behind() / 2).min(4)
    }

    /// Those of the `nth` camp. Each camp starts elsewhere among the recruits, so that one player meets them all.
    pub fn guards(self, players: usize, nth: usize) -> Vec<Monster> {
        let count = ((players + 1).min(5) + self.behind() / 3).min(8);
        let recruits = RECRUITS.iter().filter(|(from, _)| usize::from(*from) <= self.behind() + 1);
        [Monster::Mosquito].into_iter().chain(recruits.map(|&(_, kind)| kind).cycle().skip(nth)).take(count).collect()
    }

    pub fn kings_hearts(self, players: usize) -> u16 {
        ((12 + 6 * players) * (5 + self.behind().min(15)) / 5) as u16
    }

    /// From the bottom of its pole to the top.
    pub fn flag_time(self, players: usize) -> Millis {
        Millis(FLAG_MS[players.clamp(1, FLAG_MS.len()) - 1] * (10 + self.behind().min(10) as u64) / 10)
    }
}
