//! Carrying things from one world to another: never doubled, and never lost.

use super::*;

fn crossing(number: u32, to: WorldId, count: u32) -> Pocket {
    Pocket { crossing: Some(Crossing { number, to, things: shells(count) }), ..Pocket::default() }
}

/// Theo has gone from the solo Cove towards the Peak, with three shells.
fn on_the_way(peak: WorldSettings) -> (Town, [Member; 2], Hosted) {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[PEAK]);
    town.make_world(mina.page, PEAK, peak, &[]);
    let mut cove = town.hosting(theo.page, COVE, None);
    town.keep(&mut cove, &[(theo.id, holding(3))]).unwrap();
    town.keep(&mut cove, &[(theo.id, crossing(1, PEAK, 3))]).unwrap();
    (town, [mina, theo], cove)
}

#[test]
fn things_are_filed_once_wait_through_restarts_and_are_consumed_by_the_save_that_holds_them() {
    let (mut town, [_, theo], mut cove) = on_the_way(FOR_TWO);
    // Sent again; overtaken by a pocket from before the gate; and then crossed with once more.
    for pocket in [Pocket { read: vec![Id(1)], ..crossing(1, PEAK, 3) }, holding(3), crossing(1, PEAK, 3)] {
        town.keep(&mut cove, &[(theo.id, pocket)]).unwrap();
        assert_eq!(town.pocket(&cove, theo.id).bag, []);
    }
    let [page] = town.next_day([(2, theo)]);
    let peak = town.hosting(page, PEAK, None);
    assert_eq!((peak.entry.is_multiplayer, town.post(&peak)), (true, vec![shells(3)]));

    let [page] = town.next_day([(2, Member { page, ..theo })]);
    let mut peak = town.hosting(page, PEAK, None);
    town.keep(&mut peak, &[(theo.id, holding(0))]).unwrap();
    let [Transfer { id, player, .. }] = town.bulletin(&peak).post.transfers[..] else { panic!("one transfer") };
    town.keep(&mut peak, &[(player, Pocket { received: id, ..holding(3) })]).unwrap();
    town.keep(&mut peak, &[(player, holding(0))]).unwrap();
    assert_eq!((town.pocket(&peak, theo.id).bag, town.count_rows("transfers")), (shells(3), 0));
}

#[test]
fn a_host_hears_of_what_a_newcomer_brings_and_no_other_instance_does() {
    let (mut town, [mina, theo], _) = on_the_way(FOR_TWO);
    let host = town.hosting(mina.page, PEAK, None);
    let mut news = town.watch(mina.page, InstanceNews { instance: host.entry.instance });
    town.hears(&mut news, |bulletin| bulletin.post.transfers.is_empty());
    town.placed(theo.page, PEAK).unwrap();
    town.hears(&mut news, |bulletin| bulletin.post.transfers.len() == 1);
    let second = town.add_instance(mina.page, PEAK, "Second");
    let other = town.hosting(theo.page, PEAK, Some(second));
    assert_eq!((town.post(&host), town.post(&other)), (vec![shells(3)], vec![]));
}

#[test]
fn a_gate_is_connected_to_a_published_world_that_is_public_or_the_same_authors_and_never_to_a_private_one() {
    let (mut town, [mina, theo]) = friends();
    let [theirs, draft, missing] = [1, 2, 3].map(|number| WorldId([number; 16]));
    town.make_world(mina.page, COVE, SOLO, &[PEAK, theirs, draft, missing]);
    town.make_world(mina.page, PEAK, seen(Visibility::Unlisted, SOLO), &[]);
    town.make_world(theo.page, theirs, SOLO, &[]);
    town.draft(mina.page, draft, manifest("Soon", &[]), b"").unwrap();
    town.set(mina.page, draft, SOLO);
    let host = town.hosting(mina.page, COVE, None);
    assert_eq!(town.bulletin(&host).gates, [theirs, PEAK]);
    town.set(theo.page, theirs, seen(Visibility::Unlisted, SOLO));
    assert_eq!(town.bulletin(&host).gates, [PEAK]);
    for world in [COVE, PEAK] {
        town.set(mina.page, world, seen(Visibility::Private, SOLO));
        assert_eq!(town.bulletin(&host).gates, []);
        town.set(mina.page, world, SOLO);
    }
    town.ask(mina.page, DeleteWorld { world: PEAK }).unwrap();
    town.make_world(theo.page, PEAK, SOLO, &[]);
    assert_eq!(town.bulletin(&host).gates, []);
}

