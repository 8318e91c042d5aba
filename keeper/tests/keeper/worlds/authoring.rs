//! Drafts, versions, pictures, settings and the list of instances.

use isles_keeper::limits;

use super::*;
use crate::recovery::noise;

fn cells(packed: &[u8]) -> Vec<u8> {
    isles_save::read(&scenes::unpack(packed).unwrap()[0]).unwrap().remove(0).bytes
}

#[test]
fn a_new_world_is_a_solo_private_draft_that_only_its_author_sees() {
    let (mut town, [mina, theo]) = friends();
    let draft = town.draft(mina.page, COVE, manifest("Otter Cove", &[]), b"sand").unwrap();
    let own = town.own(mina.page, COVE).unwrap();
    assert_eq!(own.settings, WorldSettings { is_multiplayer: false, max_users: 4, visibility: Visibility::Private });
    assert_eq!((own.card.version, own.is_published, own.card.author.as_str()), (None, false, "Mina★"));
    assert_eq!(town.enter(mina.page, COVE, None), Err(Why::NotFound));

    let (world, instance) = (COVE, town.instances(mina.page, COVE)[0]);
    let refusals = [
        town.draft(theo.page, world, manifest("Mine now", &[]), b"").err(),
        town.ask(theo.page, FetchDraft { world }).err(),
        town.ask(theo.page, Publish { world, draft }).err(),
        town.ask(theo.page, SetWorld { world, settings: SOLO }).err(),
        town.ask(theo.page, SetCover { world }).err(),
        town.ask(theo.page, ResetLink { world }).err(),
        town.ask(theo.page, AllInstances { world }).err(),
        town.ask(theo.page, NameInstance { world, instance: None, name: "Mine".into() }).err(),
        town.ask(theo.page, DeleteInstance { world, instance }).err(),
        town.ask(theo.page, DeleteWorld { world }).err(),
        town.ask(theo.page, ShowKey { world, key: own.key }).err(),
    ];
    assert_eq!(refusals, [Some(Why::NotFound); 11]);
    assert_eq!(town.own(mina.page, COVE), Some(own));
}

#[test]
fn publishing_appends_a_version_and_the_draft_goes_on_by_itself() {
    let (mut town, [mina]) = friends();
    assert_eq!(town.publish(mina.page, COVE, manifest("First", &[]), b"sand"), Version(1));
    assert!(town.own(mina.page, COVE).unwrap().is_published);
    let draft = town.draft(mina.page, COVE, manifest("Second", &[]), b"castle").unwrap();

    let [mina] = town.next_day([(1, mina)]);
    let (played, files) = town.ask_with(mina, FetchVersion { world: COVE }, vec![]).unwrap();
    assert_eq!((played.version, played.manifest.name.as_str(), cells(&files)), (Version(1), "First", b"sand".into()));
    let (edited, files) = town.ask_with(mina, FetchDraft { world: COVE }, vec![]).unwrap();
    assert_eq!((edited, cells(&files)), (Draft { draft, manifest: manifest("Second", &[]) }, b"castle".into()));
    assert!(!town.own(mina, COVE).unwrap().is_published);
    assert_eq!(town.ask(mina, Publish { world: COVE, draft }).unwrap().version, Version(2));
    assert_eq!(town.ask(mina, FetchVersion { world: COVE }).unwrap().manifest.name, "Second");
}

#[test]
fn a_draft_from_a_page_that_is_behind_is_refused_but_one_that_is_sent_twice_is_not() {
    let (mut town, [mina]) = friends();
    let first = town.draft(mina.page, COVE, manifest("First", &[]), b"sand").unwrap();
    let second = town.draft(mina.page, COVE, manifest("Second", &[]), b"sand").unwrap();
    let mut save = |name| {
        let draft = SaveDraft { world: COVE, after: first, manifest: manifest(name, &[]) };
        town.ask_with(mina.page, draft, scenes::pack(&[island_file(&[], b"sand")])).map(|(saved, _)| saved.draft)
    };
    assert_eq!((save("Stale"), save("Second")), (Err(Why::DraftChanged), Ok(second)));
    assert_eq!(town.ask(mina.page, Publish { world: COVE, draft: first }), Err(Why::DraftChanged));
    assert_eq!(town.own(mina.page, COVE).unwrap().card.name, "Second");
}

