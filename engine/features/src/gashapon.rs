//! The capsule machine. The island knows only who is at one: a turn is between a player and their own purse.

use isles_catalog::{BlockId, Cell};
use isles_island::beside::Action;
use isles_island::{Rules, pastimes};

pub const GET_A_TOY: Action = Action("get-a-toy");

pub fn register(rules: &mut Rules) {
    rules.usable(pastimes::usable(action));
}

pub fn action(cell: Cell) -> Option<Action> {
    (cell.block() == BlockId::GASHAPON).then_some(GET_A_TOY)
}
