//! The game's rules, played by real hosts and replicas on a simulated clock and network.
#![cfg(test)]

mod agreeing;
mod animals;
mod crowds;
mod doors;
mod edits;
mod files;
mod furniture;
mod garden;
mod gear;
mod homecoming;
mod jewels;
mod joining;
mod keeping_open;
mod ledger;
mod looks;
mod mending;
mod moving;
mod party;
mod pets;
mod races;
mod rewards;
mod seats;
mod sky;
mod song;
mod stamps;
mod store;
mod talk;
mod tools;
mod undo;
mod vehicles;
mod visitors;
