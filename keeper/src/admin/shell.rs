//! `isles-keeper admin`: it finds the running keeper by a file in the data folder, and asks the admin pages.

use std::fs;
use std::io::{self, BufRead, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use super::verbs::Verb;
use crate::secrets::write_private;
use crate::{backups, limits};

const KEY_FILE: &str = "admin.json";

#[derive(Serialize, Deserialize)]
struct Key {
    address: SocketAddr,
    secret: String,
}

/// It is there for as long as the keeper runs.
pub(super) struct KeyFile(PathBuf);

impl KeyFile {
    pub fn write(data: &Path, mut address: SocketAddr, secret: &str) -> io::Result<KeyFile> {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let path = data.join(KEY_FILE);
        let _ = fs::remove_file(&path);
        write_private(&path, &serde_json::to_vec(&Key { address, secret: secret.to_owned() })?)?;
        Ok(KeyFile(path))
    }
}

impl Drop for KeyFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// A refusal is a sentence.
pub fn run(data: &Path, verb: Verb, input: &mut impl BufRead, output: &mut impl Write) -> Result<(), String> {
    let get = |path: &str| ask(data, "GET", path, &[]);
    let about = |path: &str, name: &str| get(&format!("{path}?{}", encoded(&[("username", name)])));
    let post = |path, name: &str, field: (&str, &str)| ask(data, "POST", path, &[("username", name), field]);
    let (on, nothing) = (|on| ("on", if on { "on" } else { "" }), ("", ""));
    let answer = match &verb {
        Verb::Link => post("/link", "", nothing),
        Verb::Status => get("/"),
        Verb::Players => get("/players"),
        Verb::Player { name } => about("/player", name),
        Verb::Islands { name } => about("/player/islands", name),
        Verb::Download { copy, file } => return save(file, &get(&format!("/copy/file?copy={copy}"))?),
        Verb::DeleteIsland { name, island } => post("/player/delete-island", name, ("island", island)),
        Verb::Worlds => get("/worlds"),
        Verb::PrivateWorld { world, off: false } => post("/world/private", "", ("world", world)),
        Verb::PrivateWorld { world, off: true } => post("/world/release", "", ("world", world)),
        Verb::DeleteWorld { world } => post("/world/delete", "", ("world", world)),
        Verb::MaxUsers { name, users } => post("/player/max-users", name, ("users", &users.to_string())),
        Verb::Tv { link: Some(link), .. } => post("/tv/youtube", "", ("link", link)),
        Verb::Tv { off: true, .. } => post("/tv/off", "", nothing),
        Verb::Tv { .. } => get("/tv"),
        Verb::Stations { off } => post("/tv/stations", "", on(!off)),
        Verb::EndBroadcast => post("/tv/end", "", nothing),
        Verb::Voice { off } => post("/tv/voice", "", on(!off)),
        Verb::Image { off } => post("/tv/image", "", on(!off)),
        Verb::Friend { settings } => show_or_set(data, "/friend", settings),
        Verb::FriendSay { code, words } => ask(data, "POST", "/friend/say", &[("code", code), ("words", words)]),
        Verb::FriendHome { code } => post("/friend/home", "", ("code", code)),
        Verb::Ctb { settings } => show_or_set(data, "/ctb", settings),
        Verb::CtbTask { title, body } => {
            ask(data, "POST", "/ctb/task", &[("title", title), ("body", body.as_deref().unwrap_or_default())])
        }
        Verb::CtbApprove { number, off } => {
            ask(data, "POST", "/ctb/approve", &[("number", &number.to_string()), on(!off)])
        }
        Verb::Visitors => get("/visitors"),
        Verb::ClearVisitors => post("/visitors/clear", "", nothing),
        Verb::ClearTroubles => post("/troubles/clear", "", nothing),
        Verb::Reports => get("/reports"),
        Verb::MarkReport { report, off } => {
            ask(data, "POST", "/report/mark", &[("report", &report.to_string()), on(!off)])
        }
        Verb::ReportPicture { report, file } => return save(file, &get(&format!("/report/picture?report={report}"))?),
        Verb::DeleteReport { report } => post("/report/delete", "", ("report", &report.to_string())),
        Verb::ClearPassword { name } => post("/player/no-password", name, nothing),
        Verb::LogOut { name, device } => post("/player/log-out", name, ("device", device)),
        Verb::Storage => get("/storage"),
        Verb::BackUpNow => post("/storage/backup", "", nothing),
        Verb::AddLogin { name } => post("/players/add", name, ("password", &password(input)?)),
        Verb::SetPassword { name } => post("/player/password", name, ("password", &password(input)?)),
        Verb::Ticket { name } => post("/player/ticket", name, nothing),
        Verb::Approval { off } => post("/settings/approval", "", on(!off)),
        Verb::Approve { name } => post("/player/approve", name, nothing),
        Verb::GrownUp { name, off } => post("/player/grown-up", name, on(!off)),
        Verb::Lock { name } | Verb::Unlock { name } => {
            let path = if name.is_some() { "/player/lock" } else { "/lock" };
            post(path, name.as_deref().unwrap_or_default(), on(matches!(verb, Verb::Lock { .. })))
        }
        Verb::AddTime { name, minutes } => post("/player/time", name, ("minutes", &minutes.to_string())),
        Verb::Timetable { name, days, from, until, minutes } => {
            let monday = [("Monday-from", &**from), ("Monday-until", until), ("Monday-minutes", minutes)];
            let whose = [("username", &**name), ("like-monday", "on"), ("days", days)];
            ask(data, "POST", "/player/timetable", &[monday, whose].concat())
        }
        Verb::Ranking { name, off } => post("/player/ranked", name, on(!off)),
        Verb::Move { id, name } => ask(data, "POST", "/player/move", &[("player", id), ("into", name)]),
        Verb::StorageLimit { mb } => post("/storage/limit", "", ("mb", &mb.to_string())),
        Verb::Invitation { new_code: false } => get("/settings"),
        Verb::Invitation { new_code: true } => {
            post("/settings/family-code", "", nothing).and_then(|_| get("/settings"))
        }
        Verb::Address { url } => post("/settings/address", "", ("address", url.as_deref().unwrap_or_default())),
        Verb::IceServer { url: None, .. } => get("/settings/ice"),
        Verb::IceServer { url: Some(url), remove: true, .. } => post("/settings/ice/remove", "", ("url", url)),
        Verb::IceServer { url: Some(url), username: None, .. } => post("/settings/ice/add", "", ("url", url)),
        Verb::IceServer { url: Some(url), username: Some(user), .. } => {
            ask(data, "POST", "/settings/ice/add", &[("url", url), ("user", user), ("password", &password(input)?)])
        }
        Verb::Export { name, file } => return save(file, &post("/player/export", name, nothing)?),
        Verb::RemoveLogin { name } => post("/player/remove", name, nothing),
        Verb::Erase { name } => post("/player/erase", name, nothing),
        Verb::Backup { file } => return backups::back_up(data, file),
    };
    output.write_all(&answer?).map_err(|error| error.to_string())
}

fn show_or_set(data: &Path, page: &str, settings: &[String]) -> Result<Vec<u8>, String> {
    let fields: Option<Vec<_>> = settings.iter().map(|setting| setting.split_once('=')).collect();
    match fields.ok_or("Give each setting as NAME=VALUE.")?.as_slice() {
        [] => ask(data, "GET", page, &[]),
        fields => ask(data, "POST", &format!("{page}/settings"), fields),
    }
}

fn save(file: &Path, bytes: &[u8]) -> Result<(), String> {
    write_private(file, bytes).map_err(|error| format!("{} could not be written: {error}.", file.display()))
}

fn encoded(fields: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

fn password(input: &mut impl BufRead) -> Result<String, String> {
    if io::IsTerminal::is_terminal(&io::stdin()) {
        eprint!("Password (it shows as you type): ");
    }
    let mut line = String::new();
    input.take(1024).read_line(&mut line).map_err(|_| "The password must be one line of UTF-8 text.")?;
    let line = line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']);
    if line.is_empty() { Err("Give the password on standard input.".into()) } else { Ok(line.to_owned()) }
}

fn ask(data: &Path, method: &str, path: &str, fields: &[(&str, &str)]) -> Result<Vec<u8>, String> {
    let not_running =
        || format!("No keeper is running on {}. Start it, or name its folder with --data.", data.display());
    let key = fs::read(data.join(KEY_FILE)).map_err(|error| match error.kind() {
        io::ErrorKind::PermissionDenied => format!("{} is another user's. Try again with sudo.", data.display()),
        _ => not_running(),
    })?;
    let Key { address, secret } = serde_json::from_slice(&key).map_err(|_| not_running())?;
    let form = encoded(fields);
    let request = format!(
        "{method} {path} HTTP/1.1\r\nhost: {address}\r\nauthorization: Bearer {secret}\r\nconnection: close\r\n\
         content-length: {}\r\n\r\n{form}",
        form.len()
    );
    let mut tcp = TcpStream::connect(address).map_err(|_| not_running())?;
    let mut answer = Vec::new();
    tcp.set_read_timeout(Some(limits::DOWNLOAD_TIME))
        .and_then(|()| tcp.write_all(request.as_bytes()))
        .and_then(|()| tcp.read_to_end(&mut answer))
        .map_err(|error| format!("The keeper did not answer: {error}."))?;
    let head_ends = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").ok_or_else(not_running)?;
    let body = answer.split_off(head_ends + 4);
    if answer.starts_with(b"HTTP/1.1 200") {
        Ok(body)
    } else {
        Err(String::from_utf8_lossy(&body).trim_end().to_owned())
    }
}
