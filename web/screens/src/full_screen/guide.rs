//! The way to the Home Screen, for iPhones and iPads. It starts with their islands, which would be left behind.

use isles_session::{Backup, Card, CopyKey, Role};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Icon, Window, dom, el, fill, t};

use super::way::Calls;
use crate::page::Page;

const SHARE: Icon = Icon(r#"<path d="M8 9H5v12h14V9h-3M12 15V2M8.5 5.5L12 2l3.5 3.5"/>"#);

pub(super) struct Guide {
    page: &'static Page,
    calls: Option<&'static Calls>,
    islands: Signal<Vec<(CopyKey, Card)>>,
}

impl Guide {
    pub fn new(page: &'static Page, calls: Option<&'static Calls>) -> &'static Guide {
        Box::leak(Box::new(Guide { page, calls, islands: create_signal(Vec::new()) }))
    }

    pub fn open(&'static self) {
        let session = self.page.session;
        self.page.ui.windows.open(Window::new("📲", t("Full screen"), move || self.islands_first()).class("guide"));
        dom::spawn(async move {
            // The island being played goes into its file as it is now.
            let is_current = session.status().role != Some(Role::Host) || session.save().await.is_ok();
            session.back_up_now();
            match session.shelf.cards().await {
                Ok(cards) if is_current => self.islands.set(cards),
                _ => self.tell_of_trouble(),
            }
        });
    }

    fn islands_first(&'static self) -> El {
        let saver = move |(key, card): (CopyKey, Card)| {
            let label = fill(t("Save {} to a file"), &card.name);
            push("💾", &label, Tone::Sun, move || dom::spawn(self.export(key.clone(), card.name.clone())))
        };
        let steps =
            move || self.page.ui.windows.open_further(Window::new("📲", t("Home Screen"), steps).class("guide"));
        let for_now = self.calls.map(|calls| {
            push("📺", t("Full screen just for now"), Tone::Plain, move || {
                super::ask(calls, true);
                self.page.ui.windows.close();
            })
        });
        let warning = match self.page.session.account() {
            Some(_) => {
                t("The Home Screen keeps its own islands. Log in there, and the ones that are backed up come along.")
            }
            None => t("The Home Screen keeps its own islands. Save yours to files first, to take them with you."),
        };
        let backups = move || {
            self.page.status.track();
            let is_backed_up =
                |(_, card): &(CopyKey, Card)| matches!(self.page.session.backup_of(card), Backup::Whole(_));
            let are_backed_up = self.islands.with(|all| (!all.is_empty()).then(|| all.iter().all(is_backed_up)));
            Some(match are_backed_up.filter(|_| self.page.session.account().is_some())? {
                true => step(emoji("✅"), t("All your islands are backed up.")),
                false => step(emoji("⏳"), t("Some are not backed up yet. Wait a little, or save them to files.")),
            })
        };
        el("div", "stack")
            .child(step(emoji("🏠"), t("On an iPhone or iPad, full screen starts from the Home Screen.")))
            .child(step(emoji("🏝️"), warning))
            .child(el("div", "").attr("role", "status").children_with(backups))
            .child(el("div", "stack").children_with(move || self.islands.get_clone().into_iter().map(saver)))
            .child(push("👉", t("Show me how"), Tone::Go, steps))
            .children(for_now)
    }

    async fn export(&'static self, key: CopyKey, name: String) {
        match self.page.session.shelf.file(&key).await {
            Ok(Some(bytes)) => self.page.download(&name, &bytes),
            // It has been saved again since it was listed, under a new key.
            Ok(None) => self.open(),
            Err(_) => self.tell_of_trouble(),
        }
    }

    fn tell_of_trouble(&self) {
        self.page.ui.windows.tell("⚠️", t("This browser's storage is not answering. Close this and try again."));
    }
}

fn steps() -> El {
    el("div", "stack")
        .child(step(SHARE.view(), t("Tap the browser's Share button.")))
        .child(step(emoji("➕"), t("Tap Add to Home Screen.")))
        .child(step(emoji("🏝️"), t("Open Little Isles from your Home Screen.")))
        .child(step(emoji("📂"), t("There, tap My islands and Open a file to bring each island in.")))
}

fn step(picture: El, words: &str) -> El {
    el("p", "row guide-step").child(picture).child(el("span", "grow").text(words))
}
