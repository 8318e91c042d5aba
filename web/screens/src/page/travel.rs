//! Going to an island, and coming home to the title.

use isles_profile::Realm;
use isles_render::Orbit;
use isles_session::{Ending, files};
use isles_ui::signals::untrack;
use isles_ui::widgets::Tone;
use isles_ui::{Answer, Prompt, dom, t};
use isles_wire::{Code, Passcode};

use super::{Page, Screen};

impl Page {
    /// Covers the page until an island has arrived or another prompt says why not.
    pub(crate) fn please_wait(&self, emoji: &'static str, text: &str) {
        self.ui.windows.ask(Prompt { emoji, text: text.to_owned(), answers: Vec::new() });
    }

    pub(crate) fn visit(&'static self, code: Code) {
        self.visit_with(code, None);
    }

    pub(crate) fn visit_with(&'static self, code: Code, passcode: Option<Passcode>) {
        self.sail(code, passcode, t("Sailing to your friend…"));
    }

    /// From the title, or from the stage before.
    pub(crate) fn sail_to_the_isle(&'static self, code: Code) {
        if self.screen.get() == Screen::Island {
            self.ui.windows.close();
            self.go_to_title();
        }
        self.enter(Realm::Isle);
        self.sail(code, None, t("Sailing to Adventure Isle…"));
    }

    fn sail(&'static self, code: Code, passcode: Option<Passcode>, words: &str) {
        if self.is_resting() {
            return;
        }
        let answers = vec![Answer::new("✋", t("Stop"), Tone::Plain, move || self.go_to_title())];
        self.ui.windows.ask(Prompt { emoji: "⛵", text: words.to_owned(), answers });
        self.session.visit(code, passcode);
        self.tell_news();
    }

    /// Saves first, and stays if that fails.
    pub(crate) fn leave(&'static self) {
        self.leave_for(None);
    }

    /// [`Page::leave`], and then on to a friend's island.
    pub(crate) fn leave_for(&'static self, friend: Option<Code>) {
        let sail = move || friend.into_iter().for_each(|code| self.visit(code));
        self.hooks.take_leave();
        self.please_wait("💾", t("Saving…"));
        dom::spawn(async move {
            if self.leave_if_saved().await {
                return sail();
            }
            if self.is_resting() {
                return self.ui.windows.dismiss();
            }
            let mut answers = vec![
                Answer::new("💾", t("Save to a file"), Tone::Go, move || self.save_to_a_file()),
                Answer::new("🏝️", t("Stay here"), Tone::Plain, || {}),
                Answer::new("🚪", t("Leave anyway"), Tone::Stop, move || {
                    self.ui.windows.close();
                    self.go_to_title();
                    sail();
                }),
            ];
            let mut text = t("This device could not save your island. Save it to a file before you leave.");
            if self.is_in_a_world() {
                answers.remove(0);
                text = t("Your progress could not be saved. Ask a grown-up to check the keeper.");
            }
            self.ui.windows.ask(Prompt { emoji: "⚠️", text: text.to_owned(), answers });
        });
    }

    /// If not, the island stays open as it is.
    pub(crate) async fn leave_if_saved(&'static self) -> bool {
        // A world has no file to fall back on, so it cannot hold up a rest.
        if self.session.save().await.is_err() && !(self.is_resting() && self.is_in_a_world()) {
            return false;
        }
        // Friends may have built while that was being written.
        self.session.save_soon();
        self.ui.windows.dismiss();
        self.ui.windows.close();
        self.go_to_title();
        true
    }

    /// The island being hosted.
    pub(crate) fn save_to_a_file(&self) {
        if let Some(bytes) = self.session.island_file() {
            self.download(&self.island_name(), &bytes);
        }
    }

    pub(crate) fn download(&self, island_name: &str, bytes: &[u8]) {
        self.tell_of_download(files::download(island_name, bytes), t("Look for the island in your downloads."));
    }

    pub(crate) fn tell_of_download(&self, has_begun: bool, where_to_look: &str) {
        if has_begun {
            self.ui.toasts.say("💾", where_to_look);
        } else {
            self.ui.windows.tell("⚠️", t("This browser would not save the file. Allow downloads, then try again."));
        }
    }

    pub(super) fn arrive(&self) {
        let yaw = self.session.with_island(|_, _, replica| replica.walker().map(|walker| walker.yaw()));
        let widened_degrees = self.view.orbit.get().widened_degrees;
        self.view.orbit.set(Orbit { yaw: yaw.flatten().unwrap_or_default(), widened_degrees, ..Orbit::default() });
        self.advance();
        self.ui.windows.dismiss();
        self.ui.windows.close();
        self.show(Screen::Island);
    }

    pub(super) fn come_home(&'static self, ending: &Ending) {
        if self.outlast(ending) {
            return;
        }
        let was_there = self.screen.get() == Screen::Island;
        let code = self.status.get().code;
        let (emoji, sentence) = self.words_for_ending(ending);
        // After a wrong code the keypad stays open, to try again.
        if was_there {
            self.ui.windows.close();
        }
        self.go_to_title();
        if let (Ending::TurnedAway(why), Some(code)) = (ending, code)
            && self.hooks.sees_to(why, code)
        {
            return self.ui.windows.dismiss();
        }
        let may_come_back = was_there && !matches!(ending, Ending::TurnedAway(_));
        let again = code
            .filter(|_| may_come_back)
            .map(|code| Answer::new("⛵", t("Visit again"), Tone::Sky, move || self.visit(code)));
        let answers = [Answer::new("👍", t("OK"), Tone::Go, || {})].into_iter().chain(again).collect();
        self.ui.windows.ask(Prompt { emoji, text: sentence.to_owned(), answers });
    }

    pub(super) fn go_to_title(&'static self) {
        self.session.leave();
        if self.screen.get() == Screen::Island {
            self.enter(Realm::Build);
        }
        self.show(Screen::Title);
        super::set_if_new(self.worlds.playing, None);
        self.island_changed.set(());
        self.tell_news();
        // An invitation left in the address would sail off again at a reload. A share link is a guest's only way in.
        let location = dom::window().location();
        if let (Ok(history), Ok(mut path), Ok(query)) =
            (dom::window().history(), location.pathname(), location.search())
        {
            if !untrack(|| self.may_play()) && query.starts_with("?world=") {
                path += query.split("&instance=").next().unwrap_or_default();
            }
            _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&path));
        }
    }

    fn show(&self, screen: Screen) {
        super::set_if_new(self.screen, screen);
    }
}
