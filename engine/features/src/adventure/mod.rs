//! An adventure island: monsters' camps to free, and then King Grumble's castle.

mod difficulty;
mod flags;
mod guards;
mod king;

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::Creature;
use isles_island::about::About;
use isles_island::bodies::Body;
use isles_island::creatures::Course;
use isles_island::file::Opened;
use isles_island::fleet::Motion;
use isles_island::foes::{KEEP_OUT, MayGo, Post};
use isles_island::quests::{Claimed, IsClear, Quest, TAKEN};
use isles_island::steering::apart;
use isles_island::{Audience, Island, Phase, Point, Row, Rules, Slot, Spot, edits, sky};
use isles_terrain::{Fort, Site, Size};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use difficulty::Difficulty;
pub use flags::{BY_THE_FLAG, monsters_in};
pub use guards::QUEENS_COINS;
pub use king::{STOMP_REACH, STOMP_WARNING};

/// With the castle.
const MOST_CAMPS: usize = 12;
const BETWEEN_LOOKS: Millis = Millis(100);
/// These are in cells. The first is beyond a fence, and the others are left clear round a vehicle and a dragon's bed.
const THERE: f32 = 5.0;
const PARKING: i32 = 4;
const LAIR: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CampId(pub u8);

/// Or the castle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camp {
    /// The cell that its flag stands in.
    pub flag: Spot,
    pub is_castle: bool,
    /// Until she has been popped.
    pub has_the_queen: bool,
    /// How far up its flag is, of [`Camp::TOP`].
    pub raised: u16,
}

impl Row for Camp {
    type Key = CampId;
    const NAME: &'static str = "camps";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
    const EXPENDABLE: bool = true;

    fn is_sound(&self) -> bool {
        self.raised <= Camp::TOP
    }
}

impl Camp {
    pub const TOP: u16 = 10_000;

    pub fn is_free(&self) -> bool {
        self.raised == Camp::TOP
    }

    pub fn fort(&self) -> Fort {
        if self.is_castle { Fort::Castle } else { Fort::Camp }
    }

    /// How far outside its fence a place is, and below 0 inside.
    pub fn beyond(&self, place: Vec3) -> f32 {
        self.post().beyond(place)
    }

    /// Inside, or near enough to be in the fight.
    pub fn takes_in(&self, place: Vec3) -> bool {
        self.beyond(place) <= THERE
    }

    fn post(&self) -> Post {
        Post { middle: Point::of(self.flag.floor()), radius: self.fort().radius() as u8 }
    }
}

/// When the camps are next seen to.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct NextLook(Millis);

impl Row for NextLook {
    type Key = ();
    const NAME: &'static str = "next-look-at-camps";
    const AUDIENCE: Audience = Audience::Host;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Camp>();
    rules.table::<NextLook>();
    rules.on(|island, Opened| match makes_sense(island) {
        true => tally(island),
        false => island.rows::<Camp>().to_vec().into_iter().for_each(|(id, _)| island.remove::<Camp>(id)),
    });
    rules.tick(Phase::Decide, see_to_the_camps);
    rules.veto(|island, &MayGo(place)| {
        KEEP_OUT.unless(!camps(island).any(|camp| camp.is_free() && camp.beyond(place) < 1.0))
    });
    rules.veto(|island, &IsClear(place)| {
        TAKEN.unless(camps(island).all(|camp| apart(camp.flag.floor(), place) > camp.fort().reach() as f32 + 1.0))
    });
    guards::register(rules);
    king::register(rules);
}

/// Makes a new island into one. On Adventure Isle, its `Stage` is put first.
pub fn begin(island: &mut Island) {
    let Some(start) = About::of(island).map(|about| about.start) else { return };
    let column = |place: Point| place.position().xz().as_ivec2();
    let vehicles = island.rows::<Motion>().iter().map(|(_, motion)| (column(motion.to.0), PARKING));
    let dragons = island.rows::<Course>().iter().filter(|(_, course)| course.kind == Creature::Dragon);
    let kept: Vec<_> = vehicles.chain(dragons.map(|(_, course)| (column(course.to), LAIR))).collect();
    let count = Difficulty::of(island).camps(Size::from_side(island.grid().side()).unwrap_or_default());
    let (sites, cells) = isles_terrain::pitch_camps(sky::climate(island), island.grid(), start.cell(), &kept, count);
    edits::follow_on(island, &cells);
    let is_a_camp = |site: &&Site| site.fort == Fort::Camp;
    let deepest = sites.iter().filter(is_a_camp).max_by_key(|site| (site.flag - start.cell()).xz().length_squared());
    for (site, id) in sites.iter().zip(0..) {
        let (flag, is_castle) = (Spot::of(site.flag), site.fort == Fort::Castle);
        island.put(CampId(id), Camp { flag, is_castle, has_the_queen: Some(site) == deepest, raised: 0 });
    }
    island.announce(Claimed);
    island.spread_facts();
    tally(island);
    island.take_changes();
}

fn camps(island: &Island) -> impl Iterator<Item = &Camp> {
    island.rows::<Camp>().iter().map(|(_, camp)| camp)
}

/// The players who are no further than this outside its fence.
fn players_by(island: &Island, camp: &Camp, beyond: f32) -> Vec<Slot> {
    let near = island.rows::<Body>().iter().filter(|(_, body)| camp.beyond(body.feet.position()) <= beyond);
    near.map(|&(slot, _)| slot).collect()
}

fn see_to_the_camps(island: &mut Island) {
    let now = island.clock();
    if island.rows::<Camp>().is_empty() || island.get(&()).is_some_and(|&NextLook(due)| now < due) {
        return;
    }
    island.put((), NextLook(now + BETWEEN_LOOKS));
    for (id, camp) in island.rows::<Camp>().to_vec().into_iter().filter(|(_, camp)| !camp.is_free()) {
        guards::muster(island, id, &camp);
        if !camp.is_castle {
            flags::haul(island, id, &camp);
        }
    }
    tally(island);
}

/// A file can hold anything.
fn makes_sense(island: &Island) -> bool {
    island.rows::<Camp>().len() <= MOST_CAMPS
        && camps(island).filter(|camp| camp.is_castle).count() == 1
        && camps(island).all(|camp| island.grid().contains(camp.flag.cell()))
}

fn tally(island: &mut Island) {
    let count = |is_counted: fn(&&Camp) -> bool| camps(island).filter(is_counted).count() as u8;
    let (freed, camps) = (count(|it| !it.is_castle && it.is_free()), count(|it| !it.is_castle));
    island.put((), Quest::Adventure { freed, camps, is_won: count(|it| it.is_castle && it.is_free()) > 0 });
}
