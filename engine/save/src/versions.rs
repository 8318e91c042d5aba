//! Which of two copies of an island is the later, told without any clock.

use isles_wire::codec;
use serde::{Deserialize, Serialize};

use crate::{FileError, Section};

/// A version vector: for each spell of hosting, in order, how many changes players made in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions(pub Vec<(u64, u64)>);

impl Versions {
    /// The name of its section.
    pub const SECTION: &str = "versions";

    pub fn of(sections: &[Section]) -> Result<Versions, FileError> {
        let Some(section) = sections.iter().find(|section| section.name == Versions::SECTION) else {
            return Ok(Versions::default());
        };
        if section.version > 1 {
            return Err(FileError::Newer);
        }
        codec::decode(&section.bytes).ok().filter(Versions::is_sound).ok_or(FileError::Damaged)
    }

    pub fn is_sound(&self) -> bool {
        self.0.is_sorted_by(|one, next| one.0 < next.0)
    }

    /// Whether this copy holds every change that `other` does.
    pub fn covers(&self, other: &Versions) -> bool {
        let changes_in = |spell| self.0.binary_search_by_key(&spell, |&(spell, _)| spell).map_or(0, |at| self.0[at].1);
        other.0.iter().all(|&(spell, changes)| changes_in(spell) >= changes)
    }
}
