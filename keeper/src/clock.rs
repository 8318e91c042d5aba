//! Two clocks. Waits go by the steady one. The calendar, which on a Pi can be years out, only labels things.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use isles_profile::screen_time::LocalTime;
use isles_wire::Millis;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Milliseconds since 1970, by the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl ToSql for Moment {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Moment {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Moment> {
        value.as_i64().map(Moment)
    }
}

/// Clones share their hands, so that a test can move those of a running keeper.
#[derive(Clone)]
pub struct Clock(Arc<Hands>);

struct Hands {
    started: Instant,
    zone: TimeZone,
    skipped_ms: AtomicU64,
    calendar_off_ms: AtomicI64,
}

impl Default for Clock {
    fn default() -> Clock {
        let (skipped_ms, calendar_off_ms) = Default::default();
        Clock(Arc::new(Hands { started: Instant::now(), zone: TimeZone::system(), skipped_ms, calendar_off_ms }))
    }
}

impl Clock {
    pub fn now(&self) -> Millis {
        Millis(self.0.started.elapsed().as_millis() as u64 + self.0.skipped_ms.load(Relaxed))
    }

    pub fn moment(&self) -> Moment {
        Moment(Timestamp::now().as_millisecond() + self.0.calendar_off_ms.load(Relaxed))
    }

    pub fn local(&self) -> LocalTime {
        let now = timestamp(self.moment());
        LocalTime((now.as_second() + i64::from(self.0.zone.to_offset(now).seconds())).max(0) as u64)
    }

    /// In this machine's time zone, by a `strftime` pattern.
    pub fn write(&self, moment: Moment, pattern: &str) -> String {
        timestamp(moment).to_zoned(self.0.zone.clone()).strftime(pattern).to_string()
    }

    /// Time passes, on both clocks.
    pub fn skip(&self, span: Millis) {
        self.0.skipped_ms.fetch_add(span.0, Relaxed);
        self.shift_calendar(span.0 as i64);
    }

    /// The calendar is set, and no time passes.
    pub fn shift_calendar(&self, ms: i64) {
        self.0.calendar_off_ms.fetch_add(ms, Relaxed);
    }
}

fn timestamp(moment: Moment) -> Timestamp {
    Timestamp::from_millisecond(moment.0).unwrap_or_default()
}
