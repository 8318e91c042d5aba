//! A world from start to finish: built in the editor, played while its author is away, and published again.

use glam::{IVec3, Vec3};
use isles_browser_tests::{Device, Game, Home, Page, Player, until};

use crate::authoring::*;
use crate::driver::Driver;
use crate::lawn::*;
use crate::worlds::{bag_of, has_in_bag};

fn floor(cell: [i32; 3]) -> Vec3 {
    (START + IVec3::from(cell)).as_vec3() + Vec3::new(0.5, 0.0, 0.5)
}

fn log_in(home: &Home, name: &str) -> Page {
    let page = Page::open(&home.add_login(name), Device::COMPUTER);
    page.is_logged_in_as(Some(name));
    page
}

fn open_the_puzzle(page: &Page, way_in: &str) {
    page.press("Worlds");
    page.finds_that("document.querySelector('.world-shot img')?.naturalWidth == 600");
    page.press(&format!("Open {PUZZLE}"));
    page.press(way_in);
    page.wait_for("the world", |seen| seen.screen == "island");
}

/// All at once, each by the way that `goal` gives for their feet, until all stand still where it gives none.
fn walk(pages: [&Page; 2], goal: impl Fn(usize, Vec3) -> Option<Vec3>) {
    let drivers = pages.map(Driver::at);
    until("both to get there", || {
        (0..2).for_each(|who| drivers[who].steer(|feet| goal(who, feet)));
        let is_there = |who: usize| pages[who].inspect().is_steady && goal(who, pages[who].feet()).is_none();
        (0..2).all(is_there).then_some(()).ok_or(format!("{:?}", pages.map(Page::feet)))
    });
    drivers.iter().for_each(|driver| driver.steer(|_| None));
}

#[test]
fn two_friends_solve_a_published_puzzle_reload_it_and_continue_after_the_keeper_restarts() {
    let mut home = Home::with_logins();
    let author = Page::open(&home.add_login("Mina"), Device::TABLET);
    author.is_logged_in_as(Some("Mina"));
    build_and_publish_the_puzzle(&author);
    author.press("Close");
    author.leave();

    let (theo, zoe) = (log_in(&home, "Theo"), log_in(&home, "Zoe"));
    let both = [&theo, &zoe];
    both.iter().for_each(|page| open_the_puzzle(page, "Enter"));
    let shut = theo.wait_for("Zoe", |seen| seen.players == 2 && seen.has_heir).cells_hash;
    walk(both, |who, feet| Some(floor(PLATES[who])).filter(|plate| (plate - feet).abs().max_element() > 0.45));
    let open = both.map(|page| page.wait_for("the door to open", |seen| seen.cells_hash != shut).cells_hash);

    let (door, prize) = (floor(DOOR), floor(PRIZE));
    // Leaning on the wall, a player slides into the doorway however late a key comes.
    walk(both, |_, feet| match feet.z < door.z {
        true => Some(feet + Vec3::new((door.x - feet.x).signum(), 0.0, 1.0)),
        false => Some(prize).filter(|prize| prize.distance(feet) > 0.8),
    });
    let bags = until("one of them to have the gem", || {
        let bags = both.map(bag_of);
        (bags.concat() == ["Gem×1"]).then(|| bags.clone()).ok_or(format!("{bags:?}"))
    });
    let stood = both.map(|page| page.feet().floor());
    let is_as_before = || {
        for (who, page) in both.into_iter().enumerate() {
            page.wait_for("the friend, and an open door", |seen| seen.players == 2 && seen.cells_hash == open[who]);
            assert_eq!(page.comes_to_rest().position.map(|feet| Vec3::from(feet).floor()), Some(stood[who]));
            has_in_bag(page, &Vec::from_iter(bags[who].iter().map(String::as_str)));
        }
    };

    change_the_puzzle_and_publish_again(&author);
    drop(author);
    for page in both {
        page.sees("New version published");
        page.press("Reload");
        page.finds_that("!document.body.innerText.includes('New version')");
    }
    is_as_before();

    theo.leave();
    zoe.arrives_as("host");
    zoe.leave();
    home.stop_keeper();
    home.start_keeper();
    for page in [&zoe, &theo] {
        page.go_to(&home.url());
        open_the_puzzle(page, "Continue");
    }
    is_as_before();
}
