//! Adventure islands.

use glam::{IVec3, Vec3};
use isles_browser_tests::{Device, Game, Home, Page, Player, Point, until};
use isles_catalog::BlockId;
use isles_features::adventure::{self, Camp, CampId};
use isles_island::about::About;
use isles_island::{Island, Spot};
use isles_render::Camera;
use isles_terrain::Kind;

use crate::driver::Driver;
use crate::lawn::*;

/// An adventure whose start is this far from one camp's flag, outside its gate, and that flag.
pub fn outside(kind: Kind, out: i32, is_it: fn(&Camp) -> bool) -> (Island, Vec3) {
    let mut island = new_island(kind);
    adventure::begin(&mut island);
    let &(_, camp): &(CampId, Camp) = island.rows().iter().find(|(_, camp)| is_it(camp)).unwrap();
    let is_the_path = |at: IVec3| island.grid().get(at - IVec3::Y).block() == BlockId::PEBBLES;
    let ways = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
    let way = ways.into_iter().find(|way| is_the_path(camp.flag.cell() + way * (camp.fort().radius() + 2))).unwrap();
    island.update((), |about: &mut About| about.start = Spot::of(camp.flag.cell() + way * out));
    (island, camp.flag.floor())
}

fn says(words: &str) -> String {
    format!("document.body.innerText.includes({words:?})")
}

/// Keeps to the middle of the gate on the way in. Inside, it goes for `goal`.
fn heads_for(driver: &Driver, flag: Vec3, goal: Vec3, near: f32) {
    driver.steer(|feet| {
        let out = (feet - flag).with_y(0.0);
        let along = if out.x.abs() > out.z.abs() { Vec3::X } else { Vec3::Z };
        let in_the_gate = flag + along * (out.dot(along) - 2.0 * out.dot(along).signum());
        if out.length() > 6.4 && goal.distance(feet) > 3.0 {
            Some(in_the_gate)
        } else {
            Some(goal).filter(|it| it.with_y(feet.y).distance(feet) > near)
        }
    });
}

/// Whoever stands here, unless they are off the screen or behind a button.
fn taps_if_seen(page: &Page, feet: Vec3) {
    let seen = page.inspect();
    let camera = Camera::new(seen.camera.into(), seen.camera_target.into());
    if let Some(at) = camera.project(feet + Vec3::Y * 0.45, page.read("[innerWidth, innerHeight]"))
        && page.read(&format!("document.elementFromPoint({}, {})?.tagName == 'CANVAS'", at.x, at.y))
    {
        page.tap_blindly(Point { x: at.x.into(), y: at.y.into() });
    }
}

fn nearest_guard(page: &Page, flag: Vec3) -> Option<Vec3> {
    let (all, feet): (Vec<Vec3>, _) = (page.read("isles.inspect().monsters.map((it) => it.position)"), page.feet());
    all.into_iter().filter(|it| it.distance(flag) < 11.0).min_by_key(|it| (it.distance(feet) * 9.0) as u32)
}

/// One moment of bopping the nearest monster, or with none, of going to the flag.
fn fights(driver: &Driver, flag: Vec3) {
    let nearest = nearest_guard(driver.page, flag);
    heads_for(driver, flag, nearest.unwrap_or(flag), if nearest.is_some() { 0.8 } else { 2.0 });
    if nearest.is_some_and(|it| it.distance(driver.page.feet()) < 2.4) {
        driver.page.press_key("KeyX");
    }
}

#[test]
fn adventure_in_make_an_island_gives_camps_on_the_map_and_their_tally_beside_the_hearts() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    mina.press("Make an island");
    mina.tap(mina.find("switch", "Adventure"));
    mina.press("Make it");
    mina.finds_that("!!document.querySelector('[aria-label=\"Camps freed: 0/3\"]') && !!document.querySelector('[aria-label=HP]:not([hidden])')");
    mina.finds_that("document.querySelectorAll('.little-map .map-pin').length == 4");
    mina.button_is("Bop", "normal");
}

