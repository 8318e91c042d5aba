//! Telling the grown-up of a problem, in words and with a picture.

mod outbox;
mod picture;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use isles_session::browser;
use isles_session::errands::ideas::MyIdeas;
use isles_session::errands::reports::{REPORT_CHARS, Report};
use isles_ui::signals::*;
use isles_ui::widgets::{self, Tone, emoji, emoji_button, file_button, push, switch, text_area};
use isles_ui::{El, Window, dom, el, t};

use crate::page::{Nook, Page, Screen};
use outbox::{Letter, Outbox};

/// It outlasts its window, so that a stray tap loses no words.
#[derive(Clone, Copy)]
struct Draft {
    page: &'static Page,
    outbox: &'static Outbox,
    text: Signal<String>,
    /// A JPEG, as a `data:` URL.
    picture: Signal<Option<String>>,
    /// Counts the choices of picture, so that a slow one does not take the place of a later one.
    choices: Signal<u32>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/reports.css"));
    let (text, picture, choices) = (create_signal(String::new()), create_signal(None), create_signal(0));
    let draft = Draft { page, outbox: Outbox::open(page), text, picture, choices };
    page.hooks.add(Nook::Help, move || push("🐞", t("Tell of a problem"), Tone::Sun, move || draft.open()));
}

impl Draft {
    fn open(self) {
        let page = self.page;
        let choice = self.choose_afresh();
        if page.screen.get() == Screen::Island {
            let developed = move |photo: Option<String>| {
                self.take(choice, async move { picture::of_the_island(page, photo?).await }.boxed_local(), None);
            };
            page.view.wanted_photo.replace(Some(Box::new(developed)));
        }
        let window = Window::new("🐞", t("Tell of a problem"), move || self.form());
        page.ui.windows.open_further(window.class("report above-keyboard"));
    }

    fn choose_afresh(self) -> u32 {
        self.picture.set(None);
        self.choices.set(self.choices.get() + 1);
        self.choices.get()
    }

    fn take(self, choice: u32, making: LocalBoxFuture<'static, Option<String>>, or_say: Option<&'static str>) {
        dom::spawn(async move {
            match (making.await, or_say) {
                _ if choice != self.choices.get() => {}
                (None, Some(words)) => self.page.ui.windows.tell("🖼️", words),
                (made, _) => self.picture.set(made),
            }
        });
    }

    fn form(self) -> El {
        let heard = self.page.login().map(|_| self.page.follow(&MyIdeas {}));
        let may_pass_on =
            create_selector(move || heard.and_then(|it| it.get_clone()?.ok()).is_some_and(|it| it.may_send()));
        let is_passed_on = create_signal(false);
        let pass_on =
            switch("🤖", t("Show the AI workers too"), move || is_passed_on.get(), move |on| is_passed_on.set(on));
        let note = move || match is_passed_on.get() {
            true => {
                t("It goes to your grown-up and the AI workers. Your words and player name may be shown to anyone.")
            }
            false => t("It goes to the grown-up who looks after this game."),
        };
        let shown = move || match self.picture.get_clone() {
            Some(url) => vec![
                widgets::picture(&url).attr("alt", t("The picture that goes with it")),
                emoji_button("🗑️", t("No picture"), move || _ = self.choose_afresh()),
            ],
            None => vec![emoji("🖼️")],
        };
        let pick = move |file| {
            let sorry = t("That file is not a picture that can be sent. Pick a photo or a screenshot.");
            self.take(self.choose_afresh(), picture::of_a_file(file).boxed_local(), Some(sorry));
        };
        let is_empty = move || self.text.with(|text| text.trim().is_empty()) && self.picture.with(Option::is_none);
        el("div", "report-form")
            .child(text_area(t("What went wrong?"), self.text, REPORT_CHARS))
            .child(el("div", "shot").children_with(shown))
            .child(file_button("🖼️", t("Pick a picture"), "image/*", pick))
            .child(push("📮", t("Send"), Tone::Go, move || self.send(is_passed_on.get())).flag("disabled", is_empty))
            .child(el("div", "pass-on").child(pass_on).flag("hidden", move || !may_pass_on.get()))
            .child(el("p", "note").text_with(move || note().to_owned()))
    }

    fn send(self, for_the_workers: bool) {
        let page = self.page;
        if self.outbox.is_full() {
            return page.ui.windows.tell("📮", t("Six problems are waiting to go already. Please tell a grown-up."));
        }
        let size = page.view.size.get().as_uvec2();
        let place = page.status.get().role.map_or("title", |role| match role {
            isles_session::Role::Host => "hosting",
            isles_session::Role::Guest => "visiting",
        });
        let details =
            format!("{place}, {}×{}, {}", size.x, size.y, if page.ui.touch.get() { "touch" } else { "mouse" });
        let report = Report { number: browser::roll() as u32, text: self.text.take(), details, for_the_workers };
        let letter = Letter { report, picture: self.picture.get_clone() };
        self.choose_afresh();
        page.ui.windows.close();
        dom::spawn(async move {
            let (picture, words) = self.outbox.post(letter).await;
            page.ui.windows.tell(picture, words);
        });
    }
}
