//! Locking, unlocking and adding time, for the admin and for grown-ups.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use isles_profile::screen_time::Verdict;
use isles_signaling::errands::Why;
use isles_wire::{Millis, PlayerId};

use crate::records::logins::{self, Login};
use crate::records::{Db, Outcome, play_time, require};
use crate::state::State;
use crate::{limits, lock};

/// When each lock that was asked for since the keeper started takes hold. `None` is the lock on everyone.
#[derive(Default)]
pub struct Countdowns(Mutex<HashMap<Option<PlayerId>, Millis>>);

/// Today's play of one player.
pub struct Today {
    pub seconds_played: u32,
    pub verdict: Verdict,
}

impl Today {
    pub fn of(db: &Db, state: &State, login: &Login) -> Outcome<Today> {
        let now = state.clock.local();
        let seconds_played = play_time::on(db, login.player, None, now.date())?;
        Ok(Today { seconds_played, verdict: login.timetable.judge(now, seconds_played) })
    }

    pub fn minutes_left(&self) -> Option<u32> {
        match self.verdict {
            Verdict::Unlimited => None,
            Verdict::SecondsLeft(seconds) => Some(seconds.div_ceil(60)),
            Verdict::NotYet(_) | Verdict::TooLate | Verdict::UsedUp => Some(0),
        }
    }
}

impl State {
    /// Locking again does not start the minute again.
    pub async fn set_lock(self: &Arc<State>, player: Option<PlayerId>, on: bool) -> Result<(), Why> {
        let count_down = move |state: &State, was_on: bool| {
            if on && !was_on {
                lock(&state.countdowns.0).insert(player, state.now() + limits::LOCK_WARNING);
            }
            on
        };
        let state = self.clone();
        match player {
            Some(player) => {
                self.change_login(player, move |login| login.locked = count_down(&state, login.locked)).await
            }
            None => self.change_settings(move |all| all.all_locked = count_down(&state, all.all_locked)).await,
        }
    }

    /// Grown-ups are never locked, since they are the ones who unlock.
    pub fn locks_in(&self, login: Option<&Login>) -> Option<Millis> {
        let locks =
            [self.settings().all_locked.then_some(None), login.filter(|it| it.locked).map(|it| Some(it.player))];
        let left = |whose| lock(&self.countdowns.0).get(&whose).map_or(Millis(0), |at| at.since(self.now()));
        locks.into_iter().flatten().map(left).min().filter(|_| !login.is_some_and(|login| login.grown_up))
    }

    pub async fn add_time(self: &Arc<State>, player: PlayerId, minutes: u16) -> Result<(), Why> {
        require((1..=limits::MOST_ADDED_MINUTES).contains(&minutes), Why::Malformed)?;
        self.db(move |db, state| {
            let now = state.clock.local();
            let played = play_time::on(db, player, None, now.date())?;
            logins::change(db, player, |login| login.timetable.add(minutes, now, played))
        })
        .await?;
        self.presence.changed(player);
        Ok(())
    }
}
