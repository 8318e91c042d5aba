//! Reports wait here, and in the player's storage, until the keeper has them.

use std::cell::RefCell;

use isles_session::errands::Why;
use isles_session::errands::reports::Report;
use isles_ui::signals::*;
use isles_ui::{dom, t};
use serde::{Deserialize, Serialize};

use super::picture;
use crate::page::{Page, words_for_why};

const NOTE: &str = "reports";
/// As many as the keeper takes from a device in an hour.
const MOST_WAITING: usize = 6;
const TRY_AGAIN_MS: i32 = 5 * 60 * 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Letter {
    pub report: Report,
    /// A JPEG, as a `data:` URL.
    pub picture: Option<String>,
}

pub struct Outbox {
    page: &'static Page,
    /// Kept in memory too, since failing storage is just the kind of thing that is told of.
    waiting: RefCell<Vec<Letter>>,
}

impl Outbox {
    pub fn open(page: &'static Page) -> &'static Outbox {
        let outbox = &*Box::leak(Box::new(Outbox { page, waiting: RefCell::default() }));
        dom::spawn(async move {
            let stored: Vec<Letter> = page.session.shelf.note(NOTE).await.unwrap_or_default();
            outbox.waiting.borrow_mut().extend(stored);
            outbox.keep_trying();
        });
        let is_connected = page.is_connected();
        create_effect(move || {
            if is_connected.get() {
                outbox.send_all();
            }
        });
        outbox
    }

    pub fn is_full(&self) -> bool {
        self.waiting.borrow().len() >= MOST_WAITING
    }

    /// Says what has become of it.
    pub async fn post(&self, letter: Letter) -> (&'static str, &'static str) {
        self.waiting.borrow_mut().push(letter.clone());
        let is_stored = self.store(letter.report.number, Some(letter.clone())).await;
        match self.send(&letter).await {
            Ok(()) => ("💚", t("Thank you! Your grown-up has it now.")),
            Err(why) if is_final(why) => words_for_why(why),
            Err(_) if is_stored => ("📮", t("Thank you! It will wait here, and go as soon as the keeper can take it.")),
            Err(_) => ("📮", t("Thank you! Keep this page open, and it will go as soon as the keeper can take it.")),
        }
    }

    fn keep_trying(&'static self) {
        self.send_all();
        dom::after(TRY_AGAIN_MS, move || self.keep_trying());
    }

    /// One that goes twice is kept once, by its number.
    fn send_all(&'static self) {
        let all = self.waiting.borrow().clone();
        dom::spawn(async move {
            for letter in &all {
                _ = self.send(letter).await;
            }
        });
    }

    async fn send(&self, Letter { report, picture }: &Letter) -> Result<(), Why> {
        self.page.session.standing().ok_or(Why::KeeperAway)?;
        let jpeg = picture.as_deref().and_then(picture::bytes).unwrap_or_default();
        let outcome = self.page.session.ask_with(report, jpeg).await.map(drop);
        if outcome.err().is_none_or(is_final) {
            self.waiting.borrow_mut().retain(|other| other.report.number != report.number);
            self.store(report.number, None).await;
        }
        outcome
    }

    async fn store(&self, number: u32, letter: Option<Letter>) -> bool {
        let change = move |stored: &mut Vec<Letter>| {
            stored.retain(|other| other.report.number != number);
            stored.extend(letter.clone());
        };
        self.page.session.shelf.change_note(NOTE, change).await.is_ok()
    }
}

fn is_final(why: Why) -> bool {
    matches!(why, Why::Malformed | Why::TooBig)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_version_waiting_report_opens_with_its_picture() {
        let stored: Vec<Letter> =
            isles_session::json::read(include_bytes!("../../../../fixtures/browser/3/reports.json")).unwrap();
        assert_eq!((stored[0].report.text.as_str(), stored[0].picture.is_some()), ("My door is stuck", true));
    }
}
