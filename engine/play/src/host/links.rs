//! What the host knows of each link, kept in the store so that it is handed over with the rest.

use isles_island::{Audience, Island, Row, Slot};
use isles_wire::{LinkId, Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::protocol::{Sequence, Ticket};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Link {
    pub player: PlayerId,
    pub name: String,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Knocking {
        since: Millis,
        greeted: bool,
    },
    Playing(Visit),
    /// The caretaker, which is sent the will and nothing else.
    StandingBy,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Visit {
    pub ticket: Ticket,
    pub slot: Slot,
    pub done: Sequence,
}

impl Row for Link {
    type Key = LinkId;
    const NAME: &'static str = "links";
    const AUDIENCE: Audience = Audience::Host;
}

impl Link {
    pub fn visit(&self) -> Option<Visit> {
        if let Stage::Playing(visit) = self.stage { Some(visit) } else { None }
    }
}

/// The links that opened before `moment` and have still not come in.
pub(super) fn knocking_since(island: &Island, moment: Millis) -> Vec<LinkId> {
    let is_late = |link: &Link| matches!(link.stage, Stage::Knocking { since, .. } if since < moment);
    island.rows::<Link>().iter().filter(|(_, link)| is_late(link)).map(|(id, _)| *id).collect()
}

pub(super) fn visit_on(island: &Island, link: LinkId) -> Option<Visit> {
    island.get::<Link>(&link)?.visit()
}

pub(super) fn find(island: &Island, is_it: impl Fn(PlayerId, Visit) -> bool) -> Option<LinkId> {
    let rows = island.rows::<Link>().iter();
    rows.filter_map(|(id, link)| is_it(link.player, link.visit()?).then_some(*id)).next()
}
