//! Screen time, and what a grown-up does from Family.

use chromiumoxide::cdp::browser_protocol::page::AddScriptToEvaluateOnNewDocumentParams;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_keeper::admin::shell::Verb;
use isles_wire::Millis;

use crate::lawn::*;
use crate::shelf::{fills_up, makes_room};

const SHEET: Option<&str> = Some("Time for a rest");
const COUNTING: &str = "document.querySelector('[role=timer]')";
/// The keeper serves the page, so it is the page's line to it that is cut.
const CUT_OFF: &str = "window.WebSocket = class extends WebSocket { constructor(url) { super(url); this.close(); } }";

pub fn logged_in(home: &Home, name: &str, device: Device) -> Page {
    let page = Page::open(&home.add_login(name), device);
    page.is_logged_in_as(Some(name));
    page
}

fn admin_page(home: &Home) -> Page {
    Page::open(&home.keeper().admin_link(), Device::COMPUTER)
}

/// The keeper tells a page what is left of the minute whenever it is asked to lock again.
pub fn hurry_the_lock(home: &Home, name: Option<&str>, seconds: u64) {
    home.clock().skip(Millis(seconds * 1000));
    home.admin(Verb::Lock { name: name.map(Into::into) });
}

#[test]
fn a_lock_can_be_called_off_and_else_saves_the_island_and_holds_against_keys_links_and_reloads_until_it_is_lifted() {
    let home = Home::with_logins();
    let mina = logged_in(&home, "Mina", Device::COMPUTER);
    mina.make_island();
    let (admin, code) = (admin_page(&home), mina.code());
    admin.press("Lock everyone");
    mina.finds_that(&format!("{COUNTING}?.innerText < 60"));
    admin.press("Unlock everyone");
    mina.finds_that(&format!("!{COUNTING}"));

    admin.press("Lock everyone");
    mina.sees("Nearly time for a rest");
    let built = mina.build(0.38);
    hurry_the_lock(&home, None, 55);
    mina.sees("A grown-up has tucked the islands in.");
    mina.wait_for("the title", |seen| seen.screen == "title");
    ["KeyE", "Escape", "KeyH"].into_iter().for_each(|key| mina.press_key(key));
    assert_eq!(mina.names("dialog"), ["Time for a rest"]);
    assert_eq!(mina.names("button"), ["Log in"]);

    mina.command(AddScriptToEvaluateOnNewDocumentParams::new(CUT_OFF));
    mina.go_to(&format!("{}?code={code}", home.url()));
    mina.sees("You can play again when a grown-up says so.");
    mina.wait_for("no visit", |seen| seen.role.is_none());
    let reloaded = mina.another_tab(&home.url());
    drop(mina);
    reloaded.is_logged_in_as(Some("Mina"));
    reloaded.window_is(SHEET);
    admin.press("Unlock everyone");
    reloaded.reopen_island();
    reloaded.has_cells(&built);
}

#[test]
fn an_allowance_runs_out_with_the_keeper_away_keeps_unsaved_work_and_a_grown_up_adds_time_from_a_phone() {
    let mut home = Home::with_logins();
    let theo = logged_in(&home, "Theo", Device::TABLET);
    theo.make_island();
    let admin = admin_page(&home);
    admin.tap(admin.find("link", "Players"));
    admin.tap(admin.find("link", "Theo*"));
    admin.tap(admin.find("DisclosureTriangle", "Timetable"));
    admin.tap(admin.find("spinbutton", "Monday minutes"));
    admin.type_text("4");
    admin.tap(admin.find("checkbox", "Make every day like Monday"));
    admin.press("Save timetable");
    theo.sees("minutes left to play");
    drop(admin);

    home.stop_keeper();
    fills_up(&theo, "cards");
    let built = theo.build(0.38);
    // The page's steady clock runs twenty times as fast, until the sheet is up. A stall must not leap the last minute.
    let race = "void ((real, last, lead = 0) => performance.now = () => {
        const now = real();
        if (!document.querySelector('.bedtime')) lead += 19 * Math.min(now - last, 500);
        return (last = now) + lead;
    })(performance.now.bind(performance), performance.now())";
    theo.evaluate(race).unwrap();
    theo.sees("Nearly time for a rest");
    theo.sees("That was all of today's play time.");
    theo.sees("See you tomorrow!");
    let (_, rescued) = theo.download(|| theo.press("Save to a file"));
    assert_eq!(built_hash(&rescued), built);
    theo.press_key("KeyE");
    assert_eq!((theo.inspect().screen.as_str(), theo.names("dialog")), ("island", vec!["Time for a rest".into()]));
    makes_room(&theo);
    theo.wait_for("the title", |seen| seen.screen == "title");

    // The keeper serves the page, so it is there; but it has heard of none of those minutes.
    home.start_keeper();
    theo.go_to(&home.url());
    theo.window_is(SHEET);
    let ticket = home.add_login("Mum");
    home.admin(Verb::GrownUp { name: "Mum".into(), off: false });
    let mum = Page::open(&ticket, Device::PHONE_UPRIGHT);
    mum.is_logged_in_as(Some("Mum"));
    mum.press("Family");
    mum.sees("4 min played · 0 min left");
    mum.press("+15 min for Theo");
    mum.sees("15 min left");
    theo.reopen_island();
    theo.has_cells(&built);
    theo.press("Menu");
    theo.window_is(Some("Menu"));
    assert!(!theo.names("button").contains(&"Family".to_owned()));
}