#[test]
fn a_gate_lets_a_player_into_an_unlisted_world_until_that_goes_private() {
    let (mut town, [mina, theo], _) = on_the_way(seen(Visibility::Unlisted, SOLO));
    town.ask(mina.page, ResetLink { world: PEAK }).unwrap();
    town.placed(theo.page, PEAK).unwrap();
    for visibility in [Visibility::Private, Visibility::Unlisted] {
        town.set(mina.page, PEAK, seen(visibility, SOLO));
        assert_eq!(town.placed(theo.page, PEAK), Err(Why::NotFound));
    }
}

#[test]
fn things_come_straight_back_from_a_gate_that_is_shut_and_for_a_guest_with_only_a_link() {
    let (mut town, [mina, theo], mut cove) = on_the_way(SOLO);
    let guest = town.page(8, "Zed");
    town.follow_link(guest, mina.page, COVE);
    let mut guests = town.hosting(guest, COVE, None);
    let id = isles_signaling::DeviceKey::from_seed([8; 32]).player();
    town.keep(&mut guests, &[(id, crossing(1, PEAK, 1))]).unwrap();
    assert_eq!((town.post(&guests), town.placed(guest, PEAK)), (vec![shells(1)], Err(Why::NeedsLogin)));

    town.set(mina.page, PEAK, seen(Visibility::Private, SOLO));
    town.keep(&mut cove, &[(theo.id, crossing(2, PEAK, 2))]).unwrap();
    assert_eq!((town.post(&cove), town.placed(theo.page, PEAK)), (vec![shells(2)], Err(Why::NotFound)));
}

#[test]
fn things_outlast_the_instance_and_the_world_that_they_were_bound_for() {
    let (mut town, [mina, theo], _) = on_the_way(FOR_TWO);
    let first = town.hosting(theo.page, PEAK, None);
    let before = town.bulletin(&first).post.transfers[0].id;
    town.add_instance(mina.page, PEAK, "Second");
    town.ask(mina.page, DeleteInstance { world: PEAK, instance: first.entry.instance }).unwrap();
    let second = town.hosting(theo.page, PEAK, None);
    assert!(town.bulletin(&second).post.transfers[0].id > before);

    town.ask(mina.page, DeleteWorld { world: PEAK }).unwrap();
    let cove = town.hosting(theo.page, COVE, None);
    assert_eq!(town.post(&cove), [shells(3)]);
}

#[test]
fn things_wait_for_a_world_that_is_open_and_come_home_from_one_that_has_been_closed() {
    let (mut town, [mina, theo], _) = on_the_way(SOLO);
    for (visibility, post) in [(Visibility::Public, vec![]), (Visibility::Private, vec![shells(3)])] {
        town.set(mina.page, PEAK, seen(visibility, SOLO));
        let cove = town.hosting(theo.page, COVE, None);
        assert_eq!(town.post(&cove), post);
    }
}

#[test]
fn deleting_ones_progress_takes_what_was_brought_from_other_worlds_too() {
    let (mut town, [_, theo], _) = on_the_way(FOR_TWO);
    let instance = town.placed(theo.page, PEAK).unwrap();
    town.ask(theo.page, DeleteSave { instance }).unwrap();
    let peak = town.hosting(theo.page, PEAK, None);
    assert!(town.post(&peak).is_empty());
}

#[test]
fn a_player_with_too_much_on_the_way_keeps_the_rest() {
    let (mut town, [_, theo], mut cove) = on_the_way(SOLO);
    let most = isles_keeper::limits::TRANSFERS;
    for number in 2..=most as u32 + 1 {
        town.keep(&mut cove, &[(theo.id, crossing(number, PEAK, 1))]).unwrap();
    }
    assert_eq!(town.post(&cove), [shells(1)]);
    let peak = town.hosting(theo.page, PEAK, None);
    assert_eq!(town.post(&peak).len(), most);
}
