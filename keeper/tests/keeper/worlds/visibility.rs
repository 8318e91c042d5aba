//! Who may find a world, and enter it.

use isles_keeper::limits;
use isles_signaling::errands::company::{Block, OpenIslands};
use isles_wire::ShareKey;
use isles_wire::net::Finding;

use super::*;

/// How every errand that leads into the world answers.
fn door(town: &mut Town, page: Player, world: WorldId) -> Result<(), Why> {
    let answers = [
        town.ask(page, AboutWorld { world }).map(drop),
        town.ask(page, WorldPicture { world, is_cover: false }).map(drop),
        town.ask(page, FetchVersion { world }).map(drop),
        town.enter(page, world, None).map(drop),
    ];
    town.go_out(page);
    assert_eq!(answers, [answers[0]; 4]);
    answers[0]
}

#[test]
fn only_a_public_world_is_listed_and_open_to_all_and_its_author_can_always_enter() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    for visibility in [Visibility::Private, Visibility::Public, Visibility::Unlisted] {
        town.set(mina.page, COVE, seen(visibility, SOLO));
        let expected =
            if visibility == Visibility::Public { (vec![COVE], Ok(())) } else { (vec![], Err(Why::NotFound)) };
        assert_eq!((town.wild(theo.page), door(&mut town, theo.page, COVE)), expected);
        assert_eq!(door(&mut town, mina.page, COVE), Ok(()));
    }
}

#[test]
fn a_world_that_has_never_been_published_is_never_listed() {
    let (mut town, [mina, theo]) = friends();
    let draft = town.draft(mina.page, COVE, manifest("Otter Cove", &[]), b"sand").unwrap();
    town.set(mina.page, COVE, SOLO);
    assert_eq!((town.wild(theo.page), door(&mut town, theo.page, COVE)), (vec![], Err(Why::NotFound)));
    let mut wild = town.watch(theo.page, WildWorlds {});
    town.hears(&mut wild, |list| list.worlds.is_empty());
    town.ask(mina.page, Publish { world: COVE, draft }).unwrap();
    town.hears(&mut wild, |list| list.worlds.len() == 1);
}

#[test]
fn the_share_link_opens_even_a_private_world_until_it_is_reset() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, seen(Visibility::Private, SOLO), &[]);
    let key = town.own(mina.page, COVE).unwrap().key;
    assert_eq!(town.ask(theo.page, ShowKey { world: COVE, key: ShareKey([0; 16]) }), Err(Why::NotFound));
    assert_eq!(door(&mut town, theo.page, COVE), Err(Why::NotFound));
    town.ask(theo.page, ShowKey { world: COVE, key }).unwrap();

    let [mina, theo] = town.next_day([(1, mina), (2, theo)]);
    assert_eq!(door(&mut town, theo, COVE), Ok(()));
    town.ask(mina, ResetLink { world: COVE }).unwrap();
    assert_eq!(door(&mut town, theo, COVE), Err(Why::NotFound));
    assert_eq!(town.ask(theo, ShowKey { world: COVE, key }), Err(Why::NotFound));
    assert!(!town.ask(theo, MySaves {}).unwrap().saves[0].can_continue);
    town.follow_link(theo, mina, COVE);
    assert_eq!(door(&mut town, theo, COVE), Ok(()));
}

#[test]
fn a_worlds_page_gives_its_key_only_to_those_who_have_it_already() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    town.follow_link(theo.page, mina.page, COVE);
    let key = town.own(mina.page, COVE).map(|own| own.key);
    assert_eq!(
        [mina, theo, ana].map(|it| town.ask(it.page, AboutWorld { world: COVE }).unwrap().key),
        [key, key, None]
    );
}

#[test]
fn a_link_admits_a_guest_with_no_login_to_that_one_world_and_to_nothing_else() {
    let (mut town, [mina]) = friends();
    town.make_world(mina.page, COVE, seen(Visibility::Private, FOR_TWO), &[]);
    town.make_world(mina.page, PEAK, FOR_TWO, &[]);
    let (first, second) = (town.page(8, "Zed"), town.page(9, "Your friend Mina"));
    assert_eq!(door(&mut town, first, COVE), Err(Why::NeedsLogin));
    [first, second].into_iter().for_each(|guest| town.follow_link(guest, mina.page, COVE));
    assert_eq!(door(&mut town, first, PEAK), Err(Why::NeedsLogin));

    let mut host = town.hosting(first, COVE, None);
    let entry = town.enter(second, COVE, None).unwrap();
    town.visit(second, entry.code).unwrap();
    let (player, name) = town.event(first, |event| match event {
        NetEvent::GuestArrived { player, name, .. } => Some((*player, name.clone())),
        _ => None,
    });
    assert_eq!(name, format!("Guest·{}", player.to_string()[..4].to_uppercase()));
    assert_eq!(entry.guest_name, Some(name));
    assert_eq!(town.search(second, host.tenure), Err(Finding::Open(host.tenure.epoch)));
    // The pockets of players who never came make this save bigger than any other errand of a stranger's.
    let padding = (PlayerId([0; 16]), Pocket { journal: vec!["x".repeat(limits::STRANGERS_BYTES)], ..holding(0) });
    town.keep(&mut host, &[(player, holding(2)), padding]).unwrap();
    assert_eq!(town.stored(&host).pockets, [(player, holding(2))]);

    let code = town.host(mina.page, ISLAND);
    assert_eq!(town.visit(second, code), Err(VisitError::NeedsLogin));
    town.client(second).host(ISLAND);
    town.expect(second, NetEvent::CodeLost);
    let refusals = [
        town.ask(second, WildWorlds {}).err(),
        town.ask(second, OpenIslands {}).err(),
        town.ask(second, MyWorlds {}).err(),
        town.upload(second, ISLAND, island_file(&[], b"")).err(),
    ];
    assert_eq!(refusals, [Some(Why::NeedsLogin); 4]);
}

