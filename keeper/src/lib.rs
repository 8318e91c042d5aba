//! The keeper serves the page, hands out codes, signs passes, relays and answers STUN. It never runs an island.

mod http;
pub mod limits;
mod page;
mod relay;
mod site;
mod state;
mod store;
mod stun;

use std::io;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use tokio::sync::oneshot;

pub use crate::site::Site;
use crate::state::State;
use crate::store::Store;
pub use crate::store::StoreError;

pub struct Config {
    /// The folder of the database, which is made if need be.
    pub data: PathBuf,
    /// For TCP and UDP alike. Port 0 takes any free one.
    pub listen: SocketAddr,
    pub site: Site,
}

/// Each reads as a sentence that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("Port {} is in use, perhaps by another keeper. Stop that program, or choose another port with --listen.", .0.port())]
    PortInUse(SocketAddr),
    #[error("The keeper cannot listen on {0}: {1}. Choose another address with --listen.")]
    Listen(SocketAddr, io::Error),
    #[error("There is no index.html in {}. Give --site the folder that Trunk built.", .0.display())]
    NoSite(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A running keeper, on a thread of its own. Dropping it closes every connection and frees the port.
pub struct Keeper {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Keeper {
    /// Returns once the port takes connections.
    pub fn start(config: Config) -> Result<Keeper, StartError> {
        if let Site::Folder(folder) = &config.site
            && !folder.join("index.html").is_file()
        {
            return Err(StartError::NoSite(folder.clone()));
        }
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse(config.listen),
            _ => StartError::Listen(config.listen, error),
        };
        let (tcp, udp) = bind(config.listen).map_err(cannot_listen)?;
        let state = Arc::new(State::new(Store::open(&config.data)?, config.site));
        Keeper::run(state, tcp, udp).map_err(cannot_listen)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn run(state: Arc<State>, tcp: TcpListener, udp: UdpSocket) -> io::Result<Keeper> {
        let address = tcp.local_addr()?;
        let (stop, stopped) = oneshot::channel();
        tcp.set_nonblocking(true)?;
        udp.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(4).build()?;
        {
            let _inside = runtime.enter();
            runtime.spawn(http::serve(state.clone(), tokio::net::TcpListener::from_std(tcp)?));
            runtime.spawn(stun::serve(state, tokio::net::UdpSocket::from_std(udp)?));
        }
        let thread =
            std::thread::Builder::new().name("keeper".into()).spawn(move || drop(runtime.block_on(stopped)))?;
        Ok(Keeper { address, running: Some((stop, thread)) })
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// One port number for both. When any will do, the one that TCP is given may be taken for UDP.
fn bind(listen: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    let attempt = || {
        let tcp = TcpListener::bind(listen)?;
        let udp = UdpSocket::bind(tcp.local_addr()?)?;
        Ok((tcp, udp))
    };
    let retries = if listen.port() == 0 { 8 } else { 0 };
    (0..retries).find_map(|_| attempt().ok()).map_or_else(attempt, Ok)
}
