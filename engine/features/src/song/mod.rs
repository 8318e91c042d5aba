//! The owner's song, played in place of the island's music.
//!
//! The owner's page sends it to the host in pieces. Each friend's page then asks for a few at a time, so that a slow
//! one holds nobody up, and no welcome has to carry it. It is never saved.

mod mp3;

use isles_island::allowance::{self, Rate};
use isles_island::players::{self, Player};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot};
use isles_wire::PlayerId;
use isles_wire::limits::NAME_CHARS;
use serde::{Deserialize, Serialize};

pub use mp3::{is_mp3, name_after};

pub const SONG_BYTES: usize = 8 * 1024 * 1024;
pub const PIECE_BYTES: usize = 15 * 1024;
const PIECES_AT_A_TIME: u16 = 4;
const FETCHING: Rate = Rate::new("song", 15, 30);

pub const SONG_TOO_BIG: Refusal = Refusal::new("song-too-big");
pub const NOT_A_SONG: Refusal = Refusal::new("not-a-song");
pub const NOT_A_PIECE: Refusal = Refusal::new("not-a-piece");

/// Drawn by the owner's page, so that a late piece of an old song is not taken for the new one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SongId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Song {
    pub id: SongId,
    pub name: String,
    pub bytes: u32,
    pub is_whole: bool,
    from: PlayerId,
}

impl Song {
    pub fn pieces(&self) -> usize {
        (self.bytes as usize).div_ceil(PIECE_BYTES)
    }
}

impl Row for Song {
    type Key = ();
    const NAME: &'static str = "song";
    const AUDIENCE: Audience = Audience::Everyone;

    fn is_sound(&self) -> bool {
        self.bytes as usize <= SONG_BYTES && self.name.chars().count() <= NAME_CHARS
    }
}

/// As a command, from the owner. Pieces may come in any order.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub song: SongId,
    pub number: u16,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Row for Piece {
    type Key = u16;
    const NAME: &'static str = "song-pieces";
    const AUDIENCE: Audience = Audience::Host;
}

impl Command for Piece {
    const NAME: &'static str = "song-piece";
}

/// The pieces that a player last asked for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Delivery(pub Vec<Piece>);

impl Row for Delivery {
    type Key = Slot;
    const NAME: &'static str = "song-deliveries";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct BeginSong {
    pub id: SongId,
    pub file_name: String,
    pub bytes: u32,
}

impl Command for BeginSong {
    const NAME: &'static str = "begin-song";
}

/// Back to the island's own music.
#[derive(Serialize, Deserialize)]
pub struct StopSong;

impl Command for StopSong {
    const NAME: &'static str = "stop-song";
}

/// Asks for the next few pieces, from this one on.
#[derive(Serialize, Deserialize)]
pub struct FetchSong(pub u16);

impl Command for FetchSong {
    const NAME: &'static str = "fetch-song";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Song>();
    rules.table::<Piece>();
    rules.table::<Delivery>();
    rules.command(begin);
    rules.command(take_piece);
    rules.command(|island, by, StopSong| {
        Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
        stop(island);
        Ok(())
    });
    rules.command(|island, by, FetchSong(first)| {
        allowance::spend(island, by, FETCHING, 1)?;
        let numbers = first..first.saturating_add(PIECES_AT_A_TIME);
        island.put(by, Delivery(numbers.map_while(|number| island.get::<Piece>(&number).cloned()).collect()));
        Ok(())
    });
    rules.tick(Phase::Tidy, |island| {
        let owner = || players::owner(island).and_then(|slot| island.get::<Player>(&slot)).map(|owner| owner.id);
        if island.get::<Song>(&()).is_some_and(|song| !song.is_whole && owner() != Some(song.from)) {
            stop(island);
        }
    });
}

/// Why these bytes cannot be an island's song, if they cannot.
pub fn check(bytes: &[u8]) -> Outcome {
    SONG_TOO_BIG.unless(bytes.len() <= SONG_BYTES)?;
    NOT_A_SONG.unless(is_mp3(bytes))
}

fn stop(island: &mut Island) {
    island.remove::<Song>(());
    for number in island.rows::<Piece>().iter().rev().map(|&(number, _)| number).collect::<Vec<_>>() {
        island.remove::<Piece>(number);
    }
}

fn begin(island: &mut Island, by: Slot, BeginSong { id, file_name, bytes }: BeginSong) -> Outcome {
    let owner = island.get::<Player>(&by).filter(|_| players::is_owner(island, by));
    let from = owner.ok_or(Refusal::OWNER_ONLY)?.id;
    SONG_TOO_BIG.unless(bytes as usize <= SONG_BYTES)?;
    NOT_A_SONG.unless(bytes > 0)?;
    stop(island);
    island.put((), Song { id, name: name_after(&file_name), bytes, is_whole: false, from });
    Ok(())
}

fn take_piece(island: &mut Island, by: Slot, piece: Piece) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    let song = island.get::<Song>(&()).filter(|song| song.id == piece.song).ok_or(Refusal::NOTHING_TO_DO)?.clone();
    let left = (song.bytes as usize).saturating_sub(usize::from(piece.number) * PIECE_BYTES);
    NOT_A_PIECE.unless(left > 0 && piece.bytes.len() == left.min(PIECE_BYTES))?;
    Refusal::NOTHING_TO_DO.unless(island.get::<Piece>(&piece.number).is_none())?;
    island.put(piece.number, piece);
    if island.rows::<Piece>().len() == song.pieces() {
        let whole: Vec<&[u8]> = island.rows::<Piece>().iter().map(|(_, piece)| &piece.bytes[..]).collect();
        check(&whole.concat())?;
        island.put((), Song { is_whole: true, ..song });
    }
    Ok(())
}
