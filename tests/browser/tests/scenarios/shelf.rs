//! My islands, files, and storage that fails.

use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_island::about::About;
use isles_island::file;

use crate::lawn::*;

const LISTED: &str = "[...document.querySelectorAll('[role=dialog] [role=group]')].map((card) => card.ariaLabel)";

#[track_caller]
fn lists(page: &Page, names: &[&str]) {
    page.finds_that(&format!("JSON.stringify({LISTED}) == JSON.stringify({names:?})"));
}

#[test]
fn a_huge_island_named_in_korean_is_there_after_a_reload() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.press("Make an island");
    mina.finds_that("/^\\w+ \\w+$/.test(document.querySelector('[role=dialog] input').value)");
    mina.tap(mina.find("radio", "Huge"));
    mina.tap(mina.find("textbox", "Island name"));
    mina.retype("무지개 ");
    mina.compose(&["ㅅ", "서", "섬"]);
    mina.press("Make it");
    mina.arrives_as("host");
    let cells = mina.build(0.62);
    mina.is_saved();

    mina.go_to(&home.url());
    mina.press("My islands");
    mina.press("Play 무지개 섬");
    mina.has_cells(&cells);
    let island = mina.island();
    assert_eq!((island.grid().side(), island.get::<About>(&()).unwrap().kind.as_str()), (256, "sunny"));
}

#[test]
fn an_island_is_renamed_saved_to_a_file_deleted_after_asking_and_opened_again() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let cells = mina.build(0.62);
    mina.leave();
    mina.press("My islands");
    mina.press("Rename");
    mina.retype(" <b>Fort</b>  Mina");
    mina.press("Done");
    lists(&mina, &["<b>Fort</b> Mina"]);
    let (name, bytes) = mina.download(|| mina.press("Save to a file"));
    assert!(name.ends_with("Mina.isle") && !name.contains(['/', '<']), "{name}");

    mina.press("Delete");
    mina.press("Keep it");
    lists(&mina, &["<b>Fort</b> Mina"]);
    mina.press("Delete");
    mina.press("Delete it");
    mina.sees("No islands yet.");
    mina.open_file(&bytes);
    mina.has_cells(&cells);
    mina.sees("<b>Fort</b> Mina");
    mina.leave();
    mina.press("My islands");
    mina.open_file(&bytes);
    mina.sees("<b>Fort</b> Mina 📂");
}

#[test]
fn an_empty_foreign_cut_off_or_newer_file_gets_its_sentence_and_the_shelf_is_untouched() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.leave();
    mina.press("My islands");
    let whole = lawn_with(&[]);
    let newer = [&whole[..8], &[9], &whole[9..]].concat();
    let files: [(&[u8], &str); 5] = [
        (b"", "That is not an island file."),
        (b"\x89PNG\r\n\x1a\n a photo", "That is not an island file."),
        (&whole[..whole.len() / 2], "That island file is damaged."),
        (&newer, "That island is from a newer Little Isles."),
        (&vec![0; file::FILE_BYTES + 1], "That file is too big to be an island."),
    ];
    for (bytes, sentence) in files {
        mina.open_file(bytes);
        mina.sees(sentence);
        mina.press("OK");
    }
    lists(&mina, &["The Lawn"]);
}

#[test]
fn hiding_the_page_saves_without_waiting() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.is_saved();
    mina.comes_to_rest();
    // With the clock stopped, no save ever comes due.
    mina.evaluate("void (performance.now = ((now) => () => now)(performance.now()))").unwrap();
    let cells = mina.changes_cells(|| mina.tap(mina.top_of([3, -1, 1])));
    assert!(!mina.inspect().saved);
    let hide = "Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))";
    mina.evaluate(hide).unwrap();
    mina.is_saved();
    let later = mina.another_tab(&home.url());
    later.reopen_island();
    later.has_cells(&cells);
}

