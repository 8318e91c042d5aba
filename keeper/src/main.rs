//! `isles-keeper`: reads its flags, says where the game is, and runs until it is told to stop.

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use isles_keeper::admin::shell;
use isles_keeper::{Config, Keeper, Site, lan_address};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

#[derive(Parser)]
#[command(name = "isles-keeper", version, about, args_override_self = true)]
struct Flags {
    /// The folder for the keeper's key, the logins and the copies of islands
    #[arg(long, value_name = "DIR", default_value = "data")]
    data: PathBuf,
    /// Where to listen: TCP for the game, and UDP for STUN
    #[arg(long, value_name = "IP:PORT", default_value = "0.0.0.0:8747")]
    listen: SocketAddr,
    /// Serve the page from this folder, and not the one built in
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let pages play without a login
    #[arg(long)]
    guests: bool,
    /// Where the admin pages listen [default: 127.0.0.1:8748, or a free port]
    #[arg(long, value_name = "IP:PORT")]
    admin_listen: Option<SocketAddr>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Use the running keeper's admin pages from a shell
    Admin {
        /// The running keeper's folder
        #[arg(long, value_name = "DIR", global = true)]
        data: Option<PathBuf>,
        #[command(subcommand)]
        verb: shell::Verb,
    },
}

fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(flags: Flags) -> Result<(), Box<dyn Error>> {
    if let Some(Command::Admin { data, verb }) = flags.command {
        return Ok(shell::run(&data.unwrap_or(flags.data), verb, &mut io::stdin().lock(), &mut io::stdout())?);
    }
    let has_page = flags.site.is_some() || !EMBEDDED.is_empty();
    let site = flags.site.map_or(Site::Embedded(EMBEDDED), Site::Folder);
    let keeper = Keeper::start(Config {
        listen: flags.listen,
        admin_listen: flags.admin_listen,
        site,
        guests: flags.guests,
        ..Config::local(flags.data)
    })?;
    let address = keeper.address();
    let words = if has_page {
        invitation(address)
    } else {
        format!("The keeper is listening on {address}. A debug build has no page inside: give it one with --site.\n")
    };
    let words = words + &way_to_admin(&keeper);
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let stop = told_to_stop()?;
        // The game goes on even if nobody is reading.
        let _ = io::stdout().write_all(words.as_bytes());
        stop.await;
        Ok(())
    })
}

#[cfg(unix)]
fn told_to_stop() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn told_to_stop() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

/// The link is a secret, so it is kept out of logs.
fn way_to_admin(keeper: &Keeper) -> String {
    let again = "isles-keeper admin link";
    if io::stdout().is_terminal() {
        format!("Grown-ups' pages: {} (it works once; `{again}` gives another)\n", keeper.admin_link())
    } else {
        format!("For the grown-ups' pages, run `{again}`.\n")
    }
}

fn invitation(address: SocketAddr) -> String {
    let (here, shared) = match address.ip() {
        any if any.is_unspecified() => (format!("localhost:{}", address.port()), lan_address()),
        chosen => (address.to_string(), Some(chosen).filter(|chosen| !chosen.is_loopback())),
    };
    let mut words = format!("Little Isles is ready. Open http://{here}/\n");
    if let Some(shared) = shared {
        let url = format!("http://{}/", SocketAddr::new(shared, address.port()));
        words += &format!("On a tablet or phone in this home, open {url} or scan this:\n\n{}\n", qr_code(&url));
    }
    words + "Ctrl+C stops it.\n"
}

/// Black on white whatever the terminal's colours, which is what a camera expects.
fn qr_code(url: &str) -> String {
    let picture = QrCode::new(url).expect("an address fits a QR code").render::<Dense1x2>().build();
    picture.lines().map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect()
}
