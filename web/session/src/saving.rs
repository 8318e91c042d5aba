//! When to save, and which stored copies a save takes the place of.
//!
//! Every save is written under a new key and removes only the copies that it descends from. Two tabs on one island
//! therefore end with two copies, and neither writes over the other's work.

use isles_wire::Millis;

use crate::CopyKey;

/// From the first unsaved change, however many follow it.
const SAVE_AFTER: Millis = Millis(1_500);
pub(crate) const RETRY_AFTER: Millis = Millis(1_000);
const LONGEST_RETRY: Millis = Millis(10_000);
/// One failure is common, after iOS has dropped the connection, and the next try mends it.
pub(crate) const FAILURES_TO_REPORT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Saved,
    Soon,
    Failing,
}

pub(crate) struct Attempt {
    key: CopyKey,
    changes: u64,
    pub replaces: Vec<CopyKey>,
}

pub(crate) struct Saver {
    /// The copies of this island that are, or may be, on the shelf.
    lineage: Vec<CopyKey>,
    is_new: bool,
    /// The count of changes in the newest stored copy; `None` while there is no copy.
    stored: Option<u64>,
    /// The count of changes in the latest save that has been begun and has not failed.
    begun: Option<u64>,
    due: Option<Millis>,
    under_way: u32,
    failures: u32,
    hurried: bool,
}

impl Saver {
    pub fn new(from: Option<CopyKey>, hurried: bool) -> Saver {
        let is_new = from.is_none();
        Saver {
            lineage: from.into_iter().collect(),
            is_new,
            stored: (!is_new).then_some(0),
            begun: (!is_new).then_some(0),
            due: is_new.then_some(Millis(0)),
            under_way: 0,
            failures: 0,
            hurried,
        }
    }

    pub fn state(&self, changes: u64) -> Saving {
        match (self.stored == Some(changes), self.failures >= FAILURES_TO_REPORT) {
            (true, _) => Saving::Saved,
            (false, false) => Saving::Soon,
            (false, true) => Saving::Failing,
        }
    }

    pub fn stored(&self) -> Option<u64> {
        self.stored
    }

    /// Whether the island differs from the copy that it was opened from.
    pub fn has_work_of_its_own(&self, changes: u64) -> bool {
        self.is_new || changes > 0
    }

    /// Whether a save that is done or under way holds all these changes.
    pub fn covers(&self, changes: u64) -> bool {
        self.begun == Some(changes)
    }

    pub fn is_due(&mut self, now: Millis, changes: u64) -> bool {
        if self.stored == Some(changes) {
            self.due = None;
            return false;
        }
        let due = *self.due.get_or_insert(now + self.shortened(SAVE_AFTER));
        self.under_way == 0 && now >= due
    }

    pub fn begin(&mut self, key: CopyKey, changes: u64) -> Attempt {
        let attempt = Attempt { key: key.clone(), changes, replaces: self.lineage.clone() };
        self.lineage.push(key);
        self.begun = Some(changes);
        self.under_way += 1;
        self.due = None;
        attempt
    }

    pub fn finish(&mut self, now: Millis, attempt: &Attempt, stored: bool) {
        self.under_way -= 1;
        if stored {
            self.lineage.retain(|key| !attempt.replaces.contains(key));
            self.stored = self.stored.max(Some(attempt.changes));
            self.failures = 0;
        } else {
            // A write that timed out may yet land, so its key is kept for the next save to remove; but not for ever.
            const DOUBTFUL_KEYS_KEPT: u32 = 8;
            self.failures += 1;
            self.begun = self.stored;
            if self.failures > DOUBTFUL_KEYS_KEPT {
                self.lineage.retain(|key| *key != attempt.key);
            }
            let wait = Millis(RETRY_AFTER.0 * u64::from(self.failures)).min(LONGEST_RETRY);
            self.due = Some(now + self.shortened(wait));
        }
    }

    fn shortened(&self, wait: Millis) -> Millis {
        if self.hurried { Millis(wait.0 / 10) } else { wait }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> CopyKey {
        CopyKey(name.to_owned())
    }

    fn opened() -> Saver {
        Saver::new(Some(key("opened")), false)
    }

    #[test]
    fn a_new_island_is_saved_at_once() {
        assert!(Saver::new(None, false).is_due(Millis(0), 0));
    }

    #[test]
    fn an_island_that_is_only_looked_at_is_never_written() {
        let mut saver = opened();
        assert!(!saver.is_due(Millis(0), 0) && !saver.is_due(Millis(3_600_000), 0));
        assert!(!saver.has_work_of_its_own(0));
    }

    #[test]
    fn building_without_a_pause_is_still_saved_within_five_seconds() {
        let mut saver = opened();
        let first_due = (0..200).find(|&tick| saver.is_due(Millis(tick * 50), tick + 1));
        assert!(first_due.is_some_and(|tick| tick * 50 < 5_000));
    }

    #[test]
    fn a_change_made_during_a_save_gets_a_save_of_its_own() {
        let mut saver = opened();
        let attempt = saver.begin(key("first"), 1);
        assert!(saver.covers(1) && !saver.covers(2));
        assert!(!saver.is_due(Millis(0), 2) && !saver.is_due(Millis(4_000), 2));
        saver.finish(Millis(4_000), &attempt, true);
        assert_eq!(saver.state(2), Saving::Soon);
        assert!(saver.is_due(Millis(4_000), 2));
    }

    #[test]
    fn a_save_replaces_only_the_copies_that_it_comes_from() {
        let mut saver = opened();
        let first = saver.begin(key("first"), 1);
        let on_hiding = saver.begin(key("second"), 2);
        assert_eq!(first.replaces, [key("opened")]);
        assert_eq!(on_hiding.replaces, [key("opened"), key("first")]);
        saver.finish(Millis(0), &first, true);
        saver.finish(Millis(0), &on_hiding, true);
        assert_eq!(saver.begin(key("third"), 3).replaces, [key("second")]);
    }

    #[test]
    fn a_failed_save_is_tried_again_and_reported_only_if_that_fails_too() {
        let mut saver = opened();
        for (name, state) in [("first", Saving::Soon), ("second", Saving::Failing)] {
            let attempt = saver.begin(key(name), 1);
            saver.finish(Millis(0), &attempt, false);
            assert_eq!((saver.state(1), saver.covers(1)), (state, false));
            assert!(!saver.is_due(Millis(50), 1) && saver.is_due(Millis(2_000), 1));
        }
        let attempt = saver.begin(key("third"), 1);
        assert!(attempt.replaces.contains(&key("opened")));
        saver.finish(Millis(0), &attempt, true);
        assert_eq!(saver.state(1), Saving::Saved);
    }
}
