//! The game in real browsers. Run these with `scripts/check`, which builds the page first.
#![cfg(test)]

mod admin;
mod animals;
mod building;
mod company;
mod drawing;
mod finding;
mod firefox;
mod furniture;
mod garden;
mod handover;
mod harness;
mod hearing;
mod hud;
mod keys;
mod lawn;
mod lesson;
mod live_reload;
mod logins;
mod looks;
mod mending;
mod mining;
mod offline;
mod packaged;
mod peers;
mod racing;
mod reporting;
mod resting;
#[cfg(target_os = "linux")]
mod routers;
mod safety;
mod seeing;
mod shelf;
mod shop;
mod together;
mod touch;
mod toys;
mod updating;
mod vehicles;
mod webkit;
