//! The real program, killed in the middle of its work or run out of room.

use std::collections::BTreeMap;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use isles_signaling::errands::copies::{FetchCopy, KeepCopy};
use isles_wire::IslandId;

use crate::asking::island_file;
use crate::program::{Running, with_a_page};
use crate::recovery::noise;
use crate::town::{Player, Town};

const KILLS: u64 = 200;
const ISLANDS: u8 = 4;

fn island(number: u8, changes: u64) -> Vec<u8> {
    island_file(&[(1, changes)], &noise(changes << 8 | u64::from(number), 30_000))
}

/// How far each kept island has come. Each file must be whole, and the one that was sent.
fn kept(town: &mut Town, page: Player) -> BTreeMap<u8, u64> {
    let latest = town.holdings(page).latest.into_iter().map(|kept| {
        let (number, changes) = (kept.island.0[0], kept.versions.0[0].1);
        let (_, file) = town.ask_with(page, FetchCopy { copy: kept.copy, picture: false }, Vec::new()).unwrap();
        assert!(file == island(number, changes));
        (number, changes)
    });
    latest.collect()
}

#[test]
fn two_hundred_kills_during_uploads_lose_no_acknowledged_copy() {
    let mut town = Town::with_logins();
    let mina = town.member(1, "mina");
    town.close(mina.page);
    town.stop_keeper();
    let (mut acknowledged, mut cut_off) = (BTreeMap::new(), 0);
    for life in 1..=KILLS + 1 {
        let running = Running::start(&mut with_a_page(&town.data, &["--data", "."]));
        town.address = running.address;
        let page = town.page_with(1, Some(mina.credentials), "Mina");
        let found = kept(&mut town, page);
        assert!(acknowledged.iter().all(|(number, changes)| found.get(number) >= Some(changes)), "life {life}");
        cut_off += u64::from((0..ISLANDS).any(|number| found.get(&number) != Some(&(life - 1))));

        let upload = |number| {
            let copy = KeepCopy {
                island: IslandId([number; 16]),
                name: "Cove".into(),
                side: 128,
                picture_bytes: 0,
                minded: None,
            };
            let mut answers = town.client(page).ask(&copy, island(number, life));
            async move { answers.next().await.map(|_| number) }
        };
        let mut uploads: FuturesUnordered<_> = (0..ISLANDS).map(upload).collect();
        // After none, one or two answers, and then at any point of the next commit.
        for _ in 0..life % 3 {
            acknowledged.insert(town.during(uploads.next()).unwrap().unwrap(), life);
        }
        town.during(async { tokio::task::yield_now().await });
        std::thread::sleep(Duration::from_micros(life * 37 % 1500));
        drop(running);
        // An answer that was on its way counts too.
        let last_answers: Vec<_> = town.during(uploads.collect());
        acknowledged.extend(last_answers.into_iter().flatten().map(|number| (number, life)));
        town.close(page);
    }
    println!("{cut_off} of the kills cut an upload off");
    assert!(cut_off > 1 && !town.data.path().join("damaged-1.sqlite3").exists());
}

/// The disk is a small tmpfs in a mount namespace of the keeper's own, which the test reaches through `/proc`.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_loses_nothing_is_told_once_and_recovers() {
    use isles_signaling::errands::Why;

    use crate::program::{in_a_shell, keeper};

    let mut town = Town::new();
    town.stop_keeper();
    let folder = tempfile::TempDir::new().unwrap();
    let first = "mkdir -p disk && mount -t tmpfs -o size=2m none disk";
    let on_a_small_disk = |program| in_a_shell(&["unshare", "-rm", "sh"], first, &program);
    if !on_a_small_disk(keeper(&folder, &["--version"])).output().is_ok_and(|output| output.status.success()) {
        return eprintln!("Skipping the full disk, which needs a mount namespace.");
    }
    let running = Running::start(&mut on_a_small_disk(with_a_page(&folder, &["--data", "disk", "--guests"])));
    let disk = format!("/proc/{}/cwd/disk", running.process.id());
    std::fs::write(format!("{disk}/films"), vec![1; 1 << 20]).unwrap();
    town.address = running.address;
    let page = town.page(1, "Mina");
    let code = town.host(page, IslandId([0; 16]));

    let upload = |town: &mut Town, number| town.upload(page, IslandId([number; 16]), island(number, 1)).map(drop);
    let refused = (0..100).find(|&number| upload(&mut town, number).is_err()).unwrap();
    (0..20).for_each(|_| assert_eq!(upload(&mut town, refused), Err(Why::KeeperTrouble)));
    assert!(refused > 0 && kept(&mut town, page).into_keys().eq(0..refused));
    let status = keeper(&folder, &["admin", "--data", &disk, "status"]).output().unwrap();
    assert!(String::from_utf8(status.stdout).unwrap().contains("The disk is full"));
    let guest = town.page(2, "Theo");
    assert!(town.visit(guest, code).is_ok(), "play goes on");

    std::fs::remove_file(format!("{disk}/films")).unwrap();
    assert_eq!(upload(&mut town, refused), Ok(()));
    assert!(kept(&mut town, page).into_keys().eq(0..=refused));
    assert_eq!(running.stop().lines().count(), 1, "one line in the log, however often it happens");
}