#[test]
fn a_draft_may_have_faults_but_a_version_may_not_and_neither_may_be_junk() {
    let (mut town, [mina]) = friends();
    let draft = town.draft(mina.page, COVE, manifest("", &[]), b"sand").unwrap();
    assert_eq!(town.ask(mina.page, Publish { world: COVE, draft }), Err(Why::DraftFaulty));
    assert_eq!(town.draft(mina.page, COVE, manifest(&"x".repeat(500), &[]), b""), Err(Why::TooBig));
    assert_eq!(town.draft(mina.page, COVE, manifest("Big", &[]), &noise(1, 3 << 20)), Err(Why::TooBig));
    let mut save = |files: &[Vec<u8>]| {
        let draft = SaveDraft { world: PEAK, after: DraftNumber(0), manifest: manifest("Peak", &[]) };
        town.ask_with(mina.page, draft, scenes::pack(files)).err()
    };
    assert_eq!(save(&[]), Some(Why::Malformed));
    assert_eq!(save(&[b"Dear diary".into()]), Some(Why::NotAnIsland));
    assert_eq!(save(&[isles_save::write(&[])]), Some(Why::DamagedIsland));
    assert_eq!(town.own(mina.page, PEAK), None);
}

#[test]
fn versions_share_a_scene_that_has_not_changed_and_hold_nothing_private() {
    let (mut town, [mina]) = friends();
    for name in ["One", "Two", "Three"] {
        town.publish(mina.page, COVE, manifest(name, &[]), b"sand");
    }
    assert_eq!(town.count_rows("scene_files"), 1);
    for cells in [b"moat", b"keep"] {
        town.draft(mina.page, COVE, manifest("Four", &[]), cells).unwrap();
    }
    assert_eq!(town.count_rows("scene_files"), 2);
    let packed = town.ask_with(mina.page, FetchVersion { world: COVE }, vec![]).unwrap().1;
    let sections = isles_save::read(&scenes::unpack(&packed).unwrap()[0]).unwrap();
    assert_eq!(sections.iter().map(|section| &section.name).collect::<Vec<_>>(), ["cells", "about"]);
}

#[test]
fn a_card_has_the_published_name_masked_a_screenshot_and_any_cover() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    town.publish(mina.page, COVE, Manifest { about: "A  shit\nplace".into(), ..manifest(" Shit Cove", &[]) }, b"sand");
    town.draft(mina.page, COVE, manifest("A secret", &[]), b"sand").unwrap();
    let card = |town: &mut Town| town.ask(theo.page, WildWorlds {}).unwrap().worlds.remove(0);
    let picture = |town: &mut Town, is_cover| {
        town.ask_with(theo.page, WorldPicture { world: COVE, is_cover }, vec![]).map(|(_, bytes)| bytes)
    };
    let WorldCard { name, about, cover, .. } = card(&mut town);
    assert_eq!((name.as_str(), about.as_str(), cover), ("**** Cove", "A **** place", None));
    assert_eq!((picture(&mut town, false), picture(&mut town, true)), (Ok(JPEG.into()), Err(Why::NotFound)));

    let cover = [&JPEG[..JPEG.len() - 2], &[0, 0xFF, 0xD9]].concat();
    let set = |town: &mut Town, bytes: &[u8]| town.ask_with(mina.page, SetCover { world: COVE }, bytes.into()).err();
    assert_eq!(set(&mut town, b"<svg/>"), Some(Why::Malformed));
    assert_eq!(set(&mut town, &vec![0; PICTURE_BYTES + 1]), Some(Why::TooBig));
    set(&mut town, JPEG);
    let first = card(&mut town).cover;
    set(&mut town, &cover);
    assert!(first.is_some() && card(&mut town).cover != first);
    town.console().submit("/tv/image", &[]);
    assert_eq!(set(&mut town, JPEG), Some(Why::NotAllowed), "the admin has forbidden Image");
    assert_eq!(picture(&mut town, true), Ok(cover));
    set(&mut town, &[]);
    assert_eq!((card(&mut town).cover, picture(&mut town, true)), (None, Err(Why::NotFound)));
}

