//! The native peers, with a real keeper on loopback. They make no direct links here: the browser tests do that.
#![cfg(test)]

mod bots;
mod caretaker;
mod ctb;
mod files;
mod friend;
mod isle;
mod make_believe;
mod model;
mod models;
mod program;
mod stand_ins;
mod village;
