//! HTTP by hand, since a proper client would tidy the requests that these tests are about.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use crate::town::PATIENCE;

pub struct Answer {
    pub status: u16,
    headers: Vec<String>,
    rest: BufReader<TcpStream>,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// All that comes until the keeper hangs up.
    pub fn body(mut self) -> Vec<u8> {
        let mut body = Vec::new();
        if let Err(error) = self.rest.read_to_end(&mut body) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        body
    }

    /// The keeper may hang up before it has read it all.
    pub fn say(&mut self, bytes: &[u8]) {
        let _ = self.rest.get_mut().write_all(bytes);
    }

    pub fn next_bytes<const COUNT: usize>(&mut self) -> [u8; COUNT] {
        let mut bytes = [0; COUNT];
        self.rest.read_exact(&mut bytes).unwrap();
        bytes
    }
}

pub fn send(address: SocketAddr, request: &[u8]) -> Answer {
    let mut tcp = TcpStream::connect(address).unwrap();
    tcp.set_read_timeout(Some(PATIENCE)).unwrap();
    tcp.write_all(request).unwrap();
    let mut rest = BufReader::new(tcp);
    let headers: Vec<String> = rest.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    Answer { status: headers[0].split(' ').nth(1).unwrap().parse().unwrap(), headers, rest }
}

/// Each of `headers` ends its own line.
pub fn request(address: SocketAddr, method: &str, path: &str, headers: &str) -> Answer {
    send(
        address,
        format!("{method} {path} HTTP/1.1\r\nhost: isles.test\r\nconnection: close\r\n{headers}\r\n").as_bytes(),
    )
}

pub fn get(address: SocketAddr, path: &str) -> Answer {
    request(address, "GET", path, "")
}
