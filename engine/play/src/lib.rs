//! Playing: a [`Host`] runs an island, and every player, the hosting page's too, sees it through a [`Replica`].
//!
//! Both take the time and a peer's bytes, and give back bytes to send.

mod host;
mod protocol;
mod replica;

use std::rc::Rc;

pub use host::{Heir, Host, Outgoing, TICK};
use isles_features::{
    boiling, chairs, doors, emotes, house_rules, looks, plants, talk, time_rule, tools, water, weather, whereabouts,
};
use isles_island::Rules;
pub use protocol::OUTDATED;
pub use replica::{Event, Glimpse, Replica, Walker};

const FEATURES: &[fn(&mut Rules)] = &[
    boiling::register,
    chairs::register,
    doors::register,
    emotes::register,
    house_rules::register,
    looks::register,
    plants::register,
    talk::register,
    time_rule::register,
    tools::register,
    water::register,
    weather::register,
    whereabouts::register,
];

/// The whole game.
pub fn rules() -> Rc<Rules> {
    Rc::new(rules_with(|_| {}))
}

/// The whole game, and one more feature.
pub fn rules_with(extra: fn(&mut Rules)) -> Rules {
    Rules::new(&[FEATURES, &[host::register, extra]].concat())
}
