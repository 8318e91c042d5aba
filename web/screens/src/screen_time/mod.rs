//! Screen time: keeping count, and saving and leaving the island when it is up.

mod reckoning;
mod views;

use std::cell::{Cell, RefCell};

use isles_session::errands::Why;
use isles_session::errands::screen_time::{MyScreenTime, ScreenTime};
use isles_session::{Saving, browser};
use isles_ui::signals::*;
use isles_ui::{dom, t};
use isles_wire::Millis;
use web_sys::Event;

use crate::page::{Page, Screen};
use reckoning::{Outlook, Reckoning};

const NOTE: &str = "screen_time";
const BETWEEN_LOOKS: Millis = Millis(250);
/// In seconds of play. No more than this is forgotten by a page that is killed.
const STORE_EVERY: u32 = 5;
const TELL_EVERY: u32 = 60;

struct Timekeeper {
    page: &'static Page,
    reckoning: RefCell<Reckoning>,
    outlook: Signal<Outlook>,
    /// Time is up, and the island is still open because it could not be saved.
    holds_work: Signal<bool>,
    looked_at: Cell<Millis>,
    was_playing: Cell<bool>,
    is_leaving: Cell<bool>,
}

pub fn install(page: &'static Page) {
    let keeper = &*Box::leak(Box::new(Timekeeper {
        page,
        reckoning: RefCell::default(),
        outlook: create_signal(Outlook::Free),
        holds_work: create_signal(false),
        looked_at: Cell::new(browser::now()),
        was_playing: Cell::new(false),
        is_leaving: Cell::new(false),
    }));
    views::install(page, *keeper.outlook, *keeper.holds_work);
    dom::spawn(keeper.listen());
    create_effect(move || {
        page.ticked.track();
        if browser::now().since(keeper.looked_at.get()) >= BETWEEN_LOOKS {
            untrack(|| keeper.look());
        }
    });
    let is_connected = page.is_connected();
    create_effect(move || {
        if is_connected.get() {
            untrack(|| keeper.tell());
        }
    });
    dom::listen(&dom::document(), "visibilitychange", move |_: Event| {
        keeper.look();
        dom::spawn(async move {
            let stored = keeper.stored().await;
            keeper.reckoning.borrow_mut().catch_up(&stored);
        });
    });
}

fn device_ms() -> u64 {
    js_sys::Date::now() as u64
}

impl Timekeeper {
    async fn listen(&'static self) {
        let mut news = self.page.session.watch(&MyScreenTime {});
        let stored = self.stored().await;
        self.reckoning.replace(stored);
        loop {
            self.look();
            let word = match news.next().await {
                Ok(word) => word,
                // Such a keeper could never lift a lock.
                Err(Why::OldKeeper) => ScreenTime::default(),
                Err(_) => continue,
            };
            let was_kept = self.is_counted() || self.reckoning.borrow().has_a_lock();
            self.reckoning.borrow_mut().hear(&word, device_ms());
            if was_kept || self.is_counted() || word.locks_in.is_some() {
                self.store();
            }
        }
    }

    fn look(&'static self) {
        let (page, now) = (self.page, browser::now());
        let is_playing = page.screen.get() == Screen::Island && !browser::is_hidden() && !page.is_resting();
        let (was_playing, passed) = (self.was_playing.replace(is_playing), now.since(self.looked_at.replace(now)));
        let before = self.reckoning.borrow().played().seconds;
        let has_leapt = self.reckoning.borrow_mut().advance(device_ms(), passed, was_playing);
        let (after, outlook) = (self.reckoning.borrow().played().seconds, self.reckoning.borrow().outlook());
        let is_due = |every: u32| before / every != after / every || was_playing && !is_playing;
        if self.is_counted() && is_due(STORE_EVERY) {
            self.store();
        }
        if has_leapt || is_due(TELL_EVERY) {
            self.tell();
        }
        // One who may not play yet has only the way to log in, and must keep that. A share link lets such a one in.
        let outlook = if page.may_play() || page.screen.get() == Screen::Island { outlook } else { Outlook::Free };
        if self.outlook.get() != outlook {
            self.outlook.set(outlook);
        }
        self.enforce(matches!(outlook, Outlook::Over(_)));
    }

    fn enforce(&'static self, is_over: bool) {
        let (page, status) = (self.page, self.page.status.get());
        if is_over != page.is_resting() {
            if is_over {
                page.ui.windows.dismiss();
                page.ui.windows.close();
                self.store();
            }
            page.ui.windows.curtain.set(is_over);
        }
        if !is_over || status.role.is_none() {
            if self.holds_work.get() {
                self.holds_work.set(false);
            }
            return;
        }
        // The session goes on trying a save that has failed.
        if (!self.holds_work.get() || status.saving == Saving::Saved) && !self.is_leaving.replace(true) {
            dom::spawn(async move {
                self.holds_work.set(!page.leave_if_saved().await);
                self.is_leaving.set(false);
                // Their title has no curtain to say why.
                if !page.may_play() && !self.holds_work.get() {
                    page.ui.windows.tell("🌙", t("A grown-up has tucked the islands in."));
                }
            });
        }
    }

    fn is_counted(&self) -> bool {
        self.page.session.account().is_some() || self.reckoning.borrow().is_somebodys()
    }

    /// The answer is not needed: the watch is told again too, and in order with all else.
    fn tell(&'static self) {
        if self.page.session.standing().is_some() && self.is_counted() {
            let played = self.reckoning.borrow().played();
            dom::spawn(async move { _ = self.page.session.ask(&played).await });
        }
    }

    async fn stored(&self) -> Reckoning {
        self.page.session.shelf.note(NOTE).await.unwrap_or_default()
    }

    /// If it fails the count goes on in memory, and the keeper has its own.
    fn store(&'static self) {
        let mine = self.reckoning.borrow().clone();
        let merge = move |stored: &mut Reckoning| {
            let other = std::mem::replace(stored, mine.clone());
            stored.catch_up(&other);
        };
        let (shelf, is_a_member) =
            (&self.page.session.shelf, self.page.session.account().is_some() && self.page.may_play());
        dom::spawn(async move {
            _ = shelf.change_note(NOTE, merge.clone()).await;
            // So that it holds a guest here while the keeper is away too.
            if is_a_member {
                _ = shelf.of_the_guest().change_note(NOTE, merge).await;
            }
        });
    }
}
