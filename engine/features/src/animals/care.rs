//! Inviting, petting, feeding and sending away.

use glam::Vec3;
use isles_catalog::{Count, Creature, Item, Way};
use isles_island::allowance::{self, Rate};
use isles_island::beside::{self, Action, Approachable};
use isles_island::bodies::{self, Body};
use isles_island::creatures::{Course, CreatureId, MayBe, Treated};
use isles_island::edits::{self, MayEdit};
use isles_island::ledger::{self, Leaver, Recalled};
use isles_island::steering::Dice;
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, chance, rewards};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::mind::ANYWHERE;
use super::{Animal, Haunts, Stirred, habitat};

pub const PET: Action = Action("pet");
pub const FOLLOWS_FOR: Millis = Millis(60_000);
pub const FULL_UP: Refusal = Refusal::new("no-more-animals");
pub const NO_ROOM: Refusal = Refusal::new("no-room-for-the-animal");
pub const NO_WATER: Refusal = Refusal::new("no-water-for-the-animal");
pub const NOT_FOOD: Refusal = Refusal::new("not-food");

const CARING: Rate = Rate::new("animals", 3, 10);
const FUSS_LASTS: Millis = Millis(2_500);
/// How far from the place that was tapped a land animal may come in.
const ROOM_NEARBY: f32 = 8.0;

/// Into the cell `at`, or the nearest place that suits it.
#[derive(Serialize, Deserialize)]
pub struct Invite {
    pub kind: Creature,
    pub at: Spot,
}

impl Command for Invite {
    const NAME: &'static str = "invite-animal";
}

#[derive(Serialize, Deserialize)]
pub struct SendAway(pub CreatureId);

impl Command for SendAway {
    const NAME: &'static str = "send-animal-away";
}

/// Pets it.
#[derive(Serialize, Deserialize)]
pub struct Stroke(pub CreatureId);

impl Command for Stroke {
    const NAME: &'static str = "stroke-animal";
}

/// With a fruit or a vegetable from the basket.
#[derive(Serialize, Deserialize)]
pub struct Feed(pub CreatureId, pub Item);

impl Command for Feed {
    const NAME: &'static str = "feed-animal";
}

/// What has just happened to an animal, for everyone to see and hear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fuss {
    pub occasion: Occasion,
    pub by: Slot,
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    Invited,
    Petted,
    Fed(Item),
    Mounted,
    Trick,
}

impl Row for Fuss {
    type Key = CreatureId;
    const NAME: &'static str = "animal-fusses";
    const AUDIENCE: Audience = Audience::Everyone;
}

/// It follows the player who fed it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Fond {
    of: Slot,
    until: Millis,
}

impl Row for Fond {
    type Key = CreatureId;
    const NAME: &'static str = "fond-animals";
    const AUDIENCE: Audience = Audience::Host;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Fuss>();
    rules.table::<Fond>();
    rules.command(invite);
    rules.command(send_away);
    rules.on(call_back);
    rules.command(|island, by, Stroke(id)| stroke(island, by, id));
    rules.command(feed);
    rules.approachable(Approachable { action: |course| course.kind.def().mount.is_none().then_some(PET), run: stroke });
    rules.tick(Phase::Decide, forget);
}

pub(super) fn make_a_fuss(island: &mut Island, id: CreatureId, by: Slot, occasion: Occasion) {
    island.put(id, Fuss { occasion, by, at: island.clock() });
    island.put(id, Stirred);
}

/// With where their feet are.
pub(super) fn friend_of(island: &Island, id: CreatureId) -> Option<(Slot, Vec3)> {
    let slot = island.get::<Fond>(&id)?.of;
    Some((slot, island.get::<Body>(&slot)?.feet.position()))
}

/// The feet of whoever is making a fuss of it.
pub(super) fn admirer_of(island: &Island, id: CreatureId) -> Option<Vec3> {
    Some(island.get::<Body>(&island.get::<Fuss>(&id)?.by)?.feet.position())
}

