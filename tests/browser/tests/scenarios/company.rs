//! Talk, names, invitations, and friends coming and going.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

fn two_friends(home: &Home) -> (Page, Page) {
    let mina = on_a_lawn(home, Device::COMPUTER, &[]);
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.press("My name");
    theo.retype("  Theo <i>섬</i> ");
    theo.press("Done");
    theo.visit(&mina);
    (mina, theo)
}

fn has_name_tag(page: &Page, name: &str) {
    page.finds_that(&format!(
        "[...document.querySelectorAll('[role=listitem]')].some((tag) => tag.innerText == {name:?})"
    ));
}

fn has_caption(page: &Page, words: &str, is_shown: bool) {
    page.finds_that(&format!(
        "[...document.querySelectorAll('[role=log] p')].some((line) => line.lastChild.textContent == {words:?}
            && (getComputedStyle(line).opacity == 1) == {is_shown})"
    ));
}

#[test]
fn a_friends_typed_name_stands_over_their_head_as_text_and_follows_a_change() {
    let home = Home::start();
    let (mina, theo) = two_friends(&home);
    has_name_tag(&mina, "Theo <i>섬</i>");
    mina.finds_that(
        "(([one, other]) => one.bottom <= other.top || other.bottom <= one.top || one.right <= other.left || other.right <= one.left)(
            [...document.querySelectorAll('[role=listitem] > *')].map((tag) => tag.getBoundingClientRect()))",
    );
    theo.press("Menu");
    theo.press("My name");
    theo.retype("Captain");
    theo.press_key("Enter");
    has_name_tag(&mina, "Captain");

    theo.press("Menu");
    theo.press("Leave island");
    mina.wait_for("to be alone", |seen| seen.players == 1);
}

#[test]
fn typed_talk_reaches_a_friend_with_a_caption_if_long_and_neither_typing_nor_a_korean_enter_does_anything_else() {
    for (owners, guests) in EACH_WAY_ROUND {
        type_to_each_other(owners, guests);
    }
}

fn type_to_each_other(owners: Device, guests: Device) {
    let home = Home::start();
    let (mina, theo) = (on_a_lawn(&home, owners, &[]), Page::open(&home.url(), guests));
    theo.visit(&mina);
    let stood = mina.feet();
    mina.start_typing(owners);
    mina.retype("we <b>made</b> ");
    mina.compose(&["ㅅ", "서", "섬"]);
    mina.window_is(Some("Talk"));
    mina.type_text("!");
    mina.press_key("Enter");
    mina.window_is(None);
    theo.press("Talk");
    theo.finds_that(
        "[...document.querySelectorAll('[role=dialog] p > bdi')].map((line) => line.innerText) == 'we <b>made</b> 섬!'",
    );
    assert_eq!(mina.feet(), stood);

    theo.tap(theo.find("textbox", "What to say"));
    theo.retype("yay");
    mina.catches(&has_bubble("yay"), || theo.press("Send"));
    has_caption(&mina, "yay", false);

    // From the same place, a bubble this tall could run off the top of the screen.
    let story = "la ".repeat(39) + "end";
    theo.start_typing(guests);
    theo.retype(&story);
    theo.press("Send");
    has_caption(&mina, &story, true);
}

#[test]
fn a_child_who_cannot_read_copies_the_code_by_its_pictures() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    mina.code();
    mina.press("Invite a friend");
    mina.sees(&format!("?code={}", mina.code()));
    let pictures: Vec<String> = mina.read("[...document.querySelectorAll('.code .emoji')].map((one) => one.innerText)");
    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.press("Visit a friend");
    theo.find("button", "0");
    for picture in pictures {
        theo.tap(theo.read(&format!(
            "(({{ x, y }}) => ({{ x: x + 9, y: y + 9 }}))([...document.querySelectorAll('.keypad .emoji')]
                .find((one) => one.innerText == {picture:?}).getBoundingClientRect())"
        )));
    }
    theo.press("Go");
    theo.arrives_as("guest");
}

#[test]
fn an_island_made_closed_says_so_until_its_owner_opens_it() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.press("Make an island");
    mina.tap(mina.find("switch", "Friends can visit"));
    mina.press("Make it");
    let theo = Page::open(&format!("{}?code={}", home.url(), mina.code()), Device::TABLET);
    theo.sees("That island is closed to visitors.");
    theo.press("OK");
    mina.press("Menu");
    mina.press("Island rules");
    mina.tap(mina.find("switch", "Friends can visit"));
    theo.visit(&mina);
}

#[test]
fn the_ninth_player_is_told_that_the_island_is_full() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let invitation = format!("{}?code={}", home.url(), mina.code());
    let tiny = Device { width: 160, height: 120, ..Device::TABLET };
    // One at a time: seven pages starting at once on a machine with no GPU can outlast the wait for the keeper.
    let opened = (0..7).map(|_| Page::open(&invitation, tiny));
    let guests: Vec<Page> = opened.inspect(|guest| _ = guest.arrives_as("guest")).collect();
    mina.wait_for("eight players", |seen| seen.players == 8);
    Page::open(&invitation, Device::TABLET).sees("That island is full. Try again when someone has left.");
    guests.iter().for_each(|guest| _ = guest.wait_for("eight players", |seen| seen.players == 8));
}

#[test]
fn a_link_with_a_broken_code_says_what_to_do() {
    let home = Home::start();
    Page::open(&format!("{}?code=12<b>", home.url()), Device::TABLET).sees("That link has no six-digit code.");
}

#[test]
fn a_host_that_draws_no_frames_and_has_no_timers_still_hosts_and_is_listed() {
    let home = Home::start();
    let (mina, theo) = two_friends(&home);
    // As in a hidden tab, at its worst.
    mina.evaluate("void (requestAnimationFrame = setTimeout = setInterval = () => 0)").unwrap();
    mina.has_cells(&theo.build(0.62));
    theo.walk_in_sight_of(&mina);
    mina.is_saved();
    theo.leave();
    theo.press("Visit a friend");
    theo.find("button", "Visit The Lawn, 1 playing");
}

#[test]
fn the_browsers_back_button_asks_before_leaving() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    for (answer, screen) in [("Keep playing", "island"), ("Leave island", "title")] {
        mina.evaluate("history.back()").unwrap();
        mina.press(answer);
        mina.wait_for(screen, |seen| seen.screen == screen);
    }
}

#[test]
fn an_island_gets_its_code_back_from_a_second_tab_that_has_closed() {
    let home = Home::start();
    let first = on_a_lawn(&home, Device::COMPUTER, &[]);
    let code = first.code();
    first.is_saved();
    let second = first.another_tab(&home.url());
    second.reopen_island();
    assert_eq!(second.code(), code);
    first.wait_for("the code to go", |seen| seen.code.is_none());
    drop(second);
    first.evaluate("dispatchEvent(new Event('focus'))").unwrap();
    assert_eq!(first.code(), code);
}

#[test]
fn the_owner_renames_the_island_in_the_menu_and_a_friend_sees_it() {
    let home = Home::start();
    let (mina, theo) = two_friends(&home);
    mina.press("Menu");
    mina.press("Island name");
    mina.retype("Pirate Bay");
    mina.press("Done");
    theo.sees("Pirate Bay");
}
