//! Waiting for a condition, never for a time.

use std::time::{Duration, Instant};

/// Only a failing test waits this long. Without a GPU, one frame can take seconds.
pub const PATIENCE: Duration = Duration::from_secs(90);
/// Most things come at once. Looking less often for the rest leaves the page time to do them.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

/// Looks until `look` gives a value. Its error says what it saw instead, for the failure's message.
#[track_caller]
pub fn until<T>(what: &str, mut look: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(seen) => assert!(started.elapsed() < PATIENCE, "waited in vain for {what}: {seen}"),
        }
        std::thread::sleep((started.elapsed() / 8).clamp(FIRST_PAUSE, LONGEST_PAUSE));
    }
}
