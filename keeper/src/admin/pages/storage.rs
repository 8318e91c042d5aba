//! How much is kept, by whom, and how much may be.

use maud::html;

use super::Answer;
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{self, form, player_link};
use crate::admin::words::{self, size};
use crate::limits;
use crate::records::{self, Outcome, copies};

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
            @if !largest.is_empty() {
                section {
                    h2 { "Who keeps the most" }
                    ul.list { @for (player, name, bytes) in largest { li { span.grow { (player_link(player, &name)) } (size(bytes)) } } }
                }
            }
        },
    ))
}

pub async fn set_limit(asking: &Asking) -> Notice {
    let mb = asking.parsed("mb").ok().filter(|mb| (1..=MOST_MB).contains(mb));
    let mb = mb.ok_or(Refusal("The limit is a whole number of MB, from 1 to 1,000,000."))?;
    asking.state().change_settings(move |settings| settings.storage_mb = mb).await?;
    Ok("Limit saved.".into())
}
