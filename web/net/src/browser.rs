//! The browser as a [`Platform`]. It contacts the keeper, and only such servers as the admin has named.

use std::io;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use isles_signaling::keys::PublicKey;
use isles_signaling::protocol::{IceServer, SOCKET_PATH};
use isles_signaling::{Direct, Platform, Side, Socket};
use isles_wire::Millis;

use crate::address::Address;
use crate::rtc::PeerConnection;
use crate::socket;

pub struct Browser;

impl Platform for Browser {
    fn dial(&self) -> LocalBoxFuture<'static, io::Result<Box<dyn Socket>>> {
        async {
            let keeper = Address::of_keeper().ok_or(io::ErrorKind::AddrNotAvailable)?;
            let scheme = if keeper.is_secure { "wss" } else { "ws" };
            socket::open(&format!("{scheme}://{}{SOCKET_PATH}", keeper.authority)).await
        }
        .boxed_local()
    }

    fn expected_keeper(&self) -> Option<PublicKey> {
        Address::of_keeper()?.key
    }

    fn direct(&self, side: Side, servers: &[IceServer]) -> Option<Box<dyn Direct>> {
        Some(Box::new(PeerConnection::new(side, servers).ok()?))
    }
}

pub fn keepers_stun() -> Option<IceServer> {
    let url = format!("stun:{}", Address::of_keeper()?.authority);
    Some(IceServer { url, username: String::new(), password: String::new() })
}

pub fn now() -> Millis {
    let performance = web_sys::window().and_then(|window| window.performance());
    Millis(performance.map_or(0, |performance| performance.now() as u64))
}
