//! The game's rules, played by real hosts and replicas on a simulated clock and network.
#![cfg(test)]

mod agreeing;
mod doors;
mod edits;
mod files;
mod furniture;
mod garden;
mod joining;
mod looks;
mod moving;
mod party;
mod rewards;
mod seats;
mod sky;
mod song;
mod stamps;
mod store;
mod talk;
mod tools;
mod undo;
mod visitors;
