use glam::{IVec2, ivec3};
use isles_catalog::{BlockId, Cell};
use isles_island::sky::Weather;
use isles_render::{Mood, SHOWER_SIDE, Sky, roofs};
use isles_terrain::Kind;
use isles_voxels::Grid;

fn at(hour: f32) -> Mood {
    Mood::of(Sky { hour, ..Sky::MIDDAY })
}

#[test]
fn the_sun_is_up_by_day_and_the_moon_by_night_which_is_still_light_enough_to_build_in() {
    let (noon, midnight) = (at(12.0), at(0.0));
    assert!(noon.night == 0.0 && noon.sun.y > 0.0 && noon.moon.y < 0.0);
    assert!(midnight.night == 1.0 && midnight.sun.y < 0.0 && midnight.moon.y > 0.0);
    assert!((0.45..0.7).contains(&(midnight.light().length() / noon.light().length())));
}

#[test]
fn moonlit_snow_is_far_brighter_and_whiter_than_its_shadows_even_while_it_snows() {
    for weather in [Weather::Clear, Weather::Wet] {
        let mood = Mood::of(Sky { hour: 0.0, weather, climate: Kind::Snowy });
        let (shade, lit) = (mood.light(), mood.light() + mood.direct_light());
        assert!(lit.y > 1.5 * shade.y && lit.x / lit.z > 1.15 * shade.x / shade.z);
    }
}

#[test]
fn the_horizon_glows_warm_at_sunrise_and_sunset_only() {
    let is_warm = |hour| at(hour).horizon().x > at(hour).horizon().z + 0.2;
    assert_eq!([0.0, 6.3, 12.0, 19.4].map(is_warm), [false, true, false, true]);
}

#[test]
fn no_minute_of_the_day_jumps_from_the_one_before() {
    for minute in 0..24 * 60 {
        let [before, after] = [minute, (minute + 1) % (24 * 60)].map(|minute| at(minute as f32 / 60.0));
        assert!(before.horizon().distance(after.horizon()) < 0.03 && (before.night - after.night).abs() < 0.03);
    }
}

#[test]
fn each_kind_has_a_sky_of_its_own() {
    let kinds = [Kind::Sunny, Kind::Snowy, Kind::Candy, Kind::Volcano];
    let horizons = kinds.map(|climate| Mood::of(Sky { climate, ..Sky::MIDDAY }).horizon());
    assert!((0..4).all(|one| (0..one).all(|other| horizons[one].distance(horizons[other]) > 0.1)));
}

#[test]
fn rain_and_a_sudden_night_ease_in_and_arrive() {
    let (mut mood, wanted) = (at(12.0), Mood::of(Sky { hour: 0.0, weather: Weather::Wet, ..Sky::MIDDAY }));
    mood.ease_towards(&wanted, 0.1);
    assert!([mood.wet, mood.night, mood.overcast].iter().all(|amount| (0.01..0.15).contains(amount)));
    (0..200).for_each(|_| mood.ease_towards(&wanted, 0.1));
    assert_eq!((mood.wet, mood.night), (1.0, 1.0));
}

#[test]
fn rain_stops_at_a_roof_of_glass_but_not_at_a_flower() {
    let mut grid = Grid::new(32);
    for (x, top) in [(4, BlockId::GLASS), (5, BlockId::TULIP)] {
        grid.set(ivec3(x, 22, 3), Cell::of(BlockId::GRASS));
        grid.set(ivec3(x, 30, 3), Cell::of(top));
    }
    let second_row = &roofs(&grid, IVec2::new(4, 2))[SHOWER_SIDE as usize..];
    assert_eq!([second_row[0][0], second_row[1][0]], [31, 23]);
}
