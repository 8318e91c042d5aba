//! Words for what can go wrong in the shared mechanisms. A feature's own refusals are in its module.

use isles_island::file::FileError;
use isles_island::{Refusal, edits, players, seats};
use isles_session::{Ending, VisitError};
use isles_ui::t;

use super::{Page, absence};

pub(super) fn install(page: &Page) {
    let reasons = [
        (Refusal::TOO_FAST, "🐢", t("A little slower, please!")),
        (Refusal::TOO_FAR, "👣", t("That is too far away. Walk closer!")),
        (Refusal::OWNER_ONLY, "👑", t("Only the island's owner can do that.")),
        (Refusal::READ_ONLY, "👀", t("This island is from a newer Little Isles. Update the game to change it.")),
        (edits::TOO_BIG, "🐘", t("That is too much at once. Try a smaller size.")),
        (edits::OUTSIDE, "✨", t("Nothing can be changed there.")),
        (edits::UNKNOWN_BLOCK, "❓", t("That block is not in the toy box. Pick another.")),
        (edits::IN_A_PLAYER, "🧒", t("Someone is standing there!")),
        (seats::SEAT_TAKEN, "🪑", t("Someone is sitting there already.")),
        (players::ISLAND_FULL, "🏝️", t("That island is full. Try again when someone has left.")),
        (isles_play::OUTDATED, "🔄", t("You and your friend have different versions. Both reload the page.")),
    ];
    for (refusal, emoji, sentence) in reasons {
        page.hooks.reason(refusal, emoji, sentence);
    }
}

impl Page {
    pub(crate) fn explain(&self, refusal: &Refusal) {
        if *refusal != Refusal::NOTHING_TO_DO {
            let (emoji, sentence) = self.words_for(refusal);
            self.ui.toasts.say(emoji, sentence);
        }
    }

    pub(crate) fn explain_file(&self, error: FileError) {
        let sentence = match error {
            FileError::Foreign => t("That is not an island file. Pick one whose name ends in .isle."),
            FileError::Damaged => t("That island file is damaged. Try another copy of it."),
            FileError::TooBig => t("That file is too big to be an island. Pick one whose name ends in .isle."),
            FileError::Newer => t("That island is from a newer Little Isles. Update the game to open it."),
        };
        self.ui.windows.tell("📄", sentence);
    }

    pub(crate) fn words_for_ending(&self, ending: &Ending) -> (&'static str, &'static str) {
        match ending {
            Ending::TurnedAway(refusal) => self.words_for(refusal),
            Ending::HostLeft | Ending::LinkLost if self.is_on_the_isles_side() => {
                ("💤", t("Adventure Isle has dozed off. Try again in a moment."))
            }
            Ending::HostLeft => ("👋", t("Your friend has closed the island. Visit again when it is open.")),
            Ending::LinkLost => ("📶", t("We lost your friend's island. Check the Wi-Fi, then visit again.")),
            Ending::Garbled => ("🔄", t("Your friend's island got muddled. Both reload the page, then visit again.")),
            Ending::NoWayIn(VisitError::NoSuchIsland) => {
                ("🔎", t("No open island has that code. Check it with your friend and try again."))
            }
            Ending::NoWayIn(VisitError::KeeperAway) => absence::words((
                "💤",
                t("The keeper is away. Ask a grown-up to start it. You can still play on your own islands."),
            )),
            Ending::NoWayIn(VisitError::HostSilent) => {
                ("😴", t("Your friend's island is not answering. Ask them to wake their screen, then try again."))
            }
            Ending::NoWayIn(VisitError::TooManyTries) => {
                ("⏳", t("That was a lot of codes. Wait a minute, then try again."))
            }
            Ending::NoWayIn(VisitError::NeedsLogin) => ("🔑", t("Log in first, and then you can visit your friend.")),
            Ending::NoWayIn(VisitError::Busy) => ("⏳", t("The keeper is very busy. Try again in a minute.")),
        }
    }

    fn words_for(&self, refusal: &Refusal) -> (&'static str, &'static str) {
        self.hooks.words_for(refusal).unwrap_or(("✋", t("That cannot be done just now.")))
    }
}
