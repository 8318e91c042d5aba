//! The release keeper, as a process of its own, under real clients on loopback.

mod home;
mod page;

use std::path::Path;
use std::time::{Duration, Instant};

use futures::future::try_join_all;
use isles_signaling::NetEvent;
use isles_signaling::Network;
use isles_signaling::errands::Errand;
use isles_signaling::errands::company::{ListIsland, Listing, MyInvitations, OnScreen, OtherPlayers};
use isles_signaling::errands::copies::MyCopies;
use isles_signaling::errands::family::MyFamily;
use isles_signaling::errands::logins::{MakeLogin, MyStanding};
use isles_signaling::errands::portal::WildWorlds;
use isles_signaling::errands::ranking::RankingOf;
use isles_signaling::errands::screen_time::MyScreenTime;
use isles_wire::IslandId;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::sleep;

use self::home::{Home, Running};
use self::page::Page;
use crate::Outcome;

const PAGES: u32 = 1000;
const ARRIVING_TOGETHER: usize = 25;
/// Longer than a page's ping and an idle thread's life.
const SETTLING: Duration = Duration::from_secs(20);
const LOGINS: [u32; 3] = [100, 1000, 10_000];
const RUNS: usize = 21;

fn run(work: impl Future<Output = Outcome>) -> Outcome {
    LocalSet::new().block_on(&tokio::runtime::Builder::new_current_thread().enable_all().build()?, work)
}

pub fn memory(program: &Path) -> Outcome {
    run(async {
        let home = Home::with_logins(program, PAGES)?;
        let keeper = home.start()?;
        for number in 0..10 {
            let (username, password) = (format!("newcomer {number}"), "blue otter moon".to_owned());
            let errand = MakeLogin { username, password, family_code: keeper.family_code.clone() };
            Page::open(&keeper, PAGES + number, None).ask(&errand).await?;
        }
        sleep(SETTLING).await;
        println!("keeper.idle_mib\t{:.1}", keeper.resident_mib()?);

        for numbers in Vec::from_iter(0..PAGES).chunks(ARRIVING_TOGETHER) {
            try_join_all(numbers.iter().map(|&number| arrive(&home, &keeper, number))).await?;
        }
        sleep(SETTLING).await;
        let resident_mib = keeper.resident_mib()?;
        let status = home.admin(&["status"])?;
        if !status.contains(&format!("pages connected: {PAGES}\n")) {
            return Err(format!("Not all the pages stayed:\n{status}").into());
        }
        println!("keeper.1000_pages_mib\t{resident_mib:.1}");
        Ok(())
    })
}

/// The page stays, logged in and watching what every page watches. One in ten hosts.
async fn arrive(home: &Home, keeper: &Running, number: u32) -> Outcome {
    let mut page = Page::open(keeper, number, Some(home.credentials(number)));
    let watches = (
        page.watch(&MyStanding {}).await?,
        page.watch(&MyCopies {}).await?,
        page.watch(&MyScreenTime {}).await?,
        page.watch(&MyInvitations {}).await?,
    );
    page.ask(&OnScreen { on: true }).await?;
    if number.is_multiple_of(10) {
        page.client.host(IslandId(u128::from(number).to_le_bytes()));
        let code = page.event(|event| if let NetEvent::Hosting { code, .. } = event { Some(code) } else { None }).await;
        let (name, kind) = ("Otter Cove".into(), "sunny".into());
        let listing =
            Listing { code, name, kind, players: 1, most_players: 8, has_passcode: false, quest: None, stage: None };
        page.ask(&ListIsland { listing: Some(listing) }).await?;
    }
    spawn_local(async move {
        let _watches = watches;
        page.during(std::future::pending::<()>()).await
    });
    Ok(())
}

/// The most that a time is multiplied by when the logins are multiplied by ten.
pub fn growth(program: &Path) -> Outcome {
    run(async {
        let mut times = ["ranking", "players", "start", "family", "admin", "worlds"].map(|name| (name, Vec::new()));
        for logins in LOGINS {
            let home = Home::with_logins(program, logins)?;
            let starts: Outcome<Vec<Duration>> = (0..RUNS).map(|_| Ok(home.start()?.took)).collect();
            let keeper = home.start()?;
            // The first login has the lowest scores, so finding its place means counting everyone.
            let mut page = Page::open(&keeper, 0, Some(home.credentials(0)));
            let ranking = RankingOf { board: "blocks".into() };
            if page.ask(&ranking).await?.rows.last().map(|row| row.place) != Some(logins) {
                return Err("The ranking does not hold every login.".into());
            }
            times[0].1.push(quickest(&mut page, &ranking).await?);
            times[1].1.push(quickest(&mut page, &OtherPlayers {}).await?);
            times[2].1.push(starts?.into_iter().min().unwrap_or_default());
            home.admin(&["grown-up", "player 0"])?;
            times[3].1.push(quickest(&mut page, &MyFamily {}).await?);
            let list = |_| {
                let asked = Instant::now();
                home.admin(&["players"]).map(|_| asked.elapsed())
            };
            times[4].1.push((0..RUNS).map(list).collect::<Outcome<Vec<_>>>()?.into_iter().min().unwrap_or_default());
            drop(keeper);
            home.publish_worlds()?;
            let keeper = home.start()?;
            let mut page = Page::open(&keeper, 0, Some(home.credentials(0)));
            if page.ask(&WildWorlds {}).await?.worlds.len() < LOGINS[0] as usize {
                return Err("The list does not hold the worlds.".into());
            }
            times[5].1.push(quickest(&mut page, &WildWorlds {}).await?);
        }
        for (name, times) in times {
            eprintln!("{name}: {times:.2?} with {LOGINS:?} logins");
            let factors = times.windows(2).map(|pair| pair[1].div_duration_f64(pair[0]));
            println!("keeper.growth.{name}\t{:.1}", factors.fold(0.0, f64::max));
        }
        Ok(())
    })
}

async fn quickest(page: &mut Page, errand: &impl Errand) -> Outcome<Duration> {
    let mut quickest = Duration::MAX;
    for _ in 0..RUNS {
        let asked = Instant::now();
        page.ask(errand).await?;
        quickest = quickest.min(asked.elapsed());
    }
    Ok(quickest)
}
