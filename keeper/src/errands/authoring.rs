//! An author's drafts, versions, settings and instances.

use std::sync::Arc;

use isles_signaling::errands::authoring::{
    AllInstances, DeleteInstance, DeleteWorld, Draft, DraftNumber, DraftSaved, FetchDraft, Instances, MyWorlds,
    NameInstance, OwnWorld, OwnWorlds, PICTURE_BYTES, Publish, Published, ResetLink, SaveDraft, SetCover, SetWorld,
    Visibility,
};
use isles_signaling::errands::reports::is_jpeg;
use isles_signaling::errands::{Done, Errand, Why};
use isles_wire::text::tidy_name;
use isles_wire::{InstanceId, PlayerId, WorldId};
use isles_worlds::limits::{FEWEST_USERS, SCENES_BYTES, USUAL_USERS};
use isles_worlds::{Kind, check, scenes};

use super::{Call, Routes};
use crate::presence::{Caller, Topic};
use crate::records::admissions::{self, By};
use crate::records::editions::{self, DRAFT};
use crate::records::worlds::{self, World};
use crate::records::{Db, Outcome, instances, logins, require};
use crate::state::{State, Tries};
use crate::worlds::placing::Crowd;
use crate::worlds::{cards, removal, within_storage};
use crate::{island_files, limits};

/// A number needs no translating.
const FIRST_INSTANCE: &str = "#1";

/// One change, by a player who may be no world's author.
struct Deed<'a> {
    db: &'a Db,
    author: PlayerId,
    attached: &'a [u8],
    forbids_image: bool,
}

pub fn register(routes: &mut Routes) {
    let deeds = Arc::new(Tries::new(limits::AUTHORING_BY_PLAYER));
    change(routes, &deeds, save_draft);
    change(routes, &deeds, publish);
    change(routes, &deeds, set_world);
    change(routes, &deeds, name_instance);
    change(routes, &deeds, |deed, SetCover { world }| {
        // On a tablet, choosing a picture offers the camera.
        require(!deed.forbids_image || deed.attached.is_empty(), Why::NotAllowed)?;
        worlds::set_cover(deed.db, deed.own(world)?.id, deed.picture()?).map(|()| Done {})
    });
    change(routes, &deeds, |deed, ResetLink { world }| {
        worlds::draw_new_key(deed.db, deed.own(world)?.id)?;
        admissions::revoke(deed.db, world, By::Link).map(|()| Done {})
    });
    change(routes, &deeds, |deed, DeleteWorld { world }| {
        removal::delete_world(deed.db, deed.own(world)?.id).map(|()| Done {})
    });
    change(routes, &deeds, |deed, DeleteInstance { world, instance }| {
        instances::delete(deed.db, deed.own_instance(world, instance)?).map(|()| Done {})
    });
    routes.watched(Topic::Worlds, my_worlds);
    routes.watched(Topic::Worlds, |db, state, caller, AllInstances { world }| {
        let world = own(db, caller.playing()?, world)?;
        Ok(Instances { instances: cards::rows(db, &world, &Crowd::now(state), world.author)? })
    });
    routes.add(None, |Call { state, caller, .. }, FetchDraft { world }| async move {
        let fetched = state.db(move |db, _| {
            let draft = own(db, caller.playing()?, world)?.draft;
            let manifest = editions::manifest(db, world, DRAFT)?;
            Ok((Draft { draft, manifest }, scenes::pack(&editions::files(db, world, DRAFT)?)))
        });
        fetched.await
    });
}

/// Every change is paced, held to the room that its author has, and told to those who watch.
fn change<E: Errand>(routes: &mut Routes, deeds: &Arc<Tries<PlayerId>>, work: fn(&Deed, E) -> Outcome<E::Answer>) {
    let deeds = deeds.clone();
    routes.on(move |Call { state, caller, attached }, errand: E| {
        let author = caller.playing().and_then(|author| deeds.take(author, state.now()).map(|()| author));
        async move {
            let author = author?;
            let done = state.db(move |db, state| {
                let before = worlds::bytes_of(db, author)?;
                let deed = Deed { db, author, attached: &attached, forbids_image: state.settings().forbids_image };
                let answer = within_storage(db, state, || work(&deed, errand))?;
                require(worlds::bytes_of(db, author)? <= limits::BYTES_OF_WORLDS.max(before), Why::NoRoom)?;
                Ok(answer)
            });
            done.await.inspect(|_| state.presence.worlds_changed())
        }
    });
}

fn own(db: &Db, author: PlayerId, world: WorldId) -> Outcome<World> {
    Ok(worlds::find(db, world)?.filter(|world| world.author == author).ok_or(Why::NotFound)?)
}

