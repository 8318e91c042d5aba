//! An adventure island: monsters' camps to free, and King Grumble's castle.

use isles_island::Island;
use isles_island::quests::Quest;

/// Makes a new island into one. On Adventure Isle, its `Stage` is put first.
pub fn begin(island: &mut Island) {
    island.put((), Quest::Adventure { freed: 0, camps: 3, is_won: false });
}
