//! Tells a page of its lock and timetable, and adds up the time played on each device.

use isles_profile::screen_time::DAY_SECONDS;
use isles_signaling::errands::Why;
use isles_signaling::errands::screen_time::{MyScreenTime, Played, ScreenTime};

use super::{Call, Routes};
use crate::presence::{Caller, Topic};
use crate::records::logins::{self, Login};
use crate::records::{Db, Outcome, play_time};
use crate::state::State;

pub fn register(routes: &mut Routes) {
    routes.watched(Topic::Own, |db, state, caller, MyScreenTime {}| screen_time(db, state, caller));
    routes.on(played);
}

/// A guest takes on a child's limits, but not a grown-up's freedom from the lock.
fn timed_login(db: &Db, caller: &Caller) -> Outcome<Option<Login>> {
    match (caller.login, caller.timed_as) {
        (Some(player), _) => logins::get(db, player).map(Some),
        (None, Some(last)) => Ok(logins::find(db, last)?.filter(|login| !login.grown_up)),
        (None, None) => Ok(None),
    }
}

fn screen_time(db: &Db, state: &State, caller: &Caller) -> Outcome<ScreenTime> {
    let (login, now) = (timed_login(db, caller)?, state.clock.local());
    let whose = login.as_ref().map(|login| login.player);
    let played_on = |device| whose.map_or(Ok(0), |player| play_time::on(db, player, device, now.date()));
    let played_here = played_on(Some(caller.device))?;
    Ok(ScreenTime {
        whose,
        locks_in: state.locks_in(login.as_ref()),
        timetable: login.filter(|login| !login.grown_up).map(|login| login.timetable).unwrap_or_default(),
        now,
        played_here,
        played_elsewhere: played_on(None)? - played_here,
    })
}

async fn played(Call { state, caller, .. }: Call, Played { whose, date, seconds }: Played) -> Result<ScreenTime, Why> {
    let player = match caller.login {
        Some(_) => caller.logged_in()?,
        None => whose.filter(|_| whose == caller.timed_as).ok_or(Why::NeedsLogin)?,
    };
    let told = state.db(move |db, state| {
        if date == state.clock.local().date() && seconds > 0 && timed_login(db, &caller)?.is_some() {
            play_time::note(db, player, caller.device, date, seconds.min(DAY_SECONDS))?;
        }
        screen_time(db, state, &caller)
    });
    told.await.inspect(|_| state.presence.changed(player))
}
