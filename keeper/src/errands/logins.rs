//! Making a login, getting into one, and out of it.

use std::sync::Arc;

use isles_signaling::errands::logins::{
    JoinLogin, LogIn, LogOut, LoggedIn, Login, LoginExists, MakeLogin, MyStanding, NewPassword, ShowTicket, Standing,
};
use isles_signaling::errands::{Done, Why};
use isles_wire::PlayerId;

use super::{Call, Routes};
use crate::presence::{Caller, Source, Topic};
use crate::records::settings::Settings;
use crate::records::{Db, Outcome, devices, logins, profiles, require, visitors};
use crate::spelling::{Password, Username};
use crate::state::{State, Tries};
use crate::{accounts, limits};

struct Makers {
    wrong_codes: Tries<Source>,
    new_logins: Tries<Source>,
}

pub fn register(routes: &mut Routes) {
    let (wrong_codes, new_logins) =
        (Tries::new(limits::WRONG_FAMILY_CODES_BY_ADDRESS), Tries::new(limits::NEW_LOGINS_BY_ADDRESS));
    let makers = Arc::new(Makers { wrong_codes, new_logins });
    routes.on(move |call, errand| make_login(makers.clone(), call, errand));
    routes.watched(Topic::Own, standing);
    routes.watched(Topic::Own, |db, _, _, LoginExists { player }| logins::get(db, player).map(|_| Done {}));
    routes.on(log_in);
    routes.on(show_ticket);
    routes.on(join_login);
    routes.on(new_password);
    routes.on(|Call { state, caller, .. }, LogOut {}| async move {
        state.log_out(caller.logged_in()?, caller.device).await.map(|()| Done {})
    });
}

fn standing(db: &Db, state: &State, caller: &Caller, _: MyStanding) -> Outcome<Standing> {
    let login = caller.login.map(|player| logins::find(db, player)).transpose()?.flatten().map(|login| Login {
        player: login.player,
        username: login.username.shown,
        has_password: login.password_hash.is_some(),
        // An approval counts from the page's next connection.
        approved: caller.barred.is_none(),
        grown_up: login.grown_up,
        listed: login.listed,
        ranked: login.ranked,
    });
    let profile_revision = profiles::revision(db, caller.player())?;
    let (guests, address, Settings { forbids_voice, forbids_image, .. }) =
        (state.config.guests, state.public_address(), state.settings());
    let is_beside_us = address.is_none() && caller.origin.address.to_canonical().is_loopback();
    let home_address = (is_beside_us && state.is_on_a_network()).then(|| state.home_address());
    Ok(Standing { guests, address, home_address, login, profile_revision, forbids_voice, forbids_image })
}

async fn make_login(makers: Arc<Makers>, Call { state, caller, .. }: Call, asked: MakeLogin) -> Result<LoggedIn, Why> {
    let (settings, source, now) = (state.settings(), caller.source(), state.now());
    require(makers.wrong_codes.has_left(&source, now), Why::TooManyTries)?;
    if !settings.is_family_code(&asked.family_code) {
        return makers.wrong_codes.take(source, now).and(Err(Why::WrongFamilyCode));
    }
    let username = Username::parse(&asked.username)?;
    let password = Password::chosen(&asked.password, &username.shown)?;
    makers.new_logins.take(source, now)?;
    let hash = state.passwords.hash(password).await?;
    let made = state.db(move |db, state| {
        let player = logins::add(db, &username, Some(&hash), !settings.approve_new_logins)?;
        if caller.login.is_none() {
            accounts::move_in(db, caller.device, player)?;
        }
        let_in(db, state, &caller, player)
    });
    made.await.inspect(|made| state.presence.changed(made.player))
}

async fn log_in(Call { state, caller, .. }: Call, asked: LogIn) -> Result<LoggedIn, Why> {
    let username = Username::parse(&asked.username)?;
    let key = username.key.clone();
    let login = state.db(move |db, _| logins::named(db, &username)).await?;
    let stored = login.as_ref().and_then(|login| login.password_hash.as_deref());
    state.passwords.check(&key, caller.source(), Password::tried(&asked.password), stored).await?;
    let player = login.ok_or(Why::WrongLogin)?.player;
    state.db(move |db, state| let_in(db, state, &caller, player)).await
}

async fn show_ticket(Call { state, caller, .. }: Call, ShowTicket { ticket }: ShowTicket) -> Result<LoggedIn, Why> {
    let player = state.tickets.spend(&ticket, state.now()).ok_or(Why::UsedTicket)?;
    state.db(move |db, state| let_in(db, state, &caller, player)).await
}

fn let_in(db: &Db, state: &State, caller: &Caller, player: PlayerId) -> Outcome<LoggedIn> {
    let logins::Login { username, approved, grown_up, name, look, .. } = logins::get(db, player)?;
    let token = devices::give_token(db, player, caller.device, caller.origin, state.clock.moment())?;
    visitors::forget(db, caller.device)?;
    for other in devices::grown_ups_on(db, caller.device)?.into_iter().filter(|&other| other != player) {
        accounts::log_out(db, state, other, caller.device)?;
    }
    Ok(LoggedIn { player, token, username: username.shown, approved, grown_up, name, look })
}

async fn join_login(Call { state, caller, .. }: Call, JoinLogin { token }: JoinLogin) -> Result<Done, Why> {
    let joined = state.db(move |db, _| {
        let player = devices::holder(db, caller.device, token)?.ok_or(Why::NeedsLogin)?;
        accounts::move_in(db, caller.device, player).map(|()| player)
    });
    state.presence.changed(joined.await?);
    state.presence.worlds_changed();
    Ok(Done {})
}

async fn new_password(Call { state, caller, .. }: Call, NewPassword { old, new }: NewPassword) -> Result<Done, Why> {
    let player = caller.logged_in()?;
    let login = state.db(move |db, _| logins::get(db, player)).await?;
    if let Some(stored) = &login.password_hash {
        state.passwords.check(&login.username.key, caller.source(), Password::tried(&old), Some(stored)).await?;
    }
    state.set_password(player, Some(&new)).await.map(|()| Done {})
}
