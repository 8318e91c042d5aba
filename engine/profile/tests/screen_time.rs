use isles_profile::screen_time::Verdict::{NotYet, SecondsLeft, TooLate, Unlimited, UsedUp};
use isles_profile::screen_time::{Hours, LocalTime, Timetable};

/// The fifth of January 1970 was a Monday.
fn at(weekday: u64, hour: u64, minute: u64) -> LocalTime {
    LocalTime((((4 + weekday) * 24 + hour) * 60 + minute) * 60)
}

/// Mondays from four to six, for an hour at most. Other days are free.
fn mondays() -> Timetable {
    let mut timetable = Timetable::default();
    timetable.week[0] = Hours { from: 16 * 60, until: 18 * 60, allowance: Some(60) };
    timetable
}

#[test]
fn play_is_within_the_days_hours_and_its_allowance_whichever_ends_first() {
    let judge = |time, played| mondays().judge(time, played);
    assert_eq!(judge(at(0, 15, 59), 0), NotYet(960));
    assert_eq!(judge(at(0, 16, 0), 600), SecondsLeft(3000));
    assert_eq!(judge(at(0, 17, 50), 600), SecondsLeft(600));
    assert_eq!(judge(at(0, 17, 0), 3600), UsedUp);
    assert_eq!(judge(at(0, 18, 0), 0), TooLate);
    assert_eq!(judge(at(1, 23, 59), 99_999), Unlimited);
}

#[test]
fn a_free_day_warns_of_midnight_only_if_the_next_day_starts_later() {
    assert_eq!(mondays().judge(at(6, 23, 58), 0), SecondsLeft(120));
}

#[test]
fn added_time_is_that_much_more_whatever_was_about_to_end_or_had_ended() {
    for (now, played, left) in [
        (at(0, 16, 30), 3300, 300),
        (at(0, 17, 55), 0, 300),
        (at(0, 17, 0), 4000, 0),
        (at(0, 20, 0), 0, 0),
        (at(0, 9, 0), 0, 0),
    ] {
        let mut timetable = mondays();
        timetable.add(10, now, played);
        timetable.add(5, now, played);
        assert_eq!(timetable.judge(now, played), SecondsLeft(left + 900), "{now:?}");
    }
}

#[test]
fn added_time_ends_with_its_day() {
    let mut timetable = mondays();
    timetable.add(60, at(0, 17, 0), 0);
    assert_eq!(timetable.judge(at(7, 18, 30), 0), TooLate);
}
