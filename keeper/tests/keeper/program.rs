//! `isles-keeper` as a parent meets it.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::http::get;

fn keeper(folder: &TempDir, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isles-keeper"));
    command.current_dir(folder).args(["--listen", "127.0.0.1:0"]).args(flags);
    command
}

fn complaint_about(flags: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a-file"), "").unwrap();
    let output = keeper(&folder, flags).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_port_in_use_gets_a_plain_sentence() {
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    for taken in [tcp.local_addr().unwrap(), udp.local_addr().unwrap()] {
        let advice = "is in use, perhaps by another keeper. Stop that program, or choose another port with --listen.";
        assert_eq!(complaint_about(&["--listen", &taken.to_string()]), format!("Port {} {advice}\n", taken.port()));
    }
}

#[test]
fn a_wrong_folder_gets_a_sentence_that_names_the_flag() {
    assert!(complaint_about(&["--data", "a-file"]).ends_with("Choose another folder with --data.\n"));
    assert!(complaint_about(&["--site", "nowhere"]).ends_with("Give --site the folder that Trunk built.\n"));
}

#[test]
#[cfg(unix)]
fn it_prints_the_address_to_open_and_stops_cleanly_when_told() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("index.html"), "the game").unwrap();
    let mut running = keeper(&folder, &["--site", ".", "--guests"]).stdout(Stdio::piped()).spawn().unwrap();
    let words = BufReader::new(running.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = words.split("http://").nth(1).and_then(|rest| rest.trim_end_matches('/').parse().ok());
    let page = address.map(|address| get(address, "/").body());
    Command::new("sh").args(["-c", &format!("kill {}", running.id())]).status().unwrap();
    assert!(running.wait().unwrap().success());
    assert_eq!(page.as_deref(), Some(b"the game".as_slice()), "{words}");
}
