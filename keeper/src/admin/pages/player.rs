//! One player's page.

use isles_profile::Progress;
use isles_signaling::errands::Why;
use isles_signaling::errands::logins::PASSWORD_CHARS;
use isles_wire::PlayerId;
use isles_worlds::limits::{FEWEST_USERS, MOST_USERS};
use maud::{Markup, html};

use super::{Answer, islands, lines, players, timetable};
use crate::admin::asking::Asking;
use crate::admin::layout::{self, button, form, guarded};
use crate::admin::places::Places;
use crate::admin::words::{self, WHEN};
use crate::locks::Today;
use crate::records::logins::{self, Login};
use crate::records::{Db, Outcome, devices, profiles, require, visitors};
use crate::state::State;

pub async fn show(asking: &Asking) -> Answer {
    let player = asking.player().await?;
    if asking.is_shell {
        return Ok(lines(asking.state().db(move |db, state| for_the_shell(db, state, player)).await?));
    }
    let (name, body) =
        asking.state().db(move |db, state| Ok((words::who(db, player)?, body(db, state, player)?))).await?;
    Ok(layout::page(asking, "/players", &name, body))
}

fn for_the_shell(db: &Db, state: &State, player: PlayerId) -> Outcome<Vec<String>> {
    require(profiles::exists(db, player)?, Why::NotFound)?;
    let (profile, places) = (profiles::of(db, player)?, Places::open(state));
    let (done, on_the_isle) = (profile.progress.believable(), profile.isle_progress.believable());
    let mut lines = vec![format!("level\t{}", done.level().number), format!("stickers\t{}", done.stickers())];
    lines.push(format!("isle level\t{}", on_the_isle.level().number));
    lines.push(format!("isle stickers\t{}", on_the_isle.stickers()));
    lines.extend(devices::of(db, player)?.into_iter().map(|seen| {
        let (when, place) = (state.clock.write(seen.seen_at, WHEN), places.describe(seen.address.as_deref()));
        format!("device\t{}\t{}\t{when}\t{place}", seen.device, seen.browser)
    }));
    lines.extend(logins::find(db, player)?.map(|login| format!("max users\t{}", login.most_users)));
    if let Some(login) = logins::find(db, player)?.filter(|login| !login.grown_up) {
        let today = Today::of(db, state, &login)?;
        lines.push(format!("played today\t{} min", today.seconds_played / 60));
        lines.extend(today.minutes_left().map(|left| format!("left for now\t{left} min")));
        lines.extend(timetable::for_the_shell(&login));
    }
    Ok(lines)
}

fn body(db: &Db, state: &State, player: PlayerId) -> Outcome<Markup> {
    require(profiles::exists(db, player)?, Why::NotFound)?;
    let (login, profile, id) = (logins::find(db, player)?, profiles::of(db, player)?, player.to_string());
    let whose = [("player", id.as_str())];
    let standing = |done: Progress| {
        format!("level {} · {}", done.level().number, words::counted(done.stickers(), "sticker", "stickers"))
    };
    Ok(html! {
        p {
            @if let Some(name) = &profile.name { "Plays as " b { bdi { (name) } } " · " }
            (standing(profile.progress.believable()))
            @if let Some(login) = &login { (players::tags_view(state, login)) }
        }
        @if !profile.isle_progress.is_empty() { p { "On Adventure Isle: " (standing(profile.isle_progress.believable())) } }
        @match &login {
            Some(login) => {
                @if !login.approved { section.attention { p { "This new login cannot play until you approve it." } (button("/player/approve", &whose, "go", "Approve")) } }
                (devices(db, state, player)?)
                @if !login.grown_up { (screen_time(db, state, login)?) }
            },
            None => (without_a_login(db, state, player)?),
        }
        (islands::section(db, state, player)?)
        @if let Some(login) = &login { (login_section(login)) }
        section {
            h2 { "Their data" }
            (button("/player/export", &whose, "", "Export everything"))
            @if login.is_some() {
                (guarded("Remove this login…", "Their devices are logged out. Their islands and worlds stay here, to be moved into another login. Their worlds become private.", button("/player/remove", &whose, "stop", "Remove login")))
            }
            (guarded("Erase everything…", "Their login, islands, worlds, saves, stickers, reports and addresses are erased from the keeper for good. Nightly backups hold them until those are dropped, and their own devices keep what they have.", button("/player/erase", &whose, "stop", "Erase for good")))
        }
    })
}

