//! Argon2id, off the network's thread and one hash at a time, and the wait after wrong passwords.

use std::collections::HashMap;
use std::sync::Mutex;

use argon2::password_hash::PasswordHash;
use argon2::{Algorithm, Argon2, Block, Params, Version};
use data_encoding::BASE64_NOPAD;
use isles_signaling::errands::Why;
use isles_signaling::rates::Allowances;
use isles_wire::Millis;
use tokio::sync::Semaphore;

use crate::clock::Clock;
use crate::presence::Source;
use crate::spelling::Password;
use crate::{limits, lock, secrets};

const HASH_BYTES: usize = 32;
/// glibc gives a block back to the system only if it is this big. What is not touched costs nothing.
const RETURNED_KIB: usize = 33 * 1024;
const MOST_NAMES_COUNTED: usize = 8192;

struct Failures {
    /// How many, and when the last was.
    by_name: HashMap<String, (u32, Millis)>,
    by_source: Allowances<Source>,
}

pub struct Passwords {
    queue: Semaphore,
    turn: Semaphore,
    failures: Mutex<Failures>,
    clock: Clock,
}

impl Passwords {
    pub fn new(clock: Clock) -> Passwords {
        let failures =
            Failures { by_name: HashMap::new(), by_source: Allowances::new(limits::WRONG_PASSWORDS_BY_ADDRESS) };
        let queue = Semaphore::new(limits::HASHES_WAITING);
        Passwords { queue, turn: Semaphore::new(1), failures: Mutex::new(failures), clock }
    }

    /// In the PHC format, which names its own cost.
    pub async fn hash(&self, password: Password) -> Result<String, Why> {
        let _place = self.queue.try_acquire().map_err(|_| Why::Busy)?;
        let _turn = self.turn.acquire().await;
        let (salt, cost) = (secrets::random::<16>(), Params::DEFAULT);
        let head = format!("$argon2id$v=19$m={},t={},p={}", cost.m_cost(), cost.t_cost(), cost.p_cost());
        let hash = derive(password, salt.to_vec(), cost).await?;
        Ok(format!("{head}${}${}", BASE64_NOPAD.encode(&salt), BASE64_NOPAD.encode(&hash)))
    }

    /// A name with no `stored` hash takes as long to fail, and is counted in the same way.
    pub async fn check(&self, name: &str, from: Source, tried: Password, stored: Option<&str>) -> Result<(), Why> {
        self.may_try(name, from)?;
        let _place = self.queue.try_acquire().map_err(|_| Why::Busy)?;
        let _turn = self.turn.acquire().await;
        // Guesses that were sent together have been counted meanwhile.
        self.may_try(name, from)?;
        let (salt, cost, wanted) = stored.and_then(parts).unwrap_or((vec![0; 16], Params::DEFAULT, Vec::new()));
        if secrets::are_same(derive(tried, salt, cost).await?, wanted) {
            self.forgive(name);
            return Ok(());
        }
        let (mut failures, now) = (lock(&self.failures), self.clock.now());
        failures.by_source.spend(from, now);
        failures.by_name.retain(|_, (_, last)| now.since(*last) < limits::PASSWORD_WAIT);
        if failures.by_name.len() < MOST_NAMES_COUNTED || stored.is_some() {
            let (count, last) = failures.by_name.entry(name.to_owned()).or_default();
            (*count, *last) = (*count + 1, now);
        }
        Err(Why::WrongLogin)
    }

    pub fn forgive(&self, name: &str) {
        lock(&self.failures).by_name.remove(name);
    }

    fn may_try(&self, name: &str, from: Source) -> Result<(), Why> {
        let (failures, now) = (lock(&self.failures), self.clock.now());
        let must_wait = |&(count, last): &(u32, Millis)| {
            count >= limits::WRONG_PASSWORDS && now.since(last) < limits::PASSWORD_WAIT
        };
        let may = !failures.by_name.get(name).is_some_and(must_wait) && failures.by_source.has_left(&from, now);
        if may { Ok(()) } else { Err(Why::TooManyTries) }
    }
}

/// The salt, the cost and the hash.
fn parts(stored: &str) -> Option<(Vec<u8>, Params, Vec<u8>)> {
    let parsed = PasswordHash::new(stored).ok()?;
    let salt = BASE64_NOPAD.decode(parsed.salt?.as_str().as_bytes()).ok()?;
    Some((salt, Params::try_from(&parsed).ok()?, parsed.hash?.as_bytes().to_vec()))
}

async fn derive(password: Password, salt: Vec<u8>, cost: Params) -> Result<[u8; HASH_BYTES], Why> {
    let work = move || {
        let mut memory = Vec::with_capacity(RETURNED_KIB);
        memory.resize(cost.block_count(), Block::default());
        let mut hash = [0; HASH_BYTES];
        let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, cost);
        argon.hash_password_into_with_memory(password.as_bytes(), &salt, &mut hash, memory).ok().map(|()| hash)
    };
    tokio::task::spawn_blocking(work).await.ok().flatten().ok_or(Why::KeeperTrouble)
}
