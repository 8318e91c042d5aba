//! The one store of an island's state, and the mechanisms that features share.
//!
//! A feature adds tables and plain functions to [`Rules`]. Whatever they write to an [`Island`] is journalled, and
//! roll-backs, deltas, welcomes and saves all derive from that.

pub mod file;
mod refusal;
mod rules;
mod shared;
mod space;
mod store;

pub use refusal::{Outcome, Refusal};
pub use rules::{Command, CommandId, Phase, Rules};
pub use shared::{
    about, acting, allowance, beside, bodies, chance, circles, creatures, dizziness, drawings, edits, fleet, foes,
    handiwork, health, ledger, lessons, names, pastimes, players, post, quests, rewards, rounds, seats, sky, steering,
    timers,
};
pub use space::{Point, Spot};
pub use store::{Audience, Brief, Change, Changes, Island, Portrait, Row, RowChange, RowId, Slot, Snapshot, Viewer};
