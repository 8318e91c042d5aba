//! Adventure Isle: what the caretaker keeps of it at the keeper, and each player's progress there.

use isles_profile::Progress;
use isles_profile::screen_time::Date;
use serde::{Deserialize, Serialize};

use super::Done;
use super::company::Listing;

/// The caretaker asks this every few seconds. It is `busy` while another one runs the isle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunIsle {
    /// The stage that newcomers go to.
    pub listing: Option<Listing>,
}
errand!(RunIsle, "run_isle", Today);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    /// On the keeper's wall clock.
    pub date: Date,
}

/// From the caretaker that runs the isle, with the stage's file attached. It takes the last one's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepIsle {
    pub date: Date,
    pub stage: u16,
}
errand!(KeepIsle, "keep_isle", Done);

/// Gives back the last [`KeepIsle`], with its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchIsle {}
errand!(FetchIsle, "fetch_isle", KeepIsle);

/// As an errand, what this device has done on the isle. As the answer, what the player's other devices have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedIsleProgress {
    pub progress: Progress,
}
errand!(SharedIsleProgress, "share_isle_progress", SharedIsleProgress);
