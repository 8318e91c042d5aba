//! What every timed game shows: the island's clock, a sign over the island, and pins on the map.

use glam::Vec3;
use isles_art::Map;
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

    /// For [`super::Nook::OnTheMap`].
    pub(crate) fn map_pin(&self, at: Vec3, picture: &str) -> El {
        let side = self.session.with_island(|island, _, _| island.grid().side()).unwrap_or(1);
        let [left, top] = (Map::place(side, at) * 100.0).round().as_ivec2().to_array();
        el("span", "map-pin emoji").decorative().attr("style", &format!("left:{left}%;top:{top}%")).text(picture)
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
