//! The problems that players have told of.

use maud::html;

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice, bytes};
use crate::admin::layout::{self, button, player_link};
use crate::admin::words::WHEN;
use crate::records::reports::{self, Report, ReportId};

pub async fn show(asking: &Asking) -> Answer {
    let all = asking.state().db(|db, _| reports::every(db)).await?;
    let when = |report: &Report| asking.state().clock.write(report.told_at, WHEN);
    if asking.is_shell {
        return Ok(lines(all.iter().map(|report| {
            let (name, done) = (report.name.as_deref().unwrap_or("-"), if report.done { "done" } else { "open" });
            format!("{}\t{}\t{done}\t{name}\t{}", report.id.0, when(report), report.text.replace('\n', " "))
        })));
    }
    Ok(layout::page(
        asking,
        "/reports",
        "Reports",
        html! {
            @if all.is_empty() { section { p.soft { "Nobody has told of a problem. Children can, from How to play." } } }
            @for report in &all {
                @let id = report.id.0.to_string();
                section.attention[!report.done] {
                    p.grow {
                        @match &report.name { Some(name) => (player_link(report.player, name)), None => b { "A visitor" } }
                        @if report.done { span.tag.playing { "done" } }
                        small { (when(report)) " · " bdi { (report.details) } }
                    }
                    p.told dir="auto" { (report.text) }
                    @if report.has_picture { p { img.shot src={ "/report/picture?report=" (id) } alt="What they saw" loading="lazy"; } }
                    div.row {
                        @if report.done { (button("/report/mark", &[("report", &id)], "", "Not done")) }
                        @else { (button("/report/mark", &[("report", &id), ("on", "on")], "go", "Mark as done")) }
                        (button("/report/delete", &[("report", &id)], "", "Delete"))
                    }
                }
            }
        },
    ))
}

pub async fn picture(asking: &Asking) -> Answer {
    let id = ReportId(asking.parsed("report")?);
    Ok(bytes("image/jpeg", asking.state().db(move |db, _| reports::picture(db, id)).await?))
}

pub async fn mark(asking: &Asking) -> Notice {
    let (id, done) = (ReportId(asking.parsed("report")?), asking.is_on("on"));
    asking.state().db(move |db, _| reports::mark(db, id, done)).await?;
    Ok(if done { "Marked as done." } else { "Opened again." }.into())
}

pub async fn delete(asking: &Asking) -> Notice {
    let id = ReportId(asking.parsed("report")?);
    asking.state().db(move |db, _| reports::delete(db, id)).await?;
    Ok("The report is deleted.".into())
}
