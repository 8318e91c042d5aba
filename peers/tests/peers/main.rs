//! The native peers, with a real keeper on loopback. They make no direct links here: the browser tests do that.
#![cfg(test)]

mod bots;
mod caretaker;
mod isle;
mod program;
mod village;
