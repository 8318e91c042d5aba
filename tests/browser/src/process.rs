//! Programs that a test starts, and that must not outlive it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// The shell waits for its input to close, which it does however the tests end, and then ends its own process group.
const MINDER: &str = r#"folder=$1; shift; "$@" & read -r _; trap '' TERM; kill 0; wait; rm -rf "$folder""#;
const LOG: &str = "output.log";

/// A program in a folder of its own. Both go when this is dropped, or when the tests' process ends.
pub struct Process {
    minder: Child,
    folder: PathBuf,
}

impl Process {
    /// `prepare` adds the program's arguments and environment.
    pub fn start(folder: TempDir, program: impl AsRef<OsStr>, prepare: impl FnOnce(&mut Command)) -> Process {
        let folder = folder.keep();
        let log = File::create(folder.join(LOG)).expect("a log file");
        let mut command = Command::new("sh");
        command.args(["-c", MINDER, "minder"]).arg(&folder).arg(program).current_dir(&folder).process_group(0);
        command.env("TMPDIR", &folder);
        command.stdin(Stdio::piped()).stdout(log.try_clone().expect("a second handle")).stderr(log);
        prepare(&mut command);
        Process { minder: command.spawn().expect("a shell"), folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// All that it has printed.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.join(LOG)).unwrap_or_default()).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.minder.wait();
    }
}
