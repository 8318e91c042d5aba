//! The sky, as the clock and the TV tell of it.

use isles_island::sky::{DAWN_HOUR, DUSK_HOUR, Weather};
use isles_terrain::Kind;
use isles_ui::t;

/// From 0 as the sun or the moon rises to 1 as it sets.
pub(crate) fn arc(hour: f32) -> f32 {
    let is_day = (DAWN_HOUR..DUSK_HOUR).contains(&hour);
    let (rise, span) =
        if is_day { (DAWN_HOUR, DUSK_HOUR - DAWN_HOUR) } else { (DUSK_HOUR, 24.0 + DAWN_HOUR - DUSK_HOUR) };
    (hour + 24.0 - rise) % 24.0 / span
}

pub(crate) fn weather_label(weather: Weather, climate: Kind) -> (&'static str, &'static str) {
    match (weather, climate) {
        (Weather::Clear, _) => ("", t("Clear")),
        (Weather::Cloudy, _) => ("☁️", t("Cloudy")),
        (Weather::Wet, Kind::Snowy) => ("❄️", t("Snow")),
        (Weather::Wet, Kind::Candy) => ("🍬", t("Sprinkles")),
        (Weather::Wet, _) => ("🌧️", t("Rain")),
        (Weather::Rainbow, _) => ("🌈", t("Rainbow")),
    }
}
