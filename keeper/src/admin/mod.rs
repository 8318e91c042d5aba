//! The admin pages: their own listener, a secret, and nothing that the game's port can reach.

mod asking;
mod door;
mod export;
mod layout;
mod pages;
mod places;
pub mod shell;
mod verbs;
mod words;

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use self::asking::Notice;
use self::shell::KeyFile;
use crate::passes::Passes;
use crate::state::State;
use crate::{StartError, limits, links, secrets};

const USUAL_PORT: u16 = 8748;

pub(crate) struct Admin {
    state: Arc<State>,
    pub address: SocketAddr,
    /// For `isles-keeper admin`, which reads it from the data folder.
    secret: String,
    links: Passes<()>,
    sessions: Passes<()>,
    /// How the last form went, for the next page to show.
    notice: Mutex<Option<Notice>>,
    _key_file: Option<KeyFile>,
}

pub(crate) fn bind(chosen: Option<SocketAddr>) -> Result<TcpListener, StartError> {
    let usual = SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT));
    let bound = match chosen {
        Some(address) => TcpListener::bind(address),
        None => TcpListener::bind(usual).or_else(|_| TcpListener::bind((usual.ip(), 0))),
    };
    bound.map_err(|error| StartError::AdminListen(chosen.unwrap_or(usual), error))
}

impl Admin {
    pub fn new(state: Arc<State>, address: SocketAddr) -> Admin {
        if !address.ip().is_loopback() {
            let warning =
                "can be reached from the network, without encryption. Use this only on a network that you trust.";
            state.tell_admin("admin on the network", format!("Warning: the admin pages on {address} {warning}"));
        }
        let secret = secrets::word();
        let key_file = KeyFile::write(&state.config.data, address, &secret).inspect_err(|error| {
            let words = format!("`isles-keeper admin` will not work, since its key could not be written: {error}.");
            state.tell_admin("admin key", words);
        });
        Admin {
            address,
            secret,
            links: Passes::lasting(limits::ADMIN_LINK_LASTS),
            sessions: Passes::lasting(limits::ADMIN_SESSION_LASTS),
            notice: Mutex::default(),
            _key_file: key_file.ok(),
            state,
        }
    }

    pub fn link(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(links::lan_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        format!("http://{address}/enter?key={}", self.links.give((), self.state.now()))
    }
}

pub(crate) async fn serve(admin: Arc<Admin>, listener: tokio::net::TcpListener) {
    let places = Arc::new(Semaphore::new(limits::ADMIN_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((tcp, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let admin = admin.clone();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(limits::DOWNLOAD_TIME, serve_connection(admin, tcp)).await;
            drop(place);
        });
    }
}

async fn serve_connection(admin: Arc<Admin>, tcp: TcpStream) {
    let Ok(reached) = tcp.local_addr() else { return };
    let service = service_fn(|request| {
        let admin = admin.clone();
        async move { Ok::<_, Infallible>(door::respond(admin, reached.ip(), request).await) }
    });
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::GREETING_TIME)
        .max_buf_size(limits::REQUEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(tcp), service)
        .await;
}
