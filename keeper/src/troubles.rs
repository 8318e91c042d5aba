//! What the admin is to be told. Each kind is printed once, so a fault that repeats cannot fill a log.

use std::io::Write;
use std::sync::Mutex;

use crate::clock::Moment;
use crate::lock;

const MOST_KINDS: usize = 64;

#[derive(Clone, Debug)]
pub struct Trouble {
    pub kind: String,
    /// Whole sentences, which say what to do.
    pub words: String,
    pub last_at: Moment,
    pub times: u64,
}

#[derive(Default)]
pub struct Troubles(Mutex<Vec<Trouble>>);

impl Troubles {
    pub fn note(&self, kind: &str, words: String, now: Moment) {
        let mut all = lock(&self.0);
        if let Some(known) = all.iter_mut().find(|known| known.kind == kind) {
            (known.words, known.last_at, known.times) = (words, now, known.times + 1);
        } else if all.len() < MOST_KINDS {
            let _ = writeln!(std::io::stderr(), "{words}");
            all.push(Trouble { kind: kind.to_owned(), words, last_at: now, times: 1 });
        }
    }

    pub fn all(&self) -> Vec<Trouble> {
        lock(&self.0).clone()
    }

    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}
