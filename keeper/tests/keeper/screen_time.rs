use isles_profile::screen_time::{Date, Hours, Verdict};
use isles_signaling::errands::Why;
use isles_signaling::errands::family::{AddTime, Lock, MyFamily};
use isles_signaling::errands::logins::LogOut;
use isles_signaling::errands::screen_time::{MyScreenTime, Played};
use isles_wire::Millis;

use crate::town::{Player, Town};

fn locks_in(town: &mut Town, page: Player) -> Option<Millis> {
    town.ask(page, MyScreenTime {}).unwrap().locks_in
}

/// So that no test runs over midnight.
fn town_at_noon() -> Town {
    let town = Town::with_logins();
    town.config.clock.shift_calendar((12 * 3600 - i64::from(town.config.clock.local().second_of_day())) * 1000);
    town
}

#[test]
fn the_lock_takes_hold_a_minute_after_it_is_asked_for_and_a_late_page_is_told_what_is_left() {
    let mut town = Town::new();
    let early = town.page(1, "");
    let mut watch = town.watch(early, MyScreenTime {});
    town.hears(&mut watch, |time| time.locks_in.is_none());
    town.shell(&["lock"]).unwrap();
    town.hears(&mut watch, |time| time.locks_in.is_some_and(|left| left > Millis(0) && left <= Millis(60_000)));
    town.config.clock.shift_calendar(365 * 86_400_000);
    assert!(locks_in(&mut town, early) > Some(Millis(0)));
    town.config.clock.skip(Millis(30_000));
    town.shell(&["lock"]).unwrap();
    let late = town.page(2, "");
    assert!(locks_in(&mut town, late).is_some_and(|left| left <= Millis(30_000)));
    town.config.clock.skip(Millis(30_000));
    assert_eq!(locks_in(&mut town, late), Some(Millis(0)));
}

#[test]
fn the_lock_outlasts_a_restart_and_ends_at_once_when_lifted() {
    let mut town = Town::new();
    let page = town.page(1, "");
    let mut watch = town.watch(page, MyScreenTime {});
    town.console().submit("/lock", &[("on", "on")]);
    town.restart_keeper();
    town.hears(&mut watch, |time| time.locks_in == Some(Millis(0)));
    town.console().submit("/lock", &[]);
    town.hears(&mut watch, |time| time.locks_in.is_none());
}

#[test]
fn only_a_grown_up_locks_from_the_game_one_child_or_all_and_is_never_locked() {
    let mut town = Town::with_logins();
    let (mum, kai, noa) = (town.member(1, "Mum"), town.member(2, "Kai"), town.member(3, "Noa"));
    town.shell(&["grown-up", "Mum"]).unwrap();
    assert_eq!(town.ask(kai.page, Lock { player: Some(noa.id), on: true }), Err(Why::NeedsGrownUp));
    assert_eq!(town.ask(kai.page, AddTime { player: kai.id, minutes: 60 }), Err(Why::NeedsGrownUp));
    assert_eq!(town.ask(kai.page, MyFamily {}), Err(Why::NeedsGrownUp));
    for (player, on, locked) in [
        (Some(kai.id), true, [false, true, false]),
        (None, true, [false, true, true]),
        (None, false, [false, true, false]),
        (Some(kai.id), false, [false; 3]),
    ] {
        town.ask(mum.page, Lock { player, on }).unwrap();
        assert_eq!([mum, kai, noa].map(|member| locks_in(&mut town, member.page).is_some()), locked);
    }
    town.shell(&["grown-up", "Mum", "--off"]).unwrap();
    assert_eq!(town.ask(mum.page, Lock { player: None, on: true }), Err(Why::NeedsGrownUp));
}

