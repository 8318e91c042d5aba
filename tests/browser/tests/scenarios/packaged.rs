//! What `scripts/package` wrote. `scripts/check package` runs this, and a plain `scripts/check` leaves it out.

use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use isles_browser_tests::{Device, Game, Page, Player, Process, checkout, free_port, site_url, until};
use tempfile::TempDir;

use crate::lawn::flips_rule;

/// Raspberry Pi OS 12 has glibc 2.36.
const PI_GLIBC: &str = "2.36";

fn packaged(ending: &str) -> PathBuf {
    let files = fs::read_dir(checkout().join("target/package")).expect("scripts/package to have run");
    files.map(|entry| entry.unwrap().path()).find(|file| file.to_str().unwrap().ends_with(ending)).expect(ending)
}

/// All that it prints.
#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let words = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{command:?}: {words}");
    words
}

fn unpack(archive: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    run(Command::new("tar").arg("-xf").arg(packaged(archive)).current_dir(&folder));
    folder
}

fn start(folder: TempDir, program: impl AsRef<Path>, arguments: &[&str]) -> (Process, SocketAddr) {
    let address = free_port();
    let keeper = Process::start(folder, program.as_ref(), |command| {
        command.args(arguments).args(["--listen", &address.to_string()]);
    });
    until("the keeper to be ready", || keeper.output().contains("is ready").then_some(()).ok_or(keeper.output()));
    (keeper, address)
}

/// Gives the host's page.
fn two_pages_play(address: SocketAddr) -> Page {
    let mina = Page::open(&site_url(address), Device::COMPUTER);
    mina.make_island();
    let theo = Page::open(&site_url(address), Device::TABLET);
    theo.visit(&mina);
    theo.is_linked("direct");
    mina.play_with(&theo);
    mina
}

#[test]
fn the_archive_alone_in_an_empty_folder_runs_the_game() {
    let compiler = run(Command::new("rustc").arg("-vV"));
    let machine = compiler.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let (_keeper, address) = start(unpack(&format!("{machine}.tar.gz")), "bin/isles-keeper", &["--guests"]);
    let mina = two_pages_play(address);
    flips_rule(&mina, "Always open to my friends");
    mina.wait_for("the dedicated host to stand by", |seen| seen.has_heir && seen.players == 1);

    let wasm = "performance.getEntriesByType('resource').find((file) => file.name.endsWith('.wasm'))";
    let share_sent = mina.evaluate(&format!("{wasm}.encodedBodySize / {wasm}.decodedBodySize")).unwrap();
    assert!(share_sent.as_f64().is_some_and(|share| share < 0.7), "the wasm came uncompressed: {share_sent}");
    assert!(unpack("site.tar.gz").path().join("site/index.html").is_file());
}

#[test]
fn the_pis_keeper_under_qemu_serves_a_game_that_two_pages_play() {
    let needs = run(Command::new("dpkg-deb").arg("--field").arg(packaged("_arm64.deb")).arg("Depends"));
    let glibc = needs.split(">= ").nth(1).and_then(|rest| rest.split(')').next()).unwrap();
    run(Command::new("dpkg").args(["--compare-versions", glibc, "le", PI_GLIBC]));

    let arguments = ["-L", "/usr/aarch64-linux-gnu", "bin/isles-keeper", "--guests", "--no-host"];
    let (keeper, address) = start(unpack("aarch64-unknown-linux-gnu.tar.gz"), "qemu-aarch64", &arguments);
    two_pages_play(address);
    // An emulated keeper cannot start another program of its kind.
    let host = Process::start(TempDir::new().unwrap(), "qemu-aarch64", |command| {
        command.args(&arguments[..2]).arg(keeper.folder().join("bin/isles")).args(["host", "--keeper"]);
        command.arg(format!("http://{address}")).arg("--data").arg(keeper.folder().join("data"));
    });
    until("the Pi's host to start", || host.output().contains("Looking after").then_some(()).ok_or(host.output()));
}

/// A folder that dpkg takes for a whole system.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Scratch {
        let scratch = Scratch(TempDir::new().unwrap());
        fs::create_dir_all(scratch.at("var/lib/dpkg")).unwrap();
        scratch
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn dpkg(&self, verb: &str, package: impl AsRef<Path>) -> String {
        let is_root = self.0.path().metadata().unwrap().uid() == 0;
        let mut command = Command::new(if is_root { "env" } else { "fakeroot" });
        command.args(["dpkg", "--force-script-chrootless", "--force-depends", "--log=/dev/null", "--root"]);
        run(command.arg(self.0.path()).arg(verb).arg(package.as_ref()))
    }

    /// Runs what the unit does, and has `sudo isles-keeper` at hand meanwhile.
    fn while_serving(&self, shell_line: &str) -> String {
        let unit = fs::read_to_string(self.at("lib/systemd/system/little-isles.service")).unwrap();
        let program = unit.lines().find_map(|line| line.strip_prefix("ExecStart=/")).unwrap();
        let _keeper = start(TempDir::new().unwrap(), self.at(program), &[]);
        let path = format!("{}:{}", self.at("usr/bin").display(), env::var("PATH").unwrap());
        run(Command::new("sh").args(["-ec", shell_line]).env("PATH", path).current_dir("/"))
    }
}

