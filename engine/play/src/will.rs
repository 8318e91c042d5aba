//! What a host leaves to its heir: the whole island, or all those of an instance, and then each tick's changes.
//!
//! It has every secret in it, so it is sealed. The heir only stores it, and gets the key with the keeper's grant.

use std::rc::Rc;

use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, KeyInit};
use isles_island::{Changes, Island, Portrait, Rules};
use isles_wire::codec::{self, Malformed};
use isles_wire::net::Epoch;
use isles_wire::{Lane, SealKey};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What a host queues for an heir. An heir holds up to three times as much: an island, its changes, and the next island.
pub(crate) const WILL_BYTES: usize = 24 * 1024 * 1024;
/// An instance's hall, and a scene for each of its players.
const MOST_ISLANDS: usize = 1 + isles_worlds::limits::MOST_USERS as usize;
const NONCE_BYTES: usize = 12;
const TAG_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PieceNumber(pub u64);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Entry {
    /// It takes the place of all before it.
    Whole(Epoch),
    Tick,
}

/// An entry is cut into these.
#[derive(Serialize, Deserialize)]
pub(crate) struct Piece {
    pub number: PieceNumber,
    pub is_first: bool,
    pub completes: Option<Entry>,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

fn cipher(SealKey(key): SealKey) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&std::array::from_fn::<u8, 32, _>(|at| key[at % key.len()]).into())
}

/// No `number` may be used twice with one key.
pub(crate) fn seal(key: SealKey, PieceNumber(number): PieceNumber, mut bytes: Vec<u8>) -> Vec<u8> {
    let mut nonce = [0; NONCE_BYTES];
    nonce[..size_of::<u64>()].copy_from_slice(&number.to_le_bytes());
    let tag = cipher(key).encrypt_inout_detached(&nonce.into(), &[], bytes.as_mut_slice().into());
    bytes.extend(tag.expect("it is far shorter than the cipher's limit"));
    bytes.extend(nonce);
    bytes
}

fn unseal<T: DeserializeOwned>(key: SealKey, mut sealed: Vec<u8>) -> Result<T, Malformed> {
    let (rest, nonce) = sealed.split_last_chunk_mut::<NONCE_BYTES>().ok_or(Malformed)?;
    let (bytes, tag) = rest.split_last_chunk_mut::<TAG_BYTES>().ok_or(Malformed)?;
    cipher(key).decrypt_inout_detached(&(*nonce).into(), &[], bytes.into(), &(*tag).into()).map_err(|_| Malformed)?;
    codec::decode(bytes)
}

/// As an heir holds it.
#[derive(Default)]
pub(crate) struct Will {
    epoch: Option<Epoch>,
    entries: Vec<Vec<u8>>,
    bytes: usize,
    arriving: Vec<u8>,
}

impl Will {
    /// Whose it is, once a whole island has come.
    pub fn epoch(&self) -> Option<Epoch> {
        self.epoch
    }

    pub fn take(&mut self, piece: Piece) -> Result<(), Malformed> {
        if piece.is_first {
            self.arriving.clear();
        }
        self.arriving.extend(piece.bytes);
        if let Some(Entry::Whole(epoch)) = piece.completes {
            (self.epoch, self.entries, self.bytes) = (Some(epoch), Vec::new(), 0);
        }
        if piece.completes.is_some() {
            self.bytes += size_of::<Vec<u8>>() + self.arriving.len();
            self.entries.push(std::mem::take(&mut self.arriving));
        }
        if self.bytes + self.arriving.len() > 3 * WILL_BYTES { Err(Malformed) } else { Ok(()) }
    }

    /// The islands as they were after the last tick that came: the first, and any others.
    pub fn open(self, rules: Rc<Rules>, key: SealKey) -> Result<(Island, Vec<Island>), Malformed> {
        let mut entries = self.entries.into_iter();
        let portraits: Vec<Portrait> = unseal(key, entries.next().ok_or(Malformed)?)?;
        let mut islands = Vec::new();
        for portrait in portraits.into_iter().take(MOST_ISLANDS) {
            islands.push(Island::from_portrait(Rc::clone(&rules), portrait)?);
        }
        for tick in entries {
            let changes: Vec<Changes> = unseal(key, tick)?;
            islands.iter_mut().zip(&changes).try_for_each(|(island, changes)| island.apply(changes, Lane::Reliable))?;
        }
        if islands.is_empty() { Err(Malformed) } else { Ok((islands.remove(0), islands)) }
    }
}
