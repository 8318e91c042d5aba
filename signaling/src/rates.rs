//! How often anyone may try something.

use std::collections::HashMap;
use std::hash::Hash;

use isles_wire::Millis;

/// How much may be spent at once, and how fast it comes back.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u64,
    pub per_minute: u64,
}

const MINUTE_MICROS: u64 = 60_000_000;

impl Rate {
    fn micros_for(self, amount: u64) -> u64 {
        amount.saturating_mul(MINUTE_MICROS).div_ceil(self.per_minute)
    }
}

/// A token bucket, kept as the moment when it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bucket {
    full_at_micros: u64,
}

impl Bucket {
    /// Spends even what is not there, and returns how long it takes to be out of debt.
    pub fn spend(&mut self, rate: Rate, amount: u64, now: Millis) -> Millis {
        let now_micros = now.0 * 1000;
        self.full_at_micros = self.full_at_micros.max(now_micros) + rate.micros_for(amount);
        Millis((self.full_at_micros - now_micros).saturating_sub(rate.micros_for(rate.burst)).div_ceil(1000))
    }

    fn is_full(&self, now: Millis) -> bool {
        self.full_at_micros <= now.0 * 1000
    }
}

/// A bucket for each of many askers, in bounded memory.
pub struct Allowances<K> {
    rate: Rate,
    buckets: HashMap<K, Bucket>,
}

impl<K: Hash + Eq> Allowances<K> {
    const MOST_ASKERS: usize = 4096;

    pub fn new(rate: Rate) -> Self {
        Allowances { rate, buckets: HashMap::new() }
    }

    pub fn has_left(&self, asker: &K, now: Millis) -> bool {
        self.buckets.get(asker).copied().unwrap_or_default().spend(self.rate, 1, now) == Millis(0)
    }

    pub fn spend(&mut self, asker: K, now: Millis) {
        if self.buckets.len() >= Self::MOST_ASKERS {
            self.buckets.retain(|_, bucket| !bucket.is_full(now));
        }
        if self.buckets.len() < Self::MOST_ASKERS || self.buckets.contains_key(&asker) {
            self.buckets.entry(asker).or_default().spend(self.rate, 1, now);
        }
    }
}
