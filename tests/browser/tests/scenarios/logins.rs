//! Logging in, and what comes along.

use isles_browser_tests::{Device, Game, Home, Page, Player, Verb};
use isles_wire::Millis;
use tempfile::TempDir;

use crate::lawn::*;
use crate::shelf::{fills_up, makes_room};

const DAY: Millis = Millis(86_400_000);

#[track_caller]
fn shows_only_the_way_in(page: &Page) {
    page.find("button", "Log in");
    let mut buttons = page.names("button");
    buttons.sort();
    assert_eq!(
        buttons,
        ["Be a display", "Full screen", "How to play", "Language", "Log in", "Make my login", "Settings"]
    );
}

pub fn log_in(page: &Page, username: &str, password: &str) {
    page.press("Log in");
    page.fill_in("Username", username);
    page.fill_in("Password", password);
    page.press("Let me in");
}

fn log_out(page: &Page) {
    page.press("My login");
    page.press("Log out");
    page.press("Yes, log out");
    page.is_logged_in_as(None);
}

#[test]
fn a_page_shows_only_the_way_in_and_an_invitation_waits_until_a_login_is_made_and_approved() {
    let mut home = Home::with_logins();
    let mina = Page::open(&home.add_login("Mina"), Device::COMPUTER);
    mina.is_logged_in_as(Some("Mina"));
    mina.make_island();
    let theo = Page::open(&format!("{}&code={}", home.invitation(), mina.code()), Device::PHONE_UPRIGHT);
    shows_only_the_way_in(&theo);
    theo.sees("A friend has invited you!");
    theo.finds_that("!location.href.includes('family')");
    home.stop_keeper();
    theo.sees("The keeper is away.");
    shows_only_the_way_in(&theo);
    home.start_keeper();
    theo.sees("A friend has invited you!");
    assert_eq!(home.admin(Verb::Visitors).lines().count(), 1);
    home.admin(Verb::Approval { off: false });

    theo.press("Make my login");
    theo.fill_in("Username", "ＭＩＮＡ");
    theo.fill_in("Password", Home::PASSWORD);
    theo.press("Make it mine");
    theo.sees("Someone has that username already.");
    theo.tap(theo.find("textbox", "Username"));
    theo.retype("태오");
    theo.press("Make it mine");
    theo.sees("A grown-up has to say yes");
    home.admin(Verb::Approve { name: "태오".into() });
    theo.arrives_as("guest");
    assert_eq!(home.admin(Verb::Visitors), "");

    theo.leave();
    log_out(&theo);
    shows_only_the_way_in(&theo);
    theo.press("Make my login");
    theo.find("textbox", "Family code");
    theo.press("Close");
    log_in(&theo, "태오", "a wrong guess");
    theo.sees("do not go together");

    let cells = mina.build(0.62);
    home.admin(Verb::RemoveLogin { name: "Mina".into() });
    mina.sees("Your islands are safe here");
    mina.press("Make my login");
    mina.fill_in("Username", "Mina again");
    mina.fill_in("Password", Home::PASSWORD);
    mina.fill_in("Family code", &home.keeper().family_code().to_lowercase());
    home.admin(Verb::Approval { off: true });
    mina.press_key("Enter");
    mina.is_logged_in_as(Some("Mina again"));
    mina.reopen_island();
    mina.has_cells(&cells);
}

#[test]
fn a_login_made_on_one_device_logs_in_another_whose_guest_joins_and_both_then_stay_in_step() {
    let home = Home::start();
    let tablet = Page::open(&home.invitation(), Device::TABLET);
    tablet.make_island();
    tablet.build(0.62);
    tablet.leave();
    let name = tablet.inspect().name;
    tablet.press("My login");
    tablet.press("Make my login");
    tablet.fill_in("Username", "Mina");
    tablet.fill_in("Password", Home::PASSWORD);
    tablet.press("Make it mine");
    assert_eq!(tablet.is_logged_in_as(Some("Mina")).name, name);

    let laptop = on_a_lawn(&home, Device::COMPUTER, &[]);
    let lawn = laptop.build(0.62);
    laptop.leave();
    laptop.press("My login");
    log_in(&laptop, "mINA", Home::PASSWORD);
    laptop.press("Yes, they are mine");
    assert_eq!(laptop.is_logged_in_as(Some("Mina")).name, name);
    laptop.press("My login");
    laptop.press("Call me Mina");
    laptop.press("Close");
    laptop.press("Change me");
    laptop.tap(laptop.find("radio", "Fox"));
    laptop.press("Close");
    tablet.finds_that("isles.inspect().name == 'Mina' && isles.inspect().look.species == 'fox'");
    [&tablet, &laptop].iter().for_each(|device| device.finds_that("isles.inspect().blocksPlaced == 2"));

    home.clock().skip(DAY);
    tablet.press("My islands");
    tablet.press("Play The Lawn");
    tablet.has_cells(&lawn);
    laptop.press("My islands");
    laptop.is_backed_up();
    fills_up(&laptop, "files");
    let later = tablet.build(0.38);
    tablet.press("Menu");
    tablet.find("button", "Island rules");
    tablet.press("Close");
    tablet.leave();
    tablet.is_backed_up();
    // The laptop has heard of the later copy and has not got it, so playing must fetch it first.
    laptop.finds_that("!!window.wasRefused");
    makes_room(&laptop);
    laptop.press("Play The Lawn");
    laptop.has_cells(&later);
    laptop.leave();

    log_out(&laptop);
    laptop.press("My islands");
    laptop.sees("No islands yet.");
    laptop.finds_that("isles.inspect().blocksPlaced == 0");
}

