//! A house behind a home router, made of two network namespaces. The tests' own namespace is the internet.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::net::Ipv4Addr;
use std::os::fd::AsFd;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::{env, thread};

use rustix::thread::{LinkNameSpaceType, move_into_link_name_space};
use tempfile::TempDir;

use crate::chromium::Chromium;
use crate::{Device, Home, Page, Process, until};

/// Lets in only answers and forwarded ports, from the very address and port that were asked.
const FIREWALL: &str = "table ip router {
    chain leaving { type nat hook postrouting priority srcnat; oifname wan masquerade; }
    chain ports { type nat hook prerouting priority dstnat; }
    chain ban { type filter hook forward priority -1; }
    chain through { type filter hook forward priority 0; iifname wan ct state new ct status ! dnat drop; }
    chain itself { type filter hook input priority 0; iifname wan ct state new meta l4proto udp drop; }
}";
const ROUTE_PACKETS: &str = "echo 1 > /proc/sys/net/ipv4/ip_forward";

/// It lasts as long as the process that made it.
struct Namespace {
    pid: u32,
    _holder: Process,
}

impl Namespace {
    fn new() -> Namespace {
        let holder = Process::start(TempDir::new().expect("a folder"), "unshare", |command| {
            command.args(["--net", "sh", "-c", "ip link set lo up && echo $$ && exec sleep infinity"]);
        });
        let pid = until("a namespace", || holder.output().trim().parse().map_err(|_| holder.output()));
        Namespace { pid, _holder: holder }
    }

    /// The sockets, threads and programs that `work` starts stay in this namespace.
    fn within<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let door = File::open(format!("/proc/{}/ns/net", self.pid)).expect("a namespace");
        let inside = || {
            move_into_link_name_space(door.as_fd(), Some(LinkNameSpaceType::Network)).expect("leave to enter it");
            work()
        };
        thread::scope(|scope| scope.spawn(inside).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn run(&self, script: &str) {
        self.within(|| run(script));
    }
}

fn run(script: &str) {
    let done = Command::new("sh").args(["-ec", script]).output().expect("a shell");
    assert!(done.status.success(), "{script}: {}", String::from_utf8_lossy(&done.stderr));
}

pub struct House {
    chromium: OnceCell<Arc<Chromium>>,
    number: u8,
    indoors: Namespace,
    router: Namespace,
}

impl House {
    pub fn build() -> House {
        static BUILT: AtomicU8 = AtomicU8::new(0);
        assert!(env::var_os("ISLES_TEST_ADDRESS").is_some(), "houses are built only under scripts/isolated");
        let (router, indoors, number) = (Namespace::new(), Namespace::new(), BUILT.fetch_add(1, Ordering::Relaxed));
        let wire =
            |name: &str, address: String| format!("ip address add {address}/24 dev {name}; ip link set {name} up");
        let (street, outside, inside) =
            (format!("street{number}"), format!("198.18.{number}"), format!("192.168.{number}"));
        run(&format!("ip link add {street} type veth peer name wan netns {}; {ROUTE_PACKETS}", router.pid));
        run(&wire(&street, format!("{outside}.1")));
        router.run(&format!("ip link add lan type veth peer name wifi netns {}; {ROUTE_PACKETS}", indoors.pid));
        router.run(&wire("lan", format!("{inside}.1")));
        router.run(&format!("{}; ip route add default via {outside}.1", wire("wan", format!("{outside}.2"))));
        router.run(&format!("echo '{FIREWALL}' | nft -f -"));
        indoors.run(&format!("{}; ip route add default via {inside}.1", wire("wifi", format!("{inside}.2"))));
        House { chromium: OnceCell::new(), number, indoors, router }
    }

    /// On the house's own network.
    pub fn indoors<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.indoors.within(work)
    }

    /// A keeper indoors, where nobody plays without a login.
    pub fn start_keeper(&self) -> Home {
        let address = Ipv4Addr::new(192, 168, self.number, 2).into();
        self.indoors(|| Home::with(false, address))
    }

    pub fn open(&self, url: &str, device: Device) -> Page {
        Page::open_with(self.chromium.get_or_init(|| self.indoors(Chromium::start)).clone(), url, device)
    }

    pub fn drop_udp(&self, is_dropped: bool) {
        let change =
            if is_dropped { "add rule ip router ban meta l4proto udp drop" } else { "flush chain ip router ban" };
        self.router.run(&format!("nft {change}"));
    }

    /// Forwards the keeper's port for TCP and UDP, and gives the address to use from outside.
    pub fn forward_port(&self, home: &Home) -> String {
        let (keeper, port) = (home.address(), home.address().port());
        self.router.run(&format!(
            "nft 'add rule ip router ports iifname wan meta l4proto {{ tcp, udp }} th dport {port} dnat to {keeper}'"
        ));
        format!("http://198.18.{}.2:{port}/", self.number)
    }

    /// Runs nginx on the router, set up as the manual says, and gives the address to use from outside.
    pub fn start_proxy(&self, home: &Home) -> (Process, String) {
        let folder = TempDir::new().expect("a folder");
        let manual = fs::read_to_string(crate::checkout().join("docs/away.md")).expect("the manual");
        let recipe = manual.split_once("```nginx").and_then(|(_, rest)| rest.split_once("```")).expect("a recipe").0;
        let recipe = recipe.replace("127.0.0.1:8747", &home.address().to_string());
        let scratch =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
        let settings = format!(
            "daemon off; master_process off; user root root; pid nginx.pid; events {{}}
            http {{ access_log off; {} server {{ listen 80; {recipe} }} }}",
            scratch.concat()
        );
        fs::write(folder.path().join("nginx.conf"), settings).expect("room for a file");
        let prefix = folder.path().to_owned();
        let nginx = self.router.within(|| {
            Process::start(folder, "nginx", |command| {
                _ = command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(prefix)
            })
        });
        let address = format!("198.18.{}.2:80", self.number);
        until("nginx to listen", || std::net::TcpStream::connect(&address).map_err(|_| nginx.output()));
        (nginx, format!("http://{address}/"))
    }
}
