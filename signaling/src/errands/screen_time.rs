//! The lock, the timetable and the allowance.

use isles_profile::screen_time::{Date, LocalTime, Timetable};
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyScreenTime {}
errand!(MyScreenTime, "my_screen_time", ScreenTime);

/// How long this device has played on a day. The keeper keeps the largest that it is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// As in [`ScreenTime`]. Only a guest has to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whose: Option<PlayerId>,
    pub date: Date,
    pub seconds: u32,
}
errand!(Played, "played", ScreenTime);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScreenTime {
    /// A guest has that of the child who last played on the device, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whose: Option<PlayerId>,
    /// What is left of the minute's warning. Zero is locked, and `None` is no lock.
    pub locks_in: Option<Millis>,
    pub timetable: Timetable,
    pub now: LocalTime,
    /// Seconds on `now`'s day, as this device last told it.
    pub played_here: u32,
    /// Seconds on that day on the player's other devices.
    pub played_elsewhere: u32,
}
