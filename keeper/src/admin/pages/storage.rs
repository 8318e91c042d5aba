//! How much is kept, by whom, and how much may be.

use maud::{Markup, html};

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{self, button, form, player_link};
use crate::admin::words::{self, size};
use crate::limits;
use crate::records::{self, Outcome, copies};
use crate::state::State;

const LARGEST: u32 = 10;
const MOST_MB: u32 = 1_000_000;

pub async fn show(asking: &Asking) -> Answer {
    let reading = asking.state().db(|db, _| {
        let with_name = |(player, bytes)| Ok((player, words::who(db, player)?, bytes));
        Ok((
            records::bytes_used(db)?,
            copies::largest(db, LARGEST)?.into_iter().map(with_name).collect::<Outcome<Vec<_>>>()?,
        ))
    });
    let ((used, largest), settings) = (reading.await?, asking.state().settings());
    if asking.is_shell {
        let (backups, room) =
            (&asking.state().backups, format!("used\t{}\t{}", size(used), size(settings.storage_bytes())));
        let shelves =
            backups.shelves.iter().map(|it| format!("backups\t{} kept\t{}", backups.on(it).len(), it.folder.display()));
        let players = largest.iter().map(|(_, name, bytes)| format!("player\t{}\t{name}", size(*bytes)));
        return Ok(lines([room].into_iter().chain(shelves).chain(players)));
    }
    Ok(layout::page(
        asking,
        "/storage",
        "Storage",
        html! {
            section {
                h2 { (size(used)) " of " (size(settings.storage_bytes())) " used" }
                meter value=(used) max=(settings.storage_bytes()) aria-label="Storage used" {}
                p.soft {
                    "Each island keeps its last " (limits::DAYS_KEPT) " days of building, and each player may keep " (size(limits::BYTES_OF_A_PLAYER))
                    ". When there is no room, nothing is dropped: new copies wait on the children's devices."
                }
                (form("/storage/limit", &[], html! {
                    label { "Limit, in MB" input type="number" name="mb" min="1" max=(MOST_MB) value=(settings.storage_mb) required; }
                    button { "Save limit" }
                }))
            }
            (backups(asking.state()))
            @if !largest.is_empty() {
                section {
                    h2 { "Who keeps the most" }
                    ul.list { @for (player, name, bytes) in largest { li { span.grow { (player_link(player, &name)) } (size(bytes)) } } }
                }
            }
        },
    ))
}

fn backups(state: &State) -> Markup {
    let shelves = &state.backups.shelves;
    html! {
        section {
            h2 { "Backups" }
            ul.list {
                @for shelf in shelves {
                    @let kept = state.backups.on(shelf);
                    li {
                        span.grow {
                            @match (kept.last().and_then(|last| last.made_at()), shelf.check_is_there()) {
                                (Some(made_at), _) => b { "Last backup: " (state.clock.write(made_at, "%-d %b %Y, %H:%M")) },
                                (None, Ok(())) => b { "No backup yet" },
                                (None, Err(_)) => b { "This disk is missing" },
                            }
                            br;
                            span.soft { (shelf.folder.display()) }
                        }
                        (kept.len()) " kept"
                    }
                }
            }
            p.soft {
                "One is made each night if anything has changed, and the last " (limits::BACKUPS) " are kept."
                @if shelves.len() == 1 { " They share a disk with what they guard: give the keeper a second one with --backups." }
            }
            (button("/storage/backup", &[], "", "Back up now"))
        }
    }
}

pub async fn back_up(asking: &Asking) -> Notice {
    match asking.state().back_up_now().await {
        true => Ok("The backups are up to date.".into()),
        false => Err(Refusal("A backup could not be made. The overview says why.")),
    }
}

pub async fn set_limit(asking: &Asking) -> Notice {
    let mb = asking.parsed("mb").ok().filter(|mb| (1..=MOST_MB).contains(mb));
    let mb = mb.ok_or(Refusal("The limit is a whole number of MB, from 1 to 1,000,000."))?;
    asking.state().change_settings(move |settings| settings.storage_mb = mb).await?;
    Ok("Limit saved.".into())
}
