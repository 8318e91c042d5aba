//! What every timed game shows: the island's clock, and a sign over the island.

use isles_island::rounds::Round;
use isles_session::browser;
use isles_ui::{El, el};
use isles_wire::Millis;

use super::Page;

impl Page {
    /// The island's, as near as this page can tell. The caller runs again at every tick.
    pub(crate) fn clock(&self) -> Millis {
        self.ticked.track();
        self.session.with_island(|_, _, replica| replica.clock(browser::now())).unwrap_or_default()
    }

    /// Of a round's present stage, counting down to 1.
    pub(crate) fn seconds_left(&self, round: Round) -> u64 {
        round.until.since(self.clock().max(round.since)).0.div_ceil(1_000).max(1)
    }
}

/// For [`super::Nook::Rounds`].
pub(crate) fn sign(class: &str) -> El {
    el("p", &format!("panel round-sign {class}"))
}
