//! Finding worlds, their instances and one's saves, and coming in by a share link.

use std::collections::BTreeSet;

use isles_browser_tests::{Author, Device, Game, Home, Page, Player};
use isles_keeper::admin::shell::Verb;
use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::{ResetLink, SetCover, Visibility, WorldSettings};
use isles_signaling::errands::instances::{BeInside, Enter};
use isles_wire::{InstanceId, IslandId, Millis, ShareKey, WorldId};
use isles_worlds::{Manifest, Scene};

use crate::lawn::{Looking, lawn_with};

const COVE: WorldId = WorldId([1; 16]);
const PEAK: WorldId = WorldId([2; 16]);
const COVER: &[u8] = include_bytes!("../../../../fixtures/keeper/v2/report.jpg");

fn publish(author: &mut Author, world: WorldId, name: &str, is_multiplayer: bool, visibility: Visibility) -> ShareKey {
    let about = format!("Mind the <b>otters</b>.{}", " They splash whoever comes near.".repeat(5));
    let mut manifest = Manifest { name: name.into(), about, ..Manifest::default() };
    let id = manifest.new_id();
    manifest.scenes.push(Scene { id, name: "Lawn".into(), island: IslandId([7; 16]), spawn: None, pieces: vec![] });
    author.publish(world, &manifest, &[lawn_with(&[])], WorldSettings { is_multiplayer, max_users: 2, visibility }).key
}

/// Takes a place, and never hosts.
fn stand_in(home: &Home, player: &mut Author, world: WorldId, instance: Option<InstanceId>) {
    while let Err(why) = player.try_ask(Enter { world, instance }, &[]) {
        assert_eq!(why, Why::Busy);
        home.clock().skip(Millis(8_000));
    }
}

#[test]
fn a_player_browses_worlds_finds_their_instance_full_and_deletes_their_saves() {
    let home = Home::with_logins();
    let [mut mina, mut theo, mut ana] = ["Mina", "Theo", "Ana"].map(|name| Author::new(&home, name));
    publish(&mut mina, PEAK, "Snowy Peak", false, Visibility::Public);
    publish(&mut mina, COVE, "Otter Cove", true, Visibility::Public);
    mina.ask(SetCover { world: COVE }, COVER);
    [PEAK, COVE].into_iter().for_each(|world| stand_in(&home, &mut theo, world, None));
    theo.ask(BeInside { instance: None }, &[]);

    let page = Page::open(&home.ticket("Theo"), Device::COMPUTER);
    page.press("Worlds");
    let screenshots_show = |shown: &str| {
        let each =
            "[...document.querySelectorAll('.world-shot:has(img)')].map((shot) => getComputedStyle(shot).opacity)";
        page.finds_that(&format!(
            "{each}.join() == '{shown}' && document.querySelector('.world-cover img')?.naturalWidth > 0"
        ));
    };
    page.hover(page.find("button", "Close"));
    screenshots_show("0,1");
    page.hover(page.find("button", "Open Otter Cove"));
    screenshots_show("1,1");
    page.press("Open Otter Cove");
    page.sees("Mind the <b>otters</b>");
    page.sees("Your save");

    [&mut mina, &mut ana].into_iter().for_each(|player| stand_in(&home, player, COVE, None));
    page.sees("2/2");
    page.press("Continue");
    page.sees("Every instance is full");
    assert_eq!(BTreeSet::from_iter(page.names("button")), ["Back", "Cancel", "Close"].map(String::from).into());
    mina.add_instance(COVE, "Attic");
    page.find("button", "Enter Attic");
    page.press("Cancel");
    page.press("Share Attic");
    let attic = mina.instances(COVE)[1];
    page.finds_that(&format!(
        "document.querySelector('.link-box input').value.endsWith('/?world={COVE}&instance={attic}')"
    ));
    page.finds_that("document.querySelector('.sharing .qr').naturalWidth > 0");
    page.press("Copy");
    page.sees("The link is copied");

    page.press("Close");
    page.press("Worlds");
    page.press("Saves");
    for (name, warning) in [("Otter Cove", "The world stays as it is"), ("Snowy Peak", "cannot be undone")] {
        page.finds_that(&format!("document.querySelector('.last-visited + bdi')?.innerText == '{name}'"));
        page.press(&format!("Delete the save of {name}"));
        page.sees(warning);
        page.press("Delete it");
    }
    page.sees("No saves yet");
}

#[test]
fn the_way_in_stays_on_a_small_phones_screen_under_a_long_name_and_description() {
    let home = Home::with_logins();
    publish(&mut Author::new(&home, "Mina"), COVE, "The Great Cove of Hidden Otters", true, Visibility::Public);
    let page = Page::open(&home.add_login("Theo"), Device { width: 320, height: 568, ..Device::TABLET });
    ["Worlds", "Open The Great Cove of Hidden Otters"].iter().for_each(|button| page.press(button));
    let bottom_of =
        |part: &str| format!("document.querySelector('.world-facts {part}').getBoundingClientRect().bottom");
    page.finds_that(&format!("{} > innerHeight && {} < innerHeight", bottom_of("> p"), bottom_of("[data-tone=go]")));
}

/// Its author, and the link to an instance of it.
fn shares_a_private_world(home: &Home) -> (Author, String) {
    let mut mina = Author::new(home, "Mina");
    let key = publish(&mut mina, COVE, "Otter Cove", true, Visibility::Private);
    let link = format!("{}?world={COVE}&key={key}&instance={}", home.url(), mina.add_instance(COVE, "Attic"));
    home.clock().skip(Millis(8_000));
    (mina, link)
}

#[test]
fn a_share_link_lets_a_guest_with_no_login_into_a_private_world_until_it_is_reset() {
    let home = Home::with_logins();
    let (mut mina, link) = shares_a_private_world(&home);

    let guest = Page::open(&link, Device::PHONE_UPRIGHT);
    guest.arrives_as("host");
    guest.leave();
    guest.find("button", "Play as a guest");
    guest.press("Play as a guest");
    guest.finds_that("document.querySelector('.instance-row.playing bdi')?.innerText == 'Attic'");
    guest.find("button", "Continue");

    mina.ask(ResetLink { world: COVE }, &[]);
    guest.go_to(&link);
    guest.sees("That link does not work any more");
}

#[test]
fn the_lock_on_everyone_counts_down_and_ends_the_play_of_a_guest_who_came_by_a_share_link() {
    let home = Home::with_logins();
    let (_mina, link) = shares_a_private_world(&home);
    let guest = Page::open(&link, Device::TABLET);
    guest.arrives_as("host");
    home.admin(Verb::Lock { name: None });
    guest.sees("Nearly time for a rest");
    crate::resting::hurry_the_lock(&home, None, 58);
    guest.wait_for("the title", |seen| seen.screen == "title" && seen.role.is_none());
    guest.press("OK");
    guest.find("button", "Log in");
}
