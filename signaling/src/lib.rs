//! How pages find each other.

mod events;

pub use events::{CloseReason, KeeperState, NetEvent, Route, VisitError};

#[derive(Clone)]
pub struct DeviceKey([u8; 32]);

impl DeviceKey {
    pub fn from_seed(seed: [u8; 32]) -> DeviceKey {
        DeviceKey(seed)
    }

    pub fn player(&self) -> isles_wire::PlayerId {
        isles_wire::PlayerId(std::array::from_fn(|at| self.0[at]))
    }
}
