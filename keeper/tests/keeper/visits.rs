use isles_keeper::limits::RELAYS_TO_HOST;
use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::{CloseReason, DeviceKey, KeeperState, NetEvent, Network, Route, VisitError};
use isles_wire::limits::MESSAGE_BYTES;
use isles_wire::{Code, LinkId};

use crate::town::{ISLAND, Player, RawPage, Town, ask};

struct Visit {
    town: Town,
    code: Code,
    host: Player,
    guest: Player,
    to_host: LinkId,
    to_guest: LinkId,
}

fn theo_visits_mina() -> Visit {
    let mut town = Town::new();
    let (host, guest) = (town.page(1, "Mina"), town.page(2, "Theo"));
    let code = town.host(host, ISLAND);
    let to_host = town.visit(guest, code).unwrap();
    let (to_guest, _) = town.arrival(host);
    Visit { town, code, host, guest, to_host, to_guest }
}

#[test]
fn a_guest_and_a_host_talk_both_ways_through_the_relay() {
    let Visit { mut town, host, guest, to_host, to_guest, .. } = theo_visits_mina();
    town.say(guest, to_host, b"hello");
    town.say(host, to_guest, b"welcome");
    assert_eq!(town.hear(host), b"hello");
    assert_eq!(town.hear(guest), b"welcome");
    assert_eq!(town.client(guest).route(to_host), Some(Route::Relay));
}

#[test]
fn the_host_learns_the_guests_player_and_tidied_name_from_the_pass() {
    let mut town = Town::new();
    let (host, guest, nameless) = (town.page(1, "Mina"), town.page(2, "  태오 "), town.page(3, "\u{200B}"));
    let code = town.host(host, ISLAND);
    town.visit(guest, code).unwrap();
    let player = DeviceKey::from_seed([2; 32]).player();
    let is_theo = |event: &NetEvent| matches!(event, NetEvent::GuestArrived { player: id, name, .. } if *id == player && name == "태오");
    town.event(host, |event| is_theo(event).then_some(()));
    town.visit(nameless, code).unwrap();
    assert!(town.arrival(host).1.starts_with("Guest·"));
}

#[test]
fn islands_of_every_size_cross_the_relay_whole() {
    let Visit { mut town, host, guest, to_guest, .. } = theo_visits_mina();
    for bytes in [0, 10_000, 60_000, 700_000, MESSAGE_BYTES] {
        let island: Vec<u8> = (0..bytes).map(|at| (at % 251) as u8).collect();
        town.say(host, to_guest, &island);
        assert!(town.hear(guest) == island, "{bytes} bytes");
    }
}

/// Returns how each visit went.
fn crowd_in(town: &mut Town, code: Code, count: usize) -> Vec<(Player, Result<LinkId, VisitError>)> {
    let guests: Vec<Player> = (0..count).map(|seat| town.page(10 + seat as u8, &format!("Pupil {seat}"))).collect();
    guests.iter().for_each(|&guest| town.expect(guest, NetEvent::Keeper(KeeperState::Here)));
    guests.iter().for_each(|&guest| town.client(guest).visit(code));
    guests.into_iter().map(|guest| (guest, town.outcome_of_visit(guest))).collect()
}

#[test]
fn thirty_two_guests_join_at_once_and_each_hears_only_its_own() {
    let mut town = Town::new();
    let host = town.page(1, "Teacher");
    let code = town.host(host, ISLAND);
    let visits = crowd_in(&mut town, code, 32);
    assert!(visits.iter().all(|(_, outcome)| outcome.is_ok()));
    for _ in &visits {
        let (link, name) = town.arrival(host);
        town.say(host, link, name.as_bytes());
    }
    for (seat, (guest, _)) in visits.into_iter().enumerate() {
        assert_eq!(town.hear(guest), format!("Pupil {seat}").as_bytes());
    }
}

#[test]
fn the_guest_beyond_a_hosts_last_relay_is_told_that_it_is_busy() {
    let mut town = Town::new();
    let host = town.page(1, "Teacher");
    let code = town.host(host, ISLAND);
    let visits = crowd_in(&mut town, code, RELAYS_TO_HOST + 1);
    let refusals: Vec<VisitError> = visits.into_iter().filter_map(|(_, outcome)| outcome.err()).collect();
    assert_eq!(refusals, [VisitError::Busy]);
}

#[test]
fn junk_from_one_guest_drops_that_guest_only() {
    let Visit { mut town, code, host, guest, to_host, .. } = theo_visits_mina();
    let address = town.address;
    let _vandal = town.during(async {
        let mut page = RawPage::welcomed(address).await;
        let visit = protocol::encode(&ToKeeper::Visit { code, name: "Vandal".into() });
        assert_eq!(ask(&mut page.relay, &visit).await, Some(FromKeeper::Introduced));
        page.relay.send(&[0xFF; 100]).await.unwrap();
        page
    });
    let (link, _) = town.arrival(host);
    town.expect(host, NetEvent::Closed { link, why: CloseReason::Junk });
    town.say(guest, to_host, b"still here");
    assert_eq!(town.hear(host), b"still here");
}

#[test]
fn a_guest_who_is_sent_away_hears_why_first() {
    let Visit { mut town, host, guest, to_host, to_guest, .. } = theo_visits_mina();
    town.say(host, to_guest, b"full");
    town.client(host).close(to_guest);
    town.expect(guest, NetEvent::Closed { link: to_host, why: CloseReason::Goodbye });
    assert_eq!(town.hear(guest), b"full");
}

#[test]
fn an_island_that_its_host_has_left_takes_no_visitors() {
    let Visit { mut town, code, host, guest, to_host, .. } = theo_visits_mina();
    town.client(host).leave();
    town.expect(guest, NetEvent::Closed { link: to_host, why: CloseReason::Goodbye });
    assert_eq!(town.visit(guest, code), Err(VisitError::NoSuchIsland));
}

#[test]
fn a_relayed_visit_ends_with_the_keeper_and_can_be_made_again_when_it_is_back() {
    let Visit { mut town, code, host, guest, to_host, .. } = theo_visits_mina();
    town.stop_keeper();
    town.expect(guest, NetEvent::Closed { link: to_host, why: CloseReason::Silent });
    assert_eq!(town.visit(guest, code), Err(VisitError::KeeperAway));
    town.restart_keeper();
    assert_eq!(town.code(host), code);
    assert!(town.visit(guest, code).is_ok());
}
