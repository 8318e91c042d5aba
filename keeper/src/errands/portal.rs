//! The Great Wild World, each world's page, share links, and a player's saves.

use std::cmp::Reverse;
use std::sync::Arc;

use isles_signaling::errands::authoring::Visibility;
use isles_signaling::errands::portal::{
    AboutWorld, DeleteSave, MySaves, SaveRow, Saves, ShowKey, WildWorlds, WorldCard, WorldCards, WorldPage,
    WorldPicture,
};
use isles_signaling::errands::{Done, Why};
use isles_worlds::limits::INSTANCES_SHOWN;

use super::{Call, Routes};
use crate::presence::{Caller, Source, Topic};
use crate::records::admissions::{self, By};
use crate::records::{Db, Outcome, blocks, instances, pockets, require, worlds};
use crate::state::{State, Tries};
use crate::worlds::door::Comer;
use crate::worlds::placing::{self, Crowd};
use crate::worlds::{cards, removal, within_storage};
use crate::{limits, secrets};

pub fn register(routes: &mut Routes) {
    let admitted = Arc::new(Tries::new(limits::ADMISSIONS_BY_ADDRESS));
    routes.on(move |call, errand| show_key(admitted.clone(), call, errand));
    routes.watched(Topic::Worlds, wild_worlds);
    routes.watched(Topic::Worlds, about_world);
    routes.watched(Topic::Worlds, my_saves);
    routes.add(None, picture);
    routes.on(|Call { state, caller, .. }, DeleteSave { instance }| async move {
        let player = Comer::of(&state, &caller)?.player;
        state.db(move |db, _| removal::delete_save(db, instance, player)).await?;
        state.presence.worlds_changed();
        Ok(Done {})
    });
}

fn wild_worlds(db: &Db, state: &State, caller: &Caller, _: WildWorlds) -> Outcome<WorldCards> {
    let (parted, crowd) = (blocks::parted_from(db, caller.playing()?)?, Crowd::now(state));
    let listed = worlds::listed(db, limits::LIST_ROWS)?;
    let shown = listed.iter().filter(|world| !parted.contains(&world.author));
    Ok(WorldCards { worlds: shown.map(|world| cards::card(world, world.heading(), &crowd)).collect() })
}

fn about_world(db: &Db, state: &State, caller: &Caller, AboutWorld { world }: AboutWorld) -> Outcome<WorldPage> {
    let (comer, crowd) = (Comer::of(state, caller)?, Crowd::now(state));
    let world = comer.world(db, world)?;
    let saved = placing::home(db, &world, comer.player)?;
    let rows = if world.settings.is_multiplayer { cards::rows(db, &world, &crowd, comer.player)? } else { Vec::new() };
    // Of too many, those are shown that are of most use.
    let mut rows: Vec<_> = rows.into_iter().enumerate().collect();
    rows.sort_by_key(|(_, row)| (Some(row.instance) != saved, row.is_full, Reverse(row.players)));
    rows.truncate(INSTANCES_SHOWN);
    rows.sort_by_key(|(place, _)| *place);
    let knows_key = world.author == comer.player || admissions::has(db, world.id, comer.player, By::Link)?;
    Ok(WorldPage {
        card: cards::card(&world, world.heading(), &crowd),
        max_users: world.settings.max_users,
        instances: rows.into_iter().map(|(_, row)| row).collect(),
        saved,
        is_public: world.settings.visibility == Visibility::Public,
        key: knows_key.then_some(world.key),
    })
}

async fn picture(Call { state, caller, .. }: Call, asked: WorldPicture) -> Result<(Done, Vec<u8>), Why> {
    let comer = Comer::of(&state, &caller)?;
    let found = state.db(move |db, _| {
        let world = worlds::find(db, asked.world)?.ok_or(comer.refusal())?;
        let is_author = !comer.needs_link && world.author == comer.player;
        require(is_author || comer.may_enter(db, &world)?, comer.refusal())?;
        worlds::picture(db, world.id, asked.is_cover)
    });
    Ok((Done {}, found.await?.ok_or(Why::NotFound)?))
}

async fn show_key(
    admitted: Arc<Tries<Source>>,
    Call { state, caller, .. }: Call,
    ShowKey { world, key }: ShowKey,
) -> Result<Done, Why> {
    let (player, source) = (Comer::of(&state, &caller)?.player, caller.source());
    let shown = state.db(move |db, state| {
        let world = worlds::get(db, world)?;
        require(secrets::are_same(key.0, world.key.0) && world.newest.is_some(), Why::NotFound)?;
        require(!blocks::parted_from(db, player)?.contains(&world.author), Why::NotFound)?;
        if admissions::has(db, world.id, player, By::Link)? {
            return Ok(());
        }
        admitted.take(source, state.now())?;
        within_storage(db, state, || admissions::give(db, world.id, player, By::Link))
    });
    shown.await?;
    state.presence.nudge(player);
    Ok(Done {})
}

fn my_saves(db: &Db, state: &State, caller: &Caller, _: MySaves) -> Outcome<Saves> {
    let (comer, crowd) = (Comer::of(state, caller)?, Crowd::now(state));
    let (parted, mut saves) = (blocks::parted_from(db, comer.player)?, Vec::new());
    for save in pockets::saves_of(db, comer.player)? {
        let Some(world) = worlds::find(db, save.world)?.filter(|it| !parted.contains(&it.author)) else { continue };
        let (card, may_enter) = (cards::card(&world, world.heading(), &crowd), comer.may_enter(db, &world)?);
        saves.push(SaveRow {
            // One who has been shut out learns no more of it than what it is called.
            card: match may_enter {
                true => card,
                false => WorldCard { about: String::new(), version: None, cover: None, players: 0, ..card },
            },
            instance: save.instance,
            instance_name: match save.is_solo {
                true => None,
                false => Some(cards::shown_name(&instances::get(db, save.instance)?.name)),
            },
            entered_at_ms: save.entered_at.0.max(0) as u64,
            can_continue: may_enter && save.is_solo != world.settings.is_multiplayer,
        });
    }
    Ok(Saves { saves })
}
