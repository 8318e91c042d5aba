//! Which page or form each path is.

mod ctb;
mod friend;
mod ice_servers;
mod islands;
mod models;
mod overview;
mod player;
mod player_forms;
mod players;
mod reports;
mod settings;
mod storage;
mod timetable;
mod tv;
mod visitors;
mod worlds;

use hyper::StatusCode;

use super::asking::{Asking, Refusal, redirect};
use super::layout;
use crate::http::{Response, sentence};

type Answer = Result<Response, Refusal>;

const NOTHING_HERE: Refusal = Refusal("There is nothing here.");

pub async fn respond(asking: Asking, is_post: bool, path: &str) -> Response {
    let answer = if is_post { act(&asking, path).await } else { show(&asking, path).await };
    answer.unwrap_or_else(|Refusal(words)| match asking.is_shell {
        true => sentence(StatusCode::NOT_FOUND, words),
        false => layout::bare(StatusCode::NOT_FOUND, words),
    })
}

async fn show(asking: &Asking, path: &str) -> Answer {
    match path {
        "/" => overview::show(asking).await,
        "/enter" => Ok(redirect("/")),
        "/players" => players::show(asking).await,
        "/player" => player::show(asking).await,
        "/player/islands" => islands::list(asking).await,
        "/copy/picture" => islands::picture(asking).await,
        "/copy/file" => islands::file(asking).await,
        "/worlds" => worlds::show(asking).await,
        "/world/picture" => worlds::picture(asking).await,
        "/tv" => tv::show(asking).await,
        "/friend" => Ok(friend::show(asking)),
        "/ctb" => ctb::show(asking).await,
        "/visitors" => visitors::show(asking).await,
        "/reports" => reports::show(asking).await,
        "/report/picture" => reports::picture(asking).await,
        "/storage" => storage::show(asking).await,
        "/settings" => Ok(settings::show(asking)),
        "/settings/ice" => Ok(ice_servers::list(asking)),
        _ => Err(NOTHING_HERE),
    }
}

async fn act(asking: &Asking, path: &str) -> Answer {
    if let Some(deed) = path.strip_prefix("/player/") {
        return player_forms::act(asking, deed).await;
    }
    let (notice, next) = match path {
        "/link" => (Ok(asking.admin.link()), "/"),
        "/lock" => (overview::lock(asking).await, "/"),
        "/troubles/clear" => (overview::clear_troubles(asking), "/"),
        "/players/add" => (players::add(asking).await, "/players"),
        "/world/private" => (worlds::keep_private(asking).await, "/worlds"),
        "/world/release" => (worlds::release(asking).await, "/worlds"),
        "/world/delete" => (worlds::delete(asking).await, "/worlds"),
        "/tv/youtube" => (tv::put_on(asking).await, "/tv"),
        "/tv/off" => (tv::take_off(asking).await, "/tv"),
        "/tv/end" => (tv::end_broadcast(asking), "/tv"),
        "/tv/stations" => (tv::allow_stations(asking).await, "/tv"),
        "/tv/voice" => (tv::allow_voice(asking).await, "/tv"),
        "/tv/image" => (tv::allow_image(asking).await, "/tv"),
        "/friend/settings" => (friend::save(asking).await, "/friend"),
        "/friend/say" => (friend::say(asking), "/friend"),
        "/friend/home" => (friend::send_home(asking), "/friend"),
        "/ctb/settings" => (ctb::save(asking).await, "/ctb"),
        "/ctb/task" => (ctb::add_task(asking), "/ctb"),
        "/ctb/approve" => (ctb::approve(asking), "/ctb"),
        "/visitors/clear" => (visitors::clear(asking).await, "/visitors"),
        "/report/mark" => (reports::mark(asking).await, "/reports"),
        "/report/delete" => (reports::delete(asking).await, "/reports"),
        "/storage/limit" => (storage::set_limit(asking).await, "/storage"),
        "/storage/backup" => (storage::back_up(asking).await, "/storage"),
        "/settings/approval" => (settings::set_approval(asking).await, "/settings"),
        "/settings/address" => (settings::set_address(asking).await, "/settings"),
        "/settings/ice/add" => (ice_servers::add(asking).await, "/settings"),
        "/settings/ice/remove" => (ice_servers::remove(asking).await, "/settings"),
        "/settings/family-code" => (settings::new_family_code(asking).await, "/settings"),
        _ => return Err(NOTHING_HERE),
    };
    Ok(asking.conclude(notice, next))
}

/// The shell's form of a page.
fn lines(lines: impl IntoIterator<Item = String>) -> Response {
    super::asking::bytes(
        "text/plain; charset=utf-8",
        lines.into_iter().map(|line| line + "\n").collect::<String>().into(),
    )
}
