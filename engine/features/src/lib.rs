//! The rules of the game, one module for each feature. None holds state, and none imports another.

pub mod boiling;
pub mod chairs;
pub mod doors;
pub mod emotes;
pub mod house_rules;
pub mod looks;
pub mod plants;
pub mod talk;
pub mod time_rule;
pub mod tools;
pub mod water;
pub mod weather;
pub mod whereabouts;
