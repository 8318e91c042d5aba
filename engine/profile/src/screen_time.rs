//! When a player may play, and for how long. The page works it out by itself, so it holds offline.

use serde::{Deserialize, Serialize};

pub const DAY_SECONDS: u32 = 24 * 60 * 60;
pub const DAY_MINUTES: u16 = 24 * 60;

/// Seconds since 1970 began on the family's wall clock: UTC and the keeper's time zone together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LocalTime(pub u64);

/// Days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub u32);

impl LocalTime {
    pub fn date(self) -> Date {
        Date((self.0 / u64::from(DAY_SECONDS)) as u32)
    }

    pub fn second_of_day(self) -> u32 {
        (self.0 % u64::from(DAY_SECONDS)) as u32
    }
}

impl Date {
    /// Monday is 0.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }
}

/// One day of a timetable, in minutes. A day with `from` at or after `until` has no play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hours {
    pub from: u16,
    pub until: u16,
    pub allowance: Option<u16>,
}

impl Default for Hours {
    fn default() -> Hours {
        Hours { from: 0, until: DAY_MINUTES, allowance: None }
    }
}

/// Time that a grown-up has added, in seconds. It ends with its day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Extra {
    date: Date,
    allowance: u32,
    /// Play is allowed until this second of the day, whatever the timetable says.
    open_until: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timetable {
    /// From Monday.
    pub week: [Hours; 7],
    extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unlimited,
    SecondsLeft(u32),
    /// Play starts later today, at this minute.
    NotYet(u16),
    /// Today's hours are over.
    TooLate,
    UsedUp,
}

impl Timetable {
    /// `played` is today's seconds, on all the player's devices.
    pub fn judge(&self, now: LocalTime, played: u32) -> Verdict {
        let (hours, extra, second) = (self.week[now.date().weekday()], self.extra_on(now.date()), now.second_of_day());
        let allowed = hours.allowance.map(|minutes| seconds(minutes).saturating_add(extra.allowance));
        let allowance_left = allowed.map(|allowed| allowed.saturating_sub(played));
        let Some(end) = self.open_until(now) else {
            let opens_later = second < seconds(hours.from) && hours.from < hours.until && allowance_left != Some(0);
            return if opens_later { Verdict::NotYet(hours.from) } else { Verdict::TooLate };
        };
        let tomorrow = self.week[(now.date().weekday() + 1) % 7];
        let runs_on = end >= DAY_SECONDS && tomorrow.from == 0 && tomorrow.until > 0;
        match allowance_left.into_iter().chain((!runs_on).then_some(end - second)).min() {
            None => Verdict::Unlimited,
            Some(0) => Verdict::UsedUp,
            Some(left) => Verdict::SecondsLeft(left),
        }
    }

    /// Lets the player go on for `minutes` beyond where they would have had to stop, or from now if they have stopped.
    pub fn add(&mut self, minutes: u16, now: LocalTime, played: u32) {
        let (hours, mut extra) = (self.week[now.date().weekday()], self.extra_on(now.date()));
        let overshot = played.saturating_sub(seconds(hours.allowance.unwrap_or(DAY_MINUTES)));
        extra.allowance = extra.allowance.max(overshot).saturating_add(seconds(minutes));
        extra.open_until = self.open_until(now).unwrap_or(now.second_of_day()) + seconds(minutes);
        self.extra = extra;
    }

    pub fn has_limits(&self) -> bool {
        self.week != [Hours::default(); 7]
    }

    /// The second at which the present stretch of allowed hours ends.
    fn open_until(&self, now: LocalTime) -> Option<u32> {
        let (hours, extra, second) = (self.week[now.date().weekday()], self.extra_on(now.date()), now.second_of_day());
        let (from, until) = (seconds(hours.from), seconds(hours.until));
        let reaches = second.max(extra.open_until);
        let end = if from < until && from <= reaches { until.max(extra.open_until) } else { extra.open_until };
        (second < end).then_some(end.min(DAY_SECONDS))
    }

    fn extra_on(&self, date: Date) -> Extra {
        if self.extra.date == date { self.extra } else { Extra { date, ..Extra::default() } }
    }
}

fn seconds(minutes: u16) -> u32 {
    u32::from(minutes) * 60
}