fn devices(db: &Db, state: &State, player: PlayerId) -> Outcome<Markup> {
    let (places, id) = (Places::open(state), player.to_string());
    Ok(html! {
        section {
            h2 { "Devices" }
            ul.list {
                @for seen in devices::of(db, player)? {
                    li {
                        span.grow { b { (seen.browser) } small { (state.clock.write(seen.seen_at, WHEN)) " · " (places.describe(seen.address.as_deref())) } }
                        (button("/player/log-out", &[("player", &id), ("device", &seen.device.to_string())], "", "Log out"))
                    }
                }
            }
            (button("/player/ticket", &[("player", &id)], "go", "Log a device in with a QR code"))
        }
    })
}

fn screen_time(db: &Db, state: &State, login: &Login) -> Outcome<Markup> {
    let (today, id) = (Today::of(db, state, login)?, login.player.to_string());
    Ok(html! {
        section {
            h2 { "Screen time" }
            p {
                "Played today: " b { (today.seconds_played / 60) " min" } ". "
                @if let Some(left) = today.minutes_left() { "Left for now: " b { (left) " min" } "." }
            }
            div.row {
                @if login.locked { (button("/player/lock", &[("player", &id)], "go", "Unlock")) }
                @else { (button("/player/lock", &[("player", &id), ("on", "on")], "stop", "Lock")) }
                @if login.timetable.has_limits() {
                    @for minutes in ["15", "30", "60"] { (button("/player/time", &[("player", &id), ("minutes", minutes)], "", &format!("+{minutes} min"))) }
                }
            }
            details open[login.timetable.has_limits()] { summary { "Timetable" } (timetable::view(state, login)) }
        }
    })
}

fn login_section(login: &Login) -> Markup {
    let id = login.player.to_string();
    let switch = |action, is_on: bool, now: [&str; 2], labels: [&str; 2]| {
        let on = if is_on { "" } else { "on" };
        html! { li { span.grow { (now[usize::from(is_on)]) } (button(action, &[("player", &id), ("on", on)], "", labels[usize::from(is_on)])) } }
    };
    let unranked = if login.kept_unranked { "You took them out of the ranking." } else { "They left the ranking." };
    html! {
        section {
            h2 { "Login" }
            (form("/player/password", &[("player", &id)], html! {
                label { "New password" input name="password" required minlength=(PASSWORD_CHARS.start()) autocomplete="off" autocapitalize="off" spellcheck="false"; }
                button { "Set password" }
            }))
            ul.list {
                @if login.password_hash.is_some() {
                    li { span.grow { "Or let them choose a new one on a device that is logged in." } (button("/player/no-password", &[("player", &id)], "", "Clear password")) }
                }
                (switch("/player/ranked", login.ranked, [unranked, "In the ranking."], ["Put in the ranking", "Take out of the ranking"]))
                (switch("/player/grown-up", login.grown_up, ["A grown-up can lock, add time and approve logins from the game.", "A grown-up: can lock, add time and approve logins from the game."], ["Mark as a grown-up", "Not a grown-up"]))
            }
            (form("/player/max-users", &[("player", &id)], html! {
                label { "Most users in an instance of their worlds" input type="number" name="users" min=(FEWEST_USERS) max=(MOST_USERS) value=(login.most_users) required; }
                button { "Save limit" }
            }))
        }
    }
}

fn without_a_login(db: &Db, state: &State, player: PlayerId) -> Outcome<Markup> {
    let seen = visitors::everyone(db)?.into_iter().map(|(seen, _)| seen).find(|seen| seen.device == player);
    let logins = logins::everyone(db)?;
    Ok(html! {
        section {
            h2 { "Whose is this?" }
            @if let Some(seen) = seen {
                p.soft { (seen.browser) " · " (state.clock.write(seen.seen_at, WHEN)) " · " (Places::open(state).describe(seen.address.as_deref())) }
            }
            p { "Its islands and stickers can join a login. Every device that is logged in there then gets them." }
            (form("/player/move", &[("player", &player.to_string())], html! {
                label { "Username" input name="into" list="usernames" required autocomplete="off" autocapitalize="off"; }
                datalist #usernames { @for login in logins.iter().take(crate::limits::LIST_ROWS) { option value=(login.username.shown) {} } }
                button.go { "Move into this login" }
            }))
        }
    })
}
