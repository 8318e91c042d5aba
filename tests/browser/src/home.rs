//! A keeper for one test, and the names by which browsers reach it.

use std::env;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use isles_keeper::{Config, Keeper, Site};
use tempfile::TempDir;

/// Not localhost, so that the page is as insecure an origin as it is on a home network.
pub const HOST_NAME: &str = "isles.test";

/// Our address in the namespace that `scripts/isolated` made, or else loopback.
pub fn own_address() -> IpAddr {
    env::var("ISLES_TEST_ADDRESS").map_or(Ipv4Addr::LOCALHOST.into(), |address| address.parse().expect("an address"))
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders down")
}

/// For a program that cannot choose a port and tell us.
pub fn free_port() -> SocketAddr {
    TcpListener::bind((own_address(), 0)).and_then(|listener| listener.local_addr()).expect("a free port")
}

/// How Chromium reaches a server at [`free_port`].
pub fn site_url(address: SocketAddr) -> String {
    format!("http://{HOST_NAME}:{}/", address.port())
}

pub struct Home {
    keeper: Option<Keeper>,
    address: SocketAddr,
    data: TempDir,
}

impl Home {
    pub fn start() -> Home {
        let mut home =
            Home { keeper: None, address: (own_address(), 0).into(), data: TempDir::new().expect("a folder") };
        home.start_keeper();
        home
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> String {
        site_url(self.address)
    }

    /// For a browser that cannot be taught a name.
    pub fn numeric_url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Closes every connection, and the port.
    pub fn stop_keeper(&mut self) {
        self.keeper = None;
    }

    /// On the same port, with the same data.
    pub fn start_keeper(&mut self) {
        let site = PathBuf::from(env::var_os("ISLES_TEST_SITE").expect("the built page: run scripts/check"));
        let config =
            Config { listen: self.address, site: Site::Folder(site), guests: true, ..Config::local(self.data.path()) };
        let keeper = Keeper::start(config).unwrap_or_else(|error| panic!("{error}"));
        self.address = keeper.address();
        self.keeper = Some(keeper);
    }
}
