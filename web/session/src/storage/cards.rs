//! What is stored beside each island's file, to list it by.

use isles_net::json;
use isles_save::Versions;
use isles_wire::net::Tenure;
use isles_wire::{IslandId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::browser::roll;

/// Names one stored copy of an island.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CopyKey(pub(crate) String);

impl CopyKey {
    pub fn draw() -> CopyKey {
        CopyKey(format!("{:016x}", roll()))
    }

    /// The same in every tab, so that two which fetch one copy store it once.
    pub(crate) fn for_fetched(card: &Card) -> CopyKey {
        let named = serde_json::to_vec(&(card.login, card.island, &card.versions)).expect("these are plain JSON");
        CopyKey(format!("{:016x}", isles_wire::codec::digest(&named)))
    }
}

/// What a list shows of an island.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub island: Option<IslandId>,
    pub name: String,
    pub kind: String,
    pub side: u32,
    /// A `data:` URL.
    pub picture: String,
    /// By the device's own calendar. It orders the list, and decides nothing.
    pub saved_at_ms: u64,
    /// The earlier copies that this one was made from, which may not have been removed yet.
    pub replaces: Vec<CopyKey>,
    /// Whose it is. `None` is this device's guest.
    pub login: Option<PlayerId>,
    /// The file's. A card from before they were noted has none until it is first backed up.
    pub versions: Option<Versions>,
    /// It is a friend's island, which this page has hosted, and waits here only until the keeper has it.
    pub minded: Option<Tenure>,
    /// It is this player's island as friends left it.
    pub by_friends: bool,
    /// Visitors have changed it, and this player has yet to say whether to keep that.
    pub unseen: bool,
}

impl Card {
    pub(super) fn read(json: &str) -> Card {
        json::read(json.as_bytes()).unwrap_or_default()
    }

    pub(super) fn write(&self) -> String {
        serde_json::to_string(self).expect("a card is strings and whole numbers")
    }
}

/// The copies to list, the latest saved first, and the keys of those that a stored copy has replaced.
pub(super) fn sort_out(mut copies: Vec<(CopyKey, Card)>) -> (Vec<(CopyKey, Card)>, Vec<CopyKey>) {
    let named: Vec<CopyKey> = copies.iter().flat_map(|(_, card)| card.replaces.clone()).collect();
    let replaced = copies.extract_if(.., |(key, _)| named.contains(key)).map(|(key, _)| key).collect();
    isles_wire::sort_by_key(&mut copies, |(_, card)| std::cmp::Reverse(card.saved_at_ms));
    (copies, replaced)
}

/// That copy while it is listed, and else the first that has all of its work.
pub(crate) fn successor(listed: &[(CopyKey, Card)], key: &CopyKey, card: &Card) -> Option<CopyKey> {
    let has_it_all = |other: &Card| match (&other.versions, &card.versions) {
        (Some(theirs), Some(ours)) => other.island == card.island && theirs.covers(ours),
        _ => other.replaces.contains(key),
    };
    let found = listed.iter().find(|(other, _)| other == key).or(listed.iter().find(|(_, other)| has_it_all(other)));
    found.map(|(key, _)| key.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CARD_1: &str = include_str!("../../../../fixtures/browser/1/card.json");

    #[test]
    fn fourth_version_cards_say_who_hosted_their_copies() {
        let minded = Card::read(include_str!("../../../../fixtures/browser/4/minded_card.json"));
        let by_friends = Card::read(include_str!("../../../../fixtures/browser/4/card_by_friends.json"));
        assert_eq!((minded.minded.map(|tenure| tenure.epoch.0), minded.by_friends), (Some(7), false));
        assert_eq!((by_friends.minded, by_friends.by_friends, by_friends.unseen), (None, true, true));
    }

    #[test]
    fn a_first_version_card_opens_whole() {
        let card = Card::read(CARD_1);
        assert_eq!((card.name.as_str(), card.kind.as_str(), card.side), ("무지개 Cove", "flat", 128));
        assert_eq!(card.island, Some(IslandId([7; 16])));
    }

    #[test]
    fn two_tabs_copies_are_both_listed_and_the_one_that_they_came_from_is_not() {
        let key = |name: &str| CopyKey(name.to_owned());
        let copy =
            |name, saved_at_ms, from| (key(name), Card { saved_at_ms, replaces: vec![key(from)], ..Card::default() });
        let (listed, replaced) = sort_out(vec![copy("old", 9, "gone"), copy("a", 2, "old"), copy("b", 3, "old")]);
        assert_eq!((listed, replaced), (vec![copy("b", 3, "old"), copy("a", 2, "old")], vec![key("old")]));
    }

    #[test]
    fn a_copy_that_has_gone_is_succeeded_only_by_one_of_its_island_that_lacks_none_of_its_work() {
        let copy = |name: &str, island, changes| {
            let (island, versions) = (Some(IslandId([island; 16])), Some(Versions(vec![(1, changes)])));
            (CopyKey(name.to_owned()), Card { island, versions, ..Card::default() })
        };
        let (key, card) = copy("picked", 1, 5);
        let listed = [copy("other", 2, 9), copy("earlier", 1, 4), copy("later", 1, 6), copy("picked", 1, 5)];
        let found = [2, 3, 4].map(|count| successor(&listed[..count], &key, &card).map(|it| it.0));
        assert_eq!(found, [None, Some("later".into()), Some("picked".into())]);
    }

    #[test]
    fn an_unreadable_card_is_blank_so_that_its_island_is_still_listed() {
        assert_eq!(Card::read("{\"name\": 3"), Card::default());
    }
}
