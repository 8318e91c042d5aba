//! One host at a time for each instance.

use isles_signaling::errands::company::{ListIsland, Listing, OpenIslands};
use isles_signaling::errands::copies::KeepCopy;
use isles_wire::SealKey;

use super::*;

#[test]
fn the_first_in_hosts_the_next_visits_and_the_heir_takes_over_with_the_save() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    town.close(mina.page);
    let mut first = town.hosting(theo.page, COVE, None);
    let entry = town.enter(ana.page, COVE, None).unwrap();
    assert_eq!(entry, Entry { tenure: None, ..first.entry.clone() });
    town.visit(ana.page, entry.code).unwrap();
    let heir =
        town.event(theo.page, |it| if let NetEvent::GuestArrived { page, .. } = it { Some(*page) } else { None });
    town.client(theo.page).name_heir(Some(heir));
    town.expect(theo.page, NetEvent::HeirNamed(Some(heir)));
    town.keep(&mut first, &[(ana.id, holding(1))]).unwrap();

    town.client(theo.page).leave();
    let (tenure, will_key) = town.search(ana.page, first.tenure).unwrap();
    let mut second = Hosted { page: ana.page, entry, tenure, revision: first.revision };
    assert_eq!((will_key, town.pocket(&second, ana.id)), (first.tenure.key, holding(1)));
    assert_eq!(town.keep(&mut first, &[(ana.id, holding(9))]), Err(Why::GrantLost));
    town.keep(&mut second, &[(ana.id, holding(2))]).unwrap();

    town.restart_keeper();
    assert_eq!((town.tenure(ana.page), town.pocket(&second, ana.id)), (tenure, holding(2)));
}

#[test]
fn nobody_else_is_granted_an_instance_while_its_first_host_is_getting_ready() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let wish = Enter { world: COVE, instance: None };
    let first = town.ask(mina.page, wish).unwrap();
    assert_eq!((town.ask(theo.page, wish), town.saves(theo.page)), (Err(Why::Busy), vec![]));
    town.config.clock.skip(Millis(8_000));
    assert!(town.ask(theo.page, wish).unwrap().tenure.is_some());
    town.client(mina.page).host_under(first.instance.island(), first.tenure.unwrap());
    town.expect(mina.page, NetEvent::Elsewhere { code: first.code });
}

#[test]
fn a_host_that_enters_again_is_granted_afresh_and_one_that_has_gone_holds_nobody_up() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let (first, second) = (town.hosting(mina.page, COVE, None), town.hosting(mina.page, COVE, None));
    assert!(second.tenure.epoch > first.tenure.epoch);
    let mut crowd = town.watch(theo.page, AboutWorld { world: COVE });
    town.close(mina.page);
    town.hears(&mut crowd, |about| about.card.players == 0);
    assert!(town.ask(theo.page, Enter { world: COVE, instance: None }).unwrap().tenure.is_some());
}

#[test]
fn a_solo_save_is_one_players_alone_and_goes_to_their_newest_page() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    let (mut laptop, hers) = (town.hosting(theo.page, COVE, None), town.hosting(mina.page, COVE, None));
    assert_ne!(laptop.entry.instance, hers.entry.instance);
    assert_eq!((laptop.entry.is_author, hers.entry.is_author), (false, true));
    let (instance, tablet) = (laptop.entry.instance, town.another_device(7, "Theo").page);
    for page in [mina.page, tablet] {
        assert_eq!(town.visit(page, laptop.entry.code), Err(VisitError::NoSuchIsland));
    }
    assert_eq!(town.enter(mina.page, COVE, Some(instance)).unwrap().instance, hers.entry.instance);
    assert_eq!(town.ask(mina.page, DeleteInstance { world: COVE, instance }), Err(Why::InstanceGone));

    assert!(town.ask(tablet, Enter { world: COVE, instance: None }).unwrap().tenure.is_some());
    assert_eq!(town.keep(&mut laptop, &[]), Err(Why::GrantLost));
}

#[test]
fn only_the_present_grant_saves_and_it_still_does_after_the_goodbye() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let other = town.add_instance(mina.page, COVE, "Second");
    let (mut host, elsewhere) = (town.hosting(mina.page, COVE, None), town.hosting(theo.page, COVE, Some(other)));
    let forged = Tenure { key: SealKey([9; 16]), ..host.tenure };
    for (page, tenure) in [(mina.page, forged), (mina.page, elsewhere.tenure), (theo.page, host.tenure)] {
        assert_eq!(
            town.keep(&mut Hosted { page, tenure, entry: host.entry.clone(), revision: 5 }, &[]),
            Err(Why::GrantLost)
        );
        assert_eq!(town.ask(page, FetchSave { instance: host.entry.instance, tenure }), Err(Why::GrantLost));
    }
    town.go_out(mina.page);
    [host.page] = town.next_day([(1, mina)]);
    town.keep(&mut host, &[(mina.id, holding(1))]).unwrap();
    assert_eq!(town.pocket(&host, mina.id), holding(1));
}

#[test]
fn an_instance_is_neither_on_the_open_list_nor_anybodys_island() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let Hosted { entry, tenure, .. } = town.hosting(mina.page, COVE, None);
    let listing = Listing {
        code: entry.code,
        name: "Otter Cove".into(),
        kind: String::new(),
        players: 1,
        most_players: 2,
        has_passcode: false,
        quest: None,
        stage: None,
    };
    town.ask(mina.page, ListIsland { listing: Some(listing) }).unwrap();
    assert_eq!(town.ask(theo.page, OpenIslands {}).unwrap().islands, []);
    let island = entry.instance.island();
    let copy = KeepCopy { island, name: String::new(), side: 128, picture_bytes: 0, minded: Some(tenure) };
    assert_eq!(town.ask_with(mina.page, copy, island_file(&[(1, 1)], b"")).err(), Some(Why::NotFound));
}

#[test]
fn those_inside_hear_at_once_of_a_new_version_and_keep_their_progress() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(theo.page, COVE, None);
    town.keep(&mut host, &[(theo.id, holding(3))]).unwrap();
    let mut news = town.watch(theo.page, InstanceNews { instance: host.entry.instance });
    town.hears(&mut news, |bulletin| bulletin.version == Version(1));
    town.publish(mina.page, COVE, manifest("Better Cove", &[]), b"castle");
    town.hears(&mut news, |bulletin| bulletin.version == Version(2));
    assert_eq!(town.pocket(&host, theo.id), holding(3));
}
