//! The Game window: the shipped games, game files, and decks of drawings.

use isles_catalog::{BlockId, Cell};
use isles_table::format::SHIPPED;

use super::looking::*;
use super::*;

fn opens(page: &Page, bytes: &[u8]) {
    page.choose_file("game.txt", bytes, || page.press("Open a game file"));
}

#[test]
fn a_table_from_the_toy_box_plays_each_shipped_game_a_notepad_file_and_a_deck_of_drawings() {
    let home = Home::start();
    let board = [([1, 0, 1], Cell::of(BlockId::DRAWING_BOARD))];
    let page = on_a_lawn(&home, Device { width: 760, height: 660, ..Device::COMPUTER }, &board);
    page.press("Draw");
    page.tap(page.find("radio", "Fill"));
    page.tap(
        page.read(
            "((it) => ({ x: it.x + 50, y: it.y + 50 }))(document.querySelector('.paper').getBoundingClientRect())",
        ),
    );
    ["Keep", "Close"].iter().for_each(|button| page.press(button));
    page.take_toy("Home", "Game Table");
    page.changes_cells(|| page.tap(page.top_of([-1, -1, 0])));
    page.press("Play at the table");
    sits_down(&page);

    let games =
        [("Tide Pool", 6, "card"), ("Dominoes", 6, "tile"), ("Draughts", 0, "counter"), ("Treasure Dash", 0, "pawn")];
    for (name, dealt, shape) in games {
        page.press_key("KeyI");
        page.press(name);
        page.finds_that(&format!(
            "!!document.querySelector('.world .{shape}') && document.querySelectorAll('{LEFT_HAND} .{shape}').length == {dealt}"
        ));
    }
    page.press_key("KeyI");
    page.sees("The first to reach the treasure wins.");
    let (name, saved) = page.download(|| page.press("Save this game as a file"));
    assert_eq!((name.as_str(), saved.as_slice()), ("Treasure Dash.txt", SHIPPED[4].as_bytes()));

    let snap = "\u{feff}game: <b>Snap</b>\r\n\r\npile: Deck\r\nat: 0, 0\r\ndeal: 1\r\ncards: red <i> 🦊\r\n";
    opens(&page, snap.replace("red", "reed").as_bytes());
    page.sees("Line 6: “reed” is not a colour.");
    page.press("OK");
    opens(&page, &snap.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    shows(&page, LEFT_HAND, &["red 🦊"]);
    page.sees("<i>");

    page.press_key("KeyI");
    page.sees("<b>Snap</b>");
    ["My drawings", "Make the deck", "Keep playing"].iter().for_each(|button| page.press(button));
    shows(&page, TABLE, &["red <i>"]);
    ["Make the deck", "Put it away"].iter().for_each(|button| page.press(button));
    shows(&page, TABLE, &["Face-down card"; 2]);
    page.tap(piece(&page, "Face-down card"));
    page.press("Flip");
    page.finds_that("document.querySelector('.world .sketched img')?.naturalWidth == 128");
}
