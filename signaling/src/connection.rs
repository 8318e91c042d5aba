//! libp2p's Noise and yamux over one socket.
//!
//! There is no swarm: a page has one connection and it speaks one protocol, so there is nothing to choose, and
//! streams are taken straight from the muxer, which loses none when many arrive together.

use std::io;
use std::task::{Context, Poll};

use futures::{AsyncRead, AsyncWrite};
use libp2p::core::muxing::StreamMuxerExt;
use libp2p::core::upgrade::{InboundConnectionUpgrade, OutboundConnectionUpgrade};
pub use libp2p::yamux::Stream;
use libp2p::{PeerId, noise, yamux};

use crate::keys::{PeerKey, PublicKey};

/// Room for a host's guests, those still leaving, and its own talk with the keeper.
const MOST_STREAMS: usize = 128;

/// A reliable pipe of bytes.
pub trait Socket: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Socket for S {}

/// Encrypted streams to a peer that has proved its key.
pub struct Connection {
    muxer: yamux::Muxer<noise::Output<Box<dyn Socket>>>,
    remote: PublicKey,
}

impl Connection {
    /// The page's end.
    pub async fn dial(socket: Box<dyn Socket>, key: &PeerKey) -> io::Result<Connection> {
        let (peer, secured) = noise_for(key)?.upgrade_outbound(socket, "/noise").await.map_err(refused)?;
        let muxer = muxing().upgrade_outbound(secured, "/yamux/1.0.0").await?;
        Ok(Connection { muxer, remote: key_of(&peer)? })
    }

    /// The keeper's end.
    pub async fn accept(socket: Box<dyn Socket>, key: &PeerKey) -> io::Result<Connection> {
        let (peer, secured) = noise_for(key)?.upgrade_inbound(socket, "/noise").await.map_err(refused)?;
        let muxer = muxing().upgrade_inbound(secured, "/yamux/1.0.0").await?;
        Ok(Connection { muxer, remote: key_of(&peer)? })
    }

    pub fn remote(&self) -> PublicKey {
        self.remote
    }

    /// The next stream that the other end opened. No stream moves a byte unless this is polled.
    pub fn poll_incoming(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Stream>> {
        self.muxer.poll_inbound_unpin(cx).map_err(io::Error::from)
    }

    /// The other end hears of the stream with its first bytes.
    pub fn poll_open(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Stream>> {
        self.muxer.poll_outbound_unpin(cx).map_err(io::Error::from)
    }
}

fn noise_for(key: &PeerKey) -> io::Result<noise::Config> {
    noise::Config::new(&key.0.clone().into()).map_err(refused)
}

fn muxing() -> yamux::Config {
    let mut config = yamux::Config::default();
    config.set_max_num_streams(MOST_STREAMS);
    config
}

fn key_of(peer: &PeerId) -> io::Result<PublicKey> {
    PublicKey::of_peer(peer).ok_or(io::ErrorKind::InvalidData.into())
}

fn refused(_: noise::Error) -> io::Error {
    io::ErrorKind::InvalidData.into()
}
