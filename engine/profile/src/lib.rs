//! What belongs to a player and goes with them from island to island.

pub mod look;

pub use look::Look;
