//! A stand-in for the first release's keeper, which knew no errand. Its files come from a real one.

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

pub struct OldKeeper {
    pub url: String,
    _runtime: Runtime,
}

impl OldKeeper {
    pub fn before(home: &Home) -> OldKeeper {
        let (runtime, files) = (Runtime::new().expect("a runtime"), home.address());
        let listener = runtime.block_on(TcpListener::bind((own_address(), 0))).expect("a free port");
        let url = site_url(listener.local_addr().expect("its address"));
        runtime.spawn(async move {
            while let Ok((tcp, _)) = listener.accept().await {
                tokio::spawn(serve(tcp, files));
            }
        });
        OldKeeper { url, _runtime: runtime }
    }
}

async fn serve(mut tcp: TcpStream, files: SocketAddr) -> io::Result<()> {
    let mut start = *b"GET /keeper";
    let length = tcp.peek(&mut start).await?;
    if start[..length] != *b"GET /keeper" {
        return tokio::io::copy_bidirectional(&mut tcp, &mut TcpStream::connect(files).await?).await.map(drop);
    }
    tokio_tungstenite::accept_async(&mut tcp).await.map_err(io::Error::other)?;
    let mut connection = Connection::accept(websocket::accept(tcp).await, &PeerKey::from_seed([9; 32])).await?;
    loop {
        tokio::spawn(answer(Framed::new(poll_fn(|cx| connection.poll_incoming(cx)).await?)));
    }
}

async fn answer(mut stream: Framed) -> io::Result<()> {
    loop {
        let answer = match protocol::decode(&stream.next().await?) {
            Ok(ToKeeper::Hello { .. }) => FromKeeper::Welcome,
            Ok(ToKeeper::Ping) => FromKeeper::Pong,
            _ => FromKeeper::Unknown,
        };
        stream.send(&protocol::encode(&answer)).await?;
    }
}
