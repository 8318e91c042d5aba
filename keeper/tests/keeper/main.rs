//! A real keeper on loopback, and real clients.
#![cfg(test)]

mod codes;
mod database;
mod files;
mod http;
mod program;
mod socket;
mod stun;
mod town;
mod visits;
