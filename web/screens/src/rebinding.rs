//! Change keys. The island and the Game Table each have their own.

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Key, Keymap, Window, dom, el, fill, t};

use crate::page::{Nook, Page};

type Pairs = Vec<(String, String)>;

#[derive(Clone, Copy)]
struct Keys {
    page: &'static Page,
    island: Signal<Pairs>,
    table: Signal<Pairs>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/rebinding.css"));
    let keys = Keys { page, island: page.setting("keys", Vec::new()), table: page.setting("table-keys", Vec::new()) };
    create_effect(move || Keymap::in_use().set(keys.kept().with(|pairs| Keymap::of(pairs))));
    let window = move || Window::new("⌨️", t("Change keys"), move || keys.list()).class("wide");
    for nook in [Nook::Comfort, Nook::KeyList] {
        page.hooks.add(nook, move || {
            push("⌨️", t("Change keys"), Tone::Sky, move || page.ui.windows.open_further(window()))
        });
    }
}

impl Keys {
    fn kept(self) -> Signal<Pairs> {
        if self.page.island_is_hidden.get() { self.table } else { self.island }
    }

    fn list(self) -> El {
        let cap = move |name: &'static str, usual: &'static str| {
            let label = move || {
                let side = Keymap::in_use().with(|keymap| if keymap.now(usual) == "ShiftRight" { " ▸" } else { "" });
                Key::At(usual).label() + side
            };
            let ask =
                move || self.page.ui.windows.open_further(Window::new("⌨️", name, move || self.listen(usual)));
            el("button", "push key-cap")
                .attr_with("aria-label", move || Some(format!("{name}: {}", label())))
                .child(el("kbd", "").decorative().text_with(label))
                .on_click(ask)
        };
        let row = |(name, codes): (&'static str, Vec<&'static str>)| {
            let caps = el("dd", "").children(codes.into_iter().map(|usual| cap(name, usual)));
            el("div", "").child(el("dt", "").text(name)).child(caps)
        };
        // Walking and running are what most come to change.
        let is_walking = |(_, codes): &(_, Vec<&str>)| codes.iter().any(|it| it.starts_with("Arrow") || *it == "KeyR");
        let (walking, rest): (Vec<_>, Vec<_>) = self.page.ui.movable_keys().into_iter().partition(is_walking);
        let put_back = push("↩️", t("Put all keys back"), Tone::Plain, move || self.kept().set(Vec::new()));
        el("div", "stack")
            .child(el("p", "note").text(t("Pick a key to change. If the new one is taken, the two swap.")))
            .child(el("dl", "facts columns").children(walking.into_iter().chain(rest).map(row)))
            .child(put_back.state("aria-disabled", move || self.kept().with(Vec::is_empty)))
    }

    fn listen(self, usual: &'static str) -> El {
        let (windows, is_refused) = (&self.page.ui.windows, create_signal(false));
        windows.take_keys(move |code, is_down| {
            if !is_down || code == "Tab" {
                return false;
            }
            let mut keymap = Keymap::in_use().get_clone();
            if keymap.bind(usual, code) {
                self.kept().set(keymap.pairs().to_vec());
                windows.back();
            } else {
                is_refused.set(true);
            }
            true
        });
        let words = move || match is_refused.get() {
            true => t("That key has a job of its own. Try another.").to_owned(),
            false => fill(t("Press the key to use in place of {}."), &Key::At(usual).label()),
        };
        el("div", "stack key-wanted").child(emoji("👇")).child(el("p", "").attr("role", "status").text_with(words))
    }
}
