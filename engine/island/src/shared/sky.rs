//! The time of day and the weather, which the page draws and many features heed.

use isles_terrain::Kind;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::about::About;
use crate::{Audience, Island, Row, Rules};

pub const DAYLIGHT: Millis = Millis(14 * 60_000);
pub const DARKNESS: Millis = Millis(4 * 60_000);
pub const DAWN_HOUR: f32 = 6.0;
pub const DUSK_HOUR: f32 = 20.0;
/// A new island starts in mid-morning.
const FIRST_MORNING: Millis = Millis(3 * 60_000);

/// The owner's rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Time {
    #[default]
    Cycle,
    AlwaysDay,
    AlwaysNight,
}

impl Row for Time {
    type Key = ();
    const NAME: &'static str = "time";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Cloudy,
    /// Rain, snow or sprinkles, by the kind of island.
    Wet,
    Rainbow,
}

/// The present weather, by the island's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub weather: Weather,
    pub until: Millis,
}

impl Row for Forecast {
    type Key = ();
    const NAME: &'static str = "weather";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Time>();
    rules.table::<Forecast>();
}

/// From 0 up to 24. A page's copy of the island has a `clock` that stands still between updates, so it brings its own.
pub fn hour(island: &Island, clock: Millis) -> f32 {
    let since_dawn = Millis((clock + FIRST_MORNING).0 % (DAYLIGHT + DARKNESS).0);
    let light_hours = DUSK_HOUR - DAWN_HOUR;
    match island.get::<Time>(&()).copied().unwrap_or_default() {
        Time::AlwaysDay => 11.0,
        Time::AlwaysNight => 0.0,
        Time::Cycle if since_dawn < DAYLIGHT => DAWN_HOUR + light_hours * since_dawn.seconds() / DAYLIGHT.seconds(),
        Time::Cycle => {
            (DUSK_HOUR + (24.0 - light_hours) * since_dawn.since(DAYLIGHT).seconds() / DARKNESS.seconds()) % 24.0
        }
    }
}

pub fn is_night(island: &Island, clock: Millis) -> bool {
    !(DAWN_HOUR..DUSK_HOUR).contains(&hour(island, clock))
}

pub fn weather(island: &Island) -> Weather {
    island.get::<Forecast>(&()).map_or(Weather::Clear, |forecast| forecast.weather)
}

/// Sunny, for a kind from a later build.
pub fn climate(island: &Island) -> Kind {
    island.get::<About>(&()).and_then(|about| Kind::from_key(&about.kind)).unwrap_or_default()
}
