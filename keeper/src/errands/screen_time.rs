//! Tells a page of its lock and timetable, and adds up the time played on each device.

use isles_profile::screen_time::DAY_SECONDS;
use isles_signaling::errands::Why;
use isles_signaling::errands::screen_time::{MyScreenTime, Played, ScreenTime};

use super::{Call, Routes};
use crate::presence::{Caller, Topic};
use crate::records::{Db, Outcome, logins, play_time};
use crate::state::State;

pub fn register(routes: &mut Routes) {
    routes.watched(Topic::Own, |db, state, caller, MyScreenTime {}| screen_time(db, state, caller));
    routes.on(played);
}

fn screen_time(db: &Db, state: &State, caller: &Caller) -> Outcome<ScreenTime> {
    let (login, now) = (caller.login.map(|player| logins::get(db, player)).transpose()?, state.clock.local());
    let played_here = play_time::on(db, caller.player(), Some(caller.device), now.date())?;
    Ok(ScreenTime {
        locks_in: state.locks_in(login.as_ref()),
        timetable: login.filter(|login| !login.grown_up).map(|login| login.timetable).unwrap_or_default(),
        now,
        played_here,
        played_elsewhere: play_time::on(db, caller.player(), None, now.date())? - played_here,
    })
}

async fn played(Call { state, caller, .. }: Call, Played { date, seconds }: Played) -> Result<ScreenTime, Why> {
    let player = caller.logged_in()?;
    let told = state.db(move |db, state| {
        if date == state.clock.local().date() && seconds > 0 {
            play_time::note(db, player, caller.device, date, seconds.min(DAY_SECONDS))?;
        }
        screen_time(db, state, &caller)
    });
    told.await.inspect(|_| state.presence.changed(player))
}
