//! TVs. Each viewer has a channel of their own, so the island knows only who is watching.

use isles_catalog::{BlockId, Cell};
use isles_island::beside::Action;
use isles_island::{Rules, pastimes};

pub const WATCH: Action = Action("watch-tv");

pub fn register(rules: &mut Rules) {
    rules.usable(pastimes::usable(action));
}

pub fn action(cell: Cell) -> Option<Action> {
    matches!(cell.block(), BlockId::TV | BlockId::RETRO_TV | BlockId::WALL_TV).then_some(WATCH)
}
