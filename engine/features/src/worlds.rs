//! An island as a scene of a world: what its players see of that world, and what they may do.
//!
//! The instance's host writes these rows, and acts on what is pressed. See `isles_play`'s `instance`.

use isles_catalog::{BlockId, Cell};
use isles_island::acting::MayAppoint;
use isles_island::allowance::{self, Rate};
use isles_island::beside::{self, Action, Usable};
use isles_island::edits::MayEdit;
use isles_island::players::{MayRename, Player};
use isles_island::seats::{MayFly, MaySit, Seated};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot, about};
use isles_voxels::Build;
use isles_wire::text::GUEST_PREFIX;
use isles_wire::{Millis, WorldId};
use isles_worlds::acts::Note;
use isles_worlds::{PieceId, SceneId, Stack, Version};
use serde::{Deserialize, Serialize};

pub const NO_BUILDING: Refusal = Refusal::new("no-building-in-a-world");
pub const NO_FLYING: Refusal = Refusal::new("no-flying-in-this-world");
pub const STAYS_A_GUEST: Refusal = Refusal::new("stays-a-guest");
/// The same player has come in on another device.
pub const CAME_IN_ELSEWHERE: Refusal = Refusal::new("came-in-elsewhere");
pub const SCENE_DAMAGED: Refusal = Refusal::new("scene-damaged");

pub const PRESS: Action = Action("press");
pub const READ: Action = Action("read");
pub const TRY_DOOR: Action = Action("try-door");
pub const SWITCH: Action = Action("switch");
pub const CROSS: Action = Action("cross");

const PRESSING: Rate = Rate::new("pressing", 8, 16);

/// Declares a row that only its own player sees, or only the host, and that goes when they leave.
macro_rules! players_row {
    ($row:ty, $name:literal, $audience:ident) => {
        impl Row for $row {
            type Key = Slot;
            const NAME: &'static str = $name;
            const AUDIENCE: Audience = Audience::$audience;

            fn player(key: &Slot) -> Option<Slot> {
                Some(*key)
            }
        }
    };
}

/// Counts the islands that an instance has opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub room: RoomId,
    pub version: Version,
    pub scene: SceneId,
    pub world_name: String,
    pub allows_flying: bool,
    /// A newer version has been published.
    pub is_outdated: bool,
    /// In the whole instance.
    pub users: u8,
    pub markers: Vec<Marker>,
}

impl Row for Setting {
    type Key = ();
    const NAME: &'static str = "world-setting";
    const AUDIENCE: Audience = Audience::Everyone;
}

/// What a page draws of a piece, beyond any block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub piece: PieceId,
    /// Its lowest corner.
    pub at: Spot,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Look {
    Pickup { picture: String },
    Zone { size: [u8; 3] },
    Sign,
    Gate { name: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Belongings {
    pub bag: Vec<Stack>,
    pub journal: Vec<String>,
    /// Each sign that they have read, with its name and its words.
    pub records: Vec<(PieceId, String, String)>,
}
players_row!(Belongings, "world-belongings", Player);

/// The latest few. Each has the time and its place among those of that time, to tell it from one just like it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes(pub Vec<(Millis, u8, Note)>);
players_row!(Notes, "world-notes", Player);

/// A player who has stepped into a gate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub to: WorldId,
    /// The keeper holds their things, so they may go.
    pub is_open: bool,
}
players_row!(Passage, "world-passage", Player);

/// What a player has asked for since the last tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub pressed: Vec<Spot>,
    pub reloads: bool,
}
players_row!(Wishes, "world-wishes", Host);

/// The zones and pickups that a player was in at the last tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Within {
    pub pieces: Vec<PieceId>,
    /// For how many ticks running a piece has moved them.
    pub hops: u8,
}
players_row!(Within, "world-within", Host);

/// Carries on in the newest version.
#[derive(Serialize, Deserialize)]
pub struct Reload;

impl Command for Reload {
    const NAME: &'static str = "reload-world";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Setting>();
    rules.table::<Belongings>();
    rules.table::<Notes>();
    rules.table::<Passage>();
    rules.table::<Wishes>();
    rules.table::<Within>();
    rules.usable(Usable {
        action,
        reach: beside::REACH,
        run: |island, by, at| wish(island, by, |it| it.pressed.push(at)),
    });
    rules.command(|island, by, Reload| {
        Refusal::NOTHING_TO_DO.unless(setting(island).is_some_and(|it| it.is_outdated))?;
        wish(island, by, |wishes| wishes.reloads = true)
    });
    rules.veto(|island, MayEdit(_)| NO_BUILDING.unless(!about::is_a_scene(island)));
    rules.veto(|island, MayAppoint| Refusal::OWNER_ONLY.unless(!about::is_a_scene(island)));
    rules.veto(|island, MayRename(slot)| {
        let is_a_guest = island.get::<Player>(slot).is_some_and(|it| it.name.starts_with(GUEST_PREFIX));
        STAYS_A_GUEST.unless(!(is_a_guest && about::is_a_scene(island)))
    });
    rules.veto(|island, MayFly(_)| check_flying(island));
    rules.veto(|island, &MaySit(seat)| match seat {
        Seated::On(_, kind) if Build::ridden(kind).is_some_and(|build| build.fly > 0.0) => check_flying(island),
        Seated::Aboard(_, kind, _) if kind.flies() => check_flying(island),
        _ => Ok(()),
    });
}

pub fn setting(island: &Island) -> Option<&Setting> {
    island.get(&())
}

pub fn action(cell: Cell) -> Option<Action> {
    match cell.block() {
        BlockId::WORLD_BUTTON => Some(PRESS),
        BlockId::WORLD_SIGN => Some(READ),
        BlockId::WORLD_DOOR => Some(TRY_DOOR),
        BlockId::WORLD_LAMP | BlockId::WORLD_LAMP_LIT => Some(SWITCH),
        BlockId::WORLD_GATE => Some(CROSS),
        _ => None,
    }
}

fn check_flying(island: &Island) -> Outcome {
    NO_FLYING.unless(setting(island).is_none_or(|it| it.allows_flying))
}

fn wish(island: &mut Island, by: Slot, change: impl FnOnce(&mut Wishes)) -> Outcome {
    Refusal::NOTHING_TO_DO.unless(setting(island).is_some())?;
    allowance::spend(island, by, PRESSING, 1)?;
    let mut wishes = island.get::<Wishes>(&by).cloned().unwrap_or_default();
    change(&mut wishes);
    island.put(by, wishes);
    Ok(())
}
