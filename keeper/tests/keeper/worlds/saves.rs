//! Keeping saves, listing them, and deleting them.

use super::*;

#[test]
fn a_save_is_kept_whole_through_a_restart() {
    let (mut town, [mina]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    let mut host = town.hosting(mina.page, COVE, None);
    let pocket = Pocket {
        stood: Some((Id(1), Place { at: [4, 5, 6], ..Place::default() })),
        variables: vec![(Id(2), -3)],
        journal: vec!["I found a shell".into()],
        read: vec![Id(4)],
        ..holding(1)
    };
    town.keep(&mut host, &[(mina.id, pocket.clone())]).unwrap();
    let [page] = town.next_day([(1, mina)]);
    let host = town.hosting(page, COVE, None);
    let Save { revision, commons, pockets } = town.stored(&host);
    assert_eq!((revision, commons.collected, pockets), (Revision(1), vec![Id(7)], vec![(mina.id, pocket)]));
}

#[test]
fn a_save_changes_only_what_is_newer_and_only_for_those_who_have_entered() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(mina.page, COVE, None);
    town.enter(theo.page, COVE, None).unwrap();
    town.keep(&mut host, &[mina, theo, ana].map(|it| (it.id, holding(1)))).unwrap();
    town.keep(&mut host, &[(mina.id, holding(2))]).unwrap();
    for earlier in [0, 1] {
        host.revision = earlier;
        town.keep(&mut host, &[(mina.id, holding(9))]).unwrap();
    }
    assert_eq!([mina, theo, ana].map(|it| town.pocket(&host, it.id)), [holding(2), holding(1), Pocket::default()]);
}

#[test]
fn a_save_that_is_refused_changes_nothing() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(mina.page, COVE, None);
    town.enter(theo.page, COVE, None).unwrap();
    let huge = Pocket { journal: vec!["x".repeat(isles_keeper::limits::POCKET_BYTES)], ..holding(1) };
    assert_eq!(town.keep(&mut host, &[(mina.id, holding(1)), (theo.id, huge)]), Err(Why::TooBig));
    assert_eq!(town.keep(&mut host, &[(mina.id, holding(1)), (mina.id, holding(2))]), Err(Why::Malformed));
    host.revision = u64::MAX - 1;
    assert_eq!(town.keep(&mut host, &[]), Err(Why::Malformed));
    assert_eq!(town.stored(&host), Save::default());
}

#[test]
fn the_saves_page_has_every_world_with_the_last_visited_first() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    town.make_world(mina.page, PEAK, SOLO, &[]);
    let [cove, peak] = [COVE, PEAK].map(|world| town.placed(theo.page, world).unwrap());
    let rows = town.ask(theo.page, MySaves {}).unwrap().saves;
    let listed: Vec<_> = rows.iter().map(|row| (row.card.world, row.instance_name.as_deref())).collect();
    assert_eq!(listed, [(PEAK, None), (COVE, Some("#1"))]);
    town.placed(theo.page, COVE).unwrap();
    assert_eq!((town.saves(theo.page), town.saves(mina.page)), (vec![cove, peak], vec![]));
    assert_eq!(town.ask(mina.page, DeleteSave { instance: peak }), Err(Why::NotFound));
}

#[test]
fn deleting_a_solo_save_puts_the_world_back_as_it_began() {
    let (mut town, [mina]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    let mut host = town.hosting(mina.page, COVE, None);
    town.keep(&mut host, &[(mina.id, holding(3))]).unwrap();
    town.ask(mina.page, DeleteSave { instance: host.entry.instance }).unwrap();
    assert_eq!((town.keep(&mut host, &[]), town.saves(mina.page)), (Err(Why::InstanceGone), vec![]));
    let again = town.hosting(mina.page, COVE, None);
    assert_eq!(town.stored(&again), Save::default());
}

#[test]
fn deleting_a_multiplayer_save_takes_only_ones_own_progress_and_no_host_brings_it_back() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(mina.page, COVE, None);
    let instance = town.placed(theo.page, COVE).unwrap();
    let pockets = [(mina.id, holding(1)), (theo.id, holding(2))];
    town.keep(&mut host, &pockets).unwrap();
    town.go_out(theo.page);
    let mut news = town.watch(mina.page, InstanceNews { instance });
    town.hears(&mut news, |bulletin| bulletin.post.lives.is_empty());

    town.ask(theo.page, DeleteSave { instance }).unwrap();
    town.hears(&mut news, |bulletin| bulletin.post.lives == [(theo.id, Life(1))]);
    assert_eq!(town.stored(&host).commons.collected, [Id(7)]);
    town.keep(&mut host, &pockets).unwrap();
    let reborn = Pocket { life: Life(1), ..Pocket::default() };
    assert_eq!([mina, theo].map(|it| town.pocket(&host, it.id)), [holding(1), reborn]);
    assert_eq!((town.saves(theo.page), town.ask(theo.page, AboutWorld { world: COVE }).unwrap().saved), (vec![], None));

    town.placed(theo.page, COVE).unwrap();
    town.keep(&mut host, &[(theo.id, Pocket { life: Life(1), ..holding(5) })]).unwrap();
    assert_eq!((town.pocket(&host, theo.id).bag, town.saves(theo.page)), (shells(5), vec![instance]));
}

#[test]
fn a_player_with_the_most_saves_enters_nowhere_new_until_they_delete_one() {
    let (mut town, [mina, theo]) = friends();
    let worlds = [1, 2, 3].map(|number| WorldId([number; 16]));
    let mut places = Vec::new();
    for world in worlds {
        town.make_world(mina.page, world, FOR_TWO, &[]);
        let room = NameInstance { world, instance: None, name: "Room".into() };
        town.ask_all((1, mina), &vec![room; isles_keeper::limits::SAVES / worlds.len()]);
        places.extend(town.instances(mina.page, world).into_iter().map(|it| Enter { world, instance: Some(it) }));
    }
    let (within, [beyond]) = places.split_at(isles_keeper::limits::SAVES) else { panic!("one too many") };
    town.ask_all((2, theo), within);
    assert_eq!(town.ask(theo.page, *beyond), Err(Why::NoRoom));
    let instance = town.placed(theo.page, worlds[0]).unwrap();
    town.ask(theo.page, DeleteSave { instance }).unwrap();
    town.ask(theo.page, *beyond).unwrap();
}