#[test]
fn two_tabs_that_build_on_one_island_both_keep_their_work() {
    let home = Home::start();
    let first = on_a_lawn(&home, Device::COMPUTER, &[]);
    first.is_saved();
    let second = first.another_tab(&home.url());
    second.reopen_island();
    let built = [(&second, 0.38), (&first, 0.62)].map(|(tab, across)| {
        let cells = tab.build(across);
        tab.is_saved();
        cells
    });
    first.go_to(&home.url());
    first.press("My islands");
    lists(&first, &["The Lawn", "The Lawn"]);
    for (place, cells) in built.iter().rev().enumerate() {
        first.find("button", "Open a file");
        first.tap(first.read(&format!(
            "(({{ x, y }}) => ({{ x: x + 40, y: y + 40 }}))(document.querySelectorAll('[role=group]')[{place}].getBoundingClientRect())"
        )));
        first.has_cells(cells);
        first.leave();
        first.press("My islands");
        lists(&first, &["The Lawn", "The Lawn"]);
    }
}

pub fn fills_up(page: &Page, store: &str) {
    let refuse = format!(
        "void (window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = function (...words) {{
            if (this.name == {store:?}) throw window.wasRefused = new DOMException('full', 'QuotaExceededError');
            return put.apply(this, words);
        }})"
    );
    page.evaluate(&refuse).unwrap();
}

pub fn makes_room(page: &Page) {
    page.evaluate("void (IDBObjectStore.prototype.put = put)").unwrap();
}

#[test]
fn full_storage_is_reported_with_a_file_offered_and_the_last_good_save_survives() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let good = mina.build(0.38);
    mina.is_saved();
    fills_up(&mina, "cards");
    let unsaved = mina.build(0.62);
    mina.sees("Not saved!");
    let (_, rescued) = mina.download(|| mina.press("Save to a file"));
    assert_eq!(built_hash(&rescued), unsaved);
    mina.press("Menu");
    mina.press("Leave island");
    mina.press("Stay here");

    let other = mina.another_tab(&home.url());
    other.reopen_island();
    other.has_cells(&good);
    makes_room(&mina);
    mina.is_saved();
}

#[test]
fn a_profile_that_cannot_be_stored_is_reported_and_is_stored_by_itself_once_it_can_be() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.is_saved();
    fills_up(&mina, "settings");
    mina.take_toy("Home", "Chalkboard");
    mina.sees("Not saved!");
    makes_room(&mina);
    mina.is_saved();
    mina.finds_that("!document.querySelector('.not-saved .panel')");
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.find("button", "Chalkboard");
}

#[test]
fn a_dropped_storage_connection_is_opened_again() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.is_saved();
    let drop_it = "void ((real) => IDBDatabase.prototype.transaction = function (...words) {
        IDBDatabase.prototype.transaction = real;
        this.close();
        return real.apply(this, words);
    })(IDBDatabase.prototype.transaction)";
    mina.evaluate(drop_it).unwrap();
    let cells = mina.build(0.62);
    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.has_cells(&cells);
}

#[test]
fn the_first_versions_browser_storage_opens_whole() {
    let home = Home::start();
    let mina = Page::open(&format!("{}healthz", home.url()), Device::COMPUTER);
    let island = include_bytes!("../../../../fixtures/islands/1/meadow.isle");
    let card = include_str!("../../../../fixtures/browser/1/card.json");
    let profile = include_str!("../../../../fixtures/browser/1/profile.json");
    let store = format!(
        "new Promise((done) => {{
            const opening = indexedDB.open('little-isles', 1);
            opening.onupgradeneeded = () => {{
                opening.result.createObjectStore('files').put(new Uint8Array({island:?}), '0123456789abcdef');
                opening.result.createObjectStore('cards').put({card:?}, '0123456789abcdef');
                opening.result.createObjectStore('settings').put({profile:?}, 'profile');
            }};
            opening.onsuccess = () => done(opening.result.close());
        }})"
    );
    mina.evaluate(&store).unwrap();
    mina.go_to(&home.url());
    mina.sees("하늘 Otter");
    mina.press("My islands");
    mina.sees("Backed up");
    mina.press("Play 무지개 Cove");
    mina.has_cells(&built_hash(island));
    mina.button_is("Teal brick", "active");
}

#[test]
fn drumming_on_the_bin_cannot_delete_an_island() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    mina.leave();
    mina.press("My islands");
    let bin = mina.find("button", "Delete");
    // However slow this machine is, no time then passes between the taps.
    mina.evaluate("void (setTimeout = () => 0)").unwrap();
    mina.tap(bin);
    mina.find("button", "Keep it");
    (0..3).for_each(|_| mina.finger_down(0, bin).lift());
    assert!(mina.locate("button", "Delete it").unwrap_err().contains("disabled"));
    lists(&mina, &["The Lawn"]);
}
