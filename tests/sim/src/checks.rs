//! What must hold when an afternoon is over.

use std::collections::BTreeSet;

use isles_catalog::BlockId;
use isles_island::Viewer;
use isles_island::players::Player;
use isles_play::Ending;

use crate::guest_book::{self, Signature};
use crate::world::World;

pub type Checked = Result<(), String>;

pub fn insist(holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
    holds.then_some(()).ok_or_else(otherwise)
}

pub fn no_epoch_was_granted_twice(world: &World) -> Checked {
    let granted = &world.keeper.granted;
    let is_sound = granted.windows(2).all(|pair| pair[0] == pair[1] || pair[0].0 < pair[1].0);
    insist(is_sound, || format!("an epoch was granted twice: {granted:?}"))
}

pub fn nothing_was_done_twice(world: &World) -> Checked {
    let doubled = world.record.saves.iter().flat_map(|(_, book)| book).find(|(_, times)| **times > 1);
    insist(doubled.is_none(), || format!("an edit was doubled: {doubled:?}"))
}

/// Every page holds what the host would tell a newcomer in its place, and nobody is on the island who has gone.
pub fn survivors_agree(world: &World) -> Checked {
    let garbled = world.pages.iter().position(|page| page.ending == Some(Ending::Garbled));
    insist(garbled.is_none(), || format!("page {garbled:?} took its host's word for junk"))?;
    let Some(island) = world.host().and_then(|host| world.pages[host].hosted()) else { return Ok(()) };
    for who in world.present() {
        let replica = &world.pages[who].stay.as_ref().unwrap().replica;
        let (view, slot) = replica.view().unwrap();
        insist(replica.unconfirmed() == 0, || format!("page {who} still waits to be confirmed"))?;
        insist(view.grid() == island.grid(), || format!("page {who} has other cells"))?;
        let rows_agree = view.rows_seen_by(Viewer::Heir) == island.rows_seen_by(Viewer::Player(slot));
        insist(rows_agree, || format!("page {who} has other rows"))?;
    }
    let players = island.rows::<Player>().len();
    insist(players == world.present().len(), || format!("{players} players are on the island"))
}

/// Each is on the island that is being played, in both its cell and its secret row.
pub fn are_on_the_island(world: &World, signatures: &[Signature], what: &str) -> Checked {
    let island = world.host().and_then(|host| world.pages[host].hosted()).ok_or("nobody hosts the island")?;
    let book = guest_book::read(island);
    let is_there =
        |it: &Signature| book.contains_key(it) && island.grid().get(it.cell()).block() == BlockId::BRICK_BLUE;
    let lost = signatures.iter().find(|it| !is_there(it));
    insist(lost.is_none(), || format!("{what} was lost: {lost:?}"))
}

pub fn are_in_some_save(world: &World, signatures: &[Signature]) -> Checked {
    let saved: BTreeSet<_> = world.record.saves.iter().flat_map(|(_, book)| book.keys()).collect();
    let lost = signatures.iter().find(|it| !saved.contains(it));
    insist(lost.is_none(), || format!("a confirmed edit is in no copy: {lost:?}"))
}
