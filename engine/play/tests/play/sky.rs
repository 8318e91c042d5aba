//! Weather, the owner's time rule, and water on a Volcano.

use isles_catalog::{BlockId, Count};
use isles_features::time_rule::SetTime;
use isles_island::sky::{self, Forecast, Time, Weather};
use isles_island::{Island, Refusal, about, file};
use isles_play::Event;
use isles_profile::Tally;
use isles_terrain::{Kind, Size};
use isles_wire::Millis;

use crate::party::*;

fn island_of(kind: Kind) -> Island {
    make(isles_play::rules(), kind, Size::Cozy, "Test Cove")
}

fn forecast(island: &Island) -> Forecast {
    *island.get(&()).unwrap()
}

fn reopened(party: &Party) -> Island {
    file::open(isles_play::rules(), &file::save(party.island())).unwrap()
}

/// Each with its length in seconds.
fn spells(kind: Kind) -> Vec<(Weather, u64)> {
    let mut island = island_of(kind);
    let next = |_| {
        let Forecast { weather, until } = forecast(&island);
        let lasts = until.since(island.clock());
        island.pass_time(lasts);
        island.tick();
        island.take_changes();
        (weather, lasts.0 / 1000)
    };
    (0..3_000).map(next).collect()
}

#[test]
fn each_weather_lasts_its_time_and_comes_as_often_as_its_odds() {
    let spells = spells(Kind::Sunny);
    let rolled = spells.iter().filter(|spell| spell.0 != Weather::Rainbow).count();
    for (weather, seconds, percent) in [
        (Weather::Clear, 180..=360, 55),
        (Weather::Cloudy, 120..=240, 25),
        (Weather::Wet, 90..=180, 20),
        (Weather::Rainbow, 70..=110, 20),
    ] {
        let lengths: Vec<_> = spells.iter().filter(|spell| spell.0 == weather).map(|spell| spell.1).collect();
        assert!(lengths.iter().all(|length| seconds.contains(length)), "{weather:?}");
        assert!((lengths.len() * 100 / rolled).abs_diff(percent) <= 3, "{weather:?} {} times", lengths.len());
    }
}

#[test]
fn an_island_starts_clear_and_a_rainbow_follows_wet_weather_and_nothing_else() {
    let spells = spells(Kind::Candy);
    assert_eq!(spells[0].0, Weather::Clear);
    assert!(spells.windows(2).all(|pair| (pair[0].0 == Weather::Wet) == (pair[1].0 == Weather::Rainbow)));
}

#[test]
fn a_volcano_is_clear_or_cloudy_and_never_wet() {
    let spells = spells(Kind::Volcano);
    assert!(spells.iter().all(|spell| matches!(spell.0, Weather::Clear | Weather::Cloudy)));
    assert!(spells.iter().any(|spell| spell.0 == Weather::Cloudy));
}

#[test]
fn friends_see_the_same_weather_which_is_saved_and_is_no_change_of_theirs() {
    let mut island = flat_land();
    island.put((), Forecast { weather: Weather::Wet, until: Millis(2_000) });
    let mut party = Party::of_two_on(island);
    assert_eq!(sky::weather(party.view(FRIEND)), Weather::Wet);
    let changes = about::changes_this_spell(party.island());
    party.wait(2_500);
    assert_eq!(sky::weather(party.view(FRIEND)), Weather::Rainbow);
    assert_eq!(about::changes_this_spell(party.island()), changes);
    assert!(
        party.pages[FRIEND].events.iter().any(|event| matches!(event, Event::Earned(Tally::Did(Count::Rainbows), 1)))
    );
    assert_eq!(forecast(&reopened(&party)), forecast(party.island()));
}

#[test]
fn a_day_is_fourteen_minutes_of_light_and_four_of_dark() {
    let island = flat_land();
    let dark_minutes = (0..18).filter(|minute| sky::is_night(&island, Millis(minute * 60_000 + 1)));
    assert_eq!(dark_minutes.collect::<Vec<_>>(), [11, 12, 13, 14]);
    assert_eq!(sky::hour(&island, Millis(18 * 60_000)), sky::hour(&island, Millis(0)));
}

#[test]
fn only_the_owner_makes_it_always_night_or_always_day_and_the_rule_is_saved() {
    let mut party = Party::of_two();
    let (morning, midnight) = (Millis(0), Millis(13 * 60_000));
    assert_eq!(party.ask(FRIEND, &SetTime(Time::AlwaysNight)), Err(Refusal::OWNER_ONLY));
    assert!(!sky::is_night(party.view(FRIEND), morning));
    party.act(OWNER, &SetTime(Time::AlwaysNight));
    assert!(sky::is_night(party.view(FRIEND), morning) && sky::is_night(&reopened(&party), morning));
    party.act(OWNER, &SetTime(Time::AlwaysDay));
    assert!(!sky::is_night(party.view(FRIEND), midnight));
    party.act(OWNER, &SetTime(Time::Cycle));
    assert!(sky::is_night(party.view(FRIEND), midnight));
}

#[test]
fn water_boils_off_a_volcano_in_about_ten_seconds_and_stays_elsewhere() {
    for (kind, left) in [(Kind::Volcano, BlockId::AIR), (Kind::Snowy, BlockId::WATER)] {
        let mut party = Party::of_two_on(island_of(kind));
        let at = party.at(0, 0, 3);
        party.act(FRIEND, &place(BlockId::WATER, at));
        party.wait(8_500);
        assert_eq!(party.block(at), BlockId::WATER);
        party.wait(3_000);
        assert_eq!(party.block(at), left);
        party.assert_all_agree();
    }
}

#[test]
fn boiling_goes_on_after_a_reopening_and_spares_a_brick_put_in_the_waters_place() {
    let mut party = Party::of_two_on(island_of(Kind::Volcano));
    let (puddle, bricked) = (party.at(0, 0, 3), party.at(2, 0, 3));
    for stroke in [place(BlockId::WATER, puddle), place(BlockId::WATER, bricked), place(BlockId::BRICK_RED, bricked)] {
        party.act(OWNER, &stroke);
    }
    let mut party = Party::of_two_on(reopened(&party));
    party.wait(11_500);
    assert_eq!([party.block(puddle), party.block(bricked)], [BlockId::AIR, BlockId::BRICK_RED]);
}
