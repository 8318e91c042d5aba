//! Players without a browser. Each is the page's own client and engine, on tokio's sockets and webrtc-rs.

pub mod bots;
mod check_in;
mod clock;
pub mod ctb;
mod custody;
pub mod files;
mod folder;
pub mod friend;
mod homestead;
pub mod host;
mod key_file;
pub mod model;
mod pace;
mod platform;
mod rtc;
mod talk;
mod web;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use check_in::Dialler;
pub use clock::{Clock, WallClock};
pub use folder::Folder;
pub use key_file::read_key;
pub use pace::{Beat, Pace, random};
pub use platform::{KeeperUrl, Ports, Reach};
pub use web::Secret;

/// What an AI peer starts with.
pub struct SetUp<Settings> {
    pub dialler: Dialler,
    pub folder: Folder,
    pub keys: model::Keys,
    /// For the admin's form, until that has been saved.
    pub suggested: Settings,
}

/// What these locks guard is never left half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
