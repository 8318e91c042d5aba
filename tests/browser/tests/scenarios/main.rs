//! The game in real browsers. Run these with `scripts/check`, which builds the page first.
#![cfg(test)]

mod harness;
mod live_reload;
mod packaged;
mod together;
mod webkit;
