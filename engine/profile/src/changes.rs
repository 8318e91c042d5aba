//! Merging lists of numbered changes with no clock: for each thing, the change made last wins.

pub(crate) trait Change: Clone {
    const MOST_KEPT: usize;
    const MOST_CHARACTERS: usize;
    /// A device that has been away for longer than this many removals can bring a thing back.
    const MOST_REMOVED: usize;

    /// Which thing it is a change to.
    fn subject(&self) -> u64;
    /// Empty once the thing has been removed.
    fn text(&self) -> &str;
    fn is_after(&self, other: &Self) -> bool;
    fn is_sound(&self) -> bool;
}

/// There is room for this many full collections, so that devices which each filled theirs lose nothing.
const HEADROOM: usize = 4;

/// The newest first, and the same either way round. Whatever is not sound is left out.
pub(crate) fn merged<C: Change>(ours: &[C], theirs: &[C]) -> Vec<C> {
    let mut all: Vec<&C> = Vec::new();
    let both = [ours, theirs].map(|changes| changes.iter().take(HEADROOM * C::MOST_KEPT + C::MOST_REMOVED));
    for change in both.into_iter().flatten().filter(|change| change.is_sound()) {
        all.retain(|older| older.subject() != change.subject() || older.is_after(change));
        if all.iter().all(|newer| newer.subject() != change.subject()) {
            all.insert(all.partition_point(|newer| newer.is_after(change)), change);
        }
    }
    let (mut kept, mut characters, mut removed) = (0, 0, 0);
    all.retain(|change| {
        if change.text().is_empty() {
            removed += 1;
            return removed <= C::MOST_REMOVED;
        }
        (kept, characters) = (kept + 1, characters + change.text().len());
        kept <= HEADROOM * C::MOST_KEPT && characters <= HEADROOM * C::MOST_CHARACTERS
    });
    all.into_iter().cloned().collect()
}
