use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::websocket::MOST_MESSAGE_BYTES;

use crate::http::{Answer, get, send};
use crate::town::{RawPage, Town, ask};

/// The key, and so the answer to it, is the example in RFC 6455.
const HANDSHAKE: &str = "GET /keeper HTTP/1.1\r\nhost: isles.test\r\nconnection: keep-alive, Upgrade\r\n\
    upgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";
const TEXT: u8 = 0x81;
const BINARY: u8 = 0x82;
const PING: u8 = 0x89;
const PONG: u8 = 0x8A;
const MASKED: u8 = 0x80;
/// Noise's first message, after its length: a public key.
const NOISE_OPENING: [u8; 34] = *b"\x00\x20any thirty-two bytes make a key.";

/// A short frame, masked with zeros.
fn frame(kind: u8, payload: &[u8]) -> Vec<u8> {
    [&[kind, MASKED | payload.len() as u8, 0, 0, 0, 0], payload].concat()
}

fn handshake_with(town: &Town, frames: &[u8]) -> Answer {
    let answer = send(town.address, &[HANDSHAKE.as_bytes(), frames].concat());
    assert_eq!(answer.status, 101);
    answer
}

/// A keeper that read on would answer the ping.
fn assert_hangs_up_on(frames: &[u8]) {
    let town = Town::new();
    let mut answer = handshake_with(&town, &[]);
    answer.say(&[frames, &frame(PING, b"hi")].concat());
    assert_eq!(answer.body(), b"");
    assert_eq!(get(town.address, "/healthz").status, 200);
}

#[test]
fn frames_that_arrive_with_the_handshake_are_taken() {
    let town = Town::new();
    let mut answer = handshake_with(&town, &frame(PING, b"hi"));
    assert_eq!(answer.header("sec-websocket-accept"), Some("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="));
    assert_eq!(answer.next_bytes(), [PONG, 2, b'h', b'i']);
    assert_eq!(handshake_with(&town, &frame(BINARY, &NOISE_OPENING)).next_bytes(), [BINARY]);
}

#[test]
fn a_text_frame_ends_the_connection() {
    assert_hangs_up_on(&frame(TEXT, &NOISE_OPENING));
}

#[test]
fn an_overlong_frame_ends_the_connection_and_the_longest_does_not() {
    let opening_of = |length: usize| {
        let head = [[BINARY, MASKED | 127].as_slice(), &(length as u64).to_be_bytes(), &[0; 4]].concat();
        [head, NOISE_OPENING.to_vec(), vec![0xFF; length - NOISE_OPENING.len()]].concat()
    };
    assert_hangs_up_on(&opening_of(MOST_MESSAGE_BYTES + 1));
    assert_hangs_up_on(&opening_of(5_000_000));
    let town = Town::new();
    assert_eq!(handshake_with(&town, &opening_of(MOST_MESSAGE_BYTES)).next_bytes(), [BINARY]);
}

#[test]
fn an_unmasked_frame_or_one_that_is_not_noise_ends_the_connection() {
    assert_hangs_up_on(&[BINARY, 1, 0]);
    assert_hangs_up_on(&frame(BINARY, b"\x00\x03abc"));
}

#[test]
fn malformed_handshakes_and_other_paths_are_refused() {
    let town = Town::new();
    for (right, wrong, status) in [
        ("/keeper", "/", 404),
        ("/keeper", "/keeper/more", 404),
        ("/keeper", "/%", 404),
        ("GET", "POST", 405),
        ("HTTP/1.1", "HTTP/1.0", 400),
        ("keep-alive, Upgrade", "keep-alive", 400),
        ("upgrade: websocket", "upgrade: h2c", 400),
        ("version: 13", "version: 8", 400),
        ("dGhlIHNhbXBsZSBub25jZQ==", "c2hvcnQ=", 400),
        ("sec-websocket-key", "some-other-key", 400),
    ] {
        assert_eq!(send(town.address, HANDSHAKE.replace(right, wrong).as_bytes()).status, status, "{wrong}");
    }
}

#[test]
fn an_unknown_kind_is_answered_and_junk_is_hung_up_on() {
    let mut town = Town::new();
    let mut page = town.during(RawPage::welcomed(town.address));
    let mut ask = |frame: &[u8]| town.during(ask(&mut page.control, frame));
    assert_eq!(ask(br#"{"kind":"fly_kite"}"#), Some(FromKeeper::Unknown));
    assert_eq!(ask(&protocol::encode(&ToKeeper::Ping)), Some(FromKeeper::Pong));
    assert_eq!(ask(b"not JSON"), None);
}

#[test]
fn a_page_of_another_version_is_told_the_keepers() {
    let mut town = Town::new();
    let mut page = town.during(RawPage::dial(town.address));
    let hello = page.hello(protocol::VERSION + 1);
    assert_eq!(town.during(ask(&mut page.control, &hello)), Some(FromKeeper::Outdated { version: protocol::VERSION }));
}

#[test]
fn a_page_with_another_pages_voucher_is_hung_up_on() {
    let mut town = Town::new();
    let borrowed = town.during(RawPage::dial(town.address)).hello(protocol::VERSION);
    let mut impostor = town.during(RawPage::dial(town.address));
    assert_eq!(town.during(ask(&mut impostor.control, &borrowed)), None);
}

#[test]
fn an_errand_is_a_head_and_then_its_fields_and_a_misshapen_one_is_refused() {
    let mut town = Town::with_logins();
    let address = town.address;
    let mut exchange = |head: &'static str, fields: &'static str| {
        town.during(async move {
            let mut page = RawPage::welcomed(address).await;
            let stream = &mut page.relay;
            stream.queue(head.as_bytes());
            stream.send(fields.as_bytes()).await.unwrap();
            [stream.next().await, stream.next().await].map(|frame| String::from_utf8(frame.unwrap()).unwrap())
        })
    };
    assert_eq!(
        exchange(r#"{"kind":"ranking","fields":14}"#, r#"{"board":"xp"}"#),
        [r#"{"kind":"answer","fields":11,"attached":0,"watch":false}"#, r#"{"rows":[]}"#]
    );
    assert_eq!(exchange(r#"{"kind":"ranking","fields":2}"#, "[]")[1], r#""malformed""#);
    assert_eq!(exchange(r#"{"kind":"keep_copy","fields":2,"attached":4000000}"#, "{}")[1], r#""needs_login""#);
}
