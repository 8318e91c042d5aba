//! Secrets that last a while and live only in memory: QR tickets, admin links and admin sessions.

use std::collections::VecDeque;
use std::sync::Mutex;

use isles_wire::Millis;

use crate::lock;
use crate::secrets::{self, Digest};

/// Beyond this many, the oldest stops working.
const MOST: usize = 256;

pub struct Passes<T> {
    lasts: Millis,
    given: Mutex<VecDeque<(Digest, Millis, T)>>,
}

impl<T: Copy> Passes<T> {
    pub fn lasting(lasts: Millis) -> Self {
        Passes { lasts, given: Mutex::default() }
    }

    pub fn give(&self, holder: T, now: Millis) -> String {
        let (word, mut given) = (secrets::word(), lock(&self.given));
        given.truncate(MOST - 1);
        given.push_front((secrets::hash(&word), now + self.lasts, holder));
        word
    }

    pub fn holder(&self, word: &str, now: Millis) -> Option<T> {
        let hash = secrets::hash(word);
        lock(&self.given).iter().find(|(known, until, _)| *known == hash && now < *until).map(|pass| pass.2)
    }

    /// It works no more after this.
    pub fn spend(&self, word: &str, now: Millis) -> Option<T> {
        let (hash, mut given) = (secrets::hash(word), lock(&self.given));
        let at = given.iter().position(|(known, ..)| *known == hash)?;
        given.remove(at).filter(|(_, until, _)| now < *until).map(|pass| pass.2)
    }
}
