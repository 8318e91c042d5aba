//! Time as an argument: the engine never reads a clock.

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// A moment on a monotonic clock, or a span between two of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    /// Zero when `earlier` is in fact later.
    pub fn since(self, earlier: Millis) -> Millis {
        Millis(self.0.saturating_sub(earlier.0))
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

impl Add for Millis {
    type Output = Millis;

    fn add(self, span: Millis) -> Millis {
        Millis(self.0.saturating_add(span.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, span: Millis) {
        *self = *self + span;
    }
}
