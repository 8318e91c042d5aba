//! Friends in different houses, each behind a home router.

use isles_browser_tests::{Device, Game, Home, House, Page, Player, Process, Verb, free_port, until};
use tempfile::TempDir;

/// Chromium looks up a STUN server's name for itself, and would not find the game's.
fn url(home: &Home) -> String {
    format!("http://{}/", home.address())
}

fn invitation(home: &Home, host: &Page) -> String {
    format!("{}?code={}", url(home), host.code())
}

#[test]
fn two_houses_play_direct_then_by_relay_while_udp_is_dropped_and_then_direct_again() {
    let (home, [here, there]) = (Home::start(), [House::build(), House::build()]);
    let mina = here.open(&url(&home), Device::TABLET);
    mina.make_island();
    let theo = there.open(&invitation(&home, &mina), Device::TABLET);
    theo.is_linked("direct");
    mina.play_with(&theo);

    there.drop_udp(true);
    let built_as_it_died = theo.build_clear_of_friend();
    theo.is_linked("relay");
    mina.has_cells(&built_as_it_died);
    there.drop_udp(false);
    theo.is_linked("direct");
    mina.play_with(&theo);
}

#[test]
fn a_house_that_never_had_udp_plays_by_relay_and_finds_the_direct_route_once_there_is_one() {
    let (home, [here, there]) = (Home::start(), [House::build(), House::build()]);
    there.drop_udp(true);
    let mina = here.open(&url(&home), Device::TABLET);
    mina.make_island();
    let theo = there.open(&invitation(&home, &mina), Device::TABLET);
    theo.arrives_as("guest");
    mina.play_with(&theo);
    theo.is_linked("relay");
    there.drop_udp(false);
    theo.is_linked("direct");
}

#[test]
fn a_cousin_in_another_house_makes_a_login_and_plays_by_a_forwarded_port_and_another_by_a_proxy() {
    let (here, there) = (House::build(), House::build());
    let home = here.start_keeper();
    let mina = here.open(&here.indoors(|| home.add_login("Mina")).replace(&home.url(), &url(&home)), Device::TABLET);
    mina.is_logged_in_as(Some("Mina"));
    mina.make_island();
    let (_nginx, by_proxy) = here.start_proxy(&home);
    for (name, address) in [("Theo", here.forward_port(&home)), ("Zoe", by_proxy)] {
        let link = format!("{address}?family={}&code={}", home.keeper().family_code(), mina.code());
        let cousin = there.open(&link, Device::TABLET);
        cousin.press("Make my login");
        cousin.fill_in("Username", name);
        cousin.fill_in("Password", Home::PASSWORD);
        cousin.press("Make it mine");
        cousin.arrives_as("guest");
        mina.play_with(&cousin);
        cousin.leave();
        mina.wait_for("to be alone", |seen| seen.players == 1);
    }
}

#[test]
fn a_turn_server_that_the_admin_names_carries_play_without_the_keeper() {
    let (mut home, address) = (Home::start(), free_port());
    let coturn = Process::start(TempDir::new().unwrap(), "turnserver", |command| {
        command.args(["-n", "--no-cli", "--no-tls", "--no-dtls", "--lt-cred-mech", "--realm=isles"]);
        command.args([
            "--log-file=stdout",
            "--pidfile=pid",
            "--db=users",
            &format!("--user=family:{}", Home::PASSWORD),
        ]);
        command.args([format!("--listening-ip={}", address.ip()), format!("--relay-ip={}", address.ip())]);
        command.arg(format!("--listening-port={}", address.port()));
    });
    until("coturn to listen", || std::net::TcpStream::connect(address).map_err(|_| coturn.output()));
    home.admin(Verb::IceServer {
        url: Some(format!("turn:{address}")),
        username: Some("family".into()),
        remove: false,
    });

    let by_turn_only = Device { direct_route: false, ..Device::TABLET };
    let mina = Page::open(&home.url(), by_turn_only);
    mina.make_island();
    let theo = Page::open(&invitation(&home, &mina), by_turn_only);
    theo.is_linked("direct");
    home.stop_keeper();
    mina.play_with(&theo);
}
