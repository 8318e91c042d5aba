//! The game in real browsers. Run these with `scripts/check`, which builds the page first.
#![cfg(test)]

mod admin;
mod adventure;
mod ai_friend;
mod animals;
mod arcade;
mod authoring;
mod building;
mod builds;
mod company;
mod cooking;
mod ctb;
mod defense;
mod dragon;
mod drawing;
mod drawing_boards;
mod driver;
mod finding;
mod firefox;
mod furniture;
mod game_table;
mod garden;
mod gashapon;
mod handover;
mod harness;
mod hearing;
mod hide_and_seek;
mod hud;
mod isle;
mod keys;
mod lawn;
mod lesson;
mod live;
mod live_reload;
mod logins;
mod looks;
mod mending;
mod mining;
mod monsters;
mod offline;
mod packaged;
mod peers;
mod piano;
mod portal;
mod puzzle;
mod racing;
mod reporting;
mod resting;
#[cfg(target_os = "linux")]
mod routers;
mod safety;
mod school;
mod seeing;
mod shelf;
mod shop;
#[path = "../../../../peers/tests/peers/stand_ins/mod.rs"]
#[expect(dead_code, reason = "the native peers' own tests use the rest")]
mod stand_ins;
mod together;
mod touch;
mod toys;
mod tv;
mod updating;
mod vehicles;
mod webkit;
mod worlds;
