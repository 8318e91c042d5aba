//! The thing beside a player, and its one action.

use glam::IVec3;
use isles_catalog::Cell;
use serde::{Deserialize, Serialize};

use crate::bodies::{self, Body};
use crate::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, seats};

/// How near is beside, in cells.
pub const REACH: f32 = 2.2;

/// What using a thing would do: a code, which the page gives an icon and a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

/// For a thing that only answers a tap, and is never offered to one who stands beside it.
pub const TAP_ONLY: Action = Action("tap");

#[derive(Clone, Copy)]
pub struct Usable {
    /// `None` for a cell that is not this feature's.
    pub action: fn(Cell) -> Option<Action>,
    pub reach: f32,
    pub run: fn(&mut Island, Slot, Spot) -> Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub at: Spot,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub struct Use(pub Spot);

impl Command for Use {
    const NAME: &'static str = "use";
    const SHOWS_AT_ONCE: bool = true;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.command(use_thing);
}

/// The nearest thing that a player whose body is `body` could use. For one who is sitting, that is their seat.
pub fn find(island: &Island, slot: Slot, body: &Body) -> Option<Offer> {
    if let Some(seat) = island.get::<seats::Seated>(&slot) {
        return Some(Offer { at: seat.0, action: seats::STAND_UP });
    }
    let feet = body.feet.position().floor().as_ivec3();
    let mut nearest: Option<(f32, Offer)> = None;
    for offset in (-2..=2).flat_map(|x| (-1..=2).flat_map(move |y| (-2..=2).map(move |z| IVec3::new(x, y, z)))) {
        let Some((_, action)) = usable_at(island, feet + offset).filter(|&(_, action)| action != TAP_ONLY) else {
            continue;
        };
        let at = Spot::of(feet + offset);
        let distance = bodies::distance_to(body, at.centre());
        if distance <= nearest.map_or(REACH, |(best, _)| best) {
            nearest = Some((distance, Offer { at, action }));
        }
    }
    nearest.map(|(_, offer)| offer)
}

fn usable_at(island: &Island, at: IVec3) -> Option<(Usable, Action)> {
    let cell = island.grid().get(at);
    island.rules().usables.iter().find_map(|usable| Some((*usable, (usable.action)(cell)?)))
}

fn use_thing(island: &mut Island, by: Slot, Use(at): Use) -> Outcome {
    if island.get::<seats::Seated>(&by) == Some(&seats::Seated(at)) {
        seats::stand_up(island, by);
        return Ok(());
    }
    let (usable, _) = usable_at(island, at.cell()).ok_or(Refusal::NOTHING_TO_DO)?;
    bodies::check_reach(island, by, at, usable.reach)?;
    (usable.run)(island, by, at)
}
