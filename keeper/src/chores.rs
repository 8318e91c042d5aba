//! What the keeper does by itself, now and then. None of it writes unless something is due.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::clock::{Clock, DAY_MS, Moment};
use crate::lock;
use crate::records::{Db, Outcome, copies, devices};
use crate::state::State;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(60);
/// A laptop's night asleep looks like a jump too, and is no news.
const JUMP_MS: i64 = 2 * DAY_MS;

pub async fn run(state: Arc<State>) {
    loop {
        round(&state).await;
        tokio::time::sleep(BETWEEN_ROUNDS).await;
    }
}

/// A chore that fails has told the admin, and is tried again in a later round.
pub async fn round(state: &Arc<State>) {
    if let Some(expected) = state.calendar.jumped_from(&state.clock) {
        tell_of_jump(state, expected);
    }
    let _ = state.db(|db, state| devices::forget_old_addresses(db, state.clock.moment())).await;
    if let Err(error) = state.https.renew(&state.clock) {
        state.tell_admin("certificate", format!("{error} Until then, the keeper goes on with the one it had."));
    }
    state.back_up_if_due().await;
}

/// Holds the calendar against the steady clock, by when it says that the steady one started.
pub struct CalendarWatch(Mutex<i64>);

impl CalendarWatch {
    /// A calendar that is behind the last copy has jumped while the keeper was off.
    pub fn new(clock: &Clock, db: &Db) -> Outcome<CalendarWatch> {
        let behind = copies::newest(db, 1)?.pop().map_or(0, |copy| copy.kept_at.0 - clock.moment().0);
        Ok(CalendarWatch(Mutex::new(start_of(clock) + behind.max(0))))
    }

    /// What the calendar would say now, if it has jumped since the last look.
    fn jumped_from(&self, clock: &Clock) -> Option<Moment> {
        let start = start_of(clock);
        let jump = start - std::mem::replace(&mut *lock(&self.0), start);
        (jump.abs() > JUMP_MS).then(|| Moment(clock.moment().0 - jump))
    }
}

fn start_of(clock: &Clock) -> i64 {
    clock.moment().0 - clock.now().0 as i64
}

fn tell_of_jump(state: &State, before: Moment) {
    let [from, to] = [before, state.clock.moment()].map(|moment| state.clock.write(moment, "%-d %B %Y"));
    let words = format!(
        "This computer's calendar jumped from {from} to {to}. No copy or backup is lost by that. If the new date is \
         wrong, set the clock, which screen time goes by."
    );
    state.tell_admin("calendar", words);
}
