//! A keeper for one test, and the names by which browsers reach it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::{env, fs};

use isles_keeper::admin::shell::{self, Verb};
use isles_keeper::{Clock, Config, Keeper, Site};
use tempfile::TempDir;

use crate::webdriver;

/// Not localhost, so that the page is as insecure an origin as it is on a home network.
pub const HOST_NAME: &str = "isles.test";
/// Browsers grant this name all that they grant to HTTPS.
pub const SECURE_NAME: &str = "isles.localhost";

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

pub(crate) fn built_site() -> PathBuf {
    env::var_os("ISLES_TEST_SITE").expect("the built page: run scripts/check").into()
}

pub struct Home {
    keeper: Option<Keeper>,
    config: Config,
    data: TempDir,
}

impl Home {
    /// What `isles-keeper admin` is given on its standard input.
    pub const PASSWORD: &str = "blue otter moon";

    /// Anyone may play here.
    pub fn start() -> Home {
        Home::with(true, own_address())
    }

    /// Nobody plays here without a login.
    pub fn with_logins() -> Home {
        Home::with(false, own_address())
    }

    /// On loopback too, as `scripts/play` is. Without a namespace of our own, it is on loopback alone.
    pub fn on_a_laptop() -> Home {
        Home::with(true, if own_address().is_loopback() { own_address() } else { Ipv4Addr::UNSPECIFIED.into() })
    }

    pub(crate) fn with(guests: bool, address: IpAddr) -> Home {
        let (site, data) = (Site::Folder(built_site()), TempDir::new().expect("a folder"));
        let config = Config { listen: (address, 0).into(), site, guests, ..Config::local(data.path()) };
        // At noon, so that no new day begins during a test.
        config.clock.shift_calendar((12 * 3600 - i64::from(config.clock.local().second_of_day())) * 1000);
        let mut home = Home { keeper: None, config, data };
        home.start_keeper();
        home
    }

    pub fn keeper(&self) -> &Keeper {
        self.keeper.as_ref().expect("a running keeper")
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    pub fn clock(&self) -> &Clock {
        &self.config.clock
    }

    /// Runs a verb of `isles-keeper admin`, and gives what it prints.
    pub fn admin(&self, verb: Verb) -> String {
        let mut printed = Vec::new();
        shell::run(self.data.path(), verb, &mut Home::PASSWORD.as_bytes(), &mut printed)
            .unwrap_or_else(|why| panic!("{why}"));
        String::from_utf8_lossy(&printed).trim_end().to_owned()
    }

    /// Makes a login, and gives the address in its QR code.
    pub fn add_login(&self, name: &str) -> String {
        self.admin(Verb::AddLogin { name: name.into() });
        self.ticket(name)
    }

    pub fn ticket(&self, name: &str) -> String {
        let link = self.admin(Verb::Ticket { name: name.into() });
        format!("{}?{}", self.url(), link.split_once('?').expect("a ticket").1)
    }

    /// The address that lets a child make a login.
    pub fn invitation(&self) -> String {
        format!("{}?family={}", self.url(), self.keeper().family_code())
    }

    /// Another keeper, with a key of its own, takes this one's port. Gives the first one's data.
    pub fn swap_keeper(&mut self, data: TempDir) -> TempDir {
        self.stop_keeper();
        self.config.data = data.path().into();
        self.start_keeper();
        std::mem::replace(&mut self.data, data)
    }

    pub fn address(&self) -> SocketAddr {
        self.config.listen
    }

    pub fn url(&self) -> String {
        site_url(self.address())
    }

    pub fn secure_url(&self) -> String {
        self.url().replace(HOST_NAME, SECURE_NAME)
    }

    /// For a [`Driven`](crate::Driven) browser, which can be neither taught a name nor handed a script to run first. So its page has that built in.
    pub fn numeric_url(&self) -> String {
        const WATCHED: &str = "watched.html";
        let page = fs::read_to_string(built_site().join("index.html")).expect("the built page");
        let page = page.replacen("</head>", &format!("<script>{}</script></head>", webdriver::first_script()), 1);
        fs::write(built_site().join(WATCHED), page).expect("room beside the built page");
        format!("http://{}/{WATCHED}", self.address())
    }

    /// Closes every connection, and the port.
    pub fn stop_keeper(&mut self) {
        self.keeper = None;
    }

    /// On the same port, with the same data.
    pub fn start_keeper(&mut self) {
        let keeper = Keeper::start(self.config.clone()).unwrap_or_else(|error| panic!("{error}"));
        self.config.listen = keeper.address();
        self.keeper = Some(keeper);
    }
}
