//! Afternoons on a simulated network, each made from one seed.
//!
//! The stays, links, claims and granting rules are the game's own. Sockets, storage and time are not.
#![cfg(test)]

mod afternoon;
mod checks;
mod dice;
mod guest_book;
mod keeper;
mod net;
mod page;
mod runs;
mod wires;
mod world;