#[test]
fn minutes_count_while_the_island_is_on_screen_and_not_while_its_page_is_hidden() {
    let home = Home::with_logins();
    let theo = logged_in(&home, "Theo", Device::TABLET);
    theo.make_island();
    let (days, from, until) = Default::default();
    home.admin(Verb::Timetable { name: "Theo".into(), days, from, until, minutes: "4".into() });
    theo.sees("minutes left to play");
    let set_hidden = |on: bool| {
        let hidden = format!("Object.defineProperty(document, 'hidden', {{ value: {on}, configurable: true }})");
        theo.evaluate(&format!("{hidden}; document.dispatchEvent(new Event('visibilitychange'))")).unwrap();
    };
    set_hidden(true);
    let race =
        "void ((real, from) => { window.raced = () => 40 * (real() - from); performance.now = () => from + raced() })
        (performance.now.bind(performance), performance.now())";
    theo.evaluate(race).unwrap();
    theo.finds_that("raced() > 5 * 60_000");
    assert!(home.admin(Verb::Player { name: "Theo".into() }).contains("played today\t0 min"));
    assert_eq!(theo.names("dialog"), Vec::<String>::new());
    set_hidden(false);
    theo.sees("That was all of today's play time.");
}

#[test]
fn a_grown_up_answers_new_logins_shows_a_qr_code_and_locks_one_child_whose_sibling_can_still_play() {
    let home = Home::with_logins();
    home.admin(Verb::Approval { off: false });
    let ticket = home.add_login("Dad");
    home.admin(Verb::GrownUp { name: "Dad".into(), off: false });
    home.admin(Verb::AddLogin { name: "Mina".into() });
    let dad = Page::open(&ticket, Device::COMPUTER);
    dad.is_logged_in_as(Some("Dad"));
    dad.press("Family");

    let tablet = Page::open(&home.invitation(), Device::TABLET);
    for name in ["Nobody", "Theo"] {
        tablet.press("Make my login");
        tablet.fill_in("Username", name);
        tablet.fill_in("Password", Home::PASSWORD);
        tablet.press("Make it mine");
        tablet.sees("A grown-up has to say yes");
        if name == "Nobody" {
            dad.press("No to Nobody");
            dad.press("Remove it");
            tablet.find("button", "Make my login");
            tablet.go_to(&home.invitation());
        }
    }
    dad.press("Yes to Theo");
    tablet.find("button", "Make an island");

    dad.press("QR code for Mina");
    dad.find("image", "QR code");
    let link: String = dad.read("document.querySelector('.link').innerText");
    tablet.go_to(&link);
    tablet.is_logged_in_as(Some("Mina"));
    dad.press("Back");
    dad.press("Lock Mina");
    tablet.sees("Nearly time for a rest");
    dad.find("button", "Unlock Mina");
    hurry_the_lock(&home, Some("Mina"), 60);
    tablet.window_is(SHEET);
    tablet.press("Log in");
    tablet.find("textbox", "Username");
    tablet.press("Close");
    tablet.press("Play as *");
    tablet.is_logged_in_as(Some("Theo"));
    tablet.find("button", "Make an island");

    dad.tap(dad.find("switch", "Lock everyone"));
    tablet.sees("Nearly time for a rest");
    dad.finds_that("document.querySelector('[role=switch]').ariaChecked == 'true'");
    dad.tap(dad.find("switch", "Lock everyone"));
    tablet.finds_that(&format!("!{COUNTING}"));
    dad.press("Unlock Mina");
    dad.find("button", "Lock Mina");
}

#[test]
fn a_child_who_turns_into_a_guest_keeps_their_limits_with_the_keeper_away_too() {
    let home = Home::start();
    let theo = logged_in(&home, "Theo", Device::TABLET);
    let set_minutes = |minutes: &str| {
        let (days, from, until) = Default::default();
        home.admin(Verb::Timetable { name: "Theo".into(), days, from, until, minutes: minutes.into() });
    };
    set_minutes("4");
    theo.make_island();
    theo.sees("minutes left to play");
    theo.go_to(&home.url());
    ["My login", "Another player"].into_iter().for_each(|button| theo.press(button));
    theo.is_logged_in_as(None);
    set_minutes("0");
    theo.window_is(SHEET);
    theo.command(AddScriptToEvaluateOnNewDocumentParams::new(CUT_OFF));
    theo.go_to(&home.url());
    theo.window_is(SHEET);
    theo.find("button", "Play as *");
}
