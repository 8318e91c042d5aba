//! Being a display: the way in from the title, and the table with nothing to press but the way out.

use isles_features::game_table::displays::{DISPLAY_MOVED, DISPLAYS_OFF, TOO_MANY_DISPLAYS};
use isles_island::Slot;
use isles_island::circles::DisplayId;
use isles_profile::Look;
use isles_session::browser::roll;
use isles_session::{Displaying, Ending, VisitError};
use isles_table::game::Seat;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, emoji_button, typed};
use isles_ui::{El, Window, dom, el, t, t_as};
use isles_wire::Code;

use super::desk::Desk;
use super::{faces, felt};
use crate::page::{Keypad, Nook, Page, code_pictures, in_the_address, set_the_address};

const IN_THE_ADDRESS: &str = "display";

pub fn is_a_display() -> bool {
    in_the_address(IN_THE_ADDRESS).is_some()
}

pub(super) fn install(desk: &'static Desk) {
    let page = desk.page;
    dom::add_style(include_str!("../../style/table_display.css"));
    page.hooks.add(Nook::TitleButtons, move || emoji_button("📺", t("Be a display"), move || ask_for_the_code(page)));
    create_effect(on(page.display_ended, move || {
        if let Some(ending) = page.display_ended.get_clone() {
            let (picture, words) = words_for(page, &ending);
            stop(page);
            page.ui.windows.tell(picture, words);
        }
    }));
    if let Some(typed) = in_the_address(IN_THE_ADDRESS) {
        dom::spawn(async move { typed.parse().map_or_else(|_| ask_for_the_code(page), |code| begin(page, code)) });
    }
}

fn ask_for_the_code(page: &'static Page) {
    let hint = t("This screen will show a Game Table. Its code is in the table's menu, under 📺 Connect.");
    let keypad = Keypad { label: t("Display code"), digits: code_pictures::DIGITS, hint, go: ("📺", t("Show it")) };
    let go = move |digits: String| digits.parse().into_iter().for_each(|code| begin(page, code));
    page.ui.windows.open(Window::new("📺", t("Be a display"), move || keypad.view(go)).class("keypad-window"));
}

fn begin(page: &'static Page, code: Code) {
    page.ui.windows.close();
    let id = in_the_address("as").and_then(|id| id.parse().ok()).unwrap_or(roll() as u32);
    page.session.be_a_display(code, DisplayId(id));
    set_the_address(&format!("?{IN_THE_ADDRESS}={code}&as={id}"));
    page.tell_news();
}

fn stop(page: &'static Page) {
    page.session.leave();
    page.tell_news();
    set_the_address(&format!("?{IN_THE_ADDRESS}"));
    ask_for_the_code(page);
}

fn words_for(page: &Page, ending: &Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::NoWayIn(VisitError::NoSuchIsland) => {
            ("🔎", t("No table has that code. Use the one under Displays, in the table's Connect window."))
        }
        Ending::TurnedAway(why) if *why == DISPLAYS_OFF => ("📺", t("The table's host has switched displays off.")),
        Ending::TurnedAway(why) if *why == TOO_MANY_DISPLAYS => ("📺", t("That table has four displays already.")),
        Ending::TurnedAway(why) if *why == DISPLAY_MOVED => ("📺", t("This display is open on another screen now.")),
        Ending::HostLeft => ("🌙", t("The game is over for now.")),
        other => page.words_for_ending(other),
    }
}

pub(super) fn view(desk: &'static Desk) -> El {
    let page = desk.page;
    let news = create_selector(move || match (page.status.get().displaying, desk.sight.get_clone()) {
        (Some(Displaying::Waiting), _) | (_, None) => Some(("⏳", t("Waiting for the table…"))),
        (_, Some(sight)) => sight.company.0.is_empty().then(|| ("🪑", t("Nobody is at the table just now."))),
    });
    let sign = move || news.get().map(|(picture, words)| el("p", "panel").child(emoji(picture)).text(words));
    let table = el("section", "band table").named(t("Table"));
    el("div", "tabletop on-display")
        .child(table.children_with(move || desk.is_open.get().then(|| untrack(|| felt::view(desk)))))
        .child(side_card(desk))
        .child(el("div", "display-news").attr("role", "status").children_with(sign))
        .child(el("div", "display-exit").child(emoji_button("🚪", t("Stop showing"), move || stop(page))))
}

#[derive(Clone, PartialEq)]
struct Sitter {
    seat: Seat,
    name: String,
    /// `None` while they are away.
    head: Option<(Slot, Look)>,
    held: usize,
    has_the_turn: bool,
}

/// The game's name, its players, and the way to join.
fn side_card(desk: &'static Desk) -> El {
    let page = desk.page;
    let code = create_selector(move || {
        desk.sight.track();
        page.session.with_shown(|shown| shown.island_code)?
    });
    let players = create_selector(move || {
        let sight = desk.sight.get_clone()?;
        let player = |seat| {
            let here = sight.person_in(seat);
            Some(Sitter {
                seat,
                name: here.map(|it| &it.name).or(sight.party.sitter(seat).map(|it| &it.name))?.clone(),
                head: here.map(|it| (it.slot, it.look)),
                held: sight.table.board.held_by(seat),
                has_the_turn: sight.table.whose_turn() == Some(seat),
            })
        };
        Some(sight.table.seats().filter_map(player).collect::<Vec<_>>())
    });
    let row = move |Sitter { seat, name, head, held, has_the_turn }| {
        let head = head.map_or_else(
            || el("span", "").attr("role", "img").named(t("Away")).text("💤"),
            |(slot, look)| page.head(slot, look),
        );
        el("li", if has_the_turn { "turn" } else { "" })
            .child(el("span", "party-head").attr("style", &faces::tinted(seat.colour())).child(head))
            .child(typed("grow", &name))
            .children((held > 0).then(|| el("b", "").text(&held.to_string())))
    };
    let title = move || {
        desk.game.get_clone().into_iter().flat_map(|game| [emoji(&game.0.emoji), typed("", t_as("game", &game.0.name))])
    };
    let join = move || {
        let (code, DisplayId(id)) = (code.get()?, page.session.display_id()?);
        let words = el("div", "stack").child(el("b", "").text(t("Come and play!"))).child(code_pictures::view(code));
        Some(el("div", "display-join").child(page.qr_view(&format!("code={code}&at={id}"))).child(words))
    };
    el("aside", "display-card")
        .flag("hidden", move || !desk.is_open.get())
        .child(el("h2", "").children_with(title))
        .child(
            el("ul", "display-players")
                .named(t("Players"))
                .children_with(move || players.get_clone().into_iter().flatten().map(row)),
        )
        .children(page.hooks.fill(Nook::OnDisplay))
        .child(el("div", "").children_with(join))
}
