//! Who has done the most.

use isles_profile::Look;
use serde::{Deserialize, Serialize};

use super::Done;

/// Anyone may ask, or watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankingOf {
    /// A key of [`isles_profile::Realm::boards`].
    pub board: String,
}
errand!(RankingOf, "ranking", Ranking);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The top ten, and then the asker if they are further down.
    pub rows: Vec<Ranked>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    /// From 1, and shared on a tie.
    pub place: u32,
    pub name: String,
    pub look: Look,
    /// In the board's realm.
    pub level: u32,
    pub score: u64,
    pub is_me: bool,
}

/// Joins or leaves the ranking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeRanked {
    pub on: bool,
}
errand!(BeRanked, "be_ranked", Done);
