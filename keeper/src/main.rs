//! `isles-keeper`: reads its flags, says where the game is, and runs until it is told to stop.

mod beside;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::BoolishValueParser;
use isles_keeper::admin::shell;
use isles_keeper::{Config, Keeper, Links, Site, Tls, limits, restore, tidy_address, tidy_host_name};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

#[derive(Parser)]
#[command(name = "isles-keeper", version, about, args_override_self = true)]
struct Flags {
    /// The folder for the keeper's key, the logins and the copies of islands
    #[arg(long, value_name = "DIR", env = "ISLES_DATA", default_value = "data")]
    data: PathBuf,
    /// Where to listen: TCP for the game, and UDP for STUN
    #[arg(long, value_name = "IP:PORT", env = "ISLES_LISTEN", default_value = "0.0.0.0:8747")]
    listen: SocketAddr,
    /// Serve the page from this folder, and not the one built in
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let pages play without a login
    #[arg(long, env = "ISLES_GUESTS", value_parser = BoolishValueParser::new())]
    guests: bool,
    /// Where the admin pages listen [default: 127.0.0.1:8748, or a free port]
    #[arg(long, value_name = "IP:PORT", env = "ISLES_ADMIN_LISTEN")]
    admin_listen: Option<SocketAddr>,
    /// The address for invitations and QR codes, where friends in other homes reach the keeper
    #[arg(long, value_name = "URL", env = "ISLES_PUBLIC_ADDRESS", value_parser = public_address)]
    public_address: Option<String>,
    /// An MMDB file, by which the admin pages say where an address is
    #[arg(long, value_name = "FILE", env = "ISLES_PLACES")]
    places: Option<PathBuf>,
    /// A folder on a second disk, which gets the nightly backups too
    #[arg(long, value_name = "DIR", env = "ISLES_BACKUPS")]
    backups: Option<PathBuf>,
    /// Take HTTPS too, with a certificate that the keeper makes. Its /trust page shows how to trust it
    #[arg(long, env = "ISLES_HTTPS", value_parser = BoolishValueParser::new())]
    https: bool,
    /// Further names for that certificate, with commas between
    #[arg(long, value_name = "NAMES", env = "ISLES_HTTPS_NAMES", value_delimiter = ',', value_parser = host_name)]
    https_names: Vec<String>,
    /// Take HTTPS too, with this chain of certificates in PEM. It is read again when it changes
    #[arg(long, value_name = "FILE", env = "ISLES_CERTIFICATE", requires = "key")]
    certificate: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "FILE", env = "ISLES_KEY", requires = "certificate")]
    key: Option<PathBuf>,
    /// Do not start the dedicated host, even if `isles` is in this program's folder
    #[arg(long, env = "ISLES_NO_HOST", value_parser = BoolishValueParser::new())]
    no_host: bool,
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
    /// Put a backup in the database's place, while the keeper is stopped. The database is kept beside it
    Restore {
        /// The keeper's folder
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        file: PathBuf,
    },
}

fn public_address(typed: &str) -> Result<String, &'static str> {
    tidy_address(typed).ok_or("Give an address such as https://isles.example.org/")
}

fn host_name(typed: &str) -> Result<String, &'static str> {
    tidy_host_name(typed).ok_or("Give a whole name, such as isles.example.org")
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
    match flags.command {
        Some(Command::Admin { data, verb }) => {
            Ok(shell::run(&data.unwrap_or(flags.data), verb, &mut io::stdin().lock(), &mut io::stdout())?)
        }
        Some(Command::Restore { data, file }) => {
            let aside = restore(&data.unwrap_or(flags.data), &file)?;
            let kept = aside.map(|aside| format!(" The database that was there is kept as {}.", aside.display()));
            Ok(writeln!(io::stdout(), "Restored. Start the keeper again.{}", kept.unwrap_or_default())?)
        }
        None => serve(flags),
    }
}

fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    #[cfg(unix)]
    allow_every_connection();
    let has_page = flags.site.is_some() || !EMBEDDED.is_empty();
    let keeper = Keeper::start(Config {
        listen: flags.listen,
        admin_listen: flags.admin_listen,
        site: flags.site.map_or(Site::Embedded(EMBEDDED), Site::Folder),
        guests: flags.guests,
        public_address: flags.public_address,
        places: flags.places,
        backups: flags.backups,
        tls: match flags.certificate.zip(flags.key) {
            Some((certificate, key)) => Tls::Given { certificate, key },
            None if flags.https => Tls::Own { names: flags.https_names },
            None => Tls::Off,
        },
        ..Config::local(&flags.data)
    })?;
    let address = keeper.address();
    let _host = if flags.no_host { None } else { beside::Beside::start(&flags.data, address) };
    let words = if has_page {
        invitation(&keeper)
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

/// A shell allows 1,024 open files, or 256 on a Mac, until a program asks for more.
#[cfg(unix)]
fn allow_every_connection() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = (2 * limits::CONNECTIONS as u64).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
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

/// Programs read the first line, so it holds the plain address and nothing else.
fn invitation(keeper: &Keeper) -> String {
    let (address, Links { shared, by_name, trust }) = (keeper.address(), keeper.links());
    let here =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
    let mut words = format!("Little Isles is ready. Open http://{here}/\n");
    words += &format!("To make a login there, open http://{here}/?family={}\n", keeper.family_code());
    if let Some(link) = shared {
        words += &format!("On a tablet or phone, open {link} or scan this:\n\n{}\n", qr_code(&link));
    }
    if let Some(link) = by_name {
        words += &format!("In this home, most devices also find it at {link}\n");
    }
    if let Some((guide, fingerprint)) = trust {
        words += &format!("For HTTPS, first open {guide} on each device. The fingerprint is\n  {fingerprint}\n");
    }
    if io::stdout().is_terminal() { words + "Ctrl+C stops it.\n" } else { words }
}

/// Black on white whatever the terminal's colours, which is what a camera expects.
fn qr_code(url: &str) -> String {
    let picture = QrCode::new(url).expect("an address fits a QR code").render::<Dense1x2>().build();
    picture.lines().map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect()
}
