//! Telling the grown-up of a problem.

use serde::{Deserialize, Serialize};

use super::Done;

pub const REPORT_CHARS: usize = 1000;
pub const PICTURE_BYTES: usize = 1024 * 1024;

/// Attached: a JPEG, or nothing. Anything else is left out, and the words are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Drawn by the page, so that a report which is sent again is kept once.
    pub number: u32,
    pub text: String,
    /// What the page says of itself: its screen, size and picture quality.
    pub details: String,
}
errand!(Report, "report", Done);
