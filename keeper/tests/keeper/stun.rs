use std::net::UdpSocket;

use crate::town::{PATIENCE, Town};

const COOKIE: [u8; 4] = [0x21, 0x12, 0xA4, 0x42];

fn message(kind: [u8; 2], length: u8, transaction: u8) -> Vec<u8> {
    [kind.as_slice(), &[0, length], &COOKIE, &[transaction; 12]].concat()
}

#[test]
fn a_binding_request_is_told_its_own_address_and_nothing_else_is_answered() {
    let (town, socket) = (Town::new(), UdpSocket::bind("127.0.0.1:0").unwrap());
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let (an_answer, a_wrong_length, a_request) = (message([1, 1], 0, 1), message([0, 1], 8, 2), message([0, 1], 0, 3));
    for packet in [vec![], vec![0xFF; 1400], an_answer, a_wrong_length, a_request] {
        socket.send_to(&packet, town.address).unwrap();
    }
    let mut answer = [0; 100];
    let length = socket.recv(&mut answer).unwrap();
    let port = (socket.local_addr().unwrap().port() ^ 0x2112).to_be_bytes();
    let mapped = [0x00, 0x20, 0, 8, 0, 1, port[0], port[1], 127 ^ 0x21, 0x12, 0xA4, 1 ^ 0x42];
    assert_eq!(answer[..length], [message([1, 1], 12, 3), mapped.to_vec()].concat());
}
