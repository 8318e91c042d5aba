//! Why a command changed nothing: a code, which the page puts into words.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub type Outcome = Result<(), Refusal>;

/// Each feature declares its own codes beside the rule that gives them. These are everybody's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal(Cow<'static, str>);

impl Refusal {
    pub const TOO_FAST: Refusal = Refusal::new("too-fast");
    pub const TOO_FAR: Refusal = Refusal::new("too-far");
    pub const OWNER_ONLY: Refusal = Refusal::new("owner-only");
    pub const READ_ONLY: Refusal = Refusal::new("read-only");
    /// What the command was about is not there, or is already as asked.
    pub const NOTHING_TO_DO: Refusal = Refusal::new("nothing-to-do");

    pub const fn new(code: &'static str) -> Refusal {
        Refusal(Cow::Borrowed(code))
    }

    /// Refuses unless `allowed`.
    pub fn unless(self, allowed: bool) -> Outcome {
        if allowed { Ok(()) } else { Err(self) }
    }
}
