//! What the keeper does by itself, now and then. None of it writes unless something is due.

use std::sync::Arc;
use std::time::Duration;

use crate::records::devices;
use crate::state::State;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(60);

pub async fn run(state: Arc<State>) {
    loop {
        round(&state).await;
        tokio::time::sleep(BETWEEN_ROUNDS).await;
    }
}

/// A chore that fails has told the admin, and is tried again in the next round.
pub async fn round(state: &Arc<State>) {
    let _ = state.db(|db, state| devices::forget_old_addresses(db, state.clock.moment())).await;
}
