//! `trunk serve`, as a builder uses it.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::symlink;

use isles_browser_tests::{Device, Game, Home, Page, Player, Process, checkout, free_port, site_url, until};
use serde_json::json;
use tempfile::TempDir;

/// Links to the checkout, but for copies of the two files that this test changes.
fn stand_in_for_the_checkout(home: &Home) -> TempDir {
    let folder = TempDir::new().unwrap();
    for entry in fs::read_dir(checkout()).unwrap().map(Result::unwrap) {
        let (real, here) = (entry.path(), folder.path().join(entry.file_name()));
        match entry.file_name().to_str() {
            Some("dist") => {}
            Some("index.html") => drop(fs::copy(real, here).unwrap()),
            Some("Trunk.toml") => {
                let settings = fs::read_to_string(real).unwrap();
                fs::write(here, settings.replace("127.0.0.1:8747", &home.address().to_string())).unwrap();
            }
            _ => symlink(real, here).unwrap(),
        }
    }
    folder
}

#[test]
fn under_trunk_serve_an_edit_reloads_the_page_and_two_tabs_join() {
    let (home, address) = (Home::start(), free_port());
    let trunk = Process::start(stand_in_for_the_checkout(&home), "trunk", |command| {
        command.args(["serve", "--address", &address.ip().to_string(), "--port", &address.port().to_string()]);
    });
    until("Trunk to serve", || TcpStream::connect(address).map_err(|_| trunk.output()));
    let first = Page::open(&site_url(address), Device::COMPUTER);
    first.inspect();

    let index = trunk.folder().join("index.html");
    let edited = fs::read_to_string(&index).unwrap().replacen("</head>", "<meta id=edited></head>", 1);
    fs::write(&index, edited).unwrap();
    until("a reload", || (first.evaluate("'edited' in window")? == json!(true)).then_some(()).ok_or(trunk.output()));

    first.make_island();
    let second = first.another_tab(&site_url(address));
    second.visit(&first);
    first.has_cells(&second.build(0.62));
}