#[test]
fn the_allowance_counts_across_devices_a_grown_up_adds_to_it_and_the_next_day_starts_afresh() {
    let mut town = town_at_noon();
    let (mum, tablet, laptop) = (town.member(1, "Mum"), town.member(2, "Kai"), town.another_device(3, "Kai"));
    town.shell(&["grown-up", "Mum"]).unwrap();
    town.shell(&["timetable", "Kai", "--minutes", "30"]).unwrap();
    let date = town.config.clock.local().date();
    for (member, date, seconds) in
        [(tablet, date, 1200), (tablet, date, 900), (laptop, date, 600), (laptop, Date(1), 9999)]
    {
        town.ask(member.page, Played { whose: None, date, seconds }).unwrap();
    }
    let verdict = |town: &mut Town| {
        let time = town.ask(laptop.page, MyScreenTime {}).unwrap();
        time.timetable.judge(time.now, time.played_here + time.played_elsewhere)
    };
    assert_eq!(verdict(&mut town), Verdict::UsedUp);
    town.ask(mum.page, AddTime { player: tablet.id, minutes: 15 }).unwrap();
    assert_eq!(verdict(&mut town), Verdict::SecondsLeft(900));
    let child = town.ask(mum.page, MyFamily {}).unwrap().children.remove(0);
    assert_eq!((child.minutes_played, child.minutes_left), (30, Some(15)));
    town.config.clock.skip(Millis(86_400_000));
    assert_eq!(verdict(&mut town), Verdict::SecondsLeft(1800));
}

#[test]
fn a_timetable_reaches_the_page_and_one_that_makes_no_sense_is_refused_whole() {
    let mut town = town_at_noon();
    let (kai, console) = (town.member(1, "Kai"), town.console());
    console.act_on(
        kai.id,
        "timetable",
        &[("Sunday-from", "09:30"), ("Sunday-until", "00:00"), ("Sunday-minutes", "45")],
    );
    for (field, typed) in [("Monday-from", "25:00"), ("Monday-minutes", "-1"), ("Monday-until", "08:00")] {
        let fields = [("player", &*kai.id.to_string()), (field, typed), ("Monday-from", "09:00")];
        assert!(console.submit("/player/timetable", &fields).contains("role=\"alert\""));
    }
    let week = town.ask(kai.page, MyScreenTime {}).unwrap().timetable.week;
    assert_eq!([week[0], week[6]], [Hours::default(), Hours { from: 570, until: 1440, allowance: Some(45) }]);
}

#[test]
fn a_guest_has_the_limits_and_uses_the_minutes_of_the_child_who_last_played_on_the_device() {
    let mut town = town_at_noon();
    let (kai, laptop, noa) = (town.member(1, "Kai"), town.another_device(2, "Kai"), town.member(3, "Noa"));
    town.shell(&["timetable", "Kai", "--minutes", "30"]).unwrap();
    town.ask(kai.page, LogOut {}).unwrap();
    town.close(kai.page);
    let (guest, stranger, date) = (town.page(1, ""), town.page(9, ""), town.config.clock.local().date());
    let time = town.ask(guest, Played { whose: Some(kai.id), date, seconds: 600 }).unwrap();
    assert_eq!((time.whose, time.timetable.week[0].allowance), (Some(kai.id), Some(30)));
    for (page, whose) in [(guest, Some(noa.id)), (guest, None), (stranger, Some(kai.id))] {
        assert_eq!(town.ask(page, Played { whose, date, seconds: 1800 }), Err(Why::NeedsLogin));
    }
    assert_eq!(town.ask(laptop.page, MyScreenTime {}).unwrap().played_elsewhere, 600);

    let mut watch = town.watch(guest, MyScreenTime {});
    town.hears(&mut watch, |time| time.locks_in.is_none());
    town.shell(&["lock", "Kai"]).unwrap();
    town.hears(&mut watch, |time| time.locks_in.is_some());
    assert_eq!(locks_in(&mut town, stranger), None);
    town.shell(&["remove-login", "Kai"]).unwrap();
    town.hears(&mut watch, |time| time.locks_in.is_none() && time.whose.is_none());
}

#[test]
fn a_guest_after_a_grown_up_has_no_childs_limits_but_is_locked_with_everyone() {
    let mut town = town_at_noon();
    town.member(1, "Kai");
    town.member(2, "Mum");
    town.shell(&["grown-up", "Mum"]).unwrap();
    town.shell(&["lock", "Kai"]).unwrap();
    let mum = town.another_device(1, "Mum");
    assert_eq!(locks_in(&mut town, mum.page), None);
    let guest = town.page(1, "");
    assert_eq!(locks_in(&mut town, guest), None);
    town.shell(&["lock"]).unwrap();
    assert!(locks_in(&mut town, guest).is_some());
}
