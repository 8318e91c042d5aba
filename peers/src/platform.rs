//! This machine as a [`Platform`].

use std::io;
use std::ops::RangeInclusive;
use std::str::FromStr;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use isles_signaling::protocol::IceServer;
use isles_signaling::{Direct, Platform, Side, Socket, websocket};

use crate::rtc::Connection;

const URL_BYTES: usize = 300;

/// Held as `HOST:PORT`.
#[derive(Clone, Debug)]
pub struct KeeperUrl(String);

impl FromStr for KeeperUrl {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<KeeperUrl, &'static str> {
        const LIKE_THIS: &str = "Give an address such as http://127.0.0.1:8747";
        if url.starts_with("https://") {
            return Err("Use http:// with the keeper's own port, which takes both. The link is encrypted all the same");
        }
        let place = url.strip_prefix("http://").filter(|_| url.len() <= URL_BYTES).ok_or(LIKE_THIS)?;
        let place = place.split(['/', '?']).next().unwrap_or_default();
        let (host, port) = place.rsplit_once(':').filter(|_| !place.ends_with(']')).unwrap_or((place, "80"));
        let is_host =
            !host.is_empty() && host.chars().all(|letter| letter.is_ascii_alphanumeric() || "-.[:]".contains(letter));
        let port: u16 = port.parse().ok().filter(|&port| is_host && port != 0).ok_or(LIKE_THIS)?;
        Ok(KeeperUrl(format!("{host}:{port}")))
    }
}

impl std::fmt::Display for KeeperUrl {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "http://{}/", self.0)
    }
}

/// Each direct link takes one. 0 stands for any that is free.
#[derive(Clone, Debug)]
pub struct Ports(pub(crate) RangeInclusive<u16>);

impl Ports {
    pub const ANY: Ports = Ports(0..=0);
    const MOST: usize = 1_024;
}

impl FromStr for Ports {
    type Err = &'static str;

    fn from_str(range: &str) -> Result<Ports, &'static str> {
        let ports = range.split_once('-').and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
        let ports =
            ports.filter(|ports: &RangeInclusive<u16>| *ports.start() > 0 && (1..=Ports::MOST).contains(&ports.len()));
        ports.map(Ports).ok_or("Give up to 1,024 ports, such as 50000-50099")
    }
}

#[derive(Clone, Debug)]
pub struct Reach {
    pub keeper: KeeperUrl,
    /// With none, every link stays on the relay.
    pub ports: Option<Ports>,
}

pub(crate) struct Native {
    pub reach: Reach,
    /// Whether it looks for a direct route when it is the guest.
    pub offers: bool,
}

impl Platform for Native {
    fn dial(&self) -> LocalBoxFuture<'static, io::Result<Box<dyn Socket>>> {
        let KeeperUrl(authority) = self.reach.keeper.clone();
        async move { websocket::dial(&authority).await }.boxed_local()
    }

    fn direct(&self, side: Side, servers: &[IceServer]) -> Option<Box<dyn Direct>> {
        let ports = self.reach.ports.clone().filter(|_| self.offers || side == Side::Host)?;
        Some(Box::new(Connection::open(side, ports, servers.to_vec())))
    }
}