fn invite(island: &mut Island, by: Slot, Invite { kind, at }: Invite) -> Outcome {
    island.ask(&MayEdit(by))?;
    bodies::check_reach(island, by, at, edits::REACH + 1.0)?;
    allowance::spend(island, by, CARING, 1)?;
    FULL_UP.unless(has_room(island))?;
    let (reach, none) = if kind.def().way == Way::Swims { (ANYWHERE, NO_WATER) } else { (ROOM_NEARBY, NO_ROOM) };
    let feet = habitat::nearest(island.grid(), kind, at.floor(), reach).ok_or(none)?;
    let feet = clear_of_others(island, kind, feet).unwrap_or(feet);
    let mut dice = Dice::new([chance::draw(island), island.clock().0]);
    let id = super::add(island, kind, feet, &mut dice);
    make_a_fuss(island, id, by, Occasion::Invited);
    rewards::count(island, by, Count::AnimalsInvited, 1);
    Ok(())
}

/// A step aside for a big animal that would arrive inside a player or another of its size.
fn clear_of_others(island: &Island, kind: Creature, feet: Vec3) -> Option<Vec3> {
    const ROOM: f32 = 0.9;
    kind.def().mount?;
    let players = island.rows::<Body>().iter().map(|(_, body)| body.feet.position());
    let mounts = island.rows::<Course>().iter().filter(|(_, course)| course.kind.def().mount.is_some());
    let others = players.chain(mounts.map(|(_, course)| course.at(island.clock()).feet));
    let is_clear = |place: &Vec3| others.clone().all(|other| other.distance(*place) >= ROOM);
    let aside = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].into_iter();
    let aside = aside.filter_map(|way| habitat::nearest(island.grid(), kind, feet + way * 2.0, 1.0));
    [feet].into_iter().chain(aside).find(is_clear)
}

fn send_away(island: &mut Island, by: Slot, SendAway(id): SendAway) -> Outcome {
    island.ask(&MayEdit(by))?;
    beside::reach_creature(island, by, id, edits::REACH)?;
    island.ask(&MayBe(id, Treated::SentAway))?;
    allowance::spend(island, by, CARING, 1)?;
    if let (Some(Animal { kind, name }), Some(haunts)) = (island.get(&id).cloned(), island.get::<Haunts>(&id)) {
        ledger::say_farewell(island, by, Leaver::Animal { kind, name, at: haunts.home });
    }
    super::remove(island, id);
    Ok(())
}

fn call_back(island: &mut Island, Recalled(farewell, who): &Recalled) {
    let Leaver::Animal { kind, name, at } = who else { return };
    let Some(kind) = Creature::by_key(kind).filter(|_| has_room(island)) else { return };
    let Some(feet) = habitat::nearest(island.grid(), kind, at.position(), ANYWHERE) else { return };
    let id = super::add(island, kind, feet, &mut Dice::new([0, island.clock().0]));
    island.update(id, |animal: &mut Animal| animal.name.clone_from(name));
    ledger::welcome_back(island, *farewell);
}

fn has_room(island: &Island) -> bool {
    island.rows::<Course>().len() < super::most(island) && island.rows::<Animal>().len() < super::MOST_KEPT
}

fn stroke(island: &mut Island, by: Slot, id: CreatureId) -> Outcome {
    beside::reach_creature(island, by, id, edits::REACH)?;
    island.ask(&MayBe(id, Treated::Petted))?;
    allowance::spend(island, by, CARING, 1)?;
    make_a_fuss(island, id, by, Occasion::Petted);
    rewards::count(island, by, Count::Petted, 1);
    Ok(())
}

fn feed(island: &mut Island, by: Slot, Feed(id, food): Feed) -> Outcome {
    beside::reach_creature(island, by, id, edits::REACH)?;
    island.ask(&MayBe(id, Treated::Petted))?;
    NOT_FOOD.unless(food.is_food())?;
    allowance::spend(island, by, CARING, 1)?;
    make_a_fuss(island, id, by, Occasion::Fed(food));
    island.put(id, Fond { of: by, until: island.clock() + FOLLOWS_FOR });
    rewards::take(island, by, food);
    rewards::count(island, by, Count::Fed, 1);
    Ok(())
}

fn forget(island: &mut Island) {
    let now = island.clock();
    for (id, _) in island.rows::<Fuss>().to_vec().into_iter().filter(|(_, fuss)| now >= fuss.at + FUSS_LASTS) {
        island.remove::<Fuss>(id);
    }
    for (id, fond) in island.rows::<Fond>().to_vec() {
        if now >= fond.until || island.get::<Body>(&fond.of).is_none() {
            island.remove::<Fond>(id);
        }
    }
}
