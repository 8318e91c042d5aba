//! What a grown-up does from the game's page.

use isles_signaling::errands::family::{AddTime, Approve, Child, Family, Lock, MakeTicket, MyFamily, Ticket};
use isles_signaling::errands::{Done, Why};
use isles_wire::PlayerId;

use super::{Call, Routes};
use crate::locks::Today;
use crate::presence::{Caller, Topic};
use crate::records::logins::{self, Login};
use crate::records::{Db, Outcome, require};
use crate::state::State;
use crate::{limits, links};

pub fn register(routes: &mut Routes) {
    routes.watched(Topic::Players, family);
    routes.on(|call, Lock { player, on }| async move {
        child_of(&call, player).await?;
        call.state.set_lock(player, on).await.map(|()| Done {})
    });
    routes.on(|call, AddTime { player, minutes }| async move {
        child_of(&call, Some(player)).await?;
        call.state.add_time(player, minutes).await.map(|()| Done {})
    });
    routes.on(|call, Approve { player, yes }| async move {
        require(child_of(&call, Some(player)).await?.is_some_and(|child| !child.approved), Why::NotFound)?;
        if yes { call.state.approve(player).await } else { call.state.remove_login(player).await }.map(|()| Done {})
    });
    routes.on(make_ticket);
}

fn require_grown_up(db: &Db, caller: &Caller) -> Outcome {
    Ok(require(logins::get(db, caller.member()?)?.grown_up, Why::NeedsGrownUp)?)
}

/// Refuses unless the caller is a grown-up and the player, if there is one, is not.
async fn child_of(call: &Call, player: Option<PlayerId>) -> Result<Option<Login>, Why> {
    let caller = call.caller.clone();
    call.state
        .db(move |db, _| {
            require_grown_up(db, &caller)?;
            let child = player.map(|player| logins::get(db, player)).transpose()?;
            require(!child.as_ref().is_some_and(|child| child.grown_up), Why::NotFound)?;
            Ok(child)
        })
        .await
}

fn family(db: &Db, state: &State, caller: &Caller, _: MyFamily) -> Outcome<Family> {
    require_grown_up(db, caller)?;
    let mut everyone = logins::children(db)?;
    everyone.sort_by_cached_key(|&(player, approved)| (approved, !state.presence.is_playing(player)));
    let child = |(player, _)| {
        let login = logins::get(db, player)?;
        let today = Today::of(db, state, &login)?;
        Ok(Child {
            player: login.player,
            name: login.name.unwrap_or_else(|| login.username.shown.clone()),
            username: login.username.shown,
            look: login.look.unwrap_or_default(),
            approved: login.approved,
            playing: state.presence.is_playing(login.player),
            locked: login.locked,
            minutes_played: today.seconds_played / 60,
            minutes_left: today.minutes_left(),
        })
    };
    let children = everyone.into_iter().take(limits::LIST_ROWS).map(child).collect::<Outcome<_>>()?;
    Ok(Family { all_locked: state.settings().all_locked, children })
}

async fn make_ticket(call: Call, MakeTicket { player, page_address }: MakeTicket) -> Result<Ticket, Why> {
    child_of(&call, Some(player)).await?;
    let reaches_others =
        |address: &String| !["//localhost", "//127.", "//[::1]"].iter().any(|own| address.contains(own));
    let address = call.state.public_address().or_else(|| links::tidy_address(&page_address).filter(reaches_others));
    let link = call.state.ticket_link(&address.unwrap_or_else(|| call.state.game_address()), player);
    Ok(Ticket { picture: links::qr_picture(&link), link })
}
