//! What belongs to a player and goes with them from island to island.

mod emote;
pub mod levels;
pub mod look;
mod progress;

pub use emote::Emote;
pub use look::Look;
pub use progress::{BASKET_HOLDS, Progress, Tally};
