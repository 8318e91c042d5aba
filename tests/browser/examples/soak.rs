//! Ten minutes of one page hosting 31 bots. `scripts/bench soak` builds what it needs, and runs it.

use std::time::Duration;
use std::{env, thread};

use chromiumoxide::cdp::js_protocol::heap_profiler::CollectGarbageParams;
use chromiumoxide::cdp::js_protocol::runtime::GetHeapUsageParams;
use isles_browser_tests::{Device, Game, Home, Page, Player, Process, until};
use tempfile::TempDir;

const MINUTES: usize = 10;
/// By then everyone has arrived, and every buffer has been used.
const SETTLED_AFTER: usize = 2;

fn main() {
    let (isles, home) = (env::args().nth(1).expect("the path of `isles`"), Home::start());
    let mina = Page::open(&home.url(), Device { width: 320, height: 320, ..Device::TABLET });
    mina.make_island();
    mina.press("Menu");
    mina.press("Island rules");
    mina.tap(mina.find("radio", "32"));
    mina.press("Close");
    let bots = Process::start(TempDir::new().expect("a folder"), isles, |command| {
        command.args([
            "bots",
            "--count",
            "31",
            "--code",
            &mina.code(),
            "--keeper",
            &format!("http://{}", home.address()),
        ]);
    });
    until("31 bots", || bots.output().contains("31 playing").then_some(()).ok_or(bots.output()));

    let after_a_minute = |minute| {
        thread::sleep(Duration::from_secs(60));
        mina.wait_for("everyone to be there still", |seen| seen.players == 32 && seen.role.as_deref() == Some("host"));
        let megabytes = megabytes(&mina);
        eprintln!("{minute} min: {megabytes:.1} MB; {}", bots.output().lines().last().unwrap_or_default());
        megabytes
    };
    let measured: Vec<f64> = (1..=MINUTES).map(after_a_minute).collect();
    println!("soak.memory_mb\t{:.1}", measured[MINUTES - 1]);
    println!("soak.growth_mb\t{:.1}", measured[MINUTES - 1] - measured[SETTLED_AFTER - 1]);
}

/// Wasm memory, GPU buffers, and what is live in the JavaScript heap.
fn megabytes(page: &Page) -> f64 {
    page.command(CollectGarbageParams::default());
    let rest = page
        .evaluate("wasmBindings.default().then((wasm) => wasm.memory.buffer.byteLength + isles.inspect().gpuBytes)");
    (page.command(GetHeapUsageParams::default()).used_size + rest.expect("a page").as_f64().expect("a number")) / 1e6
}
