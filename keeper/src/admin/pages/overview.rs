//! Totals, troubles, the lock on everyone, and what has been going on.

use isles_wire::PlayerId;
use maud::{Markup, html};

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice};
use crate::admin::layout::{self, button, island_picture, player_link};
use crate::admin::words::{self, WHEN};
use crate::caretaker;
use crate::records::{self, Outcome, copies};
use crate::state::State;

const LATELY: u32 = 8;

pub async fn show(asking: &Asking) -> Answer {
    let state = asking.state();
    let read = state.db(|db, _| {
        let with_name = |copy: copies::Copy| Ok((words::who(db, copy.player)?, copy));
        Ok((records::totals(db)?, copies::newest(db, LATELY)?.into_iter().map(with_name).collect::<Outcome<Vec<_>>>()?))
    });
    // When the database fails, this page must still say so.
    let (totals, lately) = read.await.unwrap_or_default();
    let tiles = [
        ("/players", "logins", totals.logins.to_string()),
        ("/players", "awaiting approval", totals.waiting.to_string()),
        ("/players", "pages connected", state.presence.count().to_string()),
        (
            "/players",
            "islands open",
            state
                .grants()
                .all()
                .filter(|(_, it)| it.owner != PlayerId::CARETAKER && !it.owner.is_ai())
                .count()
                .to_string(),
        ),
        ("/storage", "islands kept", totals.islands.to_string()),
        ("/storage", "stored", words::size(totals.bytes)),
        ("/visitors", "visitors", totals.visitors.to_string()),
        ("/reports", "open reports", totals.open_reports.to_string()),
    ];
    let caretaker = if caretaker::is_running(state) { "running" } else { "not running" };
    let is_locked = state.settings().all_locked;
    if asking.is_shell {
        let head =
            [format!("game: {}", state.game_address()), format!("locked: {}", if is_locked { "yes" } else { "no" })];
        let counts = tiles.map(|(_, name, count)| format!("{name}: {count}"));
        let troubles = state.troubles.all().into_iter().map(|trouble| format!("trouble: {}", trouble.words));
        let rest = [format!("dedicated host: {caretaker}"), format!("key: {}", state.peer_key.public())];
        return Ok(lines(head.into_iter().chain(counts).chain(rest).chain(troubles)));
    }
    Ok(layout::page(
        asking,
        "/",
        "Overview",
        html! {
            (troubles(state))
            @if totals.waiting > 0 {
                section.attention { a href="/players" { (words::counted(totals.waiting as usize, "new login is", "new logins are")) " waiting for you" } }
            }
            div.tiles { @for (path, name, count) in tiles { a href=(path) { small { (name) } b { (count) } } } }
            p.soft { "The dedicated host, which runs Adventure Isle and looks after islands that are always open, is " (caretaker) "." }
            section.attention[is_locked] {
                h2 { "Screen time" }
                @if is_locked {
                    p { "The game is locked for everyone but the grown-ups." }
                    (button("/lock", &[], "go", "Unlock everyone"))
                } @else {
                    p { "Locking gives each child a minute's warning, and saves their island first. Timetables are on each player's page." }
                    (button("/lock", &[("on", "on")], "stop", "Lock everyone"))
                }
            }
            section {
                h2 { "Lately" }
                @if lately.is_empty() { p.soft { "No island has been backed up yet. " a href="/settings" { "Invite your children" } " to begin." } }
                ul.list {
                    @for (name, copy) in lately {
                        li {
                            (island_picture(copy.id))
                            span.grow {
                                (player_link(copy.player, &name))
                                @if copy.by_friends { "’s island " bdi { (copy.name) } " was built on while another device hosted it" } @else { " built on " bdi { (copy.name) } }
                                small { (state.clock.write(copy.kept_at, WHEN)) } }
                        }
                    }
                }
            }
        },
    ))
}

fn troubles(state: &State) -> Markup {
    let troubles = state.troubles.all();
    html! {
        @if !troubles.is_empty() {
            section.bad {
                h2 { "Needs your attention" }
                @for trouble in troubles {
                    p.grow {
                        (trouble.words)
                        small { (words::counted(trouble.times as usize, "time", "times")) ", last on " (state.clock.write(trouble.last_at, WHEN)) }
                    }
                }
                (button("/troubles/clear", &[], "", "I have read this"))
            }
        }
    }
}

pub async fn lock(asking: &Asking) -> Notice {
    let on = asking.is_on("on");
    asking.state().set_lock(None, on).await?;
    Ok(if on {
        "Locked. Those who are playing have a minute to finish."
    } else {
        "Unlocked. A lock on one child, or a timetable, still holds."
    }
    .into())
}

pub fn clear_troubles(asking: &Asking) -> Notice {
    asking.state().troubles.clear();
    Ok("Cleared. Anything that goes wrong again will be shown again.".into())
}
