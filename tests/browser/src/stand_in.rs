//! Stand-ins for the keepers of other releases.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;

use isles_signaling::keys::PeerKey;
use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::{Connection, Framed, websocket};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use crate::home::own_address;
use crate::{Home, site_url};

pub struct StandIn {
    pub url: String,
    _runtime: Runtime,
}

impl StandIn {
    /// The first release's, which knew no errand. Its files come from the home's keeper.
    pub fn older(home: &Home) -> StandIn {
        StandIn::start((own_address(), 0).into(), Some(home.address()), || FromKeeper::Welcome)
    }

    /// One that finds today's pages outdated, in the place of the home's stopped keeper. It has no files.
    pub fn newer(home: &Home) -> StandIn {
        StandIn::start(home.address(), None, || FromKeeper::Outdated { version: protocol::VERSION + 1 })
    }

    fn start(address: SocketAddr, files: Option<SocketAddr>, greeting: fn() -> FromKeeper) -> StandIn {
        let runtime = Runtime::new().expect("a runtime");
        let listener = runtime.block_on(TcpListener::bind(address)).expect("a free port");
        let url = site_url(listener.local_addr().expect("its address"));
        runtime.spawn(async move {
            while let Ok((tcp, _)) = listener.accept().await {
                tokio::spawn(serve(tcp, files, greeting));
            }
        });
        StandIn { url, _runtime: runtime }
    }
}

async fn serve(mut tcp: TcpStream, files: Option<SocketAddr>, greeting: fn() -> FromKeeper) -> io::Result<()> {
    let mut start = *b"GET /keeper";
    let length = tcp.peek(&mut start).await?;
    if start[..length] != *b"GET /keeper" {
        let Some(files) = files else { return Ok(()) };
        return tokio::io::copy_bidirectional(&mut tcp, &mut TcpStream::connect(files).await?).await.map(drop);
    }
    tokio_tungstenite::accept_async(&mut tcp).await.map_err(io::Error::other)?;
    let mut connection = Connection::accept(websocket::accept(tcp).await, &PeerKey::from_seed([9; 32])).await?;
    loop {
        tokio::spawn(answer(Framed::new(poll_fn(|cx| connection.poll_incoming(cx)).await?), greeting));
    }
}

async fn answer(mut stream: Framed, greeting: fn() -> FromKeeper) -> io::Result<()> {
    loop {
        let answer = match protocol::decode(&stream.next().await?) {
            Ok(ToKeeper::Hello { .. }) => greeting(),
            Ok(ToKeeper::Ping) => FromKeeper::Pong,
            _ => FromKeeper::Unknown,
        };
        stream.send(&protocol::encode(&answer)).await?;
    }
}
