//! What `scripts/package` wrote. `scripts/check package` runs this, and a plain `scripts/check` leaves it out.

use std::fs;

use isles_browser_tests::{Device, Game, Page, Player, Process, checkout, free_port, site_url, until};
use tempfile::TempDir;

#[test]
fn the_keeper_alone_in_an_empty_folder_runs_the_game() {
    let (folder, address) = (TempDir::new().unwrap(), free_port());
    let program = folder.path().join("isles-keeper");
    fs::copy(checkout().join("target/package/bin/isles-keeper"), &program).expect("scripts/package to have run");
    let keeper = Process::start(folder, program, |command| {
        command.args(["--guests", "--listen", &address.to_string()]);
    });
    until("the keeper to be ready", || keeper.output().contains("is ready").then_some(()).ok_or(keeper.output()));

    let mina = Page::open(&site_url(address), Device::COMPUTER);
    mina.make_island();
    let theo = Page::open(&site_url(address), Device::TABLET);
    theo.visit(&mina);
    theo.is_linked("direct");
    mina.play_with(&theo);

    let wasm = "performance.getEntriesByType('resource').find((file) => file.name.endsWith('.wasm'))";
    let share_sent = mina.evaluate(&format!("{wasm}.encodedBodySize / {wasm}.decodedBodySize")).unwrap();
    assert!(share_sent.as_f64().is_some_and(|share| share < 0.7), "the wasm came uncompressed: {share_sent}");
}
