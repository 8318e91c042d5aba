//! Runs `isles host` beside the keeper, and starts it again if it stops.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_secs(5);
/// Time to hand in its islands.
const LAST_LOOKS: u32 = 100;
const BETWEEN_LAST_LOOKS: Duration = Duration::from_millis(100);

/// Drop it before the keeper, which takes its last copies.
pub struct Beside(Option<(Sender<()>, JoinHandle<()>)>);

impl Beside {
    /// `None` if there is no `isles` in this program's folder.
    pub fn start(data: &Path, mut keeper: SocketAddr) -> Option<Beside> {
        let program = Some(std::env::current_exe().ok()?.with_file_name("isles")).filter(|file| file.is_file())?;
        if keeper.ip().is_unspecified() {
            keeper.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let mut command = Command::new(program);
        command.args(["host", "--until-input-ends", "--keeper", &format!("http://{keeper}"), "--data"]).arg(data);
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        let (stop, stopped) = channel();
        Some(Beside(Some((stop, thread::spawn(move || keep_running(command, &stopped))))))
    }
}

impl Drop for Beside {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn keep_running(mut command: Command, stopped: &Receiver<()>) {
    loop {
        let mut child = match command.spawn() {
            Ok(child) => child,
            Err(error) => return eprintln!("`isles host` could not be started, so no island is always open: {error}."),
        };
        loop {
            if stopped.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout) {
                return see_out(child);
            }
            if has_ended(&mut child) {
                break;
            }
        }
    }
}

fn has_ended(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

fn see_out(mut child: Child) {
    drop(child.stdin.take());
    for _ in 0..LAST_LOOKS {
        if has_ended(&mut child) {
            return;
        }
        thread::sleep(BETWEEN_LAST_LOOKS);
    }
    let _ = child.kill();
    let _ = child.wait();
}
