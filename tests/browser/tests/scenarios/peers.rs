//! Pages with native peers, over data channels.

use std::sync::mpsc;
use std::thread;

use futures::channel::oneshot;
use isles_browser_tests::{Beast, Device, Game, Home, Page, Player, until};
use isles_peers::bots::{self, Crowd, Headcount};
use isles_peers::{Dialler, Folder, Reach, SetUp, host, read_key};

use crate::animals::{finds, picks_a_pet, tap_on};
use crate::lawn::*;

/// The peer runs until what this gives is dropped.
pub fn start(
    home: &Home,
    run: impl AsyncFnOnce(Reach, oneshot::Receiver<()>) -> Result<(), String> + Send + 'static,
) -> oneshot::Sender<()> {
    let reach =
        Reach { keeper: format!("http://{}", home.address()).parse().unwrap(), ports: "50000-50099".parse().ok() };
    let (stop, stopped) = oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    thread::spawn(move || runtime.block_on(run(reach, stopped)).unwrap());
    stop
}

/// The same for an AI peer, with its folder in the keeper's.
pub fn start_ai<S: Default>(
    home: &Home,
    key_file: &str,
    run: impl AsyncFnOnce(SetUp<S>, oneshot::Receiver<()>) -> Result<(), String> + Send + 'static,
) -> oneshot::Sender<()> {
    let key = read_key(home.data(), key_file).unwrap();
    let folder = Folder::claim(&home.data().join(key_file).with_extension("")).unwrap();
    start(home, async move |reach, stop| {
        run(SetUp { dialler: Dialler { reach, key }, folder, keys: Default::default(), suggested: S::default() }, stop)
            .await
    })
}

/// Until then, the dedicated host can confirm an edit only by handing the keeper a copy.
fn has_heard_of_an_heir(home: &Home) {
    let database = rusqlite::Connection::open(home.data().join("keeper.sqlite3")).unwrap();
    until("the keeper to hear of an heir", || {
        database.query_row("SELECT 1 FROM codes WHERE heir IS NOT NULL", [], |_| Ok(())).map_err(|why| why.to_string())
    });
}

#[test]
fn a_friend_wakes_an_always_open_island_from_the_list_and_plays_on_the_dedicated_host_over_a_data_channel() {
    let mut home = Home::with_logins();
    let [mina, theo] = ["Mina", "Theo"].map(|name| {
        let page = Page::open(&home.add_login(name), Device::TABLET);
        page.is_logged_in_as(Some(name));
        page
    });
    mina.make_island();
    mina.press("Menu");
    mina.press("Island rules");
    mina.find("switch", "Keep the island open when I leave");
    assert!(mina.locate("switch", "Always open to my friends").is_err());
    let key = host::read_key(home.data()).unwrap();
    let _host = start(&home, async move |reach, stop| host::run(reach, key, stop).await);
    mina.tap(mina.find("switch", "Always open to my friends"));
    mina.press("Close");
    assert_eq!(mina.wait_for("the dedicated host to stand by", |seen| seen.has_heir).players, 1);
    let built = mina.build(0.62);
    mina.leave();

    theo.press("Visit a friend");
    theo.sees("Always open");
    theo.press("Visit *");
    theo.arrives_as("guest");
    has_heard_of_an_heir(&home);
    theo.has_cells(&built);
    theo.is_linked("direct");
    home.stop_keeper();
    theo.build(0.38);
    let built = theo.wait_for("the dedicated host's word", |seen| seen.unconfirmed == Some(0)).cells_hash.unwrap();
    home.start_keeper();

    mina.wait_for("the keeper", |seen| seen.in_step);
    mina.press("My islands");
    mina.press("Play *");
    mina.sees("1 built");
    mina.press("Keep it");
    mina.has_cells(&built);
    mina.is_linked("direct");
    mina.play_with(&theo);
}

#[test]
fn a_puppy_picked_on_the_title_comes_to_the_dedicated_hosts_island_keeps_up_sits_begs_and_is_petted_by_a_friend() {
    let home = Home::with_logins();
    let [mina, theo] = [("Mina", Device::COMPUTER), ("Theo", Device::TABLET)].map(|(name, device)| {
        let page = Page::open(&home.add_login(name), device);
        page.is_logged_in_as(Some(name));
        page
    });
    let key = host::read_key(home.data()).unwrap();
    let _host = start(&home, async move |reach, stop| host::run(reach, key, stop).await);
    theo.press("My islands");
    theo.open_file(&lawn_with(&[]));
    flips_rule(&theo, "Always open to my friends");
    theo.press("Close");
    theo.wait_for("the dedicated host to stand by", |seen| seen.has_heir);
    theo.leave();

    let frames = mina.inspect().frames;
    picks_a_pet(&mina, "Puppy", "Brown", "🦴");
    mina.wait_for("the title to be drawn with it", |seen| seen.frames > frames);
    mina.press("Visit a friend");
    mina.sees("Always open");
    mina.press("Visit *");
    mina.arrives_as("guest");
    mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 5.0));
    let there = glam::Vec3::from(mina.comes_to_rest().position.unwrap());
    let is_beside = |puppy: &Beast| there.distance(puppy.position.into()) < 2.2 && puppy.act == "sitting";
    let puppy = finds(&mina, "Puppy", is_beside);
    mina.catches("document.querySelector('.beast-tag')?.innerText.includes('🦴')", || tap_on(&mina, &puppy));
    mina.press("Emotes");
    mina.catches("isles.inspect().beasts.some(({ act }) => act == 'begging')", || mina.press("Wave"));

    theo.press("My islands");
    theo.press("Play *");
    theo.wait_for("both to be there", |seen| seen.players == 2);
    tap_on(&theo, &finds(&theo, "Puppy", is_beside));
    theo.sees("Gentle Hands");
    mina.sees(&format!("{} petted your pet!", theo.inspect().shown_name));
}

#[test]
fn bots_join_a_page_over_data_channels_and_build() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device { width: 240, height: 320, ..Device::TABLET }, &[]);
    let crowd = Crowd { code: mina.code().parse().unwrap(), passcode: None, count: 3 };
    let (report, reports) = mpsc::channel();
    let mut running = None;
    mina.changes_cells(|| {
        running = Some(start(&home, async move |reach, stop| {
            bots::run(reach, crowd, |count| _ = report.send(count), stop).await
        }));
    });
    until("three direct links", || {
        reports.try_iter().find(|&count| count == Headcount { playing: 3, direct: 3 }).ok_or("there are fewer".into())
    });
    mina.wait_for("four players", |seen| seen.players == 4);
    drop(running);
    mina.wait_for("to be alone", |seen| seen.players == 1);
}