#[test]
fn a_child_opens_an_earlier_day_and_a_deleted_island_and_a_deletion_reaches_the_other_device() {
    let home = Home::with_logins();
    let tablet = Page::open(&home.add_login("Mina"), Device::TABLET);
    tablet.is_logged_in_as(Some("Mina"));
    tablet.make_island();
    let built = tablet.build(0.38);
    tablet.leave();
    tablet.is_backed_up();

    let laptop = Page::open(&home.ticket("Mina"), Device::COMPUTER);
    laptop.is_logged_in_as(Some("Mina"));
    laptop.press("My islands");
    laptop.sees("Backed up");
    tablet.press("My islands");
    tablet.press("Delete");
    tablet.press("Delete it");
    laptop.sees("No islands yet.");
    laptop.press("Deleted islands");
    laptop.finds_that("document.querySelector('.kept-day img')?.naturalWidth > 0");
    laptop.press("Bring back *");
    laptop.has_cells(&built);
    laptop.is_backed_up();
    drop(laptop);

    tablet.sees("Backed up");
    tablet.sees(" 🕰️");
    tablet.press("Play *");
    tablet.has_cells(&built);
    home.clock().skip(DAY);
    tablet.build(0.5);
    tablet.leave();
    tablet.is_backed_up();
    tablet.press("My islands");
    tablet.press("Earlier days");
    tablet.finds_that("document.querySelectorAll('.kept-day').length == 2");
    let yesterday = tablet.names("button").into_iter().rfind(|name| name.starts_with("Bring back")).unwrap();
    tablet.press(&yesterday);
    tablet.has_cells(&built);
}

#[test]
fn siblings_get_in_by_qr_code_and_switch_by_their_figures_but_never_to_a_grown_up() {
    let mut home = Home::with_logins();
    let ticket = home.add_login("Kai");
    let tablet = Page::open(&ticket, Device::TABLET);
    tablet.is_logged_in_as(Some("Kai"));
    tablet.make_island();
    let cells = tablet.build(0.62);
    tablet.leave();
    let mums = home.add_login("Mum");
    home.admin(Verb::GrownUp { name: "Mum".into(), off: false });
    tablet.go_to(&mums);
    tablet.is_logged_in_as(Some("Mum"));
    tablet.go_to(&home.add_login("Noa"));
    tablet.is_logged_in_as(Some("Noa"));
    tablet.go_to(&ticket);
    tablet.sees("That QR code has been used");
    tablet.press("OK");
    tablet.press("My islands");
    tablet.sees("No islands yet.");
    tablet.press("Close");
    assert_eq!(tablet.names("button").iter().filter(|name| name.starts_with("Play as")).count(), 1);

    tablet.press("Play as Kai");
    tablet.is_logged_in_as(Some("Kai"));
    home.stop_keeper();
    tablet.reopen_island();
    tablet.has_cells(&cells);
}

#[test]
fn a_keeper_with_another_key_is_sent_nothing_and_the_copy_waits_for_the_real_one() {
    let mut home = Home::start();
    let mina = Page::open(&home.add_login("Mina"), Device::TABLET);
    mina.is_logged_in_as(Some("Mina"));
    let real = home.swap_keeper(TempDir::new().unwrap());
    mina.make_island();
    mina.build(0.62);
    mina.code();
    mina.leave();
    mina.press("My islands");
    mina.sees("Only on this device so far");
    mina.sees("The keeper does not know your login");
    assert!(home.admin(Verb::Status).contains("islands kept: 0"));
    home.swap_keeper(real);
    mina.sees("Backed up");
    assert!(home.admin(Verb::Status).contains("islands kept: 1"));
}

#[test]
fn what_is_built_in_a_guests_tab_after_its_things_have_joined_a_login_in_another_is_that_logins_too() {
    let home = Home::start();
    let guest = on_a_lawn(&home, Device::COMPUTER, &[]);
    guest.is_saved();
    let mina = guest.another_tab(&home.add_login("Mina"));
    mina.press("Yes, they are mine");
    mina.is_logged_in_as(Some("Mina"));
    let cells = guest.build(0.62);
    guest.evaluate("document.dispatchEvent(new Event('visibilitychange'))").unwrap();
    guest.is_logged_in_as(Some("Mina"));
    guest.reopen_island();
    guest.has_cells(&cells);
}

#[test]
fn a_guest_who_has_only_picked_a_pet_keeps_it_in_a_login_that_has_never_been_used() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    crate::animals::picks_a_pet(&mina, "Parrot", "Green", "Polly");
    mina.is_saved();
    let look = || mina.read::<serde_json::Value>("isles.inspect().look");
    let picked = look();
    mina.go_to(&home.add_login("Mina"));
    mina.is_logged_in_as(Some("Mina"));
    assert_eq!(look(), picked);
    mina.go_to(&home.add_login("Theo"));
    mina.is_logged_in_as(Some("Theo"));
    assert_ne!(look(), picked);
}

#[test]
fn settings_chosen_on_the_way_in_stay_with_the_child_who_logs_in() {
    let home = Home::with_logins();
    home.add_login("Mina");
    let page = Page::open(&home.url(), Device::TABLET);
    page.press("Settings");
    page.tap(page.find("switch", "No spiders or mosquitos"));
    page.press("Close");
    log_in(&page, "Mina", Home::PASSWORD);
    page.is_logged_in_as(Some("Mina"));
    page.press("Settings");
    page.finds_that(
        "[...document.querySelectorAll('[role=switch][aria-checked=true]')].some((it) => /spiders/.test(it.textContent))",
    );
}
