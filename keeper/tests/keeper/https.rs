//! HTTPS, as a real rustls client meets it.

use std::future::poll_fn;
use std::io;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use isles_keeper::{Config, Site, Tls};
use isles_signaling::keys::PeerKey;
use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::{Connection, DeviceKey, Framed, websocket};
use rcgen::{CertificateParams, DistinguishedName, DnType, Issuer, KeyPair};
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::ServerCertVerifier;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, UnixTime};
use rustls::{ClientConfig, RootCertStore};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use crate::http::get;
use crate::town::{Town, ask};

const DAY_SECONDS: i64 = 24 * 60 * 60;

fn town_with(tls: Tls) -> Town {
    let data = TempDir::new().unwrap();
    let site = Site::Embedded(&[("index.html", b"the game")]);
    let config = Config { tls, site, ..Config::local(data.path()) };
    Town::configured(data, config)
}

fn own(names: &[&str]) -> Tls {
    Tls::Own { names: names.iter().map(|&name| name.into()).collect() }
}

fn authority_of(town: &Town) -> Vec<u8> {
    let answer = get(town.address, "/trust/little-isles.crt");
    assert_eq!(answer.header("content-type"), Some("application/x-x509-ca-cert"));
    answer.body()
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but the keeper has it already")]
fn ciphers() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

fn trusting(authority: &[u8]) -> Arc<WebPkiServerVerifier> {
    let mut roots = RootCertStore::empty();
    roots.add(authority.to_vec().into()).unwrap();
    WebPkiServerVerifier::builder_with_provider(roots.into(), ciphers()).build().unwrap()
}

fn connect(town: &mut Town, authority: &[u8], host: &str) -> io::Result<TlsStream<TcpStream>> {
    let config = ClientConfig::builder_with_provider(ciphers()).with_safe_default_protocol_versions().unwrap();
    let config = config.with_webpki_verifier(trusting(authority)).with_no_client_auth();
    let (connector, address) = (TlsConnector::from(Arc::new(config)), town.address);
    town.during(async {
        connector.connect(host.to_owned().try_into().unwrap(), TcpStream::connect(address).await?).await
    })
}

/// On a device whose calendar is so many days from the true one.
fn check(authority: &[u8], certificate: &CertificateDer, host: &str, days: i64) -> Result<(), rustls::Error> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs().saturating_add_signed(days * DAY_SECONDS);
    let then = UnixTime::since_unix_epoch(Duration::from_secs(now));
    trusting(authority).verify_server_cert(certificate, &[], &host.try_into().unwrap(), &[], then).map(drop)
}

fn certificate_of(town: &mut Town, authority: &[u8]) -> CertificateDer<'static> {
    connect(town, authority, "localhost").unwrap().get_ref().1.peer_certificates().unwrap()[0].clone()
}

#[test]
fn one_port_serves_https_for_the_keepers_own_hosts_and_plain_http_too() {
    let mut town = town_with(own(&["isles.test"]));
    let authority = authority_of(&town);
    for host in ["isles.test", "localhost", "127.0.0.1"] {
        let (mut stream, mut answer) = (connect(&mut town, &authority, host).unwrap(), String::new());
        town.during(stream.write_all(b"GET / HTTP/1.1\r\nhost: isles.test\r\nconnection: close\r\n\r\n")).unwrap();
        town.during(stream.read_to_string(&mut answer)).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200") && answer.ends_with("the game"), "{answer}");
    }
    assert!(connect(&mut town, &authority, "other.test").is_err());
    assert_eq!(get(town.address, "/").body(), b"the game");
    assert_eq!(town.keeper().game_address(), format!("https://{}/", town.address));
}

#[test]
fn a_page_is_welcomed_on_a_websocket_over_tls() {
    let mut town = town_with(own(&[]));
    let (authority, key) = (authority_of(&town), PeerKey::generate());
    let stream = connect(&mut town, &authority, "localhost").unwrap();
    let voucher = DeviceKey::from_seed([1; 32]).vouch_for(key.public());
    let hello = protocol::encode(&ToKeeper::Hello { version: protocol::VERSION, voucher, token: None });
    let answer = town.during(async {
        let socket = websocket::dial_over(stream, "localhost").await.unwrap();
        let mut connection = Connection::dial(socket, &key).await.unwrap();
        let mut control = Framed::new(poll_fn(|cx| connection.poll_open(cx)).await.unwrap());
        tokio::spawn(async move { while poll_fn(|cx| connection.poll_incoming(cx)).await.is_ok() {} });
        ask(&mut control, &hello).await
    });
    assert_eq!(answer, Some(FromKeeper::Welcome));
}

