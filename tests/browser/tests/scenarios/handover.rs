//! The island goes on when its host does not.

use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell};

use crate::lawn::*;

/// In sight of everyone whichever of the others have their bricks, and clear of where they arrive.
const SPOTS: [[i32; 2]; 5] = [[3, 3], [-3, 3], [6, 5], [-6, 5], [0, 6]];

/// The owner and host, the heir, and another guest.
fn three_friends(home: &Home) -> [Page; 3] {
    let mina = on_a_lawn(home, Device::TABLET, &[]);
    let invitation = format!("{}?code={}", home.url(), mina.code());
    let [theo, zoe] = [Device::TABLET, Device::COMPUTER].map(|device| {
        let guest = Page::open(&invitation, device);
        guest.arrives_as("guest");
        mina.wait_for("an heir", |seen| seen.has_heir);
        guest
    });
    [mina, theo, zoe]
}

fn build_at(page: &Page, spot: usize) {
    let [x, z] = SPOTS[spot];
    page.tap(page.top_of([x, -1, z]));
}

fn all_have_the_first(spots: usize, pages: &[&Page]) {
    let bricks: Vec<_> = SPOTS[..spots].iter().map(|&[x, z]| ([x, 0, z], Cell::of(BlockId::BRICK_RED))).collect();
    let cells = built_hash(&lawn_with(&bricks));
    for page in pages {
        page.wait_for(&format!("{spots} confirmed bricks"), |seen| {
            seen.cells_hash.as_ref() == Some(&cells) && seen.unconfirmed == Some(0)
        });
    }
}

#[test]
fn two_guests_build_on_when_the_hosting_page_closes_and_the_owner_comes_back_to_keep_it() {
    let home = Home::start();
    let [mina, theo, zoe] = three_friends(&home);
    let (code, stood) = (mina.code(), [&theo, &zoe].map(|guest| guest.comes_to_rest().position));
    build_at(&theo, 0);
    build_at(&zoe, 1);
    let later = mina.another_tab("about:blank");
    drop(mina);
    build_at(&zoe, 2);
    build_at(&theo, 3);

    theo.arrives_as("host");
    all_have_the_first(4, &[&theo, &zoe]);
    for (guest, stood) in [&theo, &zoe].into_iter().zip(stood) {
        let seen = guest.wait_for("two bricks to their name", |seen| seen.players == 2 && seen.blocks_placed == 2);
        assert_eq!((seen.code.as_ref(), seen.position), (Some(&code), stood));
    }

    theo.is_backed_up();
    later.go_to(&home.url());
    later.press("My islands");
    later.sees("Friends played on while you were away");
    later.press("Play *");
    later.arrives_as("guest");
    later.window_is(Some("While you were away"));
    later.press("Keep it");
    all_have_the_first(4, &[&later, &theo, &zoe]);
    assert_eq!(later.wait_for("all three", |seen| seen.players == 3).code, Some(code));
    later.press("Menu");
    later.find("button", "Fix my island");
}

#[test]
fn two_guests_build_on_while_the_hosting_page_is_frozen_and_it_joins_them_when_it_wakes() {
    let home = Home::start();
    let [mina, theo, zoe] = three_friends(&home);
    let code = mina.code();
    build_at(&theo, 0);
    all_have_the_first(1, &[&mina, &theo, &zoe]);

    mina.is_frozen_during(|| {
        build_at(&theo, 1);
        build_at(&zoe, 2);
        zoe.evaluate("window.islesImpatient = true").unwrap();
        zoe.sees("Waiting for the island…");
        theo.evaluate("window.islesImpatient = true").unwrap();
        theo.arrives_as("host");
        build_at(&zoe, 3);
        all_have_the_first(4, &[&theo, &zoe]);
    });
    mina.arrives_as("guest");
    mina.press("Keep it");
    build_at(&mina, 4);
    all_have_the_first(5, &[&mina, &theo, &zoe]);
    for (page, bricks) in [(&mina, 1), (&theo, 2), (&zoe, 2)] {
        let seen = page.wait_for("each brick to count once", |seen| seen.players == 3 && seen.blocks_placed == bricks);
        assert_eq!(seen.code.as_ref(), Some(&code));
    }
    mina.leave();
    theo.is_backed_up();
    mina.is_backed_up();
    mina.press("My islands");
    mina.finds_that("document.querySelectorAll('[role=dialog] [role=group]').length == 1");
}

#[test]
fn an_island_that_is_not_kept_open_closes_with_its_owner_and_is_visited_again_without_the_code() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    theo.is_linked("direct");
    mina.wait_for("an heir", |seen| seen.has_heir);
    flips_rule(&mina, "Keep the island open when I leave");
    mina.wait_for("no heir", |seen| !seen.has_heir && seen.saved);
    mina.go_to(&home.url());
    theo.sees("Your friend has closed the island.");
    assert_eq!(theo.inspect().screen, "title");
    mina.reopen_island();
    mina.code();
    theo.press("Visit again");
    theo.arrives_as("guest");
}
