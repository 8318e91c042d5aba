use isles_signaling::VisitError;
use isles_signaling::errands::Why;
use isles_signaling::errands::company::{
    BeListed, Block, Invite, Islands, ListIsland, Listing, MyInvitations, OnScreen, OpenIslands, OtherPlayers, Players,
};
use isles_signaling::errands::logins::SharedProfile;
use isles_wire::{Code, Millis};

use crate::asking::Member;
use crate::town::{ISLAND, Player, Town};

pub fn open(town: &mut Town, page: Player, name: &str, players: u8) -> Listing {
    let code = town.host(page, ISLAND);
    let listing = Listing {
        code,
        name: name.into(),
        kind: "sunny".into(),
        players,
        most_players: 8,
        has_passcode: false,
        quest: None,
        stage: None,
    };
    town.ask(page, ListIsland { listing: Some(listing.clone()) }).unwrap();
    listing
}

pub fn names(open: &Islands) -> Vec<&str> {
    open.islands.iter().map(|island| island.name.as_str()).collect()
}

fn rows(list: &Players) -> Vec<(&str, bool)> {
    list.players.iter().map(|player| (player.name.as_str(), player.playing)).collect()
}

fn invite(friend: Member) -> Invite {
    Invite { player: friend.id, code: Code::new(123_456).unwrap(), island_name: " Otter\u{202E}  Cove\n".into() }
}

#[test]
fn open_islands_are_tidied_and_sorted_the_busiest_first_and_full_ones_last() {
    let mut town = Town::new();
    for (device, name, players) in [(1, " Quiet\u{200B}  Cove", 0), (2, "Packed", 200), (3, "Busy", 5)] {
        let page = town.page(device, "");
        open(&mut town, page, name, players);
    }
    let page = town.page(4, "");
    let list = town.ask(page, OpenIslands {}).unwrap();
    assert_eq!(names(&list), ["Busy", "Quiet Cove", "Packed"]);
    assert_eq!(list.islands.iter().map(|island| island.players).collect::<Vec<_>>(), [5, 1, 8]);
}

#[test]
fn an_island_is_listed_while_its_page_holds_its_code_and_the_newest_page_has_the_last_word() {
    let mut town = Town::new();
    let (tab, newer_tab, friend) = (town.page(1, ""), town.page(1, ""), town.page(2, ""));
    let mut list = town.watch(friend, OpenIslands {});
    let listing = open(&mut town, tab, "First", 1);
    town.hears(&mut list, |list| names(list) == ["First"]);
    town.ask(tab, ListIsland { listing: Some(Listing { has_passcode: true, ..listing.clone() }) }).unwrap();
    town.hears(&mut list, |list| list.islands.iter().any(|island| island.has_passcode));
    town.ask(tab, ListIsland { listing: None }).unwrap();
    town.hears(&mut list, |list| list.islands.is_empty());
    open(&mut town, newer_tab, "Second", 1);
    for stale in [tab, friend] {
        town.ask(stale, ListIsland { listing: Some(listing.clone()) }).unwrap();
    }
    assert_eq!(names(&town.ask(friend, OpenIslands {}).unwrap()), ["Second"]);
    town.hears(&mut list, |list| names(list) == ["Second"]);
    town.close(newer_tab);
    town.hears(&mut list, |list| list.islands.is_empty());
}

#[test]
fn the_lists_are_only_for_those_who_are_logged_in() {
    let mut town = Town::with_logins();
    let stranger = town.page(1, "");
    assert_eq!(town.ask(stranger, OpenIslands {}), Err(Why::NeedsLogin));
    let mut town = Town::new();
    let guest = town.page(1, "");
    assert_eq!(town.ask(guest, OtherPlayers {}), Err(Why::NeedsLogin));
}

