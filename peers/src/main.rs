//! `isles`: reads its flags, and runs a peer until it is told to stop.

use std::future::pending;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, value_parser};
use isles_island::players::MOST_PLAYERS;
use isles_peers::bots::{self, Crowd, Headcount};
use isles_peers::{KeeperUrl, Ports, Reach, host};
use isles_wire::{Code, Passcode};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::oneshot;

#[derive(Parser)]
#[command(name = "isles", version, about)]
enum Command {
    /// Look after the islands that are always open, and run Adventure Isle
    Host {
        #[command(flatten)]
        network: NetworkFlags,
        /// The keeper's folder, or one with a copy of its host.json
        #[arg(long, value_name = "DIR", env = "ISLES_DATA", default_value = "data")]
        data: PathBuf,
        /// Stop when standard input closes, as when the keeper has started it
        #[arg(long)]
        until_input_ends: bool,
    },
    /// Join an island with players who run about and build, for a load test
    Bots {
        #[command(flatten)]
        network: NetworkFlags,
        /// The island's six digits
        #[arg(long, value_parser = |code: &str| code.parse::<Code>().map_err(|_| "A code is six digits"))]
        code: Code,
        /// Its passcode, if it has one
        #[arg(long, value_parser = |code: &str| Passcode::try_from(code.to_owned()).map_err(|_| "A passcode is four digits"))]
        passcode: Option<Passcode>,
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(MOST_PLAYERS)))]
        count: u8,
        /// Leave after this long [default: at Ctrl+C]
        #[arg(long, value_name = "N")]
        seconds: Option<u32>,
    },
}

#[derive(Args)]
struct NetworkFlags {
    /// Where the keeper is
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8747")]
    keeper: KeeperUrl,
    /// The UDP ports for direct links, which take one each [default: any]
    #[arg(long, value_name = "FIRST-LAST", env = "ISLES_PORTS")]
    ports: Option<Ports>,
    /// Make no direct links: play through the keeper
    #[arg(long)]
    relay: bool,
}

impl NetworkFlags {
    fn reach(self) -> Reach {
        Reach { keeper: self.keeper, ports: (!self.relay).then(|| self.ports.unwrap_or(Ports::ANY)) }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match run(Command::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            eprintln!("{sentence}");
            ExitCode::FAILURE
        }
    }
}

async fn run(command: Command) -> Result<(), String> {
    match command {
        Command::Host { network, data, until_input_ends } => {
            let stop = signalled_or(until_input_ends.then(input_ends))?;
            host::run(network.reach(), host::read_key(&data)?, stop).await
        }
        Command::Bots { network, code, passcode, count, seconds } => {
            let stop = signalled_or(seconds.map(|seconds| tokio::time::sleep(Duration::from_secs(seconds.into()))))?;
            let report =
                |Headcount { playing, direct }| _ = writeln!(io::stdout(), "{playing} playing, {direct} direct");
            bots::run(network.reach(), Crowd { code, passcode, count }, report, stop).await
        }
    }
}

fn input_ends() -> impl Future {
    let (open, ended) = oneshot::channel::<()>();
    std::thread::spawn(move || {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        drop(open);
    });
    ended
}

fn signalled_or(other: Option<impl Future>) -> Result<impl Future, String> {
    let listen = |kind| signal(kind).map_err(|error| format!("Signals cannot be heard: {error}."));
    let (mut interrupt, mut terminate) = (listen(SignalKind::interrupt())?, listen(SignalKind::terminate())?);
    let other = async {
        match other {
            Some(other) => drop(other.await),
            None => pending().await,
        }
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            () = other => {}
        }
    })
}
