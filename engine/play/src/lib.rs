//! Playing: a [`Host`] runs an island, and every player, the hosting page's too, sees it through a [`Replica`].
//!
//! Both take the time and a peer's bytes, and give back bytes to send. A [`Stay`] ties them to a network, and goes
//! on through changes of link and of host.

pub mod bot;
mod courier;
mod display;
pub mod examples;
mod host;
mod protocol;
mod replica;
pub mod stages;
mod stay;
mod will;

use std::rc::Rc;

pub use courier::{Courier, Errand};
pub use display::{Display, Shown};
pub use host::{Host, Outgoing, TICK, Terms, books};
use isles_features as features;
use isles_island::Rules;
pub use protocol::{Introduction, OUTDATED, Ticket};
pub use replica::{Event, Glimpse, Replica, Walker};
pub use stay::{Ending, Isle, PATIENCE, Residence, Stay, Traveller, Turn, Vigil, Waiting};

const FEATURES: &[fn(&mut Rules)] = &[
    features::adventure::register,
    features::animals::register,
    features::arcade::register,
    features::boiling::register,
    features::bombs::register,
    features::broadcast_station::register,
    features::chairs::register,
    features::cooking::register,
    features::defense::register,
    features::desk_chairs::register,
    features::digger::register,
    features::doors::register,
    features::dragon::register,
    features::drawing::register,
    features::emotes::register,
    features::farming::register,
    features::game_table::register,
    features::gashapon::register,
    features::gifts::register,
    features::hide_and_seek::register,
    features::home::register,
    features::homecoming::register,
    features::house_rules::register,
    features::isle::register,
    features::jewels::register,
    features::keep_open::register,
    features::lava::register,
    features::looks::register,
    features::mending::register,
    features::monster_gashapon::register,
    features::monsters::register,
    features::mower::register,
    features::office::register,
    features::orchard::register,
    features::pets::register,
    features::piano::register,
    features::plants::register,
    features::player_limit::register,
    features::races::register,
    features::round_button::register,
    features::school::register,
    features::song::register,
    features::swings::register,
    features::talk::register,
    features::tea_parties::register,
    features::tents::register,
    features::time_rule::register,
    features::tools::register,
    features::treasures::register,
    features::tv::register,
    features::vehicles::register,
    features::visitors::register,
    features::water::register,
    features::weather::register,
    features::whereabouts::register,
    features::worlds::register,
];

/// The whole game.
pub fn rules() -> Rc<Rules> {
    Rc::new(rules_with(|_| {}))
}

/// The whole game, and one more feature.
pub fn rules_with(extra: fn(&mut Rules)) -> Rules {
    Rules::new(&[FEATURES, &[host::register, extra]].concat())
}
