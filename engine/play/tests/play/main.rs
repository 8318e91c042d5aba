//! The game's rules, played by real hosts and replicas on a simulated clock and network.

mod agreeing;
mod doors;
mod edits;
mod files;
mod joining;
mod looks;
mod moving;
mod party;
mod seats;
mod sky;
mod store;
mod talk;
mod tools;
mod undo;
