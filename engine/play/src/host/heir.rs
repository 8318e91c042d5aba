//! The next host: a full copy of the island, kept up by the host's feed.

use std::rc::Rc;

use isles_island::{Changes, Island, Portrait, Rules};
use isles_wire::codec::{self, Malformed};
use isles_wire::{Lane, Millis};
use serde::{Deserialize, Serialize};

use super::Host;

#[derive(Serialize, Deserialize)]
pub(super) enum Feed {
    Whole(Portrait),
    Tick(Changes),
}

pub struct Heir {
    rules: Rc<Rules>,
    island: Option<Island>,
}

impl Heir {
    pub fn new(rules: Rc<Rules>) -> Heir {
        Heir { rules, island: None }
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Malformed> {
        match codec::decode(bytes)? {
            Feed::Whole(portrait) => self.island = Some(Island::from_portrait(Rc::clone(&self.rules), portrait)?),
            Feed::Tick(changes) => self.island.as_mut().ok_or(Malformed)?.apply(&changes, Lane::Reliable)?,
        }
        Ok(())
    }

    /// Carries on from the last tick that was fed, if any was.
    pub fn take_over(self, now: Millis) -> Option<Host> {
        self.island.map(|island| Host::new(island, now))
    }
}