#[test]
fn a_friend_goes_dizzy_in_a_camp_is_helped_up_with_a_click_and_both_pop_its_monsters_and_raise_its_flag() {
    let home = Home::start();
    let (island, flag) = outside(Kind::Flat, 17, |camp| !camp.is_castle && !camp.has_the_queen);
    let mina = hosting(&home, Device::COMPUTER, &island);
    let theo = Page::open(&format!("{}?code={}", home.url(), mina.code()), Device::COMPUTER);
    theo.arrives_as("guest");
    let drivers = [&mina, &theo].map(Driver::at);
    let is = |page: &Page, expression: &str| page.evaluate(expression).unwrap() == true;

    theo.catches("isles.inspect().swings == 1", || mina.press_key("KeyX"));
    // A click that misses then builds nothing in the way.
    [&mina, &theo].into_iter().for_each(|page| page.press("Paint"));
    until("Theo to be told how to bop", || {
        heads_for(&drivers[1], flag, flag, 5.0);
        if let Some(monster) = nearest_guard(&theo, flag).filter(|_| is(&theo, &says("Pop the monsters!"))) {
            taps_if_seen(&theo, monster);
        }
        is(&theo, &says("Get right up close")).then_some(()).ok_or(format!("he is at {}", theo.feet()))
    });
    // Left dizzy for ten seconds he is sent home, and then he walks in again.
    let gate = flag.move_towards(About::of(&island).unwrap().start.floor(), 8.5);
    until("Mina to help Theo up", || {
        let sat = theo.feet();
        if is(&theo, &says("Dizzy!")) {
            drivers[1].steer(|_| None);
            heads_for(&drivers[0], flag, sat, 2.5);
            if mina.feet().distance(sat) < 3.5 {
                taps_if_seen(&mina, sat);
            }
        } else {
            drivers[0].steer(|feet| (feet.distance(gate) > 1.0).then_some(gate));
            heads_for(&drivers[1], flag, flag.move_towards(gate, 5.0), 1.0);
        }
        is(&mina, "isles.inspect().counts.friends_helped >= 1").then_some(()).ok_or(format!("he is at {sat}"))
    });

    until("the camp to be free", || {
        for (page, driver) in [&mina, &theo].into_iter().zip(&drivers) {
            fights(driver, flag);
            if is(page, &says("Help me up!")) {
                page.press_key("KeyQ");
            }
        }
        is(&mina, &says("1/3")).then_some(()).ok_or(format!("they are at {} and {}", mina.feet(), theo.feet()))
    });
    theo.finds_that(&says("1/3"));
    theo.finds_that("isles.inspect().counts.camps == 1");
}

#[test]
fn king_grumble_shows_his_hearts_says_when_to_jump_and_pops_to_x_for_a_diamond() {
    let home = Home::start();
    let (mut island, flag) = outside(Kind::Flat, 20, |camp| camp.is_castle);
    for (id, camp) in island.rows::<Camp>().to_vec().into_iter().filter(|(_, camp)| !camp.is_castle) {
        island.put(id, Camp { raised: Camp::TOP, ..camp });
    }
    let mina = hosting(&home, Device::COMPUTER, &island);
    let driver = Driver::at(&mina);
    let warned = format!("!!document.querySelector('[role=meter][aria-label=\"King Grumble\"]') && {}", says("Jump!"));
    mina.catches(&warned, || {
        until("the King to pop", || {
            fights(&driver, flag);
            let has_won = mina.evaluate("isles.inspect().counts.kings == 1")? == true;
            has_won.then_some(()).ok_or(format!("she is at {}", mina.feet()))
        })
    });
    driver.steer(|_| None);
    mina.finds_that("!!document.querySelector('[aria-label=\"The island is free\"]')");
    has_in_basket(&mina, "Diamond", 1);
}
