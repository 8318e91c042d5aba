//! Tower defense: ten waves of monsters march along a road to the Star Stone, and towers blow bubbles at them.

mod paving;
mod road;
mod survey;
mod towers;
mod waves;

use isles_island::edits::MayChange;
use isles_island::file::Opened;
use isles_island::quests::{self, IsClear, Quest};
use isles_island::{Audience, Island, Refusal, Row, Rules, about, edits};
use serde::{Deserialize, Serialize};

pub use road::{Pad, Road};
pub use towers::{BUBBLE_FLIES, BUILT_WITHIN, Bubble, BuildTower, FULLY_GROWN, Level, TOO_FEW_BRICKS, pad_beside};
pub use waves::{News, StartWave, Tidings, Wave};

pub const WAVES: u8 = 10;
pub const STONE_HEARTS: u8 = 10;
const FIRST_BRICKS: u16 = 4;

/// Why the road, the pads, the gate and the Star Stone cannot be changed.
pub const KEPT_CLEAR: Refusal = Refusal::new("defense-ground");

/// How the game stands. Its bricks are everybody's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defense {
    pub waves_held: u8,
    pub hearts: u8,
    pub bricks: u16,
    /// For each of the road's pads.
    pub towers: Vec<Level>,
}

impl Row for Defense {
    type Key = ();
    const NAME: &'static str = "defense";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
    const EXPENDABLE: bool = true;

    fn is_sound(&self) -> bool {
        self.waves_held <= WAVES
            && (1..=STONE_HEARTS).contains(&self.hearts)
            && self.towers.iter().all(|&level| level <= Level::TOP)
    }
}

impl Defense {
    fn fresh(pads: usize) -> Defense {
        Defense { waves_held: 0, hearts: STONE_HEARTS, bricks: FIRST_BRICKS, towers: vec![Level::BARE; pads] }
    }

    pub fn of(island: &Island) -> Option<&Defense> {
        island.get(&())
    }

    /// The one that is on, or comes next, from 1.
    pub fn wave(&self) -> u8 {
        (self.waves_held + 1).min(WAVES)
    }

    pub fn is_won(&self) -> bool {
        self.waves_held == WAVES
    }

    pub fn tower(&self, pad: Pad) -> Level {
        self.towers.get(usize::from(pad.0)).copied().unwrap_or(Level::BARE)
    }

    /// Every change comes through here, so that the quest stays true.
    fn store(self, island: &mut Island) {
        island.put((), Quest::Defense { wave: self.wave(), is_won: self.is_won() });
        island.put((), self);
    }

    /// For what a tick changes, which is not otherwise known to want saving.
    fn change(island: &mut Island, change: &dyn Fn(&mut Defense)) {
        if let Some(mut defense) = Defense::of(island).cloned() {
            change(&mut defense);
            defense.store(island);
            _ = about::count_change(island);
        }
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Road>();
    rules.table::<Defense>();
    waves::register(rules);
    towers::register(rules);
    rules.on(check_what_was_saved);
    rules.veto(|island, &MayChange(at)| KEPT_CLEAR.unless(!Road::of(island).is_some_and(|road| road.keeps(at))));
    rules.veto(|island, &IsClear(place)| {
        quests::TAKEN.unless(!Road::of(island).is_some_and(|road| road.is_near(place.floor().as_ivec3(), 1)))
    });
}

/// Makes a new island into one, unless it has a quest already.
pub fn begin(island: &mut Island) {
    if quests::of(island).is_none()
        && let Some(road) = survey::find_a_road(island)
    {
        edits::lay(island, &paving::cells(island.grid(), &road));
        Defense::fresh(road.pads.len()).store(island);
        island.put((), road);
        island.spread_facts();
        island.take_changes();
    }
}

fn check_what_was_saved(island: &mut Island, _: &Opened) {
    let fits = |defense: &&Defense| {
        Road::of(island).is_some_and(|road| road.pads.len() == defense.towers.len() && road.lies_on(island.grid()))
    };
    match Defense::of(island).filter(fits).cloned() {
        Some(defense) => defense.store(island),
        None => {
            island.remove::<Defense>(());
            island.remove::<Road>(());
        }
    }
}
