//! The addresses that the keeper hands out, and their QR codes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use hyper::Uri;
use isles_wire::PlayerId;
use qrcode::QrCode;
use qrcode::render::svg;

use crate::state::State;

const ADDRESS_BYTES: usize = 200;

/// An `http://` or `https://` address as the base of links: ending in `/`, with no query or password.
pub fn tidy_address(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let address: Uri =
        Some(typed).filter(|_| typed.len() <= ADDRESS_BYTES && !typed.contains(['#', '@']))?.parse().ok()?;
    let scheme = address.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let authority =
        address.authority().filter(|authority| !authority.host().is_empty() && address.query().is_none())?;
    Some(format!("{scheme}://{authority}{}/", address.path().trim_end_matches('/')))
}

/// The address most likely to be the home network's: Docker and VPNs tend to use the other private ranges.
pub fn lan_address() -> Option<IpAddr> {
    let likelihood = |address: &Ipv4Addr| (address.is_private(), address.octets()[0] == 192, address.octets()[0] == 10);
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    addresses.rev().max_by_key(likelihood).map(IpAddr::V4)
}

/// As a `data:` URL.
pub fn qr_picture(link: &str) -> String {
    let picture = QrCode::new(link).expect("our links are short").render::<svg::Color>().build();
    format!("data:image/svg+xml;base64,{}", data_encoding::BASE64.encode(picture.as_bytes()))
}

impl State {
    /// The admin's setting, or else the flag.
    pub fn public_address(&self) -> Option<String> {
        self.settings().public_address.or_else(|| self.config.public_address.clone())
    }

    /// Where other devices open the game.
    pub fn game_address(&self) -> String {
        self.public_address().unwrap_or_else(|| {
            let listening = self.config.listen.ip();
            let address = if listening.is_unspecified() { lan_address() } else { Some(listening) };
            format!(
                "http://{}/",
                SocketAddr::new(address.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.config.listen.port())
            )
        })
    }

    /// Whoever opens it can make a login.
    pub fn family_link(&self, address: &str) -> String {
        format!("{address}?family={}", self.settings().family_code)
    }

    /// Whoever opens it first is logged in as `player`.
    pub fn ticket_link(&self, address: &str, player: PlayerId) -> String {
        format!("{address}?login={}", self.tickets.give(player, self.now()))
    }
}
