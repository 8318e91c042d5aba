//! Published worlds, apart from any island: what an author makes, what its pieces do, and what is saved of play.

pub mod acts;
pub mod check;
mod directory;
pub mod formula;
pub mod limits;
mod manifest;
mod progress;
mod save;
pub mod scenes;
mod script;

pub use manifest::*;
pub use save::*;
