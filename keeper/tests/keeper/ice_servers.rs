use isles_signaling::protocol::{self, FromKeeper, IceServer, ToKeeper};

use crate::asking::PASSWORD;
use crate::town::{RawPage, Town, ask};

const TURN: &str = "turn:[2001:db8::1]:3478?transport=tcp";

/// What a page hears between its welcome and the answer to its first ping.
fn told(town: &mut Town) -> Option<FromKeeper> {
    let address = town.address;
    town.during(async { ask(&mut RawPage::welcomed(address).await.control, &protocol::encode(&ToKeeper::Ping)).await })
}

#[test]
fn the_admins_servers_reach_those_who_may_play_over_a_restart_and_nobody_else() {
    let server = IceServer { url: TURN.into(), username: "isles".into(), password: PASSWORD.into() };
    let named = Some(FromKeeper::IceServers { servers: vec![server] });
    for (mut town, heard) in [(Town::new(), named), (Town::with_logins(), Some(FromKeeper::Pong))] {
        town.shell(&["ice-server", TURN, "--username", "isles"]).unwrap();
        town.restart_keeper();
        assert_eq!((town.shell(&["ice-server"]).as_deref(), told(&mut town)), (Ok(TURN), heard));
        assert!(!town.console().page("/settings").contains(PASSWORD));
        town.shell(&["ice-server", TURN, "--remove"]).unwrap();
        assert_eq!(told(&mut town), Some(FromKeeper::Pong));
    }
}

#[test]
fn a_misshapen_server_one_without_its_password_and_a_fifth_are_refused() {
    let town = Town::new();
    let long = format!("stun:{}", "a".repeat(200));
    let bad = [
        "example.org",
        "http://a",
        "stun:",
        "stun:a:0",
        "stun:a:70000",
        "stun:a?transport=tcp",
        "stun:<b>",
        TURN,
        &long,
    ];
    bad.iter().for_each(|url| assert!(town.shell(&["ice-server", url]).is_err(), "{url}"));
    assert!(town.shell(&["ice-server", "stun:a", "--username", "isles"]).is_err());
    assert!(town.shell(&["ice-server", "stun:a", "--remove"]).is_err());
    let added = ["stun:a", "stun:a", "stun:b:1", "stun:[::1]", "stun:d", "stun:e"]
        .map(|url| town.shell(&["ice-server", url]).is_ok());
    assert_eq!(added, [true, true, true, true, true, false]);
}
