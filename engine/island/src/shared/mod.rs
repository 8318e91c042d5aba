//! The mechanisms that features share, each written once.

pub mod about;
pub mod acting;
pub mod allowance;
pub mod beside;
pub mod bodies;
pub mod chance;
pub mod circles;
pub mod creatures;
pub mod dizziness;
pub mod drawings;
pub mod edits;
pub mod fleet;
pub mod foes;
pub mod handiwork;
pub mod health;
pub mod ledger;
pub mod lessons;
pub mod names;
pub mod pastimes;
pub mod players;
pub mod post;
pub mod quests;
pub mod rewards;
pub mod rounds;
pub mod seats;
pub mod sky;
pub mod steering;
mod strides;
pub mod timers;

use crate::Rules;

pub(crate) const ALL: &[fn(&mut Rules)] = &[
    crate::file::register,
    about::register,
    acting::register,
    allowance::register,
    beside::register,
    bodies::register,
    chance::register,
    circles::register,
    creatures::register,
    dizziness::register,
    drawings::register,
    fleet::register,
    foes::register,
    handiwork::register,
    health::register,
    ledger::register,
    lessons::register,
    pastimes::register,
    players::register,
    post::register,
    quests::register,
    rewards::register,
    rounds::register,
    seats::register,
    sky::register,
    timers::register,
];
