//! The list of logins, and of those who have things here without one.

use isles_signaling::errands::logins::PASSWORD_CHARS;
use maud::{Markup, html};

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice};
use crate::admin::layout::{self, button, form, island_picture, player_link};
use crate::admin::words;
use crate::records::copies::{self, Copy};
use crate::records::logins::{self, Login};
use crate::records::{Db, Outcome, profiles};
use crate::spelling::{Password, Username, folded};
use crate::state::State;

const ON_A_PAGE: usize = 50;

pub async fn show(asking: &Asking) -> Answer {
    if asking.is_shell {
        return Ok(lines(asking.state().db(for_the_shell).await?));
    }
    let (sought, skipped) = (asking.text("find").trim().to_owned(), asking.parsed("skip").unwrap_or(0));
    let lists = asking.state().db(move |db, state| lists(db, state, &sought, skipped)).await?;
    Ok(layout::page(
        asking,
        "/players",
        "Players",
        html! {
            (lists)
            section {
                h2 { "Add a login" }
                (form("/players/add", &[], html! {
                    label { "Username" input name="username" required autocomplete="off" autocapitalize="off"; }
                    label { "Password" input name="password" minlength=(PASSWORD_CHARS.start()) placeholder="6 or more, or none" autocomplete="off" autocapitalize="off" spellcheck="false"; }
                    button.go { "Add login" }
                }))
                p.soft { "A small child need not type either: open their page here, and show their device the QR code." }
            }
        },
    ))
}

fn for_the_shell(db: &Db, state: &State) -> Outcome<Vec<String>> {
    let line = |key: &str, name: Option<&str>, about: &str| format!("{key}\t{}\t{about}", name.unwrap_or("-"));
    let logins = logins::everyone(db)?.into_iter().map(|login| {
        let tags: Vec<&str> = tags(state, &login).iter().map(|(_, words)| *words).collect();
        line(&login.username.shown, login.name.as_deref(), &tags.join(", "))
    });
    let others = profiles::without_a_login(db)?.into_iter();
    Ok(logins.chain(others.map(|(id, name)| line(&id.to_string(), name.as_deref(), "no login"))).collect())
}

fn lists(db: &Db, state: &State, sought: &str, skipped: usize) -> Outcome<Markup> {
    let key = folded(sought);
    let is_found = |name: Option<&str>| key.is_empty() || name.is_some_and(|name| folded(name).contains(&key));
    let (mut logins, mut others) = (logins::everyone(db)?, profiles::without_a_login(db)?);
    let wants_a_search = logins.len() + others.len() > 10;
    logins.retain(|login| is_found(Some(&login.username.shown)) || is_found(login.name.as_deref()));
    logins.sort_by_cached_key(|login| (login.approved, !state.presence.is_playing(login.player)));
    others.retain(|(_, name)| is_found(name.as_deref()));
    let next = skipped.saturating_add(ON_A_PAGE);
    Ok(html! {
        @if wants_a_search {
            form action="/players" { label { "Find a player" input type="search" name="find" value=(sought); } button { "Find" } }
        }
        section {
            h2 { "Logins" }
            @if logins.is_empty() { p.soft { "None." } }
            ul.list {
                @for login in logins.iter().skip(skipped).take(ON_A_PAGE) {
                    @let about = format!("{} · level {}", login.name.as_deref().unwrap_or("Has not played yet"), login.level);
                    li {
                        (row(html! { (player_link(login.player, &login.username.shown)) (tags_view(state, login)) }, &about, &copies::by_island(db, login.player)?))
                        @if !login.approved { (button("/player/approve", &[("player", &login.player.to_string())], "go", "Approve")) }
                    }
                }
            }
        }
        @if others.len() > skipped {
            section {
                h2 { "Without a login" }
                p.soft { "Guests' devices, and logins that were removed. Open one to move its islands into a login." }
                ul.list {
                    @for (player, name) in others.iter().skip(skipped).take(ON_A_PAGE) {
                        li { (row(player_link(*player, name.as_deref().unwrap_or("A guest")), "No login", &copies::by_island(db, *player)?)) }
                    }
                }
            }
        }
        @if logins.len().max(others.len()) > next {
            form action="/players" { input type="hidden" name="find" value=(sought); button name="skip" value=(next) { "More players" } }
        }
    })
}

fn row(title: Markup, about: &str, islands: &[Vec<Copy>]) -> Markup {
    let kept: Vec<&Copy> = islands.iter().filter_map(|days| days.iter().find(|copy| copy.is_latest)).collect();
    html! {
        span.grow { (title) small { bdi { (about) } " · " (words::counted(kept.len(), "island", "islands")) } }
        @for copy in kept.iter().take(3) { (island_picture(copy.id)) }
    }
}

/// Each as its class and its words.
fn tags(state: &State, login: &Login) -> Vec<(&'static str, &'static str)> {
    let all = [
        (state.presence.is_playing(login.player), ("playing", "playing now")),
        (!login.approved, ("stopped", "waiting")),
        (state.locks_in(Some(login)).is_some(), ("stopped", "locked")),
        (login.grown_up, ("", "grown-up")),
        (login.password_hash.is_none(), ("", "no password")),
    ];
    all.into_iter().filter(|(is_so, _)| *is_so).map(|(_, tag)| tag).collect()
}

pub fn tags_view(state: &State, login: &Login) -> Markup {
    html! { @for (class, words) in tags(state, login) { " " span.tag.(class) { (words) } } }
}

pub async fn add(asking: &Asking) -> Notice {
    let username = Username::parse(asking.text("username"))?;
    let hash = match asking.text("password") {
        "" => None,
        typed => Some(asking.state().passwords.hash(Password::chosen(typed, &username.shown)?).await?),
    };
    let made = format!("Made a login for {}.", username.shown);
    let player = asking.state().db(move |db, _| logins::add(db, &username, hash.as_deref(), true)).await?;
    asking.state().presence.changed(player);
    Ok(made)
}
