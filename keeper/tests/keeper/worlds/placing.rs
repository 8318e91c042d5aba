//! Which instance a player is put into.

use super::*;

#[test]
fn a_new_player_goes_where_there_is_company_and_room_and_no_instance_is_ever_made_for_them() {
    let (mut town, [mina, theo, ana, ben, cleo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let (first, second) = (town.instances(mina.page, COVE)[0], town.add_instance(mina.page, COVE, "Second"));
    town.enter(mina.page, COVE, Some(second)).unwrap();
    let places = [theo, ana, ben, cleo].map(|it| town.placed(it.page, COVE));
    assert_eq!(places, [Ok(second), Ok(first), Ok(first), Err(Why::Full)]);

    let mut picker = town.watch(cleo.page, AboutWorld { world: COVE });
    let full = town.hears(&mut picker, |_| true);
    assert_eq!(full.instances.iter().map(|row| (row.players, row.is_full)).collect::<Vec<_>>(), [(2, true); 2]);
    assert_eq!((full.card.players, full.saved), (4, None));
    town.close(theo.page);
    town.hears(&mut picker, |about| !about.instances[1].is_full);
    assert_eq!(town.placed(cleo.page, COVE), Ok(second));
}

#[test]
fn a_player_returns_to_where_their_save_lives_and_is_never_put_elsewhere_unasked() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let (first, second) = (town.instances(mina.page, COVE)[0], town.add_instance(mina.page, COVE, "Second"));
    town.enter(theo.page, COVE, Some(second)).unwrap();

    let [mina, theo, ana] = town.next_day([(1, mina), (2, theo), (3, ana)]);
    assert_eq!((town.placed(mina, COVE), town.placed(theo, COVE)), (Ok(first), Ok(second)));
    town.go_out(theo);
    [mina, ana].into_iter().for_each(|page| _ = town.enter(page, COVE, Some(second)).unwrap());
    assert_eq!(town.placed(theo, COVE), Err(Why::Full));
    assert_eq!(town.enter(theo, COVE, Some(first)).unwrap().instance, first);
    assert_eq!(town.ask(theo, AboutWorld { world: COVE }).unwrap().saved, Some(first));
    assert_eq!(town.saves(theo), [first, second]);
}

#[test]
fn of_two_who_ask_at_once_for_the_last_place_one_has_it() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    town.enter(mina.page, COVE, None).unwrap();
    // The host has then just answered, so neither is told to wait.
    town.enter(theo.page, COVE, None).unwrap();
    town.go_out(theo.page);
    let asking = [theo, ana].map(|it| town.client(it.page).ask(&Enter { world: COVE, instance: None }, vec![]));
    let mut answers = asking.map(|mut answer| town.during(answer.next()).map(drop));
    for (answer, member) in answers.iter_mut().zip([theo, ana]).filter(|(answer, _)| **answer == Err(Why::Busy)) {
        *answer = town.placed(member.page, COVE).map(drop);
    }
    assert!(answers.contains(&Ok(())) && answers.contains(&Err(Why::Full)), "{answers:?}");
}

#[test]
fn a_second_device_needs_no_second_place_and_one_who_has_left_cannot_slip_back_into_a_full_instance() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let Entry { instance, code, .. } = town.enter(mina.page, COVE, None).unwrap();
    town.enter(ana.page, COVE, None).unwrap();
    town.go_out(ana.page);
    let tablet = town.another_device(7, "Theo");
    assert_eq!([theo, tablet].map(|it| town.placed(it.page, COVE)), [Ok(instance); 2]);
    assert_eq!(town.ask(ana.page, BeInside { instance: Some(instance) }), Err(Why::Full));
    assert_eq!(town.visit(ana.page, code), Err(VisitError::Busy));
}

#[test]
fn pages_that_say_again_where_they_are_hold_their_places_after_a_restart() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let [instance, _] = [mina, theo].map(|it| town.placed(it.page, COVE).ok());
    [mina, theo, ana].into_iter().for_each(|it| town.expect(it.page, NetEvent::Keeper(KeeperState::Here)));
    town.restart_keeper();
    [mina, theo, ana].into_iter().for_each(|it| town.expect(it.page, NetEvent::Keeper(KeeperState::Here)));
    [mina, theo].into_iter().for_each(|it| _ = town.ask(it.page, BeInside { instance }).unwrap());
    assert_eq!(town.placed(ana.page, COVE), Err(Why::Full));
}

#[test]
fn a_deleted_instance_takes_everyones_progress_and_without_any_nobody_can_enter() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let mut host = town.hosting(theo.page, COVE, None);
    let instance = host.entry.instance;
    town.keep(&mut host, &[(theo.id, holding(3))]).unwrap();
    let mut news = town.watch(theo.page, InstanceNews { instance });
    town.hears(&mut news, |_| true);

    town.ask(mina.page, DeleteInstance { world: COVE, instance }).unwrap();
    assert_eq!((town.during(news.next()), town.saves(theo.page)), (Err(Why::InstanceGone), vec![]));
    assert_eq!(town.enter(theo.page, COVE, Some(instance)), Err(Why::InstanceGone));
    assert_eq!(town.placed(theo.page, COVE), Err(Why::NoInstance));
    town.client(theo.page).host_under(instance.island(), host.tenure);
    town.expect(theo.page, NetEvent::CodeLost);
    assert_eq!(town.count_rows("codes"), 0);
}

#[test]
fn an_instance_takes_no_newcomer_once_it_holds_the_progress_of_a_hundred() {
    let mut town = Town::new();
    town.config.clock.skip(Millis(10_000));
    let mina = town.page(1, "Mina");
    town.make_world(mina, COVE, FOR_TWO, &[]);
    town.placed(mina, COVE).unwrap();
    for number in 1..=limits::SAVERS {
        let guest = town.page(100 + number as u8, "Zed");
        assert_eq!(town.placed(guest, COVE).err(), (number == limits::SAVERS).then_some(Why::Full));
        town.go_out(guest);
        town.close(guest);
    }
    let earlier = town.page(101, "Zed");
    town.placed(earlier, COVE).unwrap();
}

#[test]
fn switching_the_type_keeps_both_kinds_of_save() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    for (settings, count) in [(SOLO, 1), (FOR_TWO, 2)] {
        town.set(mina.page, COVE, settings);
        let mut host = town.hosting(theo.page, COVE, None);
        assert_eq!((host.entry.is_multiplayer, town.stored(&host)), (settings.is_multiplayer, Save::default()));
        town.keep(&mut host, &[(theo.id, holding(count))]).unwrap();
    }
    for (settings, count) in [(SOLO, 1), (FOR_TWO, 2)] {
        town.set(mina.page, COVE, settings);
        let host = town.hosting(theo.page, COVE, None);
        assert_eq!((town.pocket(&host, theo.id), town.bulletin(&host).max_users), (holding(count), count as u8));
        let saves = town.ask(theo.page, MySaves {}).unwrap().saves;
        assert_eq!(saves.iter().map(|save| save.can_continue).collect::<Vec<_>>(), [true, false]);
    }
}
