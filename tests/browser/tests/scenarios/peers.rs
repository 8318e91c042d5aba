//! Pages with native peers, over data channels.

use std::sync::mpsc;
use std::thread;

use futures::channel::oneshot;
use isles_browser_tests::{Device, Game, Home, Page, Player, until};
use isles_peers::bots::{self, Crowd, Headcount};
use isles_peers::{Reach, host};

use crate::lawn::*;

/// The peer runs until what this gives is dropped.
fn start(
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