#[test]
fn the_list_of_players_has_names_not_usernames_never_yourself_and_those_on_screen_first() {
    let mut town = Town::with_logins();
    let (me, ana, zed) = (town.member(1, "Me"), town.member(2, "Ana"), town.member(3, "Zed"));
    let mut list = town.watch(me.page, OtherPlayers {});
    town.hears(&mut list, |list| rows(list) == [("Ana★", true), ("Zed★", true)]);
    town.ask(ana.page, OnScreen { on: false }).unwrap();
    town.hears(&mut list, |list| rows(list) == [("Zed★", true), ("Ana★", false)]);
    town.close(zed.page);
    town.hears(&mut list, |list| rows(list) == [("Ana★", false), ("Zed★", false)]);
    town.ask(ana.page, BeListed { on: false }).unwrap();
    town.hears(&mut list, |list| rows(list) == [("Zed★", false)]);
    town.ask(ana.page, BeListed { on: true }).unwrap();
    town.ask(ana.page, SharedProfile { name: Some("Zed★".into()), ..Default::default() }).unwrap();
    town.hears(&mut list, |list| rows(list) == [("Zed★", false), ("Zed★", false)]);
}

#[test]
fn an_invitation_reaches_each_page_of_the_friend_that_is_on_screen_from_who_the_keeper_knows_sent_it() {
    let mut town = Town::with_logins();
    let (minji, theo, noa) = (town.member(1, "Minji"), town.member(2, "Theo"), town.member(3, "Noa"));
    let (shown, hidden) = (town.another_device(4, "Theo"), town.another_device(5, "Theo"));
    town.ask(shown.page, OnScreen { on: true }).unwrap();
    town.ask(hidden.page, OnScreen { on: false }).unwrap();
    let mut inboxes = [theo, shown].map(|member| town.watch(member.page, MyInvitations {}));
    town.ask(minji.page, invite(theo)).unwrap();
    for inbox in &mut inboxes {
        let got = town.hears(inbox, |inbox| inbox.invitations.len() == 1).invitations.remove(0);
        assert_eq!((got.from, got.name.as_str(), got.island_name.as_str()), (minji.id, "Minji★", "Otter Cove"));
    }
    for other in [hidden, noa, minji] {
        assert!(town.ask(other.page, MyInvitations {}).unwrap().invitations.is_empty());
    }
}

#[test]
fn an_invitation_goes_not_too_often_and_never_to_one_who_is_away_or_off_the_list() {
    let mut town = Town::with_logins();
    let (minji, theo) = (town.member(1, "Minji"), town.member(2, "Theo"));
    town.ask(minji.page, invite(theo)).unwrap();
    assert_eq!(town.ask(minji.page, invite(theo)), Err(Why::TooOften));
    town.config.clock.skip(Millis(20_000));
    town.ask(theo.page, BeListed { on: false }).unwrap();
    assert_eq!(town.ask(minji.page, invite(theo)), Err(Why::NotPlaying));
    town.ask(theo.page, BeListed { on: true }).unwrap();
    town.ask(theo.page, OnScreen { on: false }).unwrap();
    assert_eq!(town.ask(minji.page, invite(theo)), Err(Why::NotPlaying));
    town.ask(theo.page, OnScreen { on: true }).unwrap();
    town.ask(minji.page, invite(theo)).unwrap();
}

#[test]
fn a_blocked_player_cannot_see_invite_or_visit_the_one_who_blocked_them_until_unblocked() {
    let mut town = Town::with_logins();
    let (minji, theo) = (town.member(1, "Minji"), town.member(2, "Theo"));
    let code = open(&mut town, minji.page, "Mine", 1).code;
    town.ask(minji.page, Block { player: theo.id, on: true }).unwrap();
    assert!(town.ask(minji.page, OtherPlayers {}).unwrap().players[0].blocked);
    assert!(town.ask(theo.page, OtherPlayers {}).unwrap().players.is_empty());
    assert!(town.ask(theo.page, OpenIslands {}).unwrap().islands.is_empty());
    assert_eq!(town.ask(theo.page, invite(minji)), Err(Why::NotPlaying));
    town.ask(theo.page, Block { player: minji.id, on: false }).unwrap();
    assert_eq!(town.visit(theo.page, code), Err(VisitError::NoSuchIsland));
    town.ask(minji.page, Block { player: theo.id, on: false }).unwrap();
    town.visit(theo.page, code).unwrap();
}
