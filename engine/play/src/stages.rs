//! The island of each stage of Adventure Isle, which follows from the date and the stage alone.

use std::rc::Rc;

use isles_features::adventure;
use isles_features::player_limit::PlayerLimit;
use isles_island::players::MOST_PLAYERS;
use isles_island::quests::{self, Stage};
use isles_island::{Island, Rules, about, file};
use isles_profile::screen_time::Date;
use isles_terrain::{Kind, Size};
use isles_wire::{IslandId, PlayerId, codec};

pub const FIRST: Stage = Stage(1);

const KINDS: [Kind; 3] = [Kind::Sunny, Kind::Snowy, Kind::Candy];
/// Ids come round again after this many days, because the keeper holds a code for each one for good.
const DAYS_OF_IDS: u32 = 7;

pub fn kind(Stage(number): Stage) -> Kind {
    KINDS[usize::from(number.saturating_sub(1)) % KINDS.len()]
}

pub fn make(rules: Rc<Rules>, date: Date, stage: Stage) -> Island {
    let size = match stage.0 {
        ..3 => Size::Cozy,
        3..6 => Size::Big,
        6.. => Size::Huge,
    };
    let [high, low] = stage.0.to_be_bytes();
    let mut id = *b"adventure isle..";
    id[13..].copy_from_slice(&[(date.0 % DAYS_OF_IDS) as u8, high, low]);
    let (owner, seed) = (PlayerId::CARETAKER, codec::digest(&codec::encode(&(date, stage))));
    let name = format!("Adventure Isle {}", stage.0);
    let plan = file::Plan { id: IslandId(id), owner, name, kind: kind(stage), size, seed };
    let mut island = file::make(rules, &plan);
    island.put((), stage);
    island.put((), PlayerLimit(MOST_PLAYERS));
    adventure::begin(&mut island);
    island.spread_facts();
    island.take_changes();
    island
}

/// The stage as it was stored, or afresh if this build cannot carry on from that.
pub fn reopen(rules: Rc<Rules>, date: Date, stage: Stage, stored: &[u8]) -> Island {
    let mut opened = file::open(Rc::clone(&rules), stored).ok();
    // The quest is worked out from the camps, if they make sense.
    opened.iter_mut().for_each(Island::tick);
    let is_sound =
        |it: &Island| quests::stage(it) == Some(stage) && quests::of(it).is_some() && !about::is_read_only(it);
    opened.filter(is_sound).unwrap_or_else(|| make(rules, date, stage.max(FIRST)))
}
