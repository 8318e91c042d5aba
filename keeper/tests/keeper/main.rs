//! A real keeper on loopback, and real clients.
#![cfg(test)]

mod admin;
mod ai;
mod air;
mod asking;
mod backups;
mod codes;
mod company;
mod copies;
mod database;
mod disasters;
mod displays;
mod files;
mod galleries;
mod handover;
mod http;
mod https;
mod ice_servers;
mod ideas;
mod isle;
mod limits;
mod logins;
mod program;
mod ranking;
mod recovery;
mod reports;
mod screen_time;
mod shell;
mod socket;
mod stamps;
mod stun;
mod town;
mod visits;
mod worlds;
