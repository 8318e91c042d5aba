//! The devices that came by with no login.

use maud::html;

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice};
use crate::admin::layout::{self, button};
use crate::admin::places::Places;
use crate::admin::words::{self, WHEN};
use crate::limits;
use crate::records::visitors;

pub async fn show(asking: &Asking) -> Answer {
    let reading = asking.state().db(|db, state| {
        let places = Places::open(state);
        let rows = visitors::everyone(db)?.into_iter().map(|(seen, visits)| {
            let (when, place) = (state.clock.write(seen.seen_at, WHEN), places.describe(seen.address.as_deref()));
            [seen.browser, place, when, words::counted(visits as usize, "visit", "visits")]
        });
        Ok(rows.collect::<Vec<_>>())
    });
    let rows = reading.await?;
    if asking.is_shell {
        return Ok(lines(rows.iter().map(|row| row.join("\t"))));
    }
    Ok(layout::page(
        asking,
        "/visitors",
        "Visitors",
        html! {
            p.soft {
                "Devices that opened the game with no login, the latest first. Addresses are forgotten after " (limits::ADDRESS_DAYS) " days. "
                @if asking.state().config.places.is_none() { "To see their towns, start the keeper with " code { "--places" } " and an MMDB file." }
            }
            section {
                ul.list { @for [device, place, when, visits] in &rows { li { span.grow { b { (device) } " · " (place) small { (when) " · " (visits) } } } } }
                @if rows.is_empty() { p.soft { "Nobody has come by." } } @else { (button("/visitors/clear", &[], "", "Clear the list")) }
            }
        },
    ))
}

pub async fn clear(asking: &Asking) -> Notice {
    asking.state().db(|db, _| visitors::clear(db)).await?;
    Ok("The list is cleared.".into())
}
