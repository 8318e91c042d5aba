//! Playing worlds that are on the keeper already.

use glam::IVec3;
use isles_browser_tests::{Author, Device, Game, Home, Page, Player};
use isles_catalog::Facing;
use isles_signaling::errands::authoring::{DeleteInstance, Visibility, WorldSettings};
use isles_wire::{IslandId, WorldId};
use isles_worlds::{Effect, Id, Item, ItemId, Kind, Manifest, Piece, Place, Scene, SceneId, Step};

use crate::every_child::reading::{hears, is_read_to};
use crate::lawn::*;

const HERE: WorldId = WorldId([1; 16]);
pub const BEYOND: WorldId = WorldId([2; 16]);
const GEM: ItemId = Id(1);
const STICK: ItemId = Id(2);
const CAVE: SceneId = Id(4);

/// Its name, its place from the start, its kind and its effects.
type Plan<'a> = (&'a str, [i32; 2], Kind, &'a [Effect]);

pub fn world(name: &str, scenes: &[(&str, &[Plan])]) -> Manifest {
    let item = |id, name: &str, picture: &str| Item { id, name: name.into(), picture: picture.into() };
    let items = vec![item(GEM, "Gem", "💎"), item(STICK, "Stick", "🪵")];
    let mut world = Manifest { name: name.into(), items, last_id: CAVE.0, ..Manifest::default() };
    for (id, &(name, plans)) in (3..).zip(scenes) {
        let piece = |(name, [x, z], kind, effects): &Plan| Piece {
            id: world.new_id(),
            name: name.to_string(),
            place: Place { at: (START + IVec3::new(*x, 0, *z)).to_array().map(|it| it as u8), facing: Facing::North },
            kind: kind.clone(),
            condition: String::new(),
            otherwise: String::new(),
            steps: effects.iter().map(|effect| Step { only_if: String::new(), effect: effect.clone() }).collect(),
        };
        let pieces = plans.iter().map(piece).collect();
        world.scenes.push(Scene { id: Id(id), name: name.into(), island: IslandId([7; 16]), spawn: None, pieces });
    }
    world
}

pub fn publish(
    author: &mut Author,
    id: WorldId,
    world: &Manifest,
    is_multiplayer: bool,
    visibility: Visibility,
) -> String {
    let settings = WorldSettings { is_multiplayer, max_users: 4, visibility };
    let own = author.publish(id, world, &vec![lawn_with(&[]); world.scenes.len()], settings);
    format!("?world={id}&key={}", own.key)
}

const BAG: &str = "[...document.querySelectorAll('[aria-label=Bag] li:not(:empty)')]
    .map((it) => it.querySelector('bdi').innerText + it.querySelector('b').innerText)";

/// Each such as `Gem×2`.
pub fn bag_of(page: &Page) -> Vec<String> {
    page.press("Bag and journal");
    page.window_is(Some("Bag and journal"));
    let things = page.read(BAG);
    page.press("Close");
    things
}

/// Waits until it holds just these.
pub fn has_in_bag(page: &Page, things: &[&str]) {
    page.press("Bag and journal");
    page.finds_that(&format!("!!document.querySelector('[aria-label=Bag]') && {BAG}.join() == {:?}", things.join(",")));
    page.press("Close");
}

fn is_in_scene(page: &Page, name: &str) {
    page.finds_that(&format!("document.querySelector('.plaque bdi')?.textContent == {name:?}"));
}

#[test]
fn a_guest_with_a_link_plays_in_another_scene_than_their_host_until_the_instance_is_deleted() {
    let home = Home::with_logins();
    let mut author = Author::new(&home, "Ada");
    let clue = [Effect::Write { text: "The stairs are on the right.".into() }];
    let lawn = [
        ("Notice", [2, 1], Kind::Sign { text: "Hello, all [._players] of you! <b>".into() }, &clue[..]),
        ("Stairs", [-1, 1], Kind::Button, &[Effect::Change { scene: CAVE }]),
        ("Plate", [0, 5], Kind::Zone { size: [3, 2, 3], is_shown: true }, &[]),
        ("Prize", [-3, 4], Kind::Pickup { item: GEM, count: 1 }, &[]),
    ];
    let cave = [("Gems", [0, 0], Kind::Pickup { item: GEM, count: 3 }, &[][..])];
    let link =
        publish(&mut author, HERE, &world("Burrow", &[("Lawn", &lawn), ("Cave", &cave)]), true, Visibility::Private);
    let instance = author.instances(HERE)[0];
    let link = format!("{}{link}&instance={instance}", home.url());
    let host = Page::open(&link, Device::COMPUTER);
    host.arrives_as("host");
    let guest = Page::open(&link, Device::PHONE_UPRIGHT);
    guest.arrives_as("guest");
    host.wait_for("a guest's nameplate", |seen| seen.friends.iter().any(|it| it.name.starts_with("Guest·")));
    host.button_is("Toy box", "hidden");

    is_read_to(&guest);
    guest.press("Read the sign");
    guest.sees("Hello, all 2 of you! <b>");
    hears(&guest, "Notice Hello, all 2 of you! <b>");
    guest.press("Got it");
    guest.tap(guest.pixel(glam::Vec3::new(-0.5, 0.5, 1.5)));
    is_in_scene(&guest, "Cave");
    host.wait_for("the guest to have gone down", |seen| seen.players == 1);
    has_in_bag(&guest, &["Gem×3"]);
    guest.press("Bag and journal");
    guest.sees("The stairs are on the right.");
    is_in_scene(&host, "Lawn");

    author.ask(DeleteInstance { world: HERE, instance }, &[]);
    for page in [&host, &guest] {
        page.sees("This instance no longer exists");
        page.wait_for("the title", |seen| seen.screen == "title");
    }
    guest.finds_that("location.search.includes('&key=') && !location.search.includes('&instance=')");
}

