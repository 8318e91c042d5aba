//! What an island is called, whose it is, and how much its players have changed it.

use isles_save::Versions;
use isles_wire::limits::NAME_CHARS;
use isles_wire::text::tidy_name;
use isles_wire::{IslandId, PlayerId, manners};
use serde::{Deserialize, Serialize};

use crate::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot, chance, names, players};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub id: IslandId,
    pub owner: PlayerId,
    pub name: String,
    /// The key of its kind, as text so that a kind from a later build survives.
    pub kind: String,
    /// Where players come in.
    pub start: Spot,
}

impl About {
    pub fn of(island: &Island) -> Option<&About> {
        island.get(&())
    }
}

impl Row for About {
    type Key = ();
    const NAME: &'static str = "about";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.name.chars().count() <= NAME_CHARS
    }
}

/// Present when the file holds something that this build would spoil by writing it back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadOnly;

impl Row for ReadOnly {
    type Key = ();
    const NAME: &'static str = "read-only";
    const AUDIENCE: Audience = Audience::Everyone;
}

/// One spell of hosting, drawn at random. As a row, the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spell(pub u64);

impl Row for Spell {
    type Key = ();
    const NAME: &'static str = "spell";
    const AUDIENCE: Audience = Audience::Host;
}

/// How many lasting changes players made in a spell. The table is the island's version vector.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct ChangeCount(u64);

impl Row for ChangeCount {
    type Key = Spell;
    const NAME: &'static str = Versions::SECTION;
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

#[derive(Serialize, Deserialize)]
pub struct RenameIsland(pub String);

impl Command for RenameIsland {
    const NAME: &'static str = "rename-island";
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<About>();
    rules.table::<ReadOnly>();
    rules.table::<Spell>();
    rules.table::<ChangeCount>();
    rules.command(rename_by_owner);
}

pub fn name(island: &Island) -> String {
    island.get::<About>(&()).map(|about| about.name.clone()).unwrap_or_default()
}

/// Whether it is being played as a scene of a world.
pub fn is_a_scene(island: &Island) -> bool {
    About::of(island).is_some_and(|about| about.owner == PlayerId::WORLDS)
}

pub fn is_read_only(island: &Island) -> bool {
    island.get::<ReadOnly>(&()).is_some()
}

/// How many lasting changes players have made in this spell: when it grows, the island wants saving.
pub fn changes_this_spell(island: &Island) -> u64 {
    island.get::<Spell>(&()).and_then(|spell| island.get::<ChangeCount>(spell)).map_or(0, |count| count.0)
}

pub fn versions(island: &Island) -> Versions {
    Versions(island.rows::<ChangeCount>().iter().map(|&(Spell(spell), ChangeCount(count))| (spell, count)).collect())
}

/// Refuses on a read-only island, which takes the change back.
pub fn count_change(island: &mut Island) -> Outcome {
    Refusal::READ_ONLY.unless(!is_read_only(island))?;
    if let Some(&spell) = island.get::<Spell>(&()) {
        island.put(spell, ChangeCount(changes_this_spell(island).saturating_add(1)));
    }
    Ok(())
}

pub fn rename(island: &mut Island, typed: &str) {
    let name = name_or_rolled(island, typed);
    island.update((), |about: &mut About| about.name = name);
}

/// Makes an island from a file into a new one of `owner`'s, apart from any other copy of it.
pub fn adopt(island: &mut Island, id: IslandId, owner: PlayerId) {
    island.update((), |about: &mut About| (about.id, about.owner) = (id, owner));
}

pub(crate) fn name_or_rolled(island: &mut Island, typed: &str) -> String {
    tidy_name(typed).map_or_else(|| names::for_island(chance::draw(island)), |name| manners::mask(&name))
}

fn rename_by_owner(island: &mut Island, by: Slot, RenameIsland(typed): RenameIsland) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    rename(island, &typed);
    Ok(())
}