impl Deed<'_> {
    fn own(&self, world: WorldId) -> Outcome<World> {
        own(self.db, self.author, world)
    }

    /// A player's solo save is not the author's to touch.
    fn own_instance(&self, world: WorldId, instance: InstanceId) -> Outcome<InstanceId> {
        let shared = instances::shared(self.db, self.own(world)?.id)?;
        Ok(shared.iter().map(|it| it.id).find(|&id| id == instance).ok_or(Why::InstanceGone)?)
    }

    fn picture(&self) -> Result<Option<&[u8]>, Why> {
        require(self.attached.len() <= PICTURE_BYTES, Why::TooBig)?;
        require(self.attached.is_empty() || is_jpeg(self.attached), Why::Malformed)?;
        Ok(Some(self.attached).filter(|bytes| !bytes.is_empty()))
    }
}

fn most_users(db: &Db, author: PlayerId) -> Outcome<u8> {
    Ok(logins::find(db, author)?.map_or(USUAL_USERS, |login| login.most_users))
}

fn my_worlds(db: &Db, state: &State, caller: &Caller, _: MyWorlds) -> Outcome<OwnWorlds> {
    let (author, crowd) = (caller.playing()?, Crowd::now(state));
    let own = |world: World| OwnWorld {
        card: cards::card(&world, &world.drafted, &crowd),
        settings: world.settings,
        key: world.key,
        draft: world.draft,
        is_published: world.is_draft_published,
    };
    Ok(OwnWorlds {
        worlds: worlds::by(db, author)?.into_iter().map(own).collect(),
        most_users: most_users(db, author)?,
    })
}

fn save_draft(deed: &Deed, SaveDraft { world, after, manifest }: SaveDraft) -> Outcome<DraftSaved> {
    require(check::is_within_limits(&manifest), Why::TooBig)?;
    let files = scenes::unpack(deed.attached).map_err(|_| Why::Malformed)?;
    require(files.len() == manifest.scenes.len(), Why::Malformed)?;
    let files = files.iter().map(|file| scene_from(file)).collect::<Result<Vec<_>, _>>()?;
    require(files.iter().map(Vec::len).sum::<usize>() <= SCENES_BYTES, Why::TooBig)?;
    let stored = match worlds::find(deed.db, world)? {
        None if after == DraftNumber(0) => {
            worlds::add(deed.db, world, deed.author)?;
            instances::add(deed.db, world, FIRST_INSTANCE, None)?;
            after
        }
        _ => deed.own(world)?.draft,
    };
    let is_new = editions::write_draft(deed.db, world, &manifest, &files)?;
    // A save that is sent again, because its answer was lost, overwrites nobody's work.
    require(after == stored || !is_new, Why::DraftChanged)?;
    Ok(DraftSaved { draft: if after == stored { worlds::count_draft(deed.db, world)? } else { stored } })
}

fn scene_from(island: &[u8]) -> Result<Vec<u8>, Why> {
    let scene = scenes::from_island(island).map_err(island_files::why)?;
    island_files::read(&scene).map(|_| scene)
}

fn publish(deed: &Deed, Publish { world, draft }: Publish) -> Outcome<Published> {
    require(deed.own(world)?.draft == draft, Why::DraftChanged)?;
    let manifest = editions::manifest(deed.db, world, DRAFT)?;
    require(check::faults(&manifest).is_empty(), Why::DraftFaulty)?;
    if let Some(screenshot) = deed.picture()? {
        worlds::set_screenshot(deed.db, world, screenshot)?;
    }
    for (_, piece) in manifest.pieces() {
        if let Kind::Gate { to: Some(target), .. } = piece.kind {
            admissions::add_gate(deed.db, world, target)?;
        }
    }
    Ok(Published { version: editions::publish(deed.db, world)? })
}

fn set_world(deed: &Deed, SetWorld { world, settings }: SetWorld) -> Outcome<Done> {
    require(!deed.own(world)?.is_kept_private || settings.visibility == Visibility::Private, Why::NotAllowed)?;
    require((FEWEST_USERS..=most_users(deed.db, deed.author)?).contains(&settings.max_users), Why::Malformed)?;
    crate::worlds::set(deed.db, world, settings).map(|()| Done {})
}

fn name_instance(deed: &Deed, NameInstance { world, instance, name }: NameInstance) -> Outcome<Done> {
    let name = tidy_name(&name).ok_or(Why::Malformed)?;
    match instance {
        Some(instance) => instances::rename(deed.db, deed.own_instance(world, instance)?, &name)?,
        None => drop(instances::add(deed.db, deed.own(world)?.id, &name, None)?),
    }
    Ok(Done {})
}