#[test]
fn a_solo_player_keeps_their_version_and_their_save_through_a_reload_and_takes_only_gems_through_a_gate() {
    let mut home = Home::start();
    let mut author = Author::new(&home, "Ada");
    let gifts = [
        Effect::Give { item: GEM, count: 2 },
        Effect::Give { item: STICK, count: 1 },
        Effect::Show { text: "For all [._players] of you".into() },
    ];
    let gate = ("To the hall", [-2, 1], Kind::Gate { to: Some(BEYOND), carries: vec![GEM] }, &[][..]);
    let lawn = [("Giver", [1, 1], Kind::Button, &gifts[..]), gate];
    publish(&mut author, BEYOND, &world("Party", &[("Hall", &[])]), true, Visibility::Public);
    let link = home.url() + &publish(&mut author, HERE, &world("Alone", &[("Lawn", &lawn)]), false, Visibility::Public);
    let page = Page::open(&link, Device::PHONE_SIDEWAYS);
    page.press("Enter");
    page.arrives_as("host");
    publish(&mut author, HERE, &world("Alone", &[("Newer lawn", &lawn)]), false, Visibility::Public);
    page.press("Press the button");
    page.sees("For all 1 of you");
    page.press("Got it");
    page.finds_that("!document.querySelector('.gain')");

    let try_the_gate = || page.tap(page.pixel(glam::Vec3::new(-1.5, 0.5, 1.5)));
    home.stop_keeper();
    page.finds_that("document.querySelector('.plaque').textContent.includes('😴')");
    try_the_gate();
    page.sees("This gate is shut just now.");
    is_in_scene(&page, "Lawn");
    page.finds_that("!document.body.innerText.includes('New version')");
    page.leave();
    home.start_keeper();

    page.go_to(&link);
    page.press("Continue");
    is_in_scene(&page, "Newer lawn");
    has_in_bag(&page, &["Gem×2", "Stick×1"]);
    try_the_gate();
    is_in_scene(&page, "Hall");
    has_in_bag(&page, &["Gem×2"]);
    page.go_to(&link);
    page.press("Continue");
    has_in_bag(&page, &["Stick×1"]);

    page.leave();
    page.press("Worlds");
    page.press("Saves");
    page.finds_that(
        "document.querySelector('.save-row[aria-label=Alone]:first-child')?.textContent.includes('Last visited')",
    );
    page.press("Delete the save of Alone");
    page.press("Delete it");
    page.finds_that("document.querySelectorAll('.save-row').length == 1");
    page.press("Continue Party");
    has_in_bag(&page, &["Gem×2"]);
    page.go_to(&link);
    page.press("Enter");
    has_in_bag(&page, &[]);
}

#[test]
fn a_gate_tells_a_guest_with_a_link_to_log_in_and_leaves_them_in_their_world_with_their_things() {
    let home = Home::with_logins();
    let mut author = Author::new(&home, "Ada");
    let gate = ("To the hall", [-2, 1], Kind::Gate { to: Some(BEYOND), carries: vec![GEM] }, &[][..]);
    let lawn = [("Giver", [1, 1], Kind::Button, &[Effect::Give { item: GEM, count: 2 }][..]), gate];
    publish(&mut author, BEYOND, &world("Party", &[("Hall", &[])]), true, Visibility::Public);
    let link = publish(&mut author, HERE, &world("Burrow", &[("Lawn", &lawn)]), true, Visibility::Public);
    let link = format!("{}{link}&instance={}", home.url(), author.instances(HERE)[0]);
    let (host, guest) = (Page::open(&link, Device::COMPUTER), Page::open("about:blank", Device::PHONE_SIDEWAYS));
    host.arrives_as("host");
    guest.go_to(&link);
    guest.arrives_as("guest");
    guest.press("Press the button");
    has_in_bag(&guest, &["Gem×2"]);
    guest.tap(guest.pixel(glam::Vec3::new(-1.5, 0.5, 1.5)));
    guest.sees("Log in to go through gates.");
    guest.arrives_as("guest");
    is_in_scene(&guest, "Lawn");
    has_in_bag(&guest, &["Gem×2"]);
}
