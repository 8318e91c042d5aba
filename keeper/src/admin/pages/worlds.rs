//! Every world, whoever may enter it.

use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::Visibility;
use isles_wire::WorldId;
use maud::html;

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice, bytes};
use crate::admin::layout::{self, button, guarded, player_link};
use crate::admin::words::{self, counted};
use crate::records::Outcome;
use crate::records::worlds::{self, World};
use crate::worlds::placing::Crowd;
use crate::worlds::{make_private, removal};

fn visibility(world: &World) -> &'static str {
    match world.settings.visibility {
        Visibility::Private => "private",
        Visibility::Unlisted => "unlisted",
        Visibility::Public => "public",
    }
}

fn kind(world: &World) -> String {
    let settings = world.settings;
    if settings.is_multiplayer { format!("up to {} users", settings.max_users) } else { "solo".into() }
}

fn version(world: &World) -> String {
    world.version().map_or("draft".into(), |version| format!("version {}", version.0))
}

/// With no tab or escape that a terminal would act on.
fn name(world: &World) -> String {
    isles_wire::text::tidy_name(&world.heading().name).unwrap_or_else(|| "(no name)".into())
}

pub async fn show(asking: &Asking) -> Answer {
    let with_authors = asking.state().db(|db, _| {
        worlds::every(db)?.into_iter().map(|it| Ok((words::who(db, it.author)?, it))).collect::<Outcome<Vec<_>>>()
    });
    let (all, crowd) = (with_authors.await?, Crowd::now(asking.state()));
    if asking.is_shell {
        return Ok(lines(all.iter().map(|(author, it)| {
            format!("{}\t{}\t{}\t{}\t{author}\t{}", it.id, visibility(it), version(it), kind(it), name(it))
        })));
    }
    let warning = "Its versions, its instances and everyone's progress in it are deleted for good.";
    let body = html! {
        @if all.is_empty() { section { p.soft { "Nobody has made a world yet. Children can, from Worlds on the title screen." } } }
        @for (author, world) in &all {
            @let id = world.id.to_string();
            section {
                h2 { bdi { (name(world)) } span.tag.playing[world.settings.visibility == Visibility::Public] { (visibility(world)) } }
                p.soft {
                    "By " (player_link(world.author, author)) " · " (version(world)) " · " (kind(world)) " · "
                    (counted(crowd.in_world(world.id) as usize, "player", "players")) " inside"
                }
                p dir="auto" { (world.heading().about) }
                div.row {
                    @if world.cover.is_some() { img.island src={ "/world/picture?cover=on&world=" (id) } alt="Its cover" loading="lazy"; }
                    @if world.newest.is_some() { img.island src={ "/world/picture?world=" (id) } alt="Its spawn point" loading="lazy"; }
                }
                @if world.is_kept_private {
                    p.soft { "You are keeping it private." }
                    (button("/world/release", &[("world", &id)], "", "Let its author choose"))
                } @else {
                    (button("/world/private", &[("world", &id)], "", "Keep it private"))
                }
                (guarded("Delete this world…", warning, button("/world/delete", &[("world", &id)], "stop", "Delete for good")))
            }
        }
    };
    Ok(layout::page(asking, "/worlds", "Worlds", body))
}

pub async fn picture(asking: &Asking) -> Answer {
    let (world, is_cover) = (asking.parsed("world")?, asking.is_on("cover"));
    let found = asking.state().db(move |db, _| worlds::picture(db, world, is_cover)).await?;
    Ok(bytes("image/jpeg", found.ok_or(Why::NotFound)?))
}

pub async fn keep_private(asking: &Asking) -> Notice {
    let world: WorldId = asking.parsed("world")?;
    asking
        .state()
        .db(move |db, _| make_private(db, world).and_then(|()| worlds::keep_private(db, world, true)))
        .await?;
    asking.state().presence.worlds_changed();
    Ok("The world is private until you let its author choose. Its share link still works.".into())
}

pub async fn release(asking: &Asking) -> Notice {
    let world: WorldId = asking.parsed("world")?;
    asking.state().db(move |db, _| worlds::keep_private(db, worlds::get(db, world)?.id, false)).await?;
    Ok("Its author can open it to others again.".into())
}

pub async fn delete(asking: &Asking) -> Notice {
    let world: WorldId = asking.parsed("world")?;
    asking.state().db(move |db, _| removal::delete_world(db, worlds::get(db, world)?.id)).await?;
    asking.state().presence.worlds_changed();
    Ok("The world is deleted.".into())
}
