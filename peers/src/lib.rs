//! Players without a browser. Each is the page's own client and engine, on tokio's sockets and webrtc-rs.

pub mod bots;
mod custody;
pub mod host;
mod pace;
mod platform;
mod rtc;

pub use pace::{Beat, Pace, random};
pub use platform::{KeeperUrl, Ports, Reach};
