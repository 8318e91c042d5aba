//! A page's part in carrying the island's song: up to the host from the owner's, and down to everyone else's.

use std::rc::Rc;

use isles_features::song::{BeginSong, Delivery, FetchSong, PIECE_BYTES, Piece, Song, SongId};
use isles_island::{Island, Slot};
use isles_wire::Millis;

/// Forty a second, which leaves room for the player's own moves among the messages that a host takes.
const PIECES_A_TICK: usize = 2;
/// Pieces wait while this many commands are unanswered, so that a slow link is never flooded.
const MOST_ON_THE_WAY: usize = 8;
/// Under the rate at which a host hands pieces out.
const BETWEEN_FETCHES: Millis = Millis(80);

pub enum Errand {
    Send(Piece),
    Fetch(FetchSong),
}

#[derive(Default)]
pub struct Courier {
    /// The song that this page has all of.
    whole: Option<(SongId, Rc<[u8]>)>,
    /// The next piece of it to send, if it is this page's own.
    sending: Option<usize>,
    /// The start of another's song.
    arriving: Option<(SongId, Vec<u8>)>,
    fetched_at: Millis,
}

impl Courier {
    /// Gives the command to send first.
    pub fn offer(&mut self, id: SongId, file_name: &str, bytes: Vec<u8>) -> BeginSong {
        let begin = BeginSong { id, file_name: file_name.to_owned(), bytes: bytes.len() as u32 };
        (self.whole, self.sending) = (Some((id, bytes.into())), Some(0));
        begin
    }

    pub fn whole(&self, id: SongId) -> Option<Rc<[u8]>> {
        self.whole.as_ref().filter(|(held, _)| *held == id).map(|(_, bytes)| Rc::clone(bytes))
    }

    /// Call it every tick, and send what it gives.
    pub fn tick(&mut self, now: Millis, island: &Island, me: Slot, unanswered: usize) -> Vec<Errand> {
        match island.get::<Song>(&()) {
            Some(song) if self.whole(song.id).is_some() && unanswered < MOST_ON_THE_WAY => self.send(song),
            // A page with a song of its own on the way has no use for the one that it replaces.
            Some(song) if self.whole(song.id).is_none() && song.is_whole && self.sending != Some(0) => {
                let is_free = unanswered == 0 && now.since(self.fetched_at) >= BETWEEN_FETCHES;
                let next = self.unpack(song, island.get(&me)).filter(|_| is_free);
                next.inspect(|_| self.fetched_at = now).map(|next| Errand::Fetch(FetchSong(next))).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn send(&mut self, song: &Song) -> Vec<Errand> {
        let (Some((_, bytes)), Some(next), false) = (&self.whole, &mut self.sending, song.is_whole) else {
            return Vec::new();
        };
        let pieces = bytes.chunks(PIECE_BYTES).zip(0..).skip(*next).take(PIECES_A_TICK);
        // Round again after the last, in case the host was too busy for one. It passes over those that it has.
        *next = if *next >= song.pieces() + MOST_ON_THE_WAY * 10 { 0 } else { *next + PIECES_A_TICK };
        pieces.map(|(bytes, number)| Errand::Send(Piece { song: song.id, number, bytes: bytes.to_vec() })).collect()
    }

    /// Takes in what has come, and gives the first piece that is still missing.
    fn unpack(&mut self, song: &Song, delivery: Option<&Delivery>) -> Option<u16> {
        let mut bytes = self.arriving.take().filter(|(id, _)| *id == song.id).map_or_else(Vec::new, |(_, bytes)| bytes);
        for piece in delivery.iter().flat_map(|delivery| &delivery.0).filter(|piece| piece.song == song.id) {
            let is_next = usize::from(piece.number) * PIECE_BYTES == bytes.len();
            if is_next && bytes.len() + piece.bytes.len() <= song.bytes as usize {
                bytes.extend(&piece.bytes);
            }
        }
        if bytes.len() == song.bytes as usize {
            (self.whole, self.sending) = (Some((song.id, bytes.into())), None);
            return None;
        }
        let next = (bytes.len() / PIECE_BYTES) as u16;
        self.arriving = Some((song.id, bytes));
        Some(next)
    }
}
