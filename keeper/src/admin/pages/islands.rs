//! A player's islands, folded away until they are opened, and each day's copy.

use isles_signaling::errands::copies::CopyId;
use isles_wire::PlayerId;
use maud::{Markup, html};

use super::{Answer, lines};
use crate::admin::asking::{Asking, bytes, download};
use crate::admin::layout::{button, guarded, island_picture};
use crate::admin::words::{self, WHEN};
use crate::records::copies::{self, Copy};
use crate::records::{Db, Outcome};
use crate::state::State;

pub fn section(db: &Db, state: &State, player: PlayerId) -> Outcome<Markup> {
    let islands = copies::by_island(db, player)?;
    let summary = format!(
        "{}, {}",
        words::counted(islands.len(), "island", "islands"),
        words::size(copies::bytes_of(db, player)?)
    );
    Ok(html! {
        section {
            h2 { "Islands" }
            @if islands.is_empty() { p.soft { "None yet." } } @else {
                details { summary { (summary) } div.islands { @for days in &islands { (island(state, days)) } } }
            }
        }
    })
}

fn island(state: &State, days: &[Copy]) -> Markup {
    let latest = days.iter().find(|copy| copy.is_latest);
    let shown = latest.unwrap_or(&days[0]);
    let (player, island) = (shown.player.to_string(), shown.island.to_string());
    let delete = button("/player/delete-island", &[("player", &player), ("island", &island)], "stop", "Delete island");
    html! {
        div {
            (island_picture(shown.id))
            p { b { bdi { (shown.name) } } @if latest.is_none() { span.tag { "deleted by its player" } } " " small { (shown.side) " × " (shown.side) } }
            details {
                summary { (words::counted(days.len(), "kept day", "kept days")) }
                ul.list {
                    @for copy in days {
                        li {
                            span.grow { (state.clock.write(copy.kept_at, WHEN)) small { (words::size(copy.bytes)) } }
                            a.button href={ "/copy/file?copy=" (copy.id.0) } { "Download" }
                        }
                    }
                }
            }
            (guarded("Delete…", "Every kept day goes, and the island goes from their devices too.", delete))
        }
    }
}

pub async fn list(asking: &Asking) -> Answer {
    let player = asking.player().await?;
    let islands = asking.state().db(move |db, _| copies::by_island(db, player)).await?;
    Ok(lines(islands.iter().flatten().map(|copy| {
        let (when, size) = (asking.state().clock.write(copy.kept_at, WHEN), words::size(copy.bytes));
        format!("{}\t{}\t{when}\t{size}\t{}", copy.id.0, copy.island, copy.name)
    })))
}

pub async fn picture(asking: &Asking) -> Answer {
    let id = CopyId(asking.parsed("copy")?);
    Ok(bytes("image/png", asking.state().db(move |db, _| copies::picture(db, id)).await?))
}

pub async fn file(asking: &Asking) -> Answer {
    let id = CopyId(asking.parsed("copy")?);
    let (copy, file) = asking.state().db(move |db, _| Ok((copies::get(db, id)?, copies::file(db, id)?))).await?;
    Ok(download(&format!("{} {}.isle", copy.name, asking.state().clock.write(copy.kept_at, "%Y-%m-%d")), file))
}
