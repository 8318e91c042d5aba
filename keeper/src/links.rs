//! The addresses that the keeper hands out, and their QR codes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use hyper::Uri;
use isles_wire::PlayerId;
use qrcode::QrCode;
use qrcode::render::svg;
use rustls::pki_types::ServerName;

use crate::state::State;

const ADDRESS_BYTES: usize = 200;

/// What a keeper says when it starts. Links to the game carry the family code.
pub struct Links {
    /// For other devices, if any can reach the keeper.
    pub shared: Option<String>,
    /// By this machine's `.local` name.
    pub by_name: Option<String>,
    /// The guide to trusting the keeper's own authority, and that authority's fingerprint.
    pub trust: Option<(String, String)>,
}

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

/// The address by which others reach a keeper that listens on `listen`.
pub fn own_address(listen: SocketAddr) -> IpAddr {
    if listen.ip().is_unspecified() { lan_address().unwrap_or(Ipv4Addr::LOCALHOST.into()) } else { listen.ip() }
}

/// The name that this machine answers to by mDNS, where Avahi or Bonjour runs.
pub fn local_name() -> Option<String> {
    #[cfg(unix)]
    let name = rustix::system::uname().nodename().to_string_lossy().into_owned();
    #[cfg(not(unix))]
    let name = std::env::var("COMPUTERNAME").ok()?;
    tidy_host_name(&format!("{}.local", name.split('.').next()?))
}

/// A DNS name in lower case. One word will not do: an authority that is limited to `dev` can sign for all of `.dev`.
pub fn tidy_host_name(typed: &str) -> Option<String> {
    let name = typed.trim().to_ascii_lowercase();
    let is_name = matches!(ServerName::try_from(name.as_str()), Ok(ServerName::DnsName(_)));
    (is_name && name.contains('.') && !name.ends_with('.')).then_some(name)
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
        self.public_address().unwrap_or_else(|| self.home_address())
    }

    /// Where devices in this home open the game, whatever its public address: by HTTPS if there is a host for that.
    pub fn home_address(&self) -> String {
        let address = own_address(self.config.listen);
        let covered = Some(address.to_string()).filter(|address| self.https.covers(address));
        self.address_at(&covered.or_else(|| self.https.first_name()).unwrap_or(address.to_string()))
    }

    pub fn is_on_a_network(&self) -> bool {
        !own_address(self.config.listen).is_loopback()
    }

    fn address_at(&self, host: &str) -> String {
        let (scheme, port) = (if self.https.covers(host) { "https" } else { "http" }, self.config.listen.port());
        if host.contains(':') { format!("{scheme}://[{host}]:{port}/") } else { format!("{scheme}://{host}:{port}/") }
    }

    pub fn links(&self) -> Links {
        let own = SocketAddr::new(own_address(self.config.listen), self.config.listen.port());
        let lets_others_in = !self.config.listen.ip().is_loopback();
        let is_shared = self.is_on_a_network() || self.public_address().is_some();
        Links {
            shared: is_shared.then(|| self.family_link(&self.game_address())),
            by_name: local_name().filter(|_| lets_others_in).map(|name| self.family_link(&self.address_at(&name))),
            trust: self.https.authority.as_ref().map(|ours| (format!("http://{own}/trust"), ours.fingerprint())),
        }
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
