//! An instance's progress, kept in an island of its own, the hall, so that it is handed over like any other.
//!
//! The last host may have saved more than its heir was told. So a new host saves nothing, and opens no gate, until it
//! has seen the keeper's save, and takes that one if it is the later.

use std::rc::Rc;

use isles_features::worlds::RoomId;
use isles_island::{Audience, Island, Row, Rules, chance, file};
use isles_wire::{Millis, PlayerId, WorldId};
use isles_worlds::{Commons, Place, Pocket, Post, Revision, Save, SceneId};
use serde::{Deserialize, Serialize};

/// From the first unsaved change, however many follow it.
pub const SAVE_AFTER: Millis = Millis(60_000);

macro_rules! hall_row {
    ($row:ty, $key:ty, $name:literal) => {
        impl Row for $row {
            type Key = $key;
            const NAME: &'static str = $name;
            const AUDIENCE: Audience = Audience::Host;
        }
    };
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Books {
    revision: Revision,
    stored: Revision,
    /// It is not to wait for [`SAVE_AFTER`].
    urgent: Revision,
    unsaved_since: Millis,
    /// The revision that was inherited, until the keeper's save has been seen.
    doubted: Option<Revision>,
    last_room: RoomId,
}
hall_row!(Books, (), "hall-books");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Shared(Commons);
hall_row!(Shared, (), "hall-commons");

/// Without where they stand, which changes far more often.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kept(Pocket);
hall_row!(Kept, PlayerId, "hall-pockets");

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Stood(SceneId, Place);
hall_row!(Stood, PlayerId, "hall-places");

/// A crossing that is filed once this revision is stored.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Leaving(WorldId, Revision);
hall_row!(Leaving, PlayerId, "hall-leaving");

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Books>();
    rules.table::<Shared>();
    rules.table::<Kept>();
    rules.table::<Stood>();
    rules.table::<Leaving>();
}

/// An instance with no progress, which waits for [`crate::Host::note_save`].
pub fn hall(rules: Rc<Rules>, seed: u64) -> Island {
    let mut hall = file::blank(rules);
    chance::seed(&mut hall, seed);
    hall.put((), Books { doubted: Some(Revision(0)), ..Books::default() });
    hall
}

pub fn is_a_hall(island: &Island) -> bool {
    island.get::<Books>(&()).is_some()
}

fn books(hall: &Island) -> Books {
    hall.get(&()).copied().unwrap_or_default()
}

/// Whether the keeper's save has yet to be seen.
pub fn is_in_doubt(hall: &Island) -> bool {
    books(hall).doubted.is_some()
}

pub fn is_due(hall: &Island) -> bool {
    let Books { revision, stored, urgent, unsaved_since, .. } = books(hall);
    urgent > stored || revision > stored && hall.clock().since(unsaved_since) >= SAVE_AFTER
}

/// `None` if the keeper has it all, or may have more.
pub fn unsaved(hall: &Island) -> Option<Save> {
    let Books { revision, stored, doubted, .. } = books(hall);
    let with_place =
        |(player, Kept(pocket)): &(PlayerId, Kept)| (*player, Pocket { stood: stood(hall, *player), ..pocket.clone() });
    let pockets = || hall.rows().iter().map(with_place).collect();
    (revision > stored && doubted.is_none()).then(|| Save { revision, commons: commons(hall), pockets: pockets() })
}

pub(in crate::host) fn doubt(hall: &mut Island) {
    hall.update((), |books: &mut Books| books.doubted = books.doubted.or(Some(books.revision)));
}