#[test]
fn max_users_runs_from_two_to_the_limit_that_the_admin_sets_for_the_author() {
    let (mut town, [mina]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let set = |town: &mut Town, max_users| {
        town.ask(mina.page, SetWorld { world: COVE, settings: WorldSettings { max_users, ..FOR_TWO } }).is_ok()
    };
    assert_eq!([1, 2, 4, 5].map(|users| set(&mut town, users)), [false, true, true, false]);
    assert!(town.shell(&["max-users", "Mina", "33"]).is_err());
    town.shell(&["max-users", "Mina", "12"]).unwrap();
    assert_eq!([13, 12].map(|users| set(&mut town, users)), [false, true]);

    let instance = town.placed(mina.page, COVE).unwrap();
    let mut news = town.watch(mina.page, InstanceNews { instance });
    town.hears(&mut news, |bulletin| bulletin.max_users == 12);
    town.console().act_on(mina.id, "max-users", &[("users", "3")]);
    town.hears(&mut news, |bulletin| bulletin.max_users == 3);
    let mine = town.ask(mina.page, MyWorlds {}).unwrap();
    assert_eq!((mine.most_users, mine.worlds[0].settings.max_users), (3, 3));
}

#[test]
fn the_editor_lists_every_instance_and_a_worlds_page_twenty_with_the_players_own_among_them() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let room = NameInstance { world: COVE, instance: None, name: "Room".into() };
    town.ask_all((1, mina), &vec![room.clone(); limits::INSTANCES - 1]);
    assert_eq!(town.ask(mina.page, room), Err(Why::NoRoom));
    let all = town.instances(mina.page, COVE);
    assert_eq!(all.len(), limits::INSTANCES);

    town.ask(mina.page, NameInstance { world: COVE, instance: Some(all[50]), name: " Attic ".into() }).unwrap();
    town.enter(theo.page, COVE, Some(all[50])).unwrap();
    town.go_out(theo.page);
    let shown = town.ask(theo.page, AboutWorld { world: COVE }).unwrap().instances;
    assert_eq!(shown.iter().map(|row| row.instance).collect::<Vec<_>>(), [&all[..19], &all[50..51]].concat());
    assert_eq!(shown[19].name, "Attic");
}

#[test]
fn worlds_are_held_to_their_number_and_to_the_keepers_room() {
    let (mut town, [mina]) = friends();
    let draft =
        |town: &mut Town, number, cells: &[u8]| town.draft(mina.page, WorldId([number; 16]), manifest("W", &[]), cells);
    (0..limits::WORLDS as u8).for_each(|number| _ = draft(&mut town, number, b"").unwrap());
    assert_eq!(draft(&mut town, 99, b""), Err(Why::NoRoom));
    town.shell(&["storage-limit", "1"]).unwrap();
    assert_eq!(draft(&mut town, 0, &noise(1, 1 << 20)), Err(Why::NoRoom));
    assert!(town.shell(&["status"]).unwrap().contains("A world or its save was refused"));
    town.ask(mina.page, DeleteWorld { world: WorldId([0; 16]) }).unwrap();
    draft(&mut town, 99, b"").unwrap();
}

#[test]
fn deleting_a_world_takes_its_versions_instances_saves_and_codes_and_moves_everyone_out() {
    let (mut town, [mina, theo, ana]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    town.enter(ana.page, COVE, None).unwrap();
    town.set(mina.page, COVE, FOR_TWO);
    let mut host = town.hosting(theo.page, COVE, None);
    let mut news = town.watch(theo.page, InstanceNews { instance: host.entry.instance });
    town.hears(&mut news, |_| true);

    town.ask(mina.page, DeleteWorld { world: COVE }).unwrap();
    assert_eq!(town.during(news.next()), Err(Why::InstanceGone));
    assert_eq!(town.keep(&mut host, &[]), Err(Why::InstanceGone));
    assert_eq!((town.wild(theo.page), town.saves(theo.page), town.saves(ana.page)), (vec![], vec![], vec![]));
    let tables = ["worlds", "editions", "scene_files", "world_pictures", "instances", "pockets", "codes"];
    assert_eq!(tables.map(|table| town.count_rows(table)), [0; 7]);
}
