//! Pianos: a bench, two octaves that everyone hears, and songs to follow.

use glam::Vec3;
use isles_catalog::{BlockId, Cell, Count};
use isles_island::allowance::{self, Rate};
use isles_island::beside::{self, Action, Usable};
use isles_island::bodies::{Body, Stance, Yaw};
use isles_island::pastimes::{self, Attending};
use isles_island::seats::{self, Seated};
use isles_island::{Audience, Command, Island, Outcome, Phase, Point, Refusal, Row, Rules, Slot, Spot, rewards};
use isles_voxels::{body, towards};
use serde::{Deserialize, Serialize};

pub const PLAY: Action = Action("play-piano");
pub const NO_ROOM: Refusal = Refusal::new("no-room-for-bench");
const BENCH_HEIGHT: f32 = 0.42;
pub const KEYS_PER_S: u32 = 30;
/// No more can be struck at once than a [`Pianist`] remembers, so none is lost between two updates.
const REMEMBERED: usize = 32;
const STRIKING: Rate = Rate::new("piano", KEYS_PER_S, REMEMBERED as u32);

/// A computer's keyboard, from middle C up: its bottom two rows, then its top two.
const LETTERS: &[u8; 25] = b"ZSXDCVGBHNJMQ2W3ER5T6Y7UI";

/// In semitones above middle C.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub u8);

impl Key {
    pub const COUNT: u8 = LETTERS.len() as u8;

    pub fn of_letter(letter: u8) -> Option<Key> {
        LETTERS.iter().position(|&other| other == letter).map(|place| Key(place as u8))
    }

    /// `None` for what is not a key.
    pub fn letter(self) -> Option<char> {
        LETTERS.get(usize::from(self.0)).map(|&letter| letter.into())
    }

    pub fn is_black(self) -> bool {
        matches!(self.0 % 12, 1 | 3 | 6 | 8 | 10)
    }
}

pub struct Song {
    pub emoji: &'static str,
    /// In English.
    pub name: &'static str,
    /// Each key by its letter.
    pub letters: &'static [u8],
}

impl Song {
    pub fn key(&self, place: u8) -> Option<Key> {
        Key::of_letter(*self.letters.get(usize::from(place))?)
    }
}

pub const SONGS: [Song; 4] = [
    Song { emoji: "⭐", name: "Twinkle Twinkle", letters: b"ZZBBNNBVVCCXXZBBVVCCXBBVVCCXZZBBNNBVVCCXXZ" },
    Song { emoji: "🐑", name: "Mary Had a Little Lamb", letters: b"CXZXCCCXXXCBBCXZXCCCCXXCXZ" },
    Song { emoji: "🎻", name: "Ode to Joy", letters: b"CCVBBVCXZZXCCXXCCVBBVCXZZXCXZZ" },
    Song { emoji: "🎂", name: "Happy Birthday", letters: b"BBNBQMBBNBWQBBTEQMNRREQWQ" },
];

/// A place in [`SONGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SongId(pub u8);

impl SongId {
    pub fn song(self) -> Option<&'static Song> {
        SONGS.get(usize::from(self.0))
    }
}

/// It changes only when a key is struck, so a silent piano costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pianist {
    /// How many keys they have struck, wrapping round.
    pub struck: u8,
    latest: [Key; REMEMBERED],
    pub song: Option<SongId>,
    /// How many of the song's notes they have played.
    pub played: u8,
}

impl Row for Pianist {
    type Key = Slot;
    const NAME: &'static str = "pianists";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }

    fn is_sound(&self) -> bool {
        self.latest.iter().all(|key| key.0 < Key::COUNT)
    }
}

impl Pianist {
    /// The keys struck since [`Pianist::struck`] was `heard`, oldest first.
    pub fn keys_since(&self, heard: u8) -> impl Iterator<Item = Key> {
        let new = self.struck.wrapping_sub(heard).min(REMEMBERED as u8);
        (1..=new).rev().map(|back| self.latest[usize::from(self.struck.wrapping_sub(back)) % REMEMBERED])
    }

