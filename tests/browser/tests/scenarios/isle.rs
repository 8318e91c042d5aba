//! Adventure Isle, on the dedicated host.

use std::rc::Rc;

use futures::channel::oneshot;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::Count;
use isles_features::adventure::Camp;
use isles_features::emotes::Emoting;
use isles_island::{Phase, Rules, quests, rewards};
use isles_peers::host;

use crate::lawn::*;
use crate::peers::start;

/// Stands for the whole fight, which the rules' own tests play.
fn won_by_a_wave(rules: &mut Rules) {
    rules.tick(Phase::Tidy, |island| {
        if let Some(&(by, _)) = island.rows::<Emoting>().first().filter(|_| quests::stage(island).is_some()) {
            island.remove::<Emoting>(by);
            for (id, camp) in island.rows::<Camp>().to_vec() {
                island.put(id, Camp { raised: Camp::TOP, ..camp });
            }
            rewards::count(island, by, Count::Kings, 1);
        }
    });
}

fn start_host(home: &Home) -> oneshot::Sender<()> {
    let key = host::read_key(home.data()).unwrap();
    start(home, async move |reach, stop| {
        host::run_by(Rc::new(isles_play::rules_with(won_by_a_wave)), reach, key, stop).await
    })
}

fn turns_to(page: &Page, side: &str) {
    page.tap(page.find("radio", side));
}

fn conquers(page: &Page) {
    page.press("Emotes");
    page.press("Wave");
    page.sees("conquered!");
}

/// In the realm that is in use.
fn has_popped_kings(page: &Page, kings: u32) {
    page.finds_that(&format!("isles.inspect().counts.kings == {kings}"));
}

fn is_on_stage(page: &Page, stage: u32) {
    page.finds_that(&format!("document.querySelector('.plaque').textContent.includes('Adventure Isle {stage}')"));
    page.arrives_as("guest");
}

#[test]
fn the_title_leads_to_the_isle_whose_winner_sails_on_and_has_a_level_and_boards_there_apart_from_their_own() {
    let home = Home::with_logins();
    let mina = Page::open(&home.add_login("Mina"), Device::PHONE_UPRIGHT);
    mina.is_logged_in_as(Some("Mina"));
    turns_to(&mina, "Adventure");
    mina.sees("The isle is asleep");
    assert!(["Set sail!", "Make an island"].iter().all(|name| mina.locate("button", name).is_err()));
    let _host = start_host(&home);
    mina.press("Set sail!");
    is_on_stage(&mina, 1);
    mina.is_linked("direct");
    mina.button_is("Fly", "disabled");
    assert!(["Toy box", "Build", "Undo"].iter().all(|name| mina.locate("button", name).is_err()));

    conquers(&mina);
    mina.press("Sail now");
    is_on_stage(&mina, 2);
    mina.press("Menu");
    mina.find("button", "Stickers");
    assert!(mina.locate("button", "Island rules").is_err());
    mina.press("Stickers");
    mina.sees("Level 2");
    mina.finds_that(
        "((book) => book.includes('Pocket Grump') && !/First Block|Boing/.test(book))(document.body.innerText)",
    );
    mina.press("Ranking");
    mina.tap(mina.find("tab", "Kings"));
    mina.finds_that("/Level 2\\s+👑\\s*1\\s+You/.test(document.querySelector('.podium')?.innerText)");
    turns_to(&mina, "Build");
    mina.find("tab", "Blocks");
    mina.sees("Nobody is here yet");
    mina.press("Close");
    mina.leave();
    mina.find("button", "Make an island");
    mina.sees("Level 1");
    has_popped_kings(&mina, 0);

    let elsewhere = Page::open(&home.ticket("Mina"), Device::TABLET);
    elsewhere.is_logged_in_as(Some("Mina"));
    turns_to(&elsewhere, "Adventure");
    elsewhere.sees("Stage 2");
    elsewhere.sees("Level 2");

    mina.press("Make an island");
    mina.tap(mina.find("switch", "Adventure"));
    mina.press("Make it");
    turns_to(&elsewhere, "Build");
    elsewhere.press("Visit a friend");
    elsewhere
        .finds_that("/1 playing.*0\\/3 camps freed/.test(document.querySelectorAll('.open-island')[1]?.textContent)");
}

#[test]
fn a_guest_comes_by_the_list_or_a_link_is_sailed_on_unasked_and_keeps_both_profiles_over_a_reload() {
    let home = Home::start();
    let _host = start_host(&home);
    let theo = Page::open(&home.url(), Device { width: 360, height: 480, direct_route: false, ..Device::COMPUTER });
    theo.press("Visit a friend");
    theo.press("Adventure Isle, Stage 1, 0/*");
    is_on_stage(&theo, 1);
    let first = theo.code();
    conquers(&theo);
    is_on_stage(&theo, 2);
    theo.is_saved();

    theo.go_to(&format!("{}?code={first}", home.url()));
    is_on_stage(&theo, 2);
    has_popped_kings(&theo, 1);
    theo.leave();
    theo.make_island();
    has_popped_kings(&theo, 0);
    theo.find("button", "Toy box");
}
