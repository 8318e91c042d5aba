//! What must be done for this device's islands and the keeper's to agree. No clock has a say.

use isles_net::errands::copies::{Goodbye, Holdings, Kept};
use isles_save::Versions;
use isles_wire::IslandId;

use crate::CopyKey;

pub struct Local {
    pub key: CopyKey,
    pub island: IslandId,
    pub versions: Versions,
    pub by_friends: bool,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Send(CopyKey),
    /// In place of these.
    Fetch(Kept, Vec<CopyKey>),
    Drop(CopyKey),
}

/// Sending comes first. A copy is dropped only if the keeper holds all that it does, or the player has deleted that.
pub fn plan(here: &[Local], there: &Holdings) -> Vec<Step> {
    let is_deleted = |island, versions: &Versions| {
        there.goodbyes.iter().any(|gone: &Goodbye| gone.island == island && gone.versions.covers(versions))
    };
    // What friends have made of an island is no backup of the owner's own work, and is sent only to a keeper with nothing of it.
    let is_kept = |copy: &Local| {
        let will_do = |kept: &Kept| copy.by_friends || !kept.by_friends && kept.versions.covers(&copy.versions);
        there.latest.iter().any(|kept| kept.island == copy.island && will_do(kept))
    };
    let mut steps = Vec::new();
    for (place, copy) in here.iter().enumerate() {
        let is_spare = here.iter().enumerate().any(|(others_place, other)| {
            other.island == copy.island
                && other.versions.covers(&copy.versions)
                && (others_place < place || !copy.versions.covers(&other.versions))
        });
        match (is_kept(copy), is_spare, is_deleted(copy.island, &copy.versions)) {
            (_, _, true) | (true, true, _) => steps.push(Step::Drop(copy.key.clone())),
            (false, _, _) => steps.insert(0, Step::Send(copy.key.clone())),
            (true, false, _) => {}
        }
    }
    for kept in there.latest.iter().filter(|kept| !is_deleted(kept.island, &kept.versions)) {
        let ours = || here.iter().filter(|copy| copy.island == kept.island);
        let goes_further = |other: &Kept| other.by_friends && other != kept && other.versions.covers(&kept.versions);
        let is_passed = there.latest.iter().any(|other| {
            other.island == kept.island && goes_further(other) && !is_deleted(other.island, &other.versions)
        });
        if !is_passed && !ours().any(|copy| copy.versions.covers(&kept.versions)) {
            let passed = ours().filter(|copy| kept.versions.covers(&copy.versions) && is_kept(copy));
            steps.push(Step::Fetch(kept.clone(), passed.map(|copy| copy.key.clone()).collect()));
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use isles_net::errands::copies::CopyId;

    use super::Step::{Drop, Fetch, Send};
    use super::*;

    const ISLAND: IslandId = IslandId([7; 16]);

    /// Changes on the tablet and on the laptop.
    type Work = (u64, u64);

    fn versions((tablet, laptop): Work) -> Versions {
        Versions(vec![(1, tablet), (2, laptop)])
    }

    fn key(place: usize) -> CopyKey {
        CopyKey(place.to_string())
    }

    fn kept(work: Work) -> Kept {
        Kept { copy: CopyId(1), island: ISLAND, versions: versions(work), kept_at_ms: 0, by_friends: false }
    }

    fn steps(here: &[Work], there: &[Work], deleted: &[Work]) -> Vec<Step> {
        let local =
            |(place, &work)| Local { key: key(place), island: ISLAND, versions: versions(work), by_friends: false };
        let goodbyes = deleted.iter().map(|&work| Goodbye { island: ISLAND, versions: versions(work) }).collect();
        let there = Holdings { latest: there.iter().copied().map(kept).collect(), goodbyes };
        plan(&here.iter().enumerate().map(local).collect::<Vec<_>>(), &there)
    }

    #[test]
    fn a_copy_that_the_keeper_lacks_is_sent_and_never_dropped() {
        assert_eq!(steps(&[(0, 0)], &[], &[]), [Send(key(0))]);
        assert_eq!(steps(&[(5, 0)], &[(4, 0)], &[]), [Send(key(0))]);
        assert_eq!(steps(&[(5, 0)], &[(5, 0)], &[]), []);
    }

    #[test]
    fn a_later_copy_comes_back_in_place_of_the_earlier_and_to_an_empty_device() {
        assert_eq!(steps(&[(5, 0)], &[(5, 2)], &[]), [Fetch(kept((5, 2)), vec![key(0)])]);
        assert_eq!(steps(&[], &[(5, 2)], &[]), [Fetch(kept((5, 2)), vec![])]);
    }

    #[test]
    fn copies_that_went_apart_both_end_up_on_both_sides() {
        assert_eq!(steps(&[(6, 0)], &[(5, 2)], &[]), [Send(key(0)), Fetch(kept((5, 2)), vec![])]);
    }

    #[test]
    fn a_goodbye_reaches_this_device_unless_the_island_has_changed_here_since() {
        assert_eq!(steps(&[(4, 0)], &[], &[(5, 0)]), [Drop(key(0))]);
        assert_eq!(steps(&[(5, 1)], &[], &[(5, 0)]), [Send(key(0))]);
        assert_eq!(steps(&[], &[(5, 0)], &[(5, 0)]), []);
    }

    #[test]
    fn friends_work_replaces_the_owners_copy_only_once_the_keeper_holds_that_too() {
        let by_friends = Kept { by_friends: true, ..kept((5, 2)) };
        let with = |here: &[Local], own| {
            plan(here, &Holdings { latest: vec![kept(own), by_friends.clone()], goodbyes: Vec::new() })
        };
        let local = |work, by_friends| [Local { key: key(0), island: ISLAND, versions: versions(work), by_friends }];
        assert_eq!(with(&local((5, 0), false), (4, 0)), [Send(key(0)), Fetch(by_friends.clone(), vec![])]);
        assert_eq!(with(&local((5, 0), false), (5, 0)), [Fetch(by_friends.clone(), vec![key(0)])]);
        assert_eq!(with(&local((5, 1), true), (5, 0)), [Fetch(by_friends.clone(), vec![key(0)])]);
        assert_eq!(with(&local((5, 2), true), (5, 0)), []);
        assert_eq!(with(&[], (5, 0)), [Fetch(by_friends.clone(), vec![])]);
    }

    #[test]
    fn an_island_that_friends_last_played_on_is_sent_to_a_new_keeper() {
        let here = [Local { key: key(0), island: ISLAND, versions: versions((5, 2)), by_friends: true }];
        assert_eq!(plan(&here, &Holdings { latest: Vec::new(), goodbyes: Vec::new() }), [Send(key(0))]);
    }

    #[test]
    fn of_two_copies_that_are_the_same_exactly_one_stays() {
        assert_eq!(steps(&[(5, 0), (5, 0), (3, 0)], &[(5, 0)], &[]), [Drop(key(1)), Drop(key(2))]);
    }
}
