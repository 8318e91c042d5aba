//! A real keeper on loopback, and real clients.
#![cfg(test)]

mod admin;
mod asking;
mod codes;
mod company;
mod copies;
mod database;
mod files;
mod http;
mod logins;
mod program;
mod ranking;
mod reports;
mod screen_time;
mod socket;
mod stun;
mod town;
mod visits;
