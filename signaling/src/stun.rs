//! The answer to a STUN binding request (RFC 8489), which tells a page its address as seen from here.

use std::net::{IpAddr, SocketAddr};

const BINDING_REQUEST: [u8; 2] = [0x00, 0x01];
const BINDING_SUCCESS: [u8; 2] = [0x01, 0x01];
const XOR_MAPPED_ADDRESS: [u8; 2] = [0x00, 0x20];
const COOKIE: [u8; 4] = [0x21, 0x12, 0xA4, 0x42];
const HEADER_BYTES: usize = 20;

/// A header is the type (2 bytes), the length of the rest (2), the cookie (4) and a transaction id (12).
pub fn answer(request: &[u8], sender: SocketAddr) -> Option<Vec<u8>> {
    let (header, attributes) = request.split_first_chunk::<HEADER_BYTES>()?;
    let stated_length = usize::from(u16::from_be_bytes([header[2], header[3]]));
    if header[..2] != BINDING_REQUEST || header[4..8] != COOKIE || stated_length != attributes.len() {
        return None;
    }
    let mask = &header[4..];
    let masked = |plain: &[u8]| plain.iter().zip(mask).map(|(byte, mask)| byte ^ mask).collect::<Vec<u8>>();
    let (family, address) = match sender.ip().to_canonical() {
        IpAddr::V4(address) => (1, masked(&address.octets())),
        IpAddr::V6(address) => (2, masked(&address.octets())),
    };
    let value = [&[0, family], masked(&sender.port().to_be_bytes()).as_slice(), &address].concat();
    let length = value.len() as u16;
    Some(
        [&BINDING_SUCCESS, &(length + 4).to_be_bytes(), mask, &XOR_MAPPED_ADDRESS, &length.to_be_bytes(), &value]
            .concat(),
    )
}
