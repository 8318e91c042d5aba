//! How pages find each other and keep talking.
//!
//! [`protocol`], [`errands`] and [`keys`] are what a page and the keeper agree on. [`grants`], [`rates`] and [`link`]
//! hold the rules, free of I/O. [`Client`] ties them to a libp2p [`Connection`], on whatever sockets its [`Platform`] supplies.

mod client;
mod connection;
pub mod errands;
mod framed;
pub mod grants;
pub mod json;
pub mod keys;
pub mod link;
pub mod protocol;
pub mod rates;
pub mod stun;
#[cfg(not(target_arch = "wasm32"))]
pub mod websocket;

pub use client::{Answers, Claimant, Client, Credentials, Direct, DirectEvent, Platform, Side};
pub use connection::{Connection, Socket, Stream};
pub use framed::Framed;
pub use isles_wire::net::{CloseReason, KeeperState, NetEvent, Network, Route, VisitError};
pub use keys::DeviceKey;
