//! The race track and the fun park.

use glam::Vec3;
use isles_browser_tests::{Device, Game, Home, Page, Player, until};
use isles_catalog::Vehicle;
use isles_features::races;
use isles_island::about::About;
use isles_island::fleet::Motion;
use isles_island::{Island, Spot};
use isles_terrain::Kind;

use crate::driver::Driver;
use crate::lawn::*;
use crate::vehicles::sights;

/// A new island on which everyone starts this far from the first of these.
fn beside(kind: Kind, vehicle: Vehicle, away: Vec3) -> Island {
    let mut island = new_island(kind);
    let (_, motion) = *island.rows::<Motion>().iter().find(|(_, motion)| motion.kind == vehicle).unwrap();
    island.update((), |about: &mut About| about.start = Spot::of((motion.to.0.position() + away).as_ivec3()));
    island
}

fn has_done(page: &Page, laps: u8) -> bool {
    let sign: String = page.read("document.querySelector('.race').innerText");
    !(1..=laps).any(|lap| sign.contains(&format!("Lap {lap}/")))
}

#[test]
fn two_friends_line_up_with_the_robots_race_three_laps_and_are_both_placed() {
    let home = Home::start();
    let island = beside(Kind::Racing, Vehicle::Kart, Vec3::new(-1.0, 0.0, -2.0));
    let oval = races::oval(&island).unwrap();
    let (mina, theo) = (hosting(&home, Device::COMPUTER, &island), Page::open(&home.url(), Device::COMPUTER));
    theo.visit(&mina);
    mina.press("Drive");
    mina.press("Race!");
    theo.sees("Hop in a go-kart!");
    theo.press("Drive");
    let drivers = [&mina, &theo].map(|page| Driver::at(page));
    for driver in &drivers {
        driver.page.sees("Lap 1/3");
        sights(driver.page, Vehicle::Kart, |kart| kart.has_robot);
    }
    for laps in 1..=races::LAPS {
        until(&format!("both to finish lap {laps}"), || {
            let drive = |driver: &Driver| {
                driver.steer(|feet| Some(oval.at(oval.locate(feet).0 + 8.0, 0.0).0));
                has_done(driver.page, laps)
            };
            let done = drivers.each_ref().map(drive);
            (done == [true; 2]).then_some(()).ok_or(format!("{done:?}"))
        });
    }
    let result = |page: &Page| {
        page.finds_that("!!document.querySelector('.race-result .mine .race-time')");
        page.read::<String>("document.querySelector('.race-result').innerText")
    };
    assert_eq!(result(&mina), result(&theo));
}

#[test]
fn the_ferris_wheel_is_hopped_on_with_nobody_driving_and_carries_its_rider_up() {
    let home = Home::start();
    let mina = hosting(&home, Device::TABLET, &beside(Kind::FunPark, Vehicle::FerrisWheel, Vec3::ZERO));
    mina.press("Hop on");
    sights(&mina, Vehicle::FerrisWheel, |it| it.riders.iter().any(|rider| rider.position[1] > it.position[1] + 3.0));
    mina.press("Get out");
    sights(&mina, Vehicle::FerrisWheel, |it| it.riders.is_empty());
}
