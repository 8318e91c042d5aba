//! Choosing this device's language, from the title and from Settings.

use isles_ui::languages::{self, LANGUAGES};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, push};
use isles_ui::{Answer, El, Prompt, Window, dom, el, language, t};

use crate::page::{Nook, Page, Screen};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/language.css"));
    let open = move || page.ui.windows.open_further(Window::new("🌐", t("Language"), move || view(page)));
    page.hooks.add(Nook::TitleButtons, move || emoji_button("🌐", t("Language"), open));
    page.hooks.add(Nook::Settings, move || push("🌐", t("Language"), Tone::Plain, open));
}

fn view(page: &'static Page) -> El {
    let chosen = create_signal(languages::chosen());
    let option = move |code: Option<&'static str>, picture: &str, name: &str| {
        el("button", "option")
            .attr("role", "radio")
            .attr("lang", code.unwrap_or(language()))
            .state("aria-checked", move || chosen.get() == code)
            .child(emoji(picture))
            .child(el("span", "").text(name))
            .on_click(move || choose(page, code, chosen))
    };
    let options = el("div", "languages")
        .attr("role", "radiogroup")
        .named(t("Language"))
        .child(option(None, "🪄", t("Auto")))
        .children(LANGUAGES.map(|(code, name)| option(Some(code), "💬", name)));
    let has_failed = languages::wanted() != language();
    let failure = t("That language did not arrive, so the game is in English. Check the Wi-Fi, then pick it again.");
    let origin = t("Korean and Spanish are machine-translated, by a language model. Some words may be wrong.");
    el("div", "stack")
        .child(options)
        .children(has_failed.then(|| el("p", "note").text(failure)))
        .child(el("p", "note").child(emoji("🤖")).text(" ").text(origin))
}

/// Screens take their words once, so another language needs the page to start again.
fn choose(page: &'static Page, code: Option<&'static str>, chosen: Signal<Option<&'static str>>) {
    if !languages::choose(code) {
        let trouble = t("This browser's storage is full or not answering. Nothing was changed. Try again.");
        return page.ui.windows.tell("⚠️", trouble);
    }
    chosen.set(code);
    if languages::wanted() == language() {
        return;
    }
    if page.screen.get() != Screen::Island {
        return reload();
    }
    let leave = move || {
        page.please_wait("💾", t("Saving…"));
        dom::spawn(async move { if page.leave_if_saved().await { reload() } else { page.leave() } });
    };
    let answers = vec![
        Answer::new("🏝️", t("Keep playing"), Tone::Plain, || {}),
        Answer::new("🌐", t("Leave island"), Tone::Go, leave),
    ];
    let text = t("The language changes when the game next starts. Leave this island, and change it now?").to_owned();
    page.ui.windows.ask(Prompt { emoji: "🌐", text, answers });
}

fn reload() {
    _ = dom::window().location().reload();
}
