//! A keeper's folder that is full of logins, and the program running on it.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use isles_catalog::Count;
use isles_profile::{Look, Progress, Tally};
use isles_signaling::keys::{PeerKey, PublicKey, Token};
use isles_signaling::{Credentials, DeviceKey};
use ring::digest::{SHA256, digest};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::Outcome;

pub struct Home {
    program: PathBuf,
    data: TempDir,
    key: PublicKey,
}

pub struct Running {
    process: Child,
    pub address: SocketAddr,
    pub family_code: String,
    /// Until it said that it was ready.
    pub took: Duration,
}

fn scrambled(bytes: &[u8]) -> [u8; 32] {
    digest(&SHA256, bytes).as_ref().try_into().expect("SHA-256 has 32 bytes")
}

fn secret(kind: &str, number: u32) -> [u8; 32] {
    scrambled(format!("{kind} {number}").as_bytes())
}

pub fn device(number: u32) -> DeviceKey {
    DeviceKey::from_seed(secret("device", number))
}

impl Home {
    /// They are written straight into the database: the keeper would take hours to let so many in from one address.
    pub fn with_logins(program: &Path, count: u32) -> Outcome<Home> {
        let data = TempDir::new()?;
        drop(Running::start(program, data.path())?);
        let mut database = Connection::open(data.path().join("keeper.sqlite3"))?;
        let rows = database.transaction()?;
        (0..count).try_for_each(|number| add_login(&rows, number))?;
        rows.execute("UPDATE settings SET json = json_set(json, '$.scored_by', '')", [])?;
        let key = PeerKey::from_seed(rows.query_row("SELECT seed FROM keeper_key", [], |row| row.get(0))?).public();
        rows.commit()?;
        // This start works the scores out, and closing the database after it moves them out of the log.
        drop(Running::start(program, data.path())?);
        Ok(Home { program: program.into(), data, key })
    }

    /// One for each login, public, with a draft and a version. No keeper may be running.
    pub fn publish_worlds(&self) -> Outcome {
        let editions =
            "SELECT id, column1, 'Otter Maze', 'Find the way out.', key, '[]', '{}' FROM worlds, (VALUES (0), (1))";
        Ok(Connection::open(self.data.path().join("keeper.sqlite3"))?.execute_batch(&format!(
            r#"INSERT INTO worlds (id, author, multiplayer, max_users, visibility, key, draft)
                SELECT id, id, 0, 4, '"public"', id, 1 FROM players;
            INSERT INTO editions (world, version, name, about, digest, scenes, manifest) {editions};"#
        ))?)
    }

    pub fn start(&self) -> Outcome<Running> {
        Running::start(&self.program, self.data.path())
    }

    pub fn credentials(&self, number: u32) -> Credentials {
        Credentials { keeper: self.key, token: Token(secret("token", number)) }
    }

    pub fn admin(&self, words: &[&str]) -> Outcome<String> {
        let asked =
            Command::new(&self.program).arg("admin").args(words).arg("--data").arg(self.data.path()).output()?;
        if !asked.status.success() {
            return Err(String::from_utf8(asked.stderr)?.into());
        }
        Ok(String::from_utf8(asked.stdout)?)
    }
}

fn add_login(rows: &Connection, number: u32) -> Outcome {
    let (id, page) = (&secret("player", number)[..16], PeerKey::from_seed([1; 32]).public());
    let device = device(number).vouch_for(page).player_behind(page).ok_or("a voucher for another page")?;
    let name = format!("Otter {}", u32::from_le_bytes([id[0], id[1], id[2], 0]));
    let mut progress = Progress::default();
    for count in [Count::BlocksPlaced, Count::Shells, Count::Steps] {
        progress.earn("tablet", Tally::Did(count), u64::from(number) + 1);
    }
    let (look, progress) = (serde_json::to_string(&Look::default())?, serde_json::to_string(&progress)?);
    rows.execute("INSERT INTO players (id, name, look) VALUES (?1, ?2, ?3)", (id, &name, look))?;
    rows.execute("INSERT INTO progress (player, json) VALUES (?1, ?2)", (id, progress))?;
    let login = "INSERT INTO logins (player, username, username_key, approved) VALUES (?1, ?2, ?2, 1)";
    rows.execute(login, (id, format!("player {number}")))?;
    let token = "INSERT INTO devices (player, device, token_hash, seen_at, browser) VALUES (?1, ?2, ?3, 0, 'iPad')";
    rows.execute(token, (id, device.0, scrambled(&secret("token", number))))?;
    Ok(())
}

impl Running {
    fn start(program: &Path, data: &Path) -> Outcome<Running> {
        let (mut command, started) = (Command::new(program), Instant::now());
        command.args(["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0", "--data"]).arg(data);
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(process.stdout.take().ok_or("no output")?).lines().map_while(Result::ok);
        let link = lines.find_map(|line| {
            let (address, family_code) = line.split_once("http://")?.1.split_once("/?family=")?;
            Some((address.parse().ok()?, family_code.to_owned()))
        });
        let (address, family_code) = link.ok_or("The keeper did not start.")?;
        Ok(Running { process, address, family_code, took: started.elapsed() })
    }

    pub fn resident_mib(&self) -> Outcome<f64> {
        let asked = Command::new("ps").args(["-o", "rss=", "-p", &self.process.id().to_string()]).output()?;
        Ok(String::from_utf8(asked.stdout)?.trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
