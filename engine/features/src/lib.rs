//! The rules of the game, one module for each feature. None holds state, and none imports another.

pub mod boiling;
pub mod chairs;
pub mod desk_chairs;
pub mod doors;
pub mod emotes;
pub mod farming;
pub mod home;
pub mod homecoming;
pub mod house_rules;
pub mod keep_open;
pub mod looks;
pub mod mending;
pub mod orchard;
pub mod plants;
pub mod player_limit;
pub mod song;
pub mod talk;
pub mod tea_parties;
pub mod tents;
pub mod time_rule;
pub mod tools;
pub mod treasures;
pub mod visitors;
pub mod water;
pub mod weather;
pub mod whereabouts;
