//! The owner's passcode and gate, sending a friend home, and typing a passcode to be let in.

use isles_features::visitors::{self, Gate, OwnersGate, SendHome};
use isles_island::acting;
use isles_island::players::Player;
use isles_ui::widgets::{Tone, emoji_button, heading, switch};
use isles_ui::{Answer, Prompt, Window, el, fill, t};
use isles_wire::Passcode;

use crate::page::{Keypad, Nook, Page, code_pictures};

pub fn install(page: &'static Page) {
    page.hooks.reason(visitors::NO_NEW_VISITORS, "🔒", t("That island is not taking new visitors just now."));
    page.hooks.reason(visitors::SENT_HOME, "🏠", t("The island's owner has sent you home for now."));
    page.hooks.on_turned_away(move |why, code| {
        let hint = match why {
            _ if *why == visitors::NEEDS_PASSCODE => t("This island has a passcode. Ask your friend for it."),
            _ if *why == visitors::WRONG_PASSCODE => t("That is not the passcode. Try again!"),
            _ if *why == visitors::GUESSING_TOO_FAST => t("That was a lot of tries. Count to ten, then try again."),
            _ => return false,
        };
        page.ui.windows.open(keypad(hint, ("⛵", t("Go")), move |passcode| page.visit_with(code, Some(passcode))));
        true
    });
    add_rules(page);
    let keeps_order = page.select(acting::keeps_order);
    page.hooks.add_to_friends(move |friend| {
        let (name, friend) = (fill(t("Send {} home"), &friend.name), friend.clone());
        emoji_button("👋", &name, move || ask_before_sending_home(page, &friend))
            .flag("hidden", move || !keeps_order.get())
    });
}

fn keypad(hint: &'static str, go: (&'static str, &'static str), done: impl Fn(Passcode) + Copy + 'static) -> Window {
    let keypad = Keypad { label: t("Passcode"), digits: Passcode::DIGITS, hint, go };
    let done = move |typed: String| Passcode::try_from(typed).into_iter().for_each(done);
    Window::new("🔑", t("Passcode"), move || keypad.view(done)).class("keypad-window")
}

fn add_rules(page: &'static Page) {
    let gate = page.select(|island, me| island.get::<OwnersGate>(&me).map(|owners| owners.0).unwrap_or_default());
    let choose = move |passcode| {
        page.send(&Gate { passcode: Some(passcode), ..gate.get() });
        page.ui.windows.back();
    };
    let use_passcode = move |on| match on {
        true => {
            let hint = t("Pick four numbers that new friends must know.");
            page.ui.windows.open_further(keypad(hint, ("👍", t("Done")), choose));
        }
        false => page.send(&Gate { passcode: None, ..gate.get() }),
    };
    let shown = move || {
        let digits = String::from(gate.get().passcode?);
        let tiles = code_pictures::tiles(&digits, Passcode::DIGITS);
        Some(el("div", "code keeps-shape").attr("role", "img").named(&digits).children(tiles))
    };
    let is_acting = page.select(acting::is_acting);
    page.hooks.add(Nook::MenuTop, move || {
        let passcode = move || Some([heading("🔑", t("Passcode")), shown().filter(|_| is_acting.get())?]);
        el("div", "stack")
            .children_with(move || passcode().into_iter().flatten())
            .flag("hidden", move || !is_acting.get())
    });
    page.hooks.add(Nook::IslandRules, move || {
        let keep_out = move |no_new_visitors| page.send(&Gate { no_new_visitors, ..gate.get() });
        el("div", "stack")
            .child(switch("🚧", t("No new visitors"), move || gate.get().no_new_visitors, keep_out))
            .child(switch("🔑", t("Passcode"), move || gate.get().passcode.is_some(), use_passcode))
            .children_with(shown)
    });
}

fn ask_before_sending_home(page: &'static Page, friend: &Player) {
    let id = friend.id;
    let answers = vec![
        Answer::new("💚", t("Let them stay"), Tone::Go, || {}),
        Answer::new("🏠", t("Send them home"), Tone::Stop, move || page.send(&SendHome(id))),
    ];
    let text = fill(t("Send {} home? They cannot come back for ten minutes."), &friend.name);
    page.ui.windows.ask(Prompt { emoji: "🏠", text, answers });
}
