//! Playing with the AI friend, over data channels.

use isles_browser_tests::{Device, Game, Home, Page, Player, Verb, until};
use isles_catalog::BlockId;
use isles_peers::friend;
use isles_signaling::errands::friend::KEY_FILE;
use serde_json::json;

use crate::lawn::*;
use crate::peers::start_ai;
use crate::stand_ins::{StandInModel, says};

pub fn tells(page: &Page, words: &str) {
    page.start_typing(Device::TABLET);
    page.retype(words);
    page.press_key("Enter");
}

#[track_caller]
pub fn has_heard(page: &Page, words: &str) {
    page.press("Talk");
    page.finds_that(&format!("document.querySelector('[role=dialog]')?.innerText.includes({words:?})"));
    page.press("Close");
}

#[test]
fn a_child_invites_pip_is_greeted_asks_for_a_house_gets_one_and_visits_pips_island() {
    let (home, model) = (Home::with_logins(), StandInModel::start());
    model.will([says(json!({ "act": "build", "what": "snowman" }))]);
    home.admin(Verb::Friend { settings: model.settings(&[]) });
    let _pip = start_ai(&home, KEY_FILE, friend::run);
    let mina = Page::open(&home.add_login("Mina"), Device::TABLET);
    mina.is_logged_in_as(Some("Mina"));
    mina.press("My islands");
    mina.open_file(&lawn_with(&[]));
    mina.arrives_as("host");
    mina.press("Invite a friend");
    mina.press("Invite 🤖 Pip (AI)");
    mina.sees("On this island");
    mina.press("Close");
    has_heard(&mina, "I'm Pip, an AI friend.");
    mina.is_linked("direct");

    until("Pip to pick what it builds at home", || model.asked().pop().ok_or("nothing asked".into()));
    model.will([says(json!({ "say": "One cozy house!", "act": "build", "what": "cozy_house" }))]);
    let before = mina.inspect().cells_hash;
    tells(&mina, "can you build me a house?");
    mina.wait_for("a house", |seen| seen.cells_hash != before);
    has_heard(&mina, "One cozy house!");
    assert_eq!(count(mina.island().grid(), BlockId::BLUE_DOOR), 2);
    tells(&mina, "bye Pip!");
    mina.wait_for("Pip to go home", |seen| seen.players == 1);

    mina.leave();
    mina.press("Visit a friend");
    mina.press("Visit 🤖 Pip Island, 1 playing");
    assert_eq!(mina.arrives_as("guest").players, 2);
    mina.is_linked("direct");
    has_heard(&mina, "I'm Pip, an AI friend.");
    model.will([says(json!({ "say": "A castle it is!", "act": "build", "what": "castle" }))]);
    let before = mina.inspect().cells_hash;
    tells(&mina, "make a castle");
    ["A castle it is!", "Follow me!"].into_iter().for_each(|line| has_heard(&mina, line));
    mina.wait_for("it to build", |seen| seen.cells_hash != before);
}