pub(super) fn reconcile(hall: &mut Island, save: &Save) {
    let Some(inherited) = books(hall).doubted else { return };
    if save.revision > inherited {
        hall.put((), Shared(save.commons.clone()));
        let known: Vec<PlayerId> = hall.rows::<Kept>().iter().map(|&(player, _)| player).collect();
        known.into_iter().for_each(|player| hall.remove::<Kept>(player));
        for (player, pocket) in &save.pockets {
            hall.put(*player, Kept(Pocket { stood: None, ..pocket.clone() }));
            pocket.stood.into_iter().for_each(|(scene, place)| hall.put(*player, Stood(scene, place)));
        }
        hall.update((), |books: &mut Books| books.revision = save.revision);
    }
    // What the last host had yet to save goes at once, since this one may not last either.
    hall.update((), |books: &mut Books| {
        (books.stored, books.urgent, books.doubted) = (save.revision, books.revision, None)
    });
}

pub(super) fn note_saved(hall: &mut Island, revision: Revision) {
    let clock = hall.clock();
    hall.update((), |books: &mut Books| (books.stored, books.unsaved_since) = (books.stored.max(revision), clock));
}

fn count_change(hall: &mut Island) {
    let clock = hall.clock();
    hall.update((), |books: &mut Books| {
        if books.revision <= books.stored {
            books.unsaved_since = clock;
        }
        books.revision.0 = books.revision.0.saturating_add(1);
    });
}

/// All that has changed so far is to be saved at once.
pub(super) fn hurry(hall: &mut Island) {
    hall.update((), |books: &mut Books| books.urgent = books.revision);
}

fn change<R: Row>(hall: &mut Island, key: R::Key, row: R) {
    if hall.get(&key) != Some(&row) {
        hall.put(key, row);
        count_change(hall);
    }
}

pub(super) fn commons(hall: &Island) -> Commons {
    hall.get(&()).map(|Shared(commons)| commons.clone()).unwrap_or_default()
}

pub(super) fn set_commons(hall: &mut Island, commons: Commons) {
    change(hall, (), Shared(commons));
}

pub(super) fn pocket(hall: &Island, player: PlayerId) -> Pocket {
    hall.get(&player).map(|Kept(pocket)| pocket.clone()).unwrap_or_default()
}

pub(super) fn set_pocket(hall: &mut Island, player: PlayerId, pocket: Pocket) {
    let last = hall.get(&player).and_then(|Kept(pocket)| pocket.crossing.as_ref()).map_or(0, |it| it.number);
    let crossing_to = pocket.crossing.as_ref().filter(|it| it.number > last).map(|it| it.to);
    change(hall, player, Kept(pocket));
    if let Some(to) = crossing_to {
        hall.put(player, Leaving(to, books(hall).revision));
        hurry(hall);
    }
}

pub(super) fn stood(hall: &Island, player: PlayerId) -> Option<(SceneId, Place)> {
    hall.get(&player).map(|&Stood(scene, place)| (scene, place))
}

pub(super) fn set_stood(hall: &mut Island, player: PlayerId, scene: SceneId, place: Place) {
    change(hall, player, Stood(scene, place));
}

/// Where to, while their crossing is not yet filed.
pub(super) fn leaving(hall: &Island, player: PlayerId) -> Option<WorldId> {
    hall.get(&player).filter(|&&Leaving(_, revision)| revision > books(hall).stored).map(|&Leaving(to, _)| to)
}

/// Forgets the progress that players have deleted, and gives those players.
pub(super) fn start_new_lives(hall: &mut Island, post: &Post) -> Vec<PlayerId> {
    let reborn = post.lives.iter().filter(|&&(player, life)| pocket(hall, player).life < life);
    let reborn: Vec<_> = reborn.copied().collect();
    for &(player, life) in &reborn {
        hall.remove::<Stood>(player);
        hall.remove::<Leaving>(player);
        change(hall, player, Kept(Pocket { life, ..Pocket::default() }));
    }
    reborn.into_iter().map(|(player, _)| player).collect()
}

pub(super) fn next_room(hall: &mut Island) -> RoomId {
    hall.update((), |books: &mut Books| books.last_room.0 = books.last_room.0.wrapping_add(1));
    books(hall).last_room
}
