//! What belongs to a player and goes with them from island to island.

mod emote;
pub mod look;

pub use emote::Emote;
pub use look::Look;
