//! What the forms on a player's page do.

use isles_wire::PlayerId;
use isles_worlds::limits::{FEWEST_USERS, MOST_USERS};
use maud::html;

use super::{Answer, NOTHING_HERE, lines, timetable};
use crate::accounts;
use crate::admin::asking::{Asking, Notice, Refusal, download};
use crate::admin::layout::{self, player_path};
use crate::admin::{export, words};
use crate::limits::MOST_ADDED_MINUTES;
use crate::records::{copies, logins};
use crate::spelling::Username;

pub async fn act(asking: &Asking, deed: &str) -> Answer {
    let player = asking.player().await?;
    match deed {
        "ticket" => return ticket(asking, player).await,
        "export" => {
            let (name, archive) = asking
                .state()
                .db(move |db, state| Ok((words::who(db, player)?, export::archive(db, state, player)?)))
                .await?;
            return Ok(download(&format!("{name}.tar"), archive));
        }
        _ => {}
    }
    let notice = change(asking, player, deed).await;
    let is_gone = notice.is_ok() && ["remove", "erase", "move"].contains(&deed);
    Ok(asking.conclude(notice, &if is_gone { "/players".to_owned() } else { player_path(player) }))
}

async fn change(asking: &Asking, player: PlayerId, deed: &str) -> Notice {
    let (state, on) = (asking.state(), asking.is_on("on"));
    let is_a_limit = deed == "lock" && on || ["time", "timetable"].contains(&deed);
    if is_a_limit && state.db(move |db, _| logins::get(db, player)).await?.grown_up {
        return Err(Refusal("That login is a grown-up's, and has no limits."));
    }
    let (outcome, words) = match deed {
        "approve" => (state.approve(player).await, "Approved."),
        "lock" if on => {
            (state.set_lock(Some(player), on).await, "Locked. If they are playing, they have a minute to finish.")
        }
        "lock" => (state.set_lock(Some(player), on).await, "Their own lock is lifted."),
        "time" => {
            let minutes = asking.parsed("minutes").ok().filter(|minutes| (1..=MOST_ADDED_MINUTES).contains(minutes));
            let minutes = minutes.ok_or(Refusal("Add from 1 to 600 minutes at a time."))?;
            (state.add_time(player, minutes).await, "Time added, for today.")
        }
        "timetable" => {
            let (week, days) = (timetable::read(asking)?, timetable::days(asking)?);
            let set = move |login: &mut logins::Login| {
                (0..days.len()).filter(|&day| days[day]).for_each(|day| login.timetable.week[day] = week[day]);
            };
            (state.change_login(player, set).await, "Timetable saved.")
        }
        "max-users" => {
            let users = asking.parsed("users").ok().filter(|users| (FEWEST_USERS..=MOST_USERS).contains(users));
            let users = users.ok_or(Refusal("An instance holds from 2 to 32 users."))?;
            let saved = state.change_login(player, move |login| login.most_users = users).await;
            (saved.map(|()| state.presence.worlds_changed()), "Saved.")
        }
        "password" => (state.set_password(player, Some(asking.text("password"))).await, "Password set."),
        "no-password" => (state.set_password(player, None).await, "Their devices will ask for a new password."),
        "ranked" => (
            state.change_login(player, move |login| (login.ranked, login.kept_unranked) = (on, !on)).await,
            if on { "Saved." } else { "They stay out of the ranking until you put them back." },
        ),
        "grown-up" if on => (
            state.mark_as_grown_up(player).await,
            "Marked. They must log in again wherever their game is not open now.",
        ),
        "grown-up" => (state.change_login(player, |login| login.grown_up = false).await, "Saved."),
        "log-out" => (state.log_out(player, asking.parsed("device")?).await, "That device is logged out."),
        "remove" => (state.remove_login(player).await, "The login is removed."),
        "erase" => (state.erase(player).await, "Erased."),
        "move" => return move_in(asking, player).await,
        "delete-island" => {
            let island = asking.parsed("island")?;
            let deleted = state.db(move |db, _| copies::delete_island(db, player, island)).await;
            (deleted.map(|()| state.presence.nudge(player)), "The island is deleted.")
        }
        _ => return Err(NOTHING_HERE),
    };
    Ok(outcome.map(|()| words.to_owned())?)
}

async fn move_in(asking: &Asking, from: PlayerId) -> Notice {
    let username = Username::parse(asking.text("into"))?;
    let found = asking.state().db(move |db, _| logins::named(db, &username)).await?;
    let into = found.ok_or(Refusal("There is no login with that username."))?;
    asking.state().db(move |db, _| accounts::move_in(db, from, into.player)).await?;
    asking.state().presence.changed(into.player);
    asking.state().presence.worlds_changed();
    Ok(format!("Moved into {}.", into.username.shown))
}

async fn ticket(asking: &Asking, player: PlayerId) -> Answer {
    let state = asking.state();
    let name = state.db(move |db, _| logins::get(db, player)).await?.username.shown;
    let link = state.ticket_link(&state.game_address(), player);
    if asking.is_shell {
        return Ok(lines([link]));
    }
    Ok(layout::page(
        asking,
        "/players",
        &name,
        html! {
            section {
                h2 { "Point their device's camera at this" }
                (layout::qr_code(&link))
                p.soft { "It logs one device in, once, within ten minutes. Nothing has to be typed." }
                p { a.button href=(player_path(player)) { "Done" } }
            }
        },
    ))
}
