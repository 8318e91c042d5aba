//! What all connections share.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use isles_signaling::grants::{Allowances, Bucket, Grant, Grants, Rate};
use isles_signaling::keys::{Pass, PeerKey, PublicKey, Signature};
use isles_signaling::protocol::Refusal;
use isles_wire::text::tidy_name;
use isles_wire::{Code, IslandId, Millis, PlayerId};
use ring::signature::Ed25519KeyPair;

use crate::page::PageHandle;
use crate::store::Store;
use crate::{Site, limits};

/// Where a connection comes from. It grants nothing, and serves only to count tries.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Source {
        Source(match address.to_canonical() {
            // One home has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// A page that has said hello.
#[derive(Clone, Copy)]
pub struct Caller {
    pub peer: PublicKey,
    pub player: PlayerId,
    pub source: Source,
}

struct Tries {
    wrong_by_player: Allowances<PlayerId>,
    wrong_by_source: Allowances<Source>,
    new_codes: Allowances<Source>,
}

pub struct State {
    pub site: Site,
    pub peer_key: PeerKey,
    signer: Ed25519KeyPair,
    started: Instant,
    store: Mutex<Store>,
    grants: Mutex<Grants<PageHandle>>,
    tries: Mutex<Tries>,
    relayed: Mutex<Bucket>,
}

impl State {
    pub fn new(store: Store, site: Site) -> State {
        let tries = Tries {
            wrong_by_player: Allowances::new(limits::WRONG_CODES_BY_PLAYER),
            wrong_by_source: Allowances::new(limits::WRONG_CODES_BY_ADDRESS),
            new_codes: Allowances::new(limits::NEW_CODES_BY_ADDRESS),
        };
        State {
            site,
            peer_key: PeerKey::from_seed(store.seed()),
            signer: Ed25519KeyPair::from_seed_unchecked(&store.seed()).expect("any 32 bytes are an Ed25519 seed"),
            started: Instant::now(),
            store: Mutex::new(store),
            grants: Mutex::default(),
            tries: Mutex::new(tries),
            relayed: Mutex::default(),
        }
    }

    pub fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u64)
    }

    pub fn grants(&self) -> MutexGuard<'_, Grants<PageHandle>> {
        lock(&self.grants)
    }

    /// A name that cannot be shown is replaced.
    pub fn pass_for(&self, caller: Caller, name: &str) -> Pass {
        let [first, second, ..] = caller.player.0;
        let name = tidy_name(name).unwrap_or_else(|| format!("Guest·{first:02X}{second:02X}"));
        Pass::issue(caller.peer, caller.player, name, |bytes| Signature(self.signer.sign(bytes).as_ref().to_vec()))
    }

    /// The island's lasting code, committed before it is returned.
    pub async fn code_for(self: &Arc<State>, caller: Caller, island: IslandId) -> Option<Code> {
        let state = self.clone();
        let found = tokio::task::spawn_blocking(move || {
            let store = lock(&state.store);
            match store.code_of(caller.player, island)? {
                None if state.may_have_new_code(caller.source) => store.give_code(caller.player, island),
                known => Ok(known),
            }
        });
        found.await.ok()?.unwrap_or_else(|error| {
            eprintln!("An island got no code, because the database failed: {error}. Is the disk full?");
            None
        })
    }

    fn may_have_new_code(&self, source: Source) -> bool {
        let new_codes = &mut lock(&self.tries).new_codes;
        new_codes.has_left(&source, self.now()).then(|| new_codes.spend(source, self.now())).is_some()
    }

    /// One who is out of tries is refused a right code too, or the answers would still tell codes apart.
    pub fn look_up(&self, caller: Caller, code: Code) -> Result<Grant<PageHandle>, Refusal> {
        let (mut tries, now) = (lock(&self.tries), self.now());
        if !tries.wrong_by_player.has_left(&caller.player, now) || !tries.wrong_by_source.has_left(&caller.source, now)
        {
            return Err(Refusal::TooManyTries);
        }
        self.grants().get(code).cloned().ok_or_else(|| {
            tries.wrong_by_player.spend(caller.player, now);
            tries.wrong_by_source.spend(caller.source, now);
            Refusal::NoSuchIsland
        })
    }

    /// Spends from a bucket, and waits until it is out of debt.
    pub async fn pay(&self, bucket: &mut Bucket, rate: Rate, amount: u64) {
        wait(bucket.spend(rate, amount, self.now())).await;
    }

    /// The same for the bucket that all relays share.
    pub async fn pay_for_relaying(&self, bytes: u64) {
        let debt = lock(&self.relayed).spend(limits::ALL_RELAY_BYTES, bytes, self.now());
        wait(debt).await;
    }
}

async fn wait(span: Millis) {
    if span > Millis(0) {
        tokio::time::sleep(Duration::from_millis(span.0)).await;
    }
}

/// A panic ends one connection; what these guard is never left half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
