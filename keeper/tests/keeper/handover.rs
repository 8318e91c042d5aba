//! Granting an island to its heir, and keeping what friends make of it.

use isles_signaling::errands::Why;
use isles_signaling::errands::copies::{Goodbye, KeepCopy};
use isles_signaling::{KeeperState, NetEvent, Network};
use isles_wire::net::{Epoch, Finding, Search, Tenure};
use isles_wire::{IslandId, SealKey};

use crate::asking::island_file;
use crate::town::{ISLAND, Player, Town};

impl Town {
    pub fn tenure(&mut self, host: Player) -> Tenure {
        self.event(host, |event| if let NetEvent::Hosting { tenure, .. } = event { *tenure } else { None })
    }

    fn host_with_heir(&mut self, host: Player, heir: Player) -> Tenure {
        self.client(host).host(ISLAND);
        let tenure = self.tenure(host);
        self.visit(heir, tenure.code).unwrap();
        let page =
            self.event(host, |event| if let NetEvent::GuestArrived { page, .. } = event { Some(*page) } else { None });
        self.client(host).name_heir(Some(page));
        self.expect(host, NetEvent::HeirNamed(Some(page)));
        tenure
    }

    /// Asks as the heir of `last`, until the keeper is sure.
    pub fn search(&mut self, page: Player, last: Tenure) -> Result<(Tenure, SealKey), Finding> {
        loop {
            self.client(page).seek(Search { code: last.code, heir_of: Some(last.epoch), heard_goodbye: false });
            let answer = self.event(page, |event| match *event {
                NetEvent::Inherited { tenure, will_key } => Some(Ok((tenure, will_key))),
                NetEvent::Found(finding) => Some(Err(finding)),
                _ => None,
            });
            if answer != Err(Finding::Unsure) {
                return answer;
            }
        }
    }

    fn hand_in(&mut self, page: Player, island: IslandId, tenure: Tenure, file: Vec<u8>) -> Result<(), Why> {
        let copy = KeepCopy { island, name: "Otter Cove".into(), side: 128, picture_bytes: 0, minded: Some(tenure) };
        self.ask_with(page, copy, file).map(drop)
    }
}

#[test]
fn the_heir_gets_the_next_epoch_the_same_code_and_the_wills_key_only_once_the_host_has_gone() {
    let mut town = Town::new();
    let [mina, theo, ana] = [(1, "Mina"), (2, "Theo"), (3, "Ana")].map(|(device, name)| town.page(device, name));
    let first = town.host_with_heir(mina, theo);
    assert_eq!(town.search(theo, first), Err(Finding::Open(first.epoch)));
    town.close(mina);
    let (second, will_key) = town.search(theo, first).unwrap();
    assert_eq!((second.code, second.epoch, will_key), (first.code, Epoch(first.epoch.0 + 1), first.key));
    assert_ne!(second.key, first.key);
    town.visit(ana, first.code).unwrap();
    assert_eq!((town.arrival(theo).1, town.search(ana, first)), ("Ana".into(), Err(Finding::Open(second.epoch))));

    town.restart_keeper();
    assert_eq!(town.tenure(theo), second);
    let back = town.page(1, "Mina");
    town.client(back).host(ISLAND);
    town.expect(back, NetEvent::Elsewhere { code: first.code });
}

#[test]
fn who_the_heir_is_outlasts_a_restart_that_the_host_does_not() {
    let mut town = Town::new();
    let (mina, theo) = (town.page(1, "Mina"), town.page(2, "Theo"));
    let first = town.host_with_heir(mina, theo);
    town.expect(theo, NetEvent::Keeper(KeeperState::Here));
    town.close(mina);
    town.restart_keeper();
    town.expect(theo, NetEvent::Keeper(KeeperState::Here));
    assert_eq!(town.search(theo, first).map(|(_, will_key)| will_key), Ok(first.key));
}

#[test]
fn a_friends_copy_is_kept_beside_the_owners_until_the_owner_builds_on_it() {
    let mut town = Town::with_logins();
    let (mina, theo) = (town.member(1, "Mina").page, town.member(2, "Theo").page);
    let (own, friends) = (island_file(&[(1, 5)], b"house"), island_file(&[(1, 5), (2, 3)], b"house and pond"));
    town.upload(mina, ISLAND, own.clone()).unwrap();
    let first = town.host_with_heir(mina, theo);
    town.client(mina).leave();
    let (second, _) = town.search(theo, first).unwrap();

    let forged = Tenure { key: SealKey([9; 16]), ..second };
    assert_eq!(town.hand_in(theo, ISLAND, forged, friends.clone()), Err(Why::NotFound));
    assert_eq!(town.hand_in(theo, IslandId([3; 16]), second, friends.clone()), Err(Why::NotFound));
    town.hand_in(theo, ISLAND, second, friends.clone()).unwrap();
    assert_eq!((town.latest_files(mina), town.latest_files(theo)), (vec![own, friends], vec![]));
    assert_eq!(town.holdings(mina).latest.iter().map(|kept| kept.by_friends).collect::<Vec<_>>(), [false, true]);

    let accepted = island_file(&[(1, 5), (2, 3), (3, 1)], b"kept");
    town.upload(mina, ISLAND, accepted.clone()).unwrap();
    assert_eq!(town.latest_files(mina), [accepted]);
}

#[test]
fn a_friend_who_builds_on_does_not_bring_back_an_island_that_its_owner_has_deleted() {
    let mut town = Town::new();
    let (mina, theo) = (town.page(1, "Mina"), town.page(2, "Theo"));
    town.upload(mina, ISLAND, island_file(&[(1, 5)], b"house")).unwrap();
    let first = town.host_with_heir(mina, theo);
    town.client(mina).leave();
    let (second, _) = town.search(theo, first).unwrap();
    let versions = town.holdings(mina).latest.remove(0).versions;
    town.ask(mina, Goodbye { island: ISLAND, versions }).unwrap();
    town.hand_in(theo, ISLAND, second, island_file(&[(1, 5), (2, 3)], b"house and pond")).unwrap();
    assert_eq!(town.holdings(mina).latest, []);
}