#[test]
fn even_with_its_key_the_authority_cannot_vouch_for_a_foreign_name_or_address() {
    let town = town_with(own(&["isles.test"]));
    let (authority, guide) = (authority_of(&town), String::from_utf8(get(town.address, "/trust").body()).unwrap());
    let database = rusqlite::Connection::open(town.data.path().join("keeper.sqlite3")).unwrap();
    let key: Vec<u8> = database.query_row("SELECT key FROM authority", [], |row| row.get(0)).unwrap();
    let name =
        guide.split("<b>").filter_map(|rest| rest.split('<').next()).find(|name| name.starts_with("Little Isles"));
    let mut terms = CertificateParams::default();
    terms.distinguished_name = DistinguishedName::new();
    terms.distinguished_name.push(DnType::CommonName, name.unwrap());
    let issuer = Issuer::new(terms, KeyPair::try_from(key).unwrap());
    let vouch_for = |host: &str| {
        let signed = CertificateParams::new([host.into()]).unwrap().signed_by(&KeyPair::generate().unwrap(), &issuer);
        check(&authority, signed.unwrap().der(), host, 0)
    };
    assert_eq!(vouch_for("isles.test"), Ok(()));
    for host in ["bank.test", "myisles.test", "isles.test.bank.test", "192.0.2.1", "127.0.0.2", "2001:db8::1"] {
        assert!(format!("{:?}", vouch_for(host)).contains("NameConstraintViolation"), "{host}");
    }
}

#[test]
fn its_certificate_is_renewed_by_itself_and_is_good_with_either_calendar_a_year_out() {
    let mut town = town_with(own(&[]));
    let authority = authority_of(&town);
    let first = certificate_of(&mut town, &authority);
    let is_good = |days| check(&authority, &first, "localhost", days).is_ok();
    assert!(is_good(-366) && is_good(366));
    assert!(!is_good(-412) && !is_good(412), "Apple refuses a life of more than 825 days");
    town.pass_a_night();
    for days in [365, -730] {
        town.config.clock.shift_calendar(days * DAY_SECONDS * 1000);
        town.keeper().do_chores();
        let renewed = certificate_of(&mut town, &authority);
        assert!(renewed != first);
        assert_eq!(check(&authority, &renewed, "localhost", 700).is_ok(), days > 0);
    }
}

#[test]
fn a_keeper_that_starts_in_1970_still_has_a_certificate_for_today() {
    let mut town = town_with(own(&[]));
    let authority = authority_of(&town);
    town.config.clock.shift_calendar(-town.config.clock.moment().0);
    town.restart_keeper();
    assert!(connect(&mut town, &authority, "localhost").is_ok());
}

#[test]
fn the_authority_outlasts_a_restore_and_only_a_new_name_replaces_it() {
    let mut town = town_with(own(&["isles.test"]));
    let authority = authority_of(&town);
    town.pass_a_night();
    town.stop_keeper();
    isles_keeper::restore(town.data.path(), &town.backups()[0]).unwrap();
    town.restart_keeper();
    assert!(connect(&mut town, &authority, "isles.test").is_ok() && town.troubles().is_empty());

    town.config.tls = own(&["isles.test", "cousins.test"]);
    town.restart_keeper();
    assert!(town.troubles().contains("must trust it again"));
    let new = authority_of(&town);
    assert!(connect(&mut town, &new, "cousins.test").is_ok() && connect(&mut town, &authority, "isles.test").is_err());
}

#[test]
fn the_guide_offers_the_certificate_with_its_fingerprint_and_warns_of_the_new_address() {
    let town = town_with(own(&[]));
    let digest = ring::digest::digest(&ring::digest::SHA256, &authority_of(&town));
    let pairs: Vec<String> = digest.as_ref().iter().map(|byte| format!("{byte:02X}")).collect();
    let guide = String::from_utf8(get(town.address, "/trust").body()).unwrap();
    assert!(pairs.chunks(8).all(|line| guide.contains(&line.join(" "))));
    assert_eq!(town.keeper().links().trust.unwrap().1, pairs.join(" "));
    let link = format!("href=\"https://{}/\"", town.address);
    assert!([&link, "/trust/little-isles.crt", "children log in again"].iter().all(|words| guide.contains(words)));
    assert_eq!(get(town_with(Tls::Off).address, "/trust").status, 404);
}

#[test]
fn a_given_certificate_is_picked_up_again_when_renewed_and_a_broken_one_is_told() {
    let folder = TempDir::new().unwrap();
    let (certificate, key) = (folder.path().join("chain.pem"), folder.path().join("key.pem"));
    let pem =
        |kind, der| format!("-----BEGIN {kind}-----\n{}\n-----END {kind}-----\n", data_encoding::BASE64.encode(der));
    let [first, second] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["isles.test".into()]).unwrap());
    std::fs::write(&certificate, pem("CERTIFICATE", first.cert.der())).unwrap();
    std::fs::write(&key, pem("PRIVATE KEY", first.signing_key.serialized_der())).unwrap();
    let mut town = town_with(Tls::Given { certificate: certificate.clone(), key: key.clone() });
    assert_eq!(town.keeper().game_address(), format!("https://isles.test:{}/", town.address.port()));

    std::fs::write(&certificate, pem("CERTIFICATE", second.cert.der())).unwrap();
    town.keeper().do_chores();
    assert!(town.troubles().contains("The key does not fit"));
    assert!(connect(&mut town, first.cert.der(), "isles.test").is_ok());

    std::fs::write(&key, pem("PRIVATE KEY", second.signing_key.serialized_der())).unwrap();
    town.keeper().do_chores();
    assert!(connect(&mut town, second.cert.der(), "isles.test").is_ok());
}