#[test]
fn the_lock_on_everyone_keeps_guests_with_a_link_out_but_takes_their_last_save() {
    let (mut town, [mina]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    let guest = town.page(8, "Zed");
    town.follow_link(guest, mina.page, COVE);
    let mut host = town.hosting(guest, COVE, None);
    town.shell(&["lock"]).unwrap();
    town.config.clock.skip(limits::LOCK_WARNING);
    town.keep(&mut host, &[]).unwrap();
    assert_eq!(door(&mut town, guest, COVE), Err(Why::NeedsLogin));
    town.shell(&["unlock"]).unwrap();
    assert_eq!(door(&mut town, guest, COVE), Ok(()));
}

#[test]
fn one_link_lets_in_only_so_many_guests() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, seen(Visibility::Unlisted, SOLO), &[]);
    let key = town.own(mina.page, COVE).unwrap().key;
    for number in 0..=limits::GUESTS_BY_LINK {
        let guest = town.page(100 + number as u8, "Zed");
        let refusal = town.ask(guest, ShowKey { world: COVE, key }).err();
        assert_eq!(refusal, (number == limits::GUESTS_BY_LINK).then_some(Why::NoRoom));
        town.close(guest);
    }
    town.ask(theo.page, ShowKey { world: COVE, key }).unwrap();
}

#[test]
fn an_instances_code_is_no_way_round_the_door() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, seen(Visibility::Unlisted, FOR_TWO), &[]);
    town.follow_link(theo.page, mina.page, COVE);
    let host = town.hosting(mina.page, COVE, None);
    let (code, instance) = (host.entry.code, host.entry.instance);
    let is_kept_out = |town: &mut Town, page| {
        assert_eq!(town.visit(page, code), Err(VisitError::NoSuchIsland));
        assert_eq!(town.search(page, host.tenure), Err(Finding::Closed));
        assert_eq!(town.ask(page, BeInside { instance: Some(instance) }), Err(Why::InstanceGone));
        assert_eq!(town.ask(page, InstanceNews { instance }), Err(Why::InstanceGone));
        town.client(page).host(instance.island());
        town.expect(page, NetEvent::CodeLost);
    };
    is_kept_out(&mut town, ana.page);
    town.enter(theo.page, COVE, None).unwrap();
    town.visit(theo.page, code).unwrap();
    town.ask(mina.page, ResetLink { world: COVE }).unwrap();
    is_kept_out(&mut town, theo.page);
}

#[test]
fn a_host_who_has_been_shut_out_is_told_and_loses_the_instance_to_the_next_who_enters() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(theo.page, COVE, None);
    let mut news = town.watch(theo.page, InstanceNews { instance: host.entry.instance });
    town.hears(&mut news, |_| true);
    town.set(mina.page, COVE, seen(Visibility::Private, FOR_TWO));
    assert_eq!(town.during(news.next()), Err(Why::InstanceGone));
    town.keep(&mut host, &[(theo.id, holding(1))]).unwrap();
    let next = town.hosting(mina.page, COVE, None);
    assert_eq!((town.pocket(&next, theo.id), town.keep(&mut host, &[])), (holding(1), Err(Why::GrantLost)));
}

#[test]
fn a_block_hides_each_ones_worlds_and_keeps_the_two_out_of_one_instance() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    town.make_world(theo.page, PEAK, SOLO, &[]);
    town.follow_link(ana.page, theo.page, PEAK);
    town.ask(theo.page, Block { player: ana.id, on: true }).unwrap();
    assert_eq!((town.wild(ana.page), door(&mut town, ana.page, PEAK)), (vec![COVE], Err(Why::NotFound)));

    let first = town.placed(theo.page, COVE).unwrap();
    assert_eq!(town.enter(ana.page, COVE, Some(first)), Err(Why::Full));
    let second = town.add_instance(mina.page, COVE, "Second");
    assert_eq!(town.placed(ana.page, COVE), Ok(second));
}