fn native_deb() -> PathBuf {
    packaged(&format!("_{}.deb", run(Command::new("dpkg").arg("--print-architecture")).trim()))
}

#[test]
fn the_deb_prints_a_local_address_and_keeps_everything_through_an_upgrade_and_a_purge() {
    let (pi, workshop) = (Scratch::new(), TempDir::new().unwrap());
    let words = pi.dpkg("--install", native_deb());
    assert!(words.contains(".local:8747/"), "{words}");
    assert!(fs::read_to_string(pi.at("etc/passwd")).unwrap().contains("little-isles:"));
    assert!(pi.at("etc/systemd/system/multi-user.target.wants/little-isles.service").is_symlink());
    fs::write(pi.at("etc/default/little-isles"), "ISLES_PUBLIC_ADDRESS=https://isles.test/\r\n").unwrap();
    let link = pi.while_serving("echo blue otter moon | isles-keeper admin add-login mina; isles-keeper admin link");
    assert!(link.contains("http://127.0.0.1:") && pi.at("var/lib/little-isles/keeper.sqlite3").exists(), "{link}");
    pi.while_serving(
        "isles --version; timeout 90 sh -c 'until isles-keeper admin status | grep \"host: running\"; do :; done'",
    );
    let kept = || pi.while_serving("isles-keeper admin players; isles-keeper admin invitation");
    let before = kept();
    assert!(before.contains("mina") && before.contains("https://isles.test/?family="), "{before}");

    let next_version =
        "dpkg-deb -R \"$0\" tree; sed -i 's/^Version: /&1:/' tree/DEBIAN/control; dpkg-deb -Znone -b tree";
    run(Command::new("sh").args(["-ec", next_version]).arg(native_deb()).current_dir(&workshop));
    assert!(pi.dpkg("--install", workshop.path().join("tree.deb")).contains("Unpacking little-isles (1:"));
    assert_eq!(kept(), before);

    pi.dpkg("--remove", "little-isles");
    assert!(!pi.at("usr/bin/isles-keeper").exists());
    pi.dpkg("--install", native_deb());
    assert_eq!(kept(), before);
    assert!(pi.dpkg("--purge", "little-isles").contains("are kept"));
    assert!(pi.at("var/lib/little-isles/keeper.sqlite3").exists());
}

#[test]
fn the_debs_unit_is_sound_and_hardened() {
    let pi = Scratch::new();
    pi.dpkg("--install", native_deb());
    let analyze = |arguments: &[&str]| {
        run(Command::new("systemd-analyze").arg("--root").arg(pi.0.path()).args(arguments).arg("little-isles.service"))
    };
    fs::write(pi.at("lib/systemd/system/sysinit.target"), "[Unit]\n").unwrap();
    assert_eq!(analyze(&["verify"]), "");
    // It scores a unit's exposure from 0 to 100.
    analyze(&["security", "--offline=true", "--threshold=20"]);
}

/// `cargo install` runs this same build script, which is run here with tools taken off the PATH.
#[test]
fn a_build_from_source_names_exactly_the_tools_that_are_missing() {
    let target = env::current_exe().unwrap().ancestors().nth(3).unwrap().to_owned();
    let builds = fs::read_dir(target.join("release/build")).unwrap().map(|entry| entry.unwrap().path());
    let scripts = builds.filter(|build| build.file_name().unwrap().to_str().unwrap().starts_with("isles-keeper-"));
    let script = scripts.map(|build| build.join("build-script-build")).filter(|script| script.exists());
    let script = script.max_by_key(|script| script.metadata().unwrap().modified().unwrap()).unwrap();
    let missing_with = |tools: &[&str]| {
        let (folder, path) = (TempDir::new().unwrap(), env::var_os("PATH").unwrap());
        for tool in tools {
            let found = env::split_paths(&path).map(|folder| folder.join(tool)).find(|file| file.exists()).unwrap();
            std::os::unix::fs::symlink(found, folder.path().join(tool)).unwrap();
        }
        let mut build = Command::new(&script);
        build.env_remove("ISLES_SITE").env_remove("RUSTC").env("PROFILE", "release");
        let output = build.env("OUT_DIR", folder.path()).env("PATH", folder.path()).output().unwrap();
        assert!(!output.status.success());
        let advice = String::from_utf8(output.stderr).unwrap();
        advice.lines().skip(1).map(|line| line.trim().split(':').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(missing_with(&[]), ["Rust's wasm target", "trunk", "wasm-bindgen 0.2.108", "wasm-opt"]);
    assert_eq!(missing_with(&["rustc", "trunk", "wasm-opt"]), ["wasm-bindgen 0.2.108"]);
}
