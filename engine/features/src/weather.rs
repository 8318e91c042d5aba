//! One spell of weather follows another, by chance.

use isles_catalog::Count;
use isles_island::players::Player;
use isles_island::sky::{self, Forecast, Weather};
use isles_island::{Island, Phase, Rules, chance, rewards};
use isles_wire::Millis;

/// In a hundred spells. Every wet one is followed by a rainbow, which is not counted.
const ODDS: [(Weather, u64); 3] = [(Weather::Clear, 55), (Weather::Cloudy, 25), (Weather::Wet, 20)];

pub fn register(rules: &mut Rules) {
    rules.settle::<Forecast>(|island| begin(island, Weather::Clear));
    rules.tick(Phase::Decide, move_on);
}

fn move_on(island: &mut Island) {
    let present = island.get::<Forecast>(&()).copied().unwrap_or_default();
    if island.clock() >= present.until {
        let next = if present.weather == Weather::Wet { Weather::Rainbow } else { roll(island) };
        begin(island, next);
        if next == Weather::Rainbow {
            let watchers: Vec<_> = island.rows::<Player>().iter().map(|&(slot, _)| slot).collect();
            watchers.into_iter().for_each(|slot| rewards::count(island, slot, Count::Rainbows, 1));
        }
    }
}

fn roll(island: &mut Island) -> Weather {
    let is_dry = sky::climate(island).is_scorching();
    let odds = ODDS.into_iter().filter(|&(weather, _)| !(is_dry && weather == Weather::Wet));
    let mut left = chance::draw(island) % odds.clone().map(|(_, share)| share).sum::<u64>();
    for (weather, share) in odds {
        let Some(rest) = left.checked_sub(share) else { return weather };
        left = rest;
    }
    Weather::Clear
}

fn begin(island: &mut Island, weather: Weather) {
    let (shortest_s, longest_s) = match weather {
        Weather::Clear => (180, 360),
        Weather::Cloudy => (120, 240),
        Weather::Wet => (90, 180),
        Weather::Rainbow => (70, 110),
    };
    let lasts = Millis((shortest_s + chance::draw(island) % (longest_s - shortest_s + 1)) * 1000);
    island.put((), Forecast { weather, until: island.clock() + lasts });
}
