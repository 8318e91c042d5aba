//! Entering a world, granting an instance to one host at a time, and taking that host's saves.

use std::sync::Arc;

use isles_signaling::errands::instances::{
    BeInside, Bulletin, Enter, Entry, FetchSave, FetchVersion, Fetched, InstanceNews, KeepSave,
};
use isles_signaling::errands::{Done, Why};
use isles_signaling::grants::{Title, Verdict};
use isles_wire::net::Tenure;
use isles_wire::{InstanceId, PlayerId};
use isles_worlds::{Manifest, Post, Save, scenes};

use super::{Call, Routes};
use crate::limits;
use crate::presence::{Caller, Inside, Topic};
use crate::records::instances::{self, Instance};
use crate::records::worlds::World;
use crate::records::{Db, Outcome, admissions, codes, editions, pockets, require, transfers};
use crate::state::{State, Tries, guest_name};
use crate::worlds::door::Comer;
use crate::worlds::placing::{self, Crowd};
use crate::worlds::{cards, saving, within_storage};

pub fn register(routes: &mut Routes) {
    let [entries, saves] = [limits::ENTRIES_BY_PLAYER, limits::SAVES_BY_PLAYER].map(|rate| Arc::new(Tries::new(rate)));
    routes.on(move |call, errand| enter(entries.clone(), call, errand));
    routes.on(move |call, errand| keep_save(saves.clone(), call, errand));
    routes.on(be_inside);
    routes.on(fetch_save);
    routes.add(None, fetch_version);
    routes.watched(Topic::Instances, bulletin);
}

async fn fetch_version(Call { state, caller, .. }: Call, asked: FetchVersion) -> Result<(Fetched, Vec<u8>), Why> {
    let (comer, world) = (Comer::of(&state, &caller)?, asked.world);
    let fetched = state.db(move |db, _| {
        let version = comer.world(db, world)?.version().ok_or(Why::NotFound)?;
        let typed = editions::manifest(db, world, version)?;
        let manifest =
            Manifest { name: cards::shown_name(&typed.name), about: cards::shown_about(&typed.about), ..typed };
        Ok((Fetched { version, manifest }, scenes::pack(&editions::files(db, world, version)?)))
    });
    fetched.await
}

async fn enter(entries: Arc<Tries<PlayerId>>, Call { state, caller, .. }: Call, wish: Enter) -> Result<Entry, Why> {
    let (comer, entering) = (Comer::of(&state, &caller)?, caller.clone());
    entries.take(comer.player, state.now())?;
    let entered = state.db(move |db, state| {
        let (world, crowd, player) = (comer.world(db, wish.world)?, Crowd::now(state), comer.player);
        let instance = match (world.settings.is_multiplayer, instances::solo(db, world.id, player)?) {
            (true, _) => placing::choose(db, &crowd, &world, player, wish.instance)?,
            (false, Some(save)) => save,
            (false, None) => {
                state.new_codes.take(entering.source(), state.now())?;
                within_storage(db, state, || instances::add(db, world.id, "", Some(player)))?
            }
        };
        let saves = pockets::saves_of(db, player)?;
        require(saves.len() < limits::SAVES || saves.iter().any(|save| save.instance == instance.id), Why::NoRoom)?;
        let (title, is_granted) = grant(db, state, &crowd, &world, &instance, &entering)?;
        pockets::note_entry(db, instance.id, player, state.clock.moment())?;
        let has_post = saving::deliver(db, comer, &instance)?;
        entering.be_inside(Some(Inside { world: world.id, instance: instance.id }));
        let entry = Entry {
            instance: instance.id,
            code: title.code,
            tenure: is_granted.then(|| state.tenure(&title, title.epoch)),
            is_multiplayer: instance.solo.is_none(),
            is_author: world.author == player,
            guest_name: entering.login.is_none().then(|| guest_name(player)),
        };
        Ok((entry, has_post))
    });
    let (entry, has_post) = entered.await.inspect_err(|&why| {
        if why == Why::KeeperTrouble {
            caller.be_inside(None);
        }
    })?;
    if has_post {
        state.presence.worlds_changed()
    } else {
        state.presence.announce(Topic::Worlds)
    }
    Ok(entry)
}

