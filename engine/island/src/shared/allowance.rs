//! Token buckets: how much of something each player may do, and how fast it comes back.

use serde::{Deserialize, Serialize};

use crate::rules::hash;
use crate::{Audience, Island, Outcome, Refusal, Row, Rules, Slot};

const MICROS_PER_SECOND: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Rate {
    id: u32,
    per_second: u32,
    at_once: u32,
}

impl Rate {
    /// `name` keeps this bucket apart from every other.
    pub const fn new(name: &str, per_second: u32, at_once: u32) -> Rate {
        Rate { id: hash(name.as_bytes()), per_second, at_once }
    }

    fn micros_to_regain(self, amount: u32) -> u64 {
        u64::from(amount) * MICROS_PER_SECOND / u64::from(self.per_second)
    }
}

/// A bucket is known by when it will be full again, so nothing has to refill it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Bucket {
    full_at_micros: u64,
}

impl Row for Bucket {
    type Key = (Slot, u32);
    const NAME: &'static str = "buckets";
    const AUDIENCE: Audience = Audience::HostAlone;

    fn player(key: &Self::Key) -> Option<Slot> {
        Some(key.0)
    }
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Bucket>();
}

/// Takes all of `amount` or nothing.
pub fn spend(island: &mut Island, by: Slot, rate: Rate, amount: u32) -> Outcome {
    let now = island.clock().0.saturating_mul(1000);
    let full_at = island.get::<Bucket>(&(by, rate.id)).map_or(now, |bucket| bucket.full_at_micros.max(now));
    let full_at_micros = full_at.saturating_add(rate.micros_to_regain(amount));
    Refusal::TOO_FAST.unless(full_at_micros - now <= rate.micros_to_regain(rate.at_once))?;
    island.put((by, rate.id), Bucket { full_at_micros });
    Ok(())
}
