//! How long this player may go on, worked out on the device from the keeper's last word.

use isles_profile::screen_time::{DAY_SECONDS, Date, LocalTime, Timetable, Verdict};
use isles_session::errands::screen_time::{Played, ScreenTime};
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

/// A longer gap between two looks at the clock was a sleep, or the clock being set.
const LONGEST_STEP_MS: u64 = 10_000;

/// It is stored, so its fields keep their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reckoning {
    /// For a guest, the child who last played here.
    whose: Option<PlayerId>,
    timetable: Timetable,
    /// The keeper's wall clock. Only the keeper can set it back.
    now_ms: u64,
    /// From the device's clock to the keeper's.
    offset_ms: i64,
    locks_at_ms: Option<u64>,
    /// Today, on this device.
    played_ms: u64,
    /// Today's seconds on the player's other devices.
    played_elsewhere: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Free,
    /// In seconds, whether or not they play.
    LocksIn(u32),
    SecondsLeft(u32),
    Over(Rest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rest {
    pub cause: Cause,
    /// `None` where only a grown-up can end it.
    pub until: Option<LocalTime>,
    pub today: Date,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Locked,
    NotYet,
    TooLate,
    UsedUp,
}

impl Reckoning {
    /// `device_ms` is the device's calendar, which anyone can set.
    pub fn hear(&mut self, word: &ScreenTime, device_ms: u64) {
        if std::mem::replace(&mut self.whose, word.whose).is_some_and(|before| Some(before) != word.whose) {
            self.played_ms = 0;
        }
        let told_ms = u64::from(word.played_here) * 1000;
        self.played_ms = match word.now.date().cmp(&self.now().date()) {
            // A clock ran ahead. What was played on that false day was played today.
            std::cmp::Ordering::Less => told_ms + self.played_ms,
            std::cmp::Ordering::Equal => told_ms.max(self.played_ms),
            std::cmp::Ordering::Greater => told_ms,
        };
        self.now_ms = word.now.0.saturating_mul(1000);
        self.offset_ms = self.now_ms.wrapping_sub(device_ms).cast_signed();
        self.locks_at_ms = word.locks_in.map(|left| self.now_ms.saturating_add(left.0));
        (self.timetable, self.played_elsewhere) = (word.timetable.clone(), word.played_elsewhere);
    }

    /// `passed` is by the page's steady clock. True if the time has leapt, and the keeper should be asked.
    pub fn advance(&mut self, device_ms: u64, passed: Millis, is_playing: bool) -> bool {
        let (date, before) = (self.now().date(), self.now_ms);
        self.now_ms = before.saturating_add(passed.0).max(device_ms.saturating_add_signed(self.offset_ms));
        if self.now().date() != date {
            (self.played_ms, self.played_elsewhere) = (0, 0);
        } else if is_playing {
            self.played_ms += passed.0.min(LONGEST_STEP_MS);
        }
        self.now_ms - before > LONGEST_STEP_MS
    }

    /// Takes in what another tab has counted.
    pub fn catch_up(&mut self, other: &Reckoning) {
        if (other.whose, other.now().date()) == (self.whose, self.now().date()) {
            self.played_ms = self.played_ms.max(other.played_ms);
        }
    }

    pub fn played(&self) -> Played {
        Played { whose: self.whose, date: self.now().date(), seconds: (self.played_ms / 1000) as u32 }
    }

    pub fn is_somebodys(&self) -> bool {
        self.whose.is_some()
    }

    pub fn has_a_lock(&self) -> bool {
        self.locks_at_ms.is_some()
    }

    pub fn outlook(&self) -> Outlook {
        let today = self.now().date();
        let over = |cause, until| Outlook::Over(Rest { cause, until, today });
        let locks_in = self.locks_at_ms.map(|at| at.saturating_sub(self.now_ms).div_ceil(1000) as u32);
        match (locks_in, self.timetable.judge(self.now(), self.played().seconds.saturating_add(self.played_elsewhere)))
        {
            (Some(0), _) => over(Cause::Locked, None),
            (_, Verdict::NotYet(minute)) => over(Cause::NotYet, Some(at(today, minute))),
            (_, Verdict::TooLate) => over(Cause::TooLate, self.next_day_of_play()),
            (_, Verdict::UsedUp) => over(Cause::UsedUp, self.next_day_of_play()),
            (lock, Verdict::SecondsLeft(left)) if lock.is_none_or(|lock| left < lock) => Outlook::SecondsLeft(left),
            (Some(left), _) => Outlook::LocksIn(left),
            (None, _) => Outlook::Free,
        }
    }

    fn now(&self) -> LocalTime {
        LocalTime(self.now_ms / 1000)
    }

    fn next_day_of_play(&self) -> Option<LocalTime> {
        (1..=7).map(|days| Date(self.now().date().0.saturating_add(days))).find_map(|date| {
            let hours = self.timetable.week[date.weekday()];
            (hours.from < hours.until && hours.allowance != Some(0)).then(|| at(date, hours.from))
        })
    }
}

fn at(date: Date, minute: u16) -> LocalTime {
    LocalTime(u64::from(date.0) * u64::from(DAY_SECONDS) + u64::from(minute) * 60)
}

#[cfg(test)]
mod tests {
    use isles_profile::screen_time::Hours;

    use super::*;

    const MONDAY: Date = Date(20_003);
    const HOUR_MS: u64 = 3_600_000;

    /// Its clock is years from the keeper's.
    struct Tablet {
        reckoning: Reckoning,
        clock_ms: u64,
    }

    /// From 15:00 until 19:00, for half an hour, and not on Tuesdays.
    fn word(minute: u16) -> ScreenTime {
        let mut word = ScreenTime { now: at(MONDAY, minute), ..ScreenTime::default() };
        word.timetable.week = [Hours { from: 15 * 60, until: 19 * 60, allowance: Some(30) }; 7];
        word.timetable.week[1].allowance = Some(0);
        word
    }

    #[test]
    fn a_third_version_note_opens_with_its_timetable_added_time_and_play() {
        let stored: Reckoning =
            isles_session::json::read(include_bytes!("../../../../fixtures/browser/3/screen_time.json")).unwrap();
        assert_eq!((stored.outlook(), stored.offset_ms), (Outlook::SecondsLeft(1800 + 300 - 600 - 120), -7_200_000));
    }

    fn rest(cause: Cause, until: Option<LocalTime>) -> Outlook {
        Outlook::Over(Rest { cause, until, today: MONDAY })
    }

    fn until_wednesday(cause: Cause) -> Outlook {
        rest(cause, Some(at(Date(MONDAY.0 + 2), 15 * 60)))
    }

    impl Tablet {
        fn told(word: &ScreenTime) -> Tablet {
            let mut tablet = Tablet { reckoning: Reckoning::default(), clock_ms: 9_000 * HOUR_MS };
            tablet.hear(word);
            tablet
        }

        fn hear(&mut self, word: &ScreenTime) -> Outlook {
            self.reckoning.hear(word, self.clock_ms);
            self.reckoning.outlook()
        }

        fn spend(&mut self, seconds: u32, is_playing: bool) -> Outlook {
            for _ in 0..seconds {
                self.clock_ms += 1000;
                self.reckoning.advance(self.clock_ms, Millis(1000), is_playing);
            }
            self.reckoning.outlook()
        }

        fn reload(&mut self) -> Outlook {
            self.reckoning = serde_json::from_str(&serde_json::to_string(&self.reckoning).unwrap()).unwrap();
            self.reckoning.advance(self.clock_ms, Millis(0), false);
            self.reckoning.outlook()
        }
    }

    #[test]
    fn a_page_that_has_never_heard_a_keeper_has_no_limit() {
        let mut tablet = Tablet { reckoning: Reckoning::default(), clock_ms: 9_000 * HOUR_MS };
        assert_eq!(tablet.spend(100_000, true), Outlook::Free);
    }

    #[test]
    fn a_lock_counts_down_with_no_more_word_holds_over_a_reload_and_ends_only_when_it_is_lifted() {
        let mut tablet = Tablet::told(&ScreenTime { locks_in: Some(Millis(60_000)), ..word(16 * 60) });
        assert_eq!(tablet.spend(59, false), Outlook::LocksIn(1));
        assert_eq!([tablet.spend(1, false), tablet.reload()], [rest(Cause::Locked, None); 2]);
        tablet.clock_ms += 48 * HOUR_MS;
        assert!(matches!(tablet.reload(), Outlook::Over(Rest { cause: Cause::Locked, .. })));
        assert_eq!(tablet.hear(&word(16 * 60 + 2)), Outlook::SecondsLeft(1800));
    }

    #[test]
    fn whichever_of_lock_and_allowance_ends_first_is_counted_down() {
        let locking = ScreenTime { locks_in: Some(Millis(60_000)), played_here: 1790, ..word(16 * 60) };
        assert_eq!(Tablet::told(&locking).reckoning.outlook(), Outlook::SecondsLeft(10));
    }

    #[test]
    fn the_allowance_counts_play_here_and_elsewhere_and_no_other_time() {
        let mut tablet = Tablet::told(&ScreenTime { played_elsewhere: 600, ..word(16 * 60) });
        assert_eq!(tablet.spend(900, false), Outlook::SecondsLeft(1200));
        assert_eq!([tablet.spend(1000, true), tablet.reload()], [Outlook::SecondsLeft(200); 2]);
        assert_eq!(tablet.reckoning.played(), Played { whose: None, date: MONDAY, seconds: 1000 });
        assert_eq!(tablet.spend(200, true), until_wednesday(Cause::UsedUp));
    }

    #[test]
    fn play_that_the_keeper_has_not_heard_of_is_not_forgotten_at_its_next_word() {
        let mut tablet = Tablet::told(&word(16 * 60));
        tablet.spend(600, true);
        assert_eq!(tablet.hear(&ScreenTime { played_here: 60, ..word(16 * 60 + 10) }), Outlook::SecondsLeft(1200));
    }

    #[test]
    fn a_guest_does_not_carry_one_childs_minutes_over_to_another() {
        let of = |child| ScreenTime { whose: Some(PlayerId([child; 16])), ..word(16 * 60) };
        let mut tablet = Tablet::told(&of(1));
        tablet.spend(600, true);
        let before = tablet.reckoning.clone();
        assert_eq!([tablet.hear(&of(1)), tablet.hear(&of(2))], [1200, 1800].map(Outlook::SecondsLeft));
        tablet.reckoning.catch_up(&before);
        assert_eq!(tablet.reckoning.played().seconds, 0);
    }

    #[test]
    fn the_hours_open_and_close_by_themselves_and_another_day_has_its_own_allowance() {
        let mut tablet = Tablet::told(&ScreenTime { played_elsewhere: 60, ..word(14 * 60 + 59) });
        assert_eq!(tablet.reckoning.outlook(), rest(Cause::NotYet, Some(at(MONDAY, 15 * 60))));
        tablet.spend(60, false);
        assert_eq!(tablet.spend(40, true), Outlook::SecondsLeft(1700));
        tablet.clock_ms += 4 * HOUR_MS;
        assert_eq!(tablet.reload(), until_wednesday(Cause::TooLate));
        tablet.clock_ms += 45 * HOUR_MS;
        assert_eq!(tablet.reload(), Outlook::SecondsLeft(1800));
    }

    #[test]
    fn setting_the_clock_back_gains_nothing_and_nor_does_setting_it_right_again() {
        let mut tablet = Tablet::told(&word(18 * 60 + 59));
        tablet.clock_ms -= 48 * HOUR_MS;
        assert_eq!([tablet.spend(60, true), tablet.reload()], [until_wednesday(Cause::TooLate); 2]);
        tablet.clock_ms += 48 * HOUR_MS;
        assert_eq!(tablet.reload(), until_wednesday(Cause::TooLate));
    }

    #[test]
    fn a_clock_set_forward_is_noticed_and_what_was_played_by_it_counts_for_the_true_day() {
        let mut tablet = Tablet::told(&word(16 * 60));
        tablet.clock_ms += 48 * HOUR_MS;
        assert!(tablet.reckoning.advance(tablet.clock_ms, Millis(500), false));
        tablet.spend(300, true);
        assert_eq!(tablet.hear(&ScreenTime { played_here: 600, ..word(16 * 60 + 5) }), Outlook::SecondsLeft(900));
    }

    #[test]
    fn a_laptop_that_slept_on_an_island_did_not_play_meanwhile() {
        let mut tablet = Tablet::told(&word(16 * 60));
        tablet.reckoning.advance(tablet.clock_ms + HOUR_MS, Millis(HOUR_MS), true);
        assert_eq!(tablet.reckoning.outlook(), Outlook::SecondsLeft(1790));
    }

    #[test]
    fn a_second_tab_goes_on_from_what_the_first_has_counted() {
        let [mut first, mut second] = [0; 2].map(|_| Tablet::told(&word(16 * 60)));
        first.spend(600, true);
        second.reckoning.catch_up(&first.reckoning);
        assert_eq!(second.spend(100, true), Outlook::SecondsLeft(1100));
    }

    #[test]
    fn a_week_with_no_play_waits_for_a_grown_up_whose_added_time_opens_it() {
        let mut word = word(16 * 60);
        word.timetable.week.iter_mut().for_each(|hours| hours.allowance = Some(0));
        let mut tablet = Tablet::told(&word);
        assert_eq!(tablet.reckoning.outlook(), rest(Cause::UsedUp, None));
        word.timetable.add(15, word.now, 0);
        assert_eq!(tablet.hear(&word), Outlook::SecondsLeft(900));
    }
}