/// Says whether the caller is to host.
fn grant(
    db: &Db,
    state: &State,
    crowd: &Crowd,
    world: &World,
    instance: &Instance,
    caller: &Caller,
) -> Outcome<(Title, bool)> {
    let (code, page) = (instances::code(db, instance.id)?, caller.peer.page());
    let host = state.grants().get(code).map(|grant| (grant.epoch, grant.holder.caller.clone()));
    let shut_out = match host {
        Some((epoch, host)) => match Comer::of(state, &host) {
            Ok(comer) if comer.may_enter(db, world)? => None,
            _ => Some(epoch),
        },
        None => None,
    };
    let (title, verdict) = codes::decide(db, code, |title| {
        if instance.solo.is_some() || shut_out == Some(title.epoch) {
            title.take_over(page);
            return Verdict::Granted;
        }
        state.grants().enter(title, page, |other| crowd.has_page(instance.id, other), state.now())
    })?;
    Ok(require(verdict != Verdict::Later, Why::Busy).map(|()| (title, verdict == Verdict::Granted))?)
}

async fn be_inside(Call { state, caller, .. }: Call, BeInside { instance }: BeInside) -> Result<Done, Why> {
    let told = state.db(move |db, state| {
        let Some(instance) = instance else {
            caller.be_inside(None);
            return Ok(());
        };
        let comer = Comer::of(state, &caller)?;
        let (world, _) = comer.instance(db, instance)?;
        require(Crowd::now(state).has_room(db, &world, instance, comer.player)?, Why::Full)?;
        caller.be_inside(Some(Inside { world: world.id, instance }));
        Ok(())
    });
    told.await?;
    state.presence.announce(Topic::Worlds);
    Ok(Done {})
}

fn bulletin(db: &Db, state: &State, caller: &Caller, InstanceNews { instance }: InstanceNews) -> Outcome<Bulletin> {
    let (world, instance) = Comer::of(state, caller)?.instance(db, instance)?;
    Ok(Bulletin {
        version: world.version().ok_or(Why::InstanceGone)?,
        max_users: if instance.solo.is_some() { 1 } else { world.settings.max_users },
        gates: admissions::connected_gates(db, world.id)?,
        post: Post { transfers: transfers::addressed_to(db, instance.id)?, lives: pockets::lives(db, instance.id)? },
    })
}

/// Only the page that was granted an epoch has its key. That alone decides, so that a host who has said goodbye, or
/// been shut out, or reloaded with the save on its device, still hands in everyone's progress.
fn granted(db: &Db, state: &State, caller: &Caller, instance: InstanceId, tenure: Tenure) -> Outcome<Instance> {
    let found = instances::get(db, instance)?;
    let is_current = |title: Title| {
        (title.owner, title.island, title.epoch) == (PlayerId::WORLDS, instance.island(), tenure.epoch)
            && state.has_granted(&title, tenure)
    };
    require(codes::title(db, tenure.code)?.is_some_and(is_current), Why::GrantLost)?;
    Ok(require(pockets::has_entered(db, instance, caller.player())?, Why::GrantLost).map(|()| found)?)
}

async fn fetch_save(Call { state, caller, .. }: Call, FetchSave { instance, tenure }: FetchSave) -> Result<Save, Why> {
    let fetched = state.db(move |db, state| {
        let revision = granted(db, state, &caller, instance, tenure)?.revision;
        Comer::of(state, &caller)?.instance(db, instance)?;
        Ok(Save { revision, commons: instances::commons(db, instance)?, pockets: pockets::of(db, instance)? })
    });
    fetched.await
}

async fn keep_save(
    saves: Arc<Tries<PlayerId>>,
    Call { state, caller, .. }: Call,
    asked: KeepSave,
) -> Result<Done, Why> {
    saves.take(caller.player(), state.now())?;
    let kept = state.db(move |db, state| {
        let instance = granted(db, state, &caller, asked.instance, asked.tenure)?;
        within_storage(db, state, || saving::keep(db, state, &instance, &asked.save))
    });
    if kept.await? {
        state.presence.announce(Topic::Instances);
    }
    Ok(Done {})
}
