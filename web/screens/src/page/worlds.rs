//! Going into a world, for the screens that lead there.

use isles_session::errands::instances::Enter;
use isles_wire::WorldId;
use isles_worlds::{Edition, SceneId};
use sycamore::prelude::*;

use super::Page;

/// What the page is playing, from the moment that it sets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Playing {
    World(WorldId),
    TestRun,
}

pub(crate) struct Worlds {
    pub playing: Signal<Option<Playing>>,
    /// Set when this world had no room where the player was going. The picker takes it.
    pub full: Signal<Option<WorldId>>,
}

impl Default for Worlds {
    fn default() -> Worlds {
        Worlds { playing: create_signal(None), full: create_signal(None) }
    }
}

impl Page {
    /// From the title. It waits, sails, and explains any refusal but for want of room.
    pub(crate) fn enter_world(&'static self, _wish: Enter) {}

    /// From the title, at that scene's spawn point. `playing` is `None` again once the player is back there.
    pub(crate) fn test_run(&'static self, _edition: Edition, _scene: SceneId) {}
}