    pub fn next_key(&self) -> Option<Key> {
        self.song?.song()?.key(self.played)
    }
}

#[derive(Serialize, Deserialize)]
pub enum Play {
    Strike(Key),
    /// From its first note.
    Follow(Option<SongId>),
}

impl Command for Play {
    const NAME: &'static str = "play-piano";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Pianist>();
    rules.usable(Usable { action, reach: beside::REACH, run: sit_down });
    rules.command(play);
    rules.tick(Phase::Tidy, send_away_the_unseated);
}

pub fn action(cell: Cell) -> Option<Action> {
    matches!(cell.block(), BlockId::PIANO | BlockId::GRAND_PIANO).then_some(PLAY)
}

/// The piano whose bench this player is on.
pub fn played_by(island: &Island, slot: Slot) -> Option<Spot> {
    seats::spot_of(island, slot).filter(|at| action(island.grid().get(at.cell())).is_some())
}

/// Whoever plays this piano, if there is room and a floor for the bench.
fn on_the_bench(island: &Island, at: Spot) -> Option<Body> {
    let (grid, piano) = (island.grid(), island.grid().get(at.cell()));
    let out = towards(piano.facing());
    let floor = at.floor() + out.as_vec3();
    let has_room =
        grid.contains(at.cell() + out) && body::fits(grid, floor) && !body::fits(grid, floor - Vec3::Y * 0.9);
    let distance = if piano.block() == BlockId::GRAND_PIANO { 0.84 } else { 0.68 };
    let feet = Point::of(at.floor() + out.as_vec3() * distance + Vec3::Y * BENCH_HEIGHT);
    has_room.then_some(Body { feet, yaw: Yaw::of(piano.facing().opposite().yaw()), stance: Stance::Sitting })
}

fn sit_down(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let seated = on_the_bench(island, at).ok_or(NO_ROOM)?;
    // Two pianos can face the same cell.
    let is_there = |(slot, other): &(Slot, Body)| {
        *slot != by && other.stance.is_resting() && other.feet.position().floor() == seated.feet.position().floor()
    };
    seats::SEAT_TAKEN.unless(!island.rows().iter().any(is_there))?;
    seats::sit(island, by, Seated::In(at), seated)?;
    island.put(by, Pianist { song: None, played: 0, ..island.get(&by).copied().unwrap_or_default() });
    pastimes::attend(island, by, at)
}

fn play(island: &mut Island, by: Slot, played: Play) -> Outcome {
    pastimes::check(island, by, action)?;
    allowance::spend(island, by, STRIKING, 1)?;
    let mut pianist = *island.get::<Pianist>(&by).ok_or(Refusal::TOO_FAR)?;
    match played {
        Play::Follow(song) => {
            Refusal::NOTHING_TO_DO.unless(song.is_none_or(|id| id.song().is_some()))?;
            (pianist.song, pianist.played) = (song, 0);
        }
        Play::Strike(key) => {
            Refusal::NOTHING_TO_DO.unless(key.letter().is_some())?;
            pianist.latest[usize::from(pianist.struck) % REMEMBERED] = key;
            pianist.struck = pianist.struck.wrapping_add(1);
            rewards::count(island, by, Count::Notes, 1);
            // A wrong note costs nothing: the song waits.
            if pianist.next_key() == Some(key) {
                pianist.played += 1;
                rewards::count(island, by, Count::Songs, pianist.next_key().is_none().into());
            }
        }
    }
    island.put(by, pianist);
    Ok(())
}

/// Those who have stood up, and those whose piano has been turned or whose floor has gone.
fn send_away_the_unseated(island: &mut Island) {
    for (slot, Attending(at)) in island.rows::<Attending>().to_vec() {
        let is_a_piano = action(island.grid().get(at.cell())).is_some();
        if is_a_piano && on_the_bench(island, at).as_ref() != island.get(&slot) {
            pastimes::step_away(island, slot);
        }
    }
}
