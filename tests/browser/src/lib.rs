//! Plays the game in real browsers, as a child would: by what is on the screen, with a mouse, fingers and keys.
//!
//! A [`Home`] is a keeper serving the page. A [`Page`] is one player's Chromium and [`Driven`] is another's WebKit or Firefox;
//! both are a [`Player`]. Every method waits for what it needs, and panics with what it saw if that never comes.

mod author;
mod chromium;
mod game;
mod home;
#[cfg(target_os = "linux")]
mod house;
mod player;
mod preamble;
mod process;
mod stand_in;
mod static_host;
mod wait;
mod webdriver;

pub use author::Author;
pub use chromium::{Device, Finger, Page, Screen};
pub use game::Game;
pub use home::{Home, checkout, free_port, own_address, site_url};
#[cfg(target_os = "linux")]
pub use house::House;
pub use isles_keeper::admin::shell::Verb;
pub use player::{Beast, Craft, Friend, Inspection, Player, Point, Rider};
pub use process::Process;
pub use stand_in::StandIn;
pub use static_host::StaticHost;
pub use wait::until;
pub use webdriver::Driven;
