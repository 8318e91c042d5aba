//! Jewels: buried once in every island, dug out into the basket, put down and picked up again.

use isles_catalog::{Cell, Count, Item, Sort};
use isles_island::about::About;
use isles_island::beside::{Action, TAP_ONLY, Usable};
use isles_island::edits::{self, Dug, Edited, MayChange, MayEdit};
use isles_island::players::{self, Player};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot, bodies, rewards};
use isles_wire::PlayerId;
use serde::{Deserialize, Serialize};

pub const TAKE: Action = Action("take-jewel");
pub const NO_PLACE: Refusal = Refusal::new("no-place-for-a-jewel");
pub const NOT_YOURS: Refusal = Refusal::new("not-your-jewel");

/// The island has had its jewels.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Buried;

impl Row for Buried {
    type Key = ();
    const NAME: &'static str = "jewels-buried";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

/// Who put down the jewel in a cell. No taking back returns a jewel, so only they and the island's owner may take it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct PutBy(PlayerId);

impl Row for PutBy {
    type Key = Spot;
    const NAME: &'static str = "jewels-put-by";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

/// One out of the basket.
#[derive(Serialize, Deserialize)]
pub struct PutJewel {
    pub jewel: Item,
    pub at: Spot,
}

impl Command for PutJewel {
    const NAME: &'static str = "put-jewel";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Buried>();
    rules.settle::<Buried>(bury);
    rules.command(put_down);
    let action = |cell: Cell| cell.def().precious.then_some(if cell.def().natural { TAP_ONLY } else { TAKE });
    let run = |island: &mut Island, by, at: Spot| edits::edit_undoably(island, by, &[(at.cell(), Cell::AIR)]);
    rules.usable(Usable { action, reach: edits::REACH, run });
    rules.on(pay);
    rules.table::<PutBy>();
    rules.veto(keep_from_others);
    rules.on(|island, edited: &Edited| {
        let taken = edited.changes.iter().filter(|it| it.before.def().precious && !it.after.def().precious);
        taken.for_each(|change| island.remove::<PutBy>(change.at));
    });
}

pub fn has_room(island: &Island, at: Spot) -> bool {
    edits::is_editable(island, at.cell()) && edits::is_free_to_plant(island, at.cell())
}

fn bury(island: &mut Island) {
    let seed = About::of(island).map_or(0, |about| u128::from_le_bytes(about.id.0) as u64);
    let veins = isles_terrain::jewel_veins(island.grid(), seed);
    edits::lay(island, &veins);
    island.put((), Buried);
}

fn put_down(island: &mut Island, by: Slot, PutJewel { jewel, at }: PutJewel) -> Outcome {
    Refusal::NOTHING_TO_DO.unless(matches!(jewel.def().sort, Sort::Jewel { .. }))?;
    island.ask(&MayEdit(by))?;
    bodies::check_reach(island, by, at, edits::REACH)?;
    NO_PLACE.unless(has_room(island, at))?;
    rewards::take(island, by, jewel);
    edits::lay(island, &[(at.cell(), Cell::of(jewel.def().from))]);
    island.put(at, PutBy(island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.id));
    Ok(())
}

fn keep_from_others(island: &Island, &MayChange(at): &MayChange) -> Outcome {
    let Some(by) = edits::doer(island).filter(|_| island.grid().get(at).def().precious) else { return Ok(()) };
    let is_theirs = |PutBy(id): &PutBy| island.get::<Player>(&by).is_some_and(|player| player.id == *id);
    NOT_YOURS.unless(island.get(&Spot::of(at)).is_none_or(is_theirs) || players::is_owner(island, by))
}

/// Only one out of the rock counts as found.
fn pay(island: &mut Island, &Dug { by, was }: &Dug) {
    let Some(jewel) = Item::jewel_in(was.block()) else { return };
    rewards::give(island, by, jewel, 1);
    if was.def().natural {
        rewards::count(island, by, Count::Jewels, 1);
        rewards::count(island, by, Count::Diamonds, u32::from(jewel == Item::Diamond));
    }
}
