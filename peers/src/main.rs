//! `isles`: reads its flags, and works on a file or runs a peer until it is told to stop.

use std::future::{Pending, pending};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, value_parser};
use isles_island::players::MOST_PLAYERS;
use isles_peers::bots::{self, Crowd, Headcount};
use isles_peers::ctb::{self, Sandbox, Tools};
use isles_peers::model::Keys;
use isles_peers::{Dialler, Folder, KeeperUrl, Ports, Reach, Secret, SetUp, files, friend, host, read_key};
use isles_signaling::errands;
use isles_signaling::errands::ctb::CtbSettings;
use isles_signaling::errands::friend::FriendSettings;
use isles_signaling::errands::models::{Models, tidy_model, tidy_url};
use isles_wire::limits::AI_NAME_CHARS;
use isles_wire::text::tidy_line;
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
    /// Play as the AI friend, once the admin pages have switched it on
    Friend {
        #[command(flatten)]
        ai: AiFlags,
        /// The name that the admin's form starts with
        #[arg(long, env = "ISLES_FRIEND_NAME", value_parser = |name: &str| tidy_line(name, AI_NAME_CHARS).ok_or("A name has 1 to 20 characters"))]
        name: Option<String>,
    },
    /// Run the CTB workers, once the admin pages have switched them on. GITHUB_TOKEN holds their token
    Ctb {
        #[command(flatten)]
        ai: AiFlags,
        /// Where GitHub's REST API is
        #[arg(long, value_name = "URL", env = "ISLES_GITHUB_API", default_value = "https://api.github.com", value_parser = url)]
        github_api: String,
        /// What runs the unit tests, in the sandbox. A test file's name may be added to it
        #[arg(
            long,
            value_name = "COMMAND",
            env = "ISLES_TEST_COMMAND",
            default_value = "cargo test --offline --workspace -- --skip ctb::"
        )]
        test_command: String,
        /// A folder of tools that the sandbox may read. It can be given again
        #[arg(long, value_name = "DIR")]
        share: Vec<PathBuf>,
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
    /// Print the size of an island or a MagicaVoxel file, and how many of its cells are not empty
    Info {
        /// An .isle or a .vox
        file: PathBuf,
        /// As one JSON object, whose size is [x, y, z] with y up
        #[arg(long)]
        json: bool,
    },
    /// Turn an island or a MagicaVoxel file into an island, a .vox or a .glb
    Convert {
        /// An .isle or a .vox
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// Its name ends in .isle, .vox or .glb. A file that is there is replaced
        #[arg(value_name = "OUT")]
        to: PathBuf,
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

#[derive(Args)]
struct AiFlags {
    #[command(flatten)]
    network: NetworkFlags,
    /// The keeper's folder, or one with a copy of its friend.json or ctb.json
    #[arg(long, value_name = "DIR", env = "ISLES_DATA", default_value = "data")]
    data: PathBuf,
    /// Where it keeps its own files [default: friend or ctb, in the data folder]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    /// The model's address that the admin's form starts with
    #[arg(long, value_name = "URL", env = "ISLES_MODEL_URL", value_parser = url)]
    model_url: Option<String>,
    /// The model that the admin's form starts with
    #[arg(long, env = "ISLES_MODEL", value_parser = |name: &str| tidy_model(name).ok_or("A model's name has 1 to 100 characters, and no spaces"))]
    model: Option<String>,
}

fn url(typed: &str) -> Result<String, &'static str> {
    tidy_url(typed).ok_or("Give an address such as http://127.0.0.1:11434/v1, with no key in it")
}

impl AiFlags {
    fn set_up<S>(
        self,
        key_file: &str,
        mut suggested: S,
        models: fn(&mut S) -> &mut Models,
    ) -> Result<SetUp<S>, String> {
        let main = &mut models(&mut suggested).main;
        self.model_url.into_iter().for_each(|url| main.url = url);
        self.model.into_iter().for_each(|model| main.model = model);
        let dialler = Dialler { reach: self.network.reach(), key: read_key(&self.data, key_file)? };
        let folder = Folder::claim(&self.state.unwrap_or(self.data.join(key_file).with_extension("")))?;
        Ok(SetUp { dialler, folder, keys: Keys::from_environment()?, suggested })
    }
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
        Command::Friend { ai, name } => {
            let usual = FriendSettings::default();
            let suggested = FriendSettings { name: name.unwrap_or(usual.name), ..usual };
            let set_up = ai.set_up(errands::friend::KEY_FILE, suggested, |it| &mut it.models)?;
            friend::run(set_up, signalled_or(None::<Pending<()>>)?).await
        }
        Command::Ctb { ai, github_api, test_command, share } => {
            let token =
                Secret::from_variable("GITHUB_TOKEN")?.ok_or("Put the workers' GitHub token in GITHUB_TOKEN.")?;
            let sandbox = Sandbox::new(&test_command, share, &ai.data)?;
            let set_up = ai.set_up(errands::ctb::KEY_FILE, CtbSettings::default(), |it| &mut it.models)?;
            ctb::run(set_up, Tools { github_api, token, sandbox }, signalled_or(None::<Pending<()>>)?).await
        }
        Command::Bots { network, code, passcode, count, seconds } => {
            let stop = signalled_or(seconds.map(|seconds| tokio::time::sleep(Duration::from_secs(seconds.into()))))?;
            let report =
                |Headcount { playing, direct }| _ = writeln!(io::stdout(), "{playing} playing, {direct} direct");
            bots::run(network.reach(), Crowd { code, passcode, count }, report, stop).await
        }
        Command::Info { file, json } => {
            let info = files::info(&file)?;
            let text = if json { serde_json::to_string(&info).expect("it is plain JSON") } else { info.to_string() };
            writeln!(io::stdout(), "{text}").map_err(|error| format!("Nothing can be printed: {error}."))
        }
        Command::Convert { from, to } => files::convert(&from, &to),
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
