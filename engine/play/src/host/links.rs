//! What the host knows of each link, kept in the store so that it is handed over with the rest.

use isles_island::{Audience, Island, Row, Rules, Slot};
use isles_wire::{LinkId, Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::protocol::Sequence;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Link {
    pub player: PlayerId,
    pub name: String,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Knocking { since: Millis, greeted: bool },
    Playing { slot: Slot, done: Sequence, moves: u32 },
}

impl Row for Link {
    type Key = LinkId;
    const NAME: &'static str = "links";
    const AUDIENCE: Audience = Audience::Host;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Link>();
}

/// The links that opened before `moment` and have still not come in.
pub(super) fn knocking_since(island: &Island, moment: Millis) -> Vec<LinkId> {
    let is_late = |link: &Link| matches!(link.stage, Stage::Knocking { since, .. } if since < moment);
    island.rows::<Link>().iter().filter(|(_, link)| is_late(link)).map(|(id, _)| *id).collect()
}

pub(super) fn of_player(island: &Island, player: Slot) -> Option<LinkId> {
    let is_theirs = |link: &Link| matches!(link.stage, Stage::Playing { slot, .. } if slot == player);
    island.rows::<Link>().iter().find(|(_, link)| is_theirs(link)).map(|(id, _)| *id)
}
