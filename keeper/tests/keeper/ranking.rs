use isles_catalog::Count;
use isles_signaling::DeviceKey;
use isles_signaling::errands::logins::SharedProfile;
use isles_signaling::errands::ranking::{BeRanked, Ranking, RankingOf};
use isles_signaling::errands::{Done, Errand, Why};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::asking::{Member, PASSWORD, did};
use crate::town::{Player, Town};

fn of(board: &str) -> RankingOf {
    RankingOf { board: board.into() }
}

fn places(ranking: &Ranking) -> Vec<(u32, u64, bool)> {
    ranking.rows.iter().map(|row| (row.place, row.score, row.is_me)).collect()
}

fn scores(town: &mut Town, page: Player, board: &str) -> Vec<u64> {
    town.ask(page, of(board)).unwrap().rows.iter().map(|row| row.score).collect()
}

fn builder(town: &mut Town, device: u8, blocks: u64) -> Member {
    let member = town.member(device, &format!("kid{device}"));
    town.share(member.page, did("tablet", Count::BlocksPlaced, blocks));
    member
}

#[test]
fn anyone_sees_the_most_first_ties_sharing_a_place_and_nobody_who_did_none() {
    let mut town = Town::with_logins();
    for (device, blocks) in [(1, 20), (2, 50), (3, 20), (4, 0), (5, 7)] {
        builder(&mut town, device, blocks);
    }
    let stranger = town.page(9, "");
    let ranking = town.ask(stranger, of("blocks")).unwrap();
    assert_eq!(places(&ranking), [(1, 50, false), (2, 20, false), (2, 20, false), (4, 7, false)]);
    assert_eq!(ranking.rows[0].name, "kid2★");
    assert_eq!(town.ask(stranger, BeRanked { on: false }), Err(Why::NeedsLogin));
    assert_eq!(town.ask(stranger, of("naps")), Err(Why::NotFound));
}

#[test]
fn the_top_ten_are_followed_by_the_askers_own_place() {
    let mut town = Town::with_logins();
    let members: Vec<_> = (1..=13).map(|device| builder(&mut town, device, device.into())).collect();
    let seen = places(&town.ask(members[1].page, of("blocks")).unwrap());
    assert_eq!((seen.len(), seen[9], seen[10]), (11, (10, 4, false), (12, 2, true)));
    let seen = places(&town.ask(members[12].page, of("blocks")).unwrap());
    assert_eq!((seen.len(), seen[0]), (10, (1, 13, true)));
}

#[test]
fn made_up_stickers_silly_counts_the_nameless_and_guests_are_not_counted() {
    let mut town = Town::new();
    let cheat = town.member(1, "Cheat").page;
    let totals = json!({"blocks_placed": 10_000_001, "steps": 1000});
    let claims =
        json!({"devices": {"a": totals}, "stickers": ["steps.1000", "steps.50000", "best.1", "blocks_placed.1"]});
    town.share(cheat, serde_json::from_value(claims).unwrap());
    let (guest, page) = (town.page(2, ""), town.page(3, ""));
    let progress = did("b", Count::Steps, 5);
    town.ask(guest, SharedProfile { name: Some("Guest".into()), progress: progress.clone(), ..Default::default() })
        .unwrap();
    let given = town.make_login(page, "Nameless", PASSWORD).unwrap();
    let nameless = town.reload(page, 3, &given).page;
    town.ask(nameless, SharedProfile { name: Some("\u{200B}".into()), progress, ..Default::default() }).unwrap();
    assert_eq!(
        ["blocks", "stickers", "steps"].map(|board| scores(&mut town, guest, board)),
        [vec![], vec![1], vec![1000]]
    );
}

#[test]
fn leaving_holds_through_a_new_profile_a_new_password_and_copies_moved_in_and_the_admin_can_undo_it() {
    let mut town = Town::new();
    let (kid, guest, console) = (builder(&mut town, 1, 5), town.page(2, ""), town.console());
    town.share(guest, did("guest", Count::BlocksPlaced, 1));
    town.ask(kid.page, BeRanked { on: false }).unwrap();
    town.share(kid.page, did("tablet", Count::BlocksPlaced, 9));
    town.shell(&["set-password", "kid1"]).unwrap();
    console.act_on(DeviceKey::from_seed([2; 32]).player(), "move", &[("into", "kid1")]);
    assert!(scores(&mut town, guest, "blocks").is_empty());
    console.act_on(kid.id, "ranked", &[("on", "on")]);
    assert_eq!(scores(&mut town, guest, "blocks"), [10]);
    town.shell(&["ranking", "kid1", "--off"]).unwrap();
    assert!(scores(&mut town, guest, "blocks").is_empty());
}

#[test]
fn one_whom_the_admin_took_out_cannot_come_back_until_put_back() {
    let mut town = Town::new();
    let kid = builder(&mut town, 1, 5);
    town.shell(&["ranking", "kid1", "--off"]).unwrap();
    town.ask(kid.page, BeRanked { on: false }).unwrap();
    assert_eq!(town.ask(kid.page, BeRanked { on: true }), Err(isles_signaling::errands::Why::NotAllowed));
    assert!(scores(&mut town, kid.page, "blocks").is_empty());
    town.shell(&["ranking", "kid1"]).unwrap();
    [false, true].into_iter().for_each(|on| _ = town.ask(kid.page, BeRanked { on }).unwrap());
    assert_eq!(scores(&mut town, kid.page, "blocks"), [5]);
}

#[test]
fn a_watcher_is_told_only_what_it_would_see_and_many_changes_as_one() {
    let mut town = Town::with_logins();
    let (kid, stranger) = (builder(&mut town, 1, 1), town.page(9, ""));
    let (mut blocks, mut steps) = (town.watch(stranger, of("blocks")), town.watch(stranger, of("steps")));
    town.hears(&mut blocks, |ranking| ranking.rows.len() == 1);
    town.hears(&mut steps, |ranking| ranking.rows.is_empty());
    let shares = (2..=21)
        .map(|count| SharedProfile { progress: did("tablet", Count::BlocksPlaced, count), ..Default::default() });
    let _under_way: Vec<_> = shares.map(|share| town.client(kid.page).ask(&share, Vec::new())).collect();
    let told = (1..).find(|_| town.during(blocks.next()).unwrap().rows[0].score == 21).unwrap();
    assert!(told < 20, "{told}");
    town.share(kid.page, did("tablet", Count::Steps, 3));
    assert_eq!(places(&town.during(steps.next()).unwrap()), [(1, 3, false)]);
}

#[test]
fn a_watch_that_is_dropped_ends_at_the_keeper_too() {
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    // Each would otherwise hold one of the page's few places.
    for _ in 0..isles_keeper::limits::STREAMS_FROM_PAGE + 8 {
        let mut watch = town.watch(page, of("xp"));
        assert_eq!(town.during(watch.next()), Ok(Ranking::default()));
    }
}

#[test]
fn a_keeper_older_than_the_page_says_so_once_for_each_kind_it_does_not_know() {
    #[derive(Serialize, Deserialize)]
    struct FlyKite {}
    impl Errand for FlyKite {
        const KIND: &'static str = "fly_kite";
        type Answer = Done;
    }
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    assert_eq!(town.ask(page, FlyKite {}), Err(Why::OldKeeper));
    let mut watch = town.watch(page, FlyKite {});
    assert_eq!(town.during(watch.next()), Err(Why::OldKeeper));
    assert_eq!(town.shell(&["status"]).unwrap().matches("\"fly_kite\", which this keeper does not know").count(), 1);
}
