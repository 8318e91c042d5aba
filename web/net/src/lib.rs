//! The page's network. So far only its interface: the keeper is always away.

pub use isles_signaling::{CloseReason, DeviceKey, KeeperState, NetEvent, Route, VisitError};
use isles_wire::{Code, IslandId, Lane, LinkId};

#[derive(Clone)]
pub struct Net;

impl Net {
    pub fn start(_device: DeviceKey, _name: &str, _wake: impl Fn() + 'static) -> Net {
        Net
    }
    pub fn next_event(&self) -> Option<NetEvent> {
        None
    }
    pub fn tick(&self) {}
    pub fn set_name(&self, _name: &str) {}
    pub fn host(&self, _island: IslandId) {}
    pub fn visit(&self, _code: Code) {}
    pub fn leave(&self) {}
    pub fn send(&self, _link: LinkId, _lane: Lane, _bytes: Vec<u8>) {}
    pub fn close(&self, _link: LinkId) {}
    pub fn route(&self, _link: LinkId) -> Option<Route> {
        None
    }
    pub fn keeper(&self) -> KeeperState {
        KeeperState::Away
    }
}
